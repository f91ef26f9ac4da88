//! Splits a request into clauses at its punctuation and linking words.

use std::ops::Range;

use super::{Form, Grammar, Kind, Role, Text};

/// Nobody writes this many tokens without a link, and reading a clause costs more than its length.
const LONGEST_CLAUSE: usize = 256;

/// A run of words between two links.
#[derive(Debug, Clone)]
pub struct Clause {
    /// Its tokens, without the link before it.
    pub tokens: Range<usize>,
    /// The roles of all the marks and words that link it to the clause before.
    pub link: Role,
    /// Which sentence it is in. A line is a sentence too.
    pub sentence: usize,
    /// Whether it holds Chinese, which orders its words differently.
    pub is_chinese: bool,
}

/// A text with its roles and clauses.
#[derive(Debug, Clone)]
pub struct Parse<'a> {
    /// The text.
    pub text: &'a Text<'a>,
    /// Its clauses, in order. None is empty.
    pub clauses: Vec<Clause>,
    roles: Vec<Role>,
    has_lines: bool,
    grammar: &'a Grammar,
}

impl Grammar {
    /// Gives each token its roles, and splits the text into clauses.
    /// The tokens that are `settled` have only the role given, whatever else they could be.
    pub fn parse<'a>(
        &'a self,
        text: &'a Text<'a>,
        settled: impl Iterator<Item = (Range<usize>, Role)>,
    ) -> Parse<'a> {
        let links = Role::STOP | Role::PAUSE | Role::AND | Role::OR | Role::THEN;
        let links = links | Role::IF | Role::AFTER | Role::BEFORE;
        let mut roles = self.roles(text);
        for (tokens, role) in settled {
            roles[tokens].fill(role | Role::KNOWN);
        }
        let mut clauses: Vec<Clause> = Vec::new();
        let (mut link, mut sentence, mut is_open) = (Role::STOP, 0, false);
        for (index, token) in text.tokens().iter().enumerate() {
            let mut role = roles[index];
            if token.kind == Kind::Mark && text.word(token) == "\n" {
                role = Role::STOP;
            }
            if role.is(links) && !is_within_word(text, index) {
                link = if is_open { role } else { link | role };
                is_open = false;
                continue;
            }
            if is_open && (clauses.last()).is_some_and(|it| it.tokens.len() == LONGEST_CLAUSE) {
                (link, is_open) = (Role::PAUSE, false);
            }
            if !is_open {
                sentence += usize::from(link.is(Role::STOP));
                clauses.push(Clause {
                    tokens: index..index,
                    link,
                    sentence,
                    is_chinese: false,
                });
                is_open = true;
            }
            if let Some(clause) = clauses.last_mut() {
                clause.tokens.end = index + 1;
                clause.is_chinese |= token.kind == Kind::Han && !token.quoted;
            }
        }
        Parse {
            text,
            clauses,
            roles,
            has_lines: text.original().contains('\n'),
            grammar: self,
        }
    }
}

/// Whether a mark is part of a figure or a word, as in `8:30`, `9-5`, `-10` or `month-end`.
fn is_within_word(text: &Text<'_>, index: usize) -> bool {
    let Some([before, mark, after]) = text.tokens().get(index.wrapping_sub(1)..index + 2) else {
        return false;
    };
    let touch = |left, right| text.span(left).end == text.span(right).start;
    let follows_number = before.kind == Kind::Number && touch(before, mark);
    mark.kind == Kind::Mark
        && touch(mark, after)
        && match (text.word(mark), after.kind) {
            ("\n", _) => false,
            ("-", Kind::Number) => true,
            ("-", Kind::Word) => before.kind == Kind::Word && touch(before, mark),
            (_, Kind::Number) => follows_number,
            _ => false,
        }
}

