//! What words can mean in a schedule. Which words mean it is up to the pack.

use std::ops::BitOr;

/// A set of meanings. A word has those of all the lists that hold it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Sense(u128);

macro_rules! senses {
    (listed { $($sense:ident = $list:literal,)* } found { $($(#[$doc:meta])* $found:ident,)* }) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($sense,)* $($found,)* }

        $(pub(super) const $sense: Sense = Sense(1 << Bit::$sense as u32);)*
        $($(#[$doc])* pub(super) const $found: Sense = Sense(1 << Bit::$found as u32);)*

        /// Each sense with the name of its list, where the pack describes it.
        pub(super) const LISTS: &[(Sense, &str)] = &[$(($sense, $list)),*];
    };
}

senses! {
    listed {
        EVERY = "every", ADVERB = "adverb", PLURAL = "plural", OTHER = "other", FEW = "few",
        TIMES = "times", PER = "per", INTERVAL = "interval",
        SECOND = "second", MINUTE = "minute", HOUR = "hour", DAY = "day", WEEK = "week",
        MONTH = "month", QUARTER = "quarter", YEAR = "year",
        NUMBER = "number", ORDINAL = "ordinal", SUFFIX = "ordinal_suffix", NTH = "ordinal_prefix",
        HALF = "half", ONE = "article", COUNTER = "counter",
        WEEKDAY = "weekday", WORKDAY = "workday", WEEKEND = "weekend", SUNDAY = "seventh_day",
        HOLIDAY = "holiday", MONTH_NAME = "month_name", DATE = "date_mark",
        LAST = "last", OPENING = "opening", CLOSING = "closing",
        AM = "am", PM = "pm", DAWN = "dawn", MORNING = "morning", NOON = "noon",
        AFTERNOON = "afternoon", EVENING = "evening", NIGHT = "night", MIDNIGHT = "midnight",
        SHARP = "sharp", OCLOCK = "oclock", QUARTER_HOUR = "quarter_hour", PAST = "past",
        SHORT_OF = "short_of", ON_THE_HOUR = "on_the_hour", OFFICE_HOURS = "office_hours",
        ZONE = "zone", ZONE_NAME = "zone_name", TIME = "time", LOCAL = "local",
        ROLLING = "rolling_day", NEXT = "next", THIS = "this", LATER = "later", ONE_TIME = "one_time",
        AT = "at", ON = "on", IN = "in", OF = "of", THE = "the", AND = "and", TO = "to",
        FROM = "from", BETWEEN = "between", FOR = "for", FILLER = "filler", TRAILER = "trailer",
        EXCEPT = "except", BESIDES = "besides", UNTIL = "until", STARTING = "starting",
        BEFORE = "before", AFTER = "after", BOUND = "bound", DETERMINER = "determiner",
        FOLLOWER = "follower", LEAD_IN = "lead_in", CRON = "cron", REPORTS = "reports", QUESTION = "question",
    }
    found {
        /// A number in digits.
        DIGITS,
        /// Written in Chinese characters.
        HAN,
        /// A word of letters.
        WORD,
        /// A path or identifier, as the name of a zone is.
        NAME,
        /// No space comes before it.
        JOINED,
        /// Punctuation that ends a clause.
        BREAK,
        COMMA, COLON, DOT, DASH, SLASH, PLUS, OPEN, CLOSE,
        /// A sign that makes a number an amount: `%`, `$`.
        AMOUNT,
    }
}

pub(super) const UNIT: Sense = Sense::any(&[SECOND, MINUTE, HOUR, DAY, WEEK, MONTH, QUARTER, YEAR]);
pub(super) const DAY_PART: Sense =
    Sense::any(&[DAWN, MORNING, NOON, AFTERNOON, EVENING, NIGHT, MIDNIGHT]);
pub(super) const DAY_NAME: Sense = Sense::any(&[WEEKDAY, WORKDAY, WEEKEND]);

impl Sense {
    pub const NONE: Self = Self(0);

    pub const fn any(senses: &[Self]) -> Self {
        match senses {
            [] => Self::NONE,
            [first, rest @ ..] => Self(first.0 | Self::any(rest).0),
        }
    }

    /// Whether it has any of these meanings.
    pub fn is(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    pub fn only(self, these: Self) -> Self {
        Self(self.0 & these.0)
    }

    pub fn without(self, these: Self) -> Self {
        Self(self.0 & !these.0)
    }
}

impl BitOr for Sense {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