impl Parse<'_> {
    /// Whether the text has more than one line.
    pub fn has_lines(&self) -> bool {
        self.has_lines
    }

    /// The tokens of the sentence that the clause at `index` is in.
    pub fn sentence_of(&self, index: usize) -> Range<usize> {
        let sentence = self.clauses[index].sentence;
        let first = self.clauses.partition_point(|it| it.sentence < sentence);
        let last = self.clauses.partition_point(|it| it.sentence <= sentence) - 1;
        self.clauses[first].tokens.start..self.clauses[last].tokens.end
    }

    /// Whether a token is a single Chinese character.
    pub fn is_character(&self, index: usize) -> bool {
        self.kind(index) == Kind::Han && self.word(index).chars().nth(1).is_none()
    }

    /// The roles of a token; none past either end.
    pub fn role(&self, index: usize) -> Role {
        self.roles.get(index).copied().unwrap_or_default()
    }

    /// Whether a token has any of these roles.
    pub fn is(&self, index: usize, any_of: Role) -> bool {
        self.role(index).is(any_of)
    }

    /// What a token is made of; past either end, a mark.
    pub fn kind(&self, index: usize) -> Kind {
        self.text
            .tokens()
            .get(index)
            .map_or(Kind::Mark, |token| token.kind)
    }

    /// A token's form, counting irregular pasts.
    pub fn form(&self, index: usize) -> Form {
        match self.text.tokens().get(index) {
            Some(_) if self.is(index, Role::PAST) => Form::Ed,
            token => token.map_or(Form::Plain, |token| token.form),
        }
    }

    /// A token's folded text; empty past either end.
    pub fn word(&self, index: usize) -> &str {
        self.text
            .tokens()
            .get(index)
            .map_or("", |token| self.text.word(token))
    }

    /// The first of `tokens` that has any of these roles.
    pub fn find(&self, mut tokens: Range<usize>, any_of: Role) -> Option<usize> {
        tokens.find(|&index| self.is(index, any_of))
    }

    /// Whether any of `tokens` has any of these roles.
    pub fn any(&self, tokens: Range<usize>, any_of: Role) -> bool {
        self.find(tokens, any_of).is_some()
    }

    /// Whether a token says what the request is about, rather than how or when it is wanted.
    pub fn is_content(&self, index: usize) -> bool {
        let framing = Role::FILLER | Role::LEAD_IN | Role::TIME | Role::WH | Role::AUX | Role::NOT;
        let joining = Role::PREPOSITION | Role::MODIFIER | Role::OPENS_OBJECT | Role::RELATIVE;
        let small =
            Role::SUBJECT | Role::SELF | Role::PARTICLE | Role::ASPECT | Role::FRONTS_OBJECT;
        let linking = Role::AND | Role::OR | Role::THEN | Role::IF | Role::AFTER | Role::BEFORE;
        let is_noun = self.is(index, Role::TOPIC) && !self.is(index, Role::READS)
            || self.is(index, Role::VERB) && self.form(index) != Form::Plain;
        !matches!(self.kind(index), Kind::Mark | Kind::Number)
            && (is_noun || !self.is(index, Role::VERB | framing | joining | small | linking))
    }

    /// Whether a token could be part of a phrase such as "at 9 on the 1st".
    pub fn is_about_time(&self, index: usize) -> bool {
        self.is(index, Role::TIME | Role::PREPOSITION | Role::MODIFIER)
            || matches!(self.kind(index), Kind::Mark | Kind::Number)
    }

    /// Whether two tokens are verbs of one class of side effect.
    pub fn act_alike(&self, one: usize, other: usize) -> bool {
        let tokens = self.text.tokens();
        let mut lists = tokens[one].lists().iter();
        lists.any(|&list| self.grammar.role_of(list).is(Role::ACTS) && tokens[other].is_in(list))
    }

    /// The clause after the one at `index`, if it is in the same sentence.
    pub fn continuation(&self, index: usize) -> Option<&Clause> {
        self.clauses
            .get(index + 1)
            .filter(|next| !next.link.is(Role::STOP))
    }

    /// All the clauses after the one at `index` in its sentence.
    pub fn continuations(&self, index: usize) -> impl Iterator<Item = &Clause> {
        (index..).map_while(|it| self.continuation(it))
    }
}
