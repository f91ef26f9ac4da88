//! Takes one person's asks through the steps of grouping, and answers questions about the result.
//!
//! Nothing depends on the order of the asks: before anything is compared, wordings are
//! numbered by what they say.

use std::hash::BuildHasher;

use chrono::NaiveDateTime;
use foldhash::HashMap;
use foldhash::fast::FixedState;
use rayon::prelude::*;
use smallvec::SmallVec;

use super::Group;
use super::index::Index;
use super::merge::{BATCH, Merger};
use super::moments::{Crowds, Moment, Moments};
use super::phrasing::{Phraser, Phrasing};
use super::profile::Profile;
use super::settings::Settings;
use super::terms::{Class, hash};
use super::usage::{self, Distinct, Usage};
use crate::observe::Ask;
use crate::rules::Pack;
use crate::schedule::Zone;
use crate::text::Text;

/// Groups asks with one pack's words and settings. Make it once and share it.
#[derive(Debug)]
pub struct Grouper<'p> {
    pub(super) pack: &'p Pack,
    pub(super) phraser: Phraser<'p>,
    pub(super) settings: Settings,
}

/// One person's asks, each in exactly one group.
#[derive(Debug)]
pub struct Grouping<'a> {
    pub(super) grouper: &'a Grouper<'a>,
    pub(super) asks: &'a [Ask],
    pub(super) times: Vec<Option<NaiveDateTime>>,
    pub(super) texts: Vec<Distinct<'a>>,
    pub(super) text_of_ask: Vec<u32>,
    usage: Usage,
    /// By group. One that was absorbed has an empty profile and no members.
    pub(super) profiles: Vec<Profile>,
    pub(super) members: Buckets,
}

/// The group that is most like a text.
#[derive(Debug, Clone)]
pub struct Closest<'g> {
    /// The group.
    pub group: Group<'g>,
    /// Whether they are alike enough for the text to be one of its wordings.
    pub belongs: bool,
}

/// The indexes of the asks, sorted into numbered buckets.
#[derive(Debug, Default)]
pub(super) struct Buckets {
    asks: Vec<u32>,
    starts: Vec<u32>,
}

impl<'p> Grouper<'p> {
    /// A grouper for `pack`.
    pub fn new(pack: &'p Pack) -> Self {
        Self {
            pack,
            phraser: Phraser::new(pack),
            settings: Settings::new(pack),
        }
    }

    /// Groups one person's asks. `zone` is theirs, for timestamps that have no offset.
    pub fn group<'a>(&'a self, asks: &'a [Ask], zone: &Zone) -> Grouping<'a> {
        self.group_sharing(asks, zone, |_, _| {})
    }

    /// The same, and shows `share` each distinct text as typed and as read, so that other
    /// observers need not read it again. Only the start of a long text is read.
    pub fn group_sharing<'a>(
        &'a self,
        asks: &'a [Ask],
        zone: &Zone,
        share: impl Fn(&'a str, &Text<'_>) + Sync,
    ) -> Grouping<'a> {
        let (mut texts, text_of_ask) = usage::read(asks, &self.phraser, share);
        let times = asks.par_iter().with_min_len(BATCH);
        let mut grouping = Grouping {
            grouper: self,
            asks,
            times: times.map(|ask| Some(zone.local_time(ask.at?))).collect(),
            usage: Usage::learn(&mut texts, &self.settings),
            texts,
            text_of_ask,
            profiles: Vec::new(),
            members: Buckets::default(),
        };
        grouping.merge();
        grouping
    }
}

impl Grouping<'_> {
    /// The groups that were asked for on enough days.
    pub fn habits(&self) -> impl Iterator<Item = Group<'_>> {
        let least = self.grouper.settings.min_days as usize;
        self.groups_of(least).filter(Group::is_habit)
    }

    /// The groups that were asked for more than once, but on too few days.
    pub fn near_misses(&self) -> impl Iterator<Item = Group<'_>> {
        self.groups_of(2).filter(|group| !group.is_habit())
    }

    /// The group most like `text`, habit or not, in `project` if one is given.
    ///
    /// It looks at every group, so it suits a question or a reviewed habit, not each turn.
    pub fn closest(&self, text: &str, project: Option<&str>) -> Option<Closest<'_>> {
        let settings = &self.grouper.settings;
        let mut phrasing = self.grouper.phraser.read(text, |_| {});
        self.usage.repair(text, &mut phrasing);
        let profile = self.profile_of(&phrasing, 1);
        let rank = |number: usize| {
            let members = self.members.get(number);
            let first = self.text_of(*members.first()?);
            let score = match phrasing.chatter {
                _ if project.is_some_and(|it| first.project != Some(it)) => return None,
                Some(words) => (first.phrasing.chatter == Some(words)).then_some(1.0)?,
                None => profile.score(&self.profiles[number], settings)?,
            };
            // A text that is one of a group's wordings is in it, whatever brought it there.
            let is_member = || members.iter().any(|&ask| self.text_of(ask).text == text);
            let score = if is_member() { 1.0 } else { score.min(1.0) };
            (score > 0.0).then_some((score, members.len(), number))
        };
        let ranked = (0..self.profiles.len()).filter_map(rank);
        let (score, _, number) = ranked.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
        Some(Closest {
            group: Group::new(self, number),
            belongs: score >= settings.threshold_among(self.profiles.len()),
        })
    }

    fn groups_of(&self, least_asks: usize) -> impl Iterator<Item = Group<'_>> {
        let numbers = 0..self.profiles.len();
        let numbers = numbers.filter(move |&it| self.members.get(it).len() >= least_asks.max(1));
        numbers.map(|number| Group::new(self, number))
    }

    pub(super) fn text_of(&self, ask: u32) -> &Distinct<'_> {
        &self.texts[self.text_of_ask[ask as usize] as usize]
    }

    pub(super) fn profile_of(&self, phrasing: &Phrasing, uses: usize) -> Profile {
        let Grouper {
            phraser, settings, ..
        } = self.grouper;
        Profile::new(phrasing, uses, |term| {
            (self.usage).feature(term, &phraser.vocabulary, settings)
        })
    }

    fn merge(&mut self) {
        let (wording_of_text, projects) = self.number_wordings();
        let wording_of = |ask: usize| wording_of_text[self.text_of_ask[ask] as usize];
        let wordings = Buckets::new(self.asks.len(), projects.len(), wording_of);
        let tools = self.telling_tools();
        let first_moment = |number| self.moments(wordings.get(number)).min();
        let crowds = Crowds::new((0..projects.len()).filter_map(first_moment));
        let numbers = (0..projects.len()).into_par_iter().with_min_len(BATCH);
        let profiles =
            numbers.map(|number| self.profile_of_wording(wordings.get(number), &tools, &crowds));
        let profiles: Vec<Profile> = profiles.collect();

        let index = Index::new(&profiles, |id| self.usage.spread(id) > 1);
        let merger = Merger::new(profiles, &projects, &self.grouper.settings);
        let (roots, profiles) = merger.run(&index);
        let group_of = |ask| roots[wording_of(ask) as usize];
        self.members = Buckets::new(self.asks.len(), roots.len(), group_of);
        self.profiles = profiles;
    }

    /// Gives texts with the same terms one number, and like texts neighbouring numbers.
    /// Also gives a hash of each number's project.
    fn number_wordings(&self) -> (Vec<u32>, Vec<u32>) {
        let key = |(number, text): (usize, &Distinct<'_>)| {
            let Phrasing {
                terms,
                manner,
                chatter,
                ..
            } = &text.phrasing;
            let spreads = terms.content().map(|it| (self.usage.spread(it.id), it.id));
            let mut shared: SmallVec<[_; 12]> = spreads.filter(|it| it.0 > 1).collect();
            shared.sort_unstable();
            let rarest = [0, 1, 2].map(|rank| shared.get(rank).map_or(0, |it| it.1));
            let terms = terms.all().iter().map(|term| {
                (
                    term.id,
                    term.class == Class::Character,
                    term.weight.to_bits(),
                )
            });
            let terms: SmallVec<[_; 12]> = terms.collect();
            let all = FixedState::default().hash_one((terms, manner, chatter));
            let project = text.project.map_or(0, |it| hash(it.bytes()));
            ((project, rarest, all), number as u32)
        };
        let texts = self.texts.par_iter().with_min_len(BATCH);
        let mut keys: Vec<_> = texts.enumerate().map(key).collect();
        keys.par_sort_unstable();

        let (mut wording_of_text, mut projects) = (vec![0; keys.len()], Vec::new());
        for same in keys.chunk_by(|a, b| a.0 == b.0) {
            for &(_, text) in same {
                wording_of_text[text as usize] = projects.len() as u32;
            }
            projects.push(same[0].0.0);
        }
        (wording_of_text, projects)
    }

    /// A hash of each tool's name, or `None` for a generic tool.
    fn telling_tools(&self) -> HashMap<&str, Option<u32>> {
        let mut tools = HashMap::default();
        for call in self.asks.iter().flat_map(|ask| &ask.calls) {
            let name = call.tool_name.as_str();
            tools.entry(name).or_insert_with(|| {
                (!self.grouper.phraser.is_generic_tool(name)).then(|| hash(name.bytes()))
            });
        }
        tools
    }

    fn moments(&self, asks: &[u32]) -> impl Iterator<Item = Moment> {
        asks.iter()
            .filter_map(|&ask| self.times[ask as usize].map(Moment::from))
    }

    fn profile_of_wording(
        &self,
        asks: &[u32],
        tools: &HashMap<&str, Option<u32>>,
        crowds: &Crowds,
    ) -> Profile {
        let mut profile = self.profile_of(&self.text_of(asks[0]).phrasing, asks.len());
        profile.moments = Moments::new(self.moments(asks), crowds, &self.grouper.settings);
        let calls = asks.iter().flat_map(|&ask| &self.asks[ask as usize].calls);
        profile.add_tools(calls.filter_map(|call| tools[call.tool_name.as_str()]));
        profile
    }
}

impl Buckets {
    fn new(asks: usize, buckets: usize, bucket_of: impl Fn(usize) -> u32) -> Self {
        let mut starts = vec![0; buckets + 1];
        (0..asks).for_each(|ask| starts[bucket_of(ask) as usize] += 1);
        (0..buckets).for_each(|bucket| starts[bucket + 1] += starts[bucket]);
        let mut sorted = vec![0; asks];
        for ask in (0..asks).rev() {
            let start = &mut starts[bucket_of(ask) as usize];
            *start -= 1;
            sorted[*start as usize] = ask as u32;
        }
        Self {
            asks: sorted,
            starts,
        }
    }

    pub fn get(&self, bucket: usize) -> &[u32] {
        &self.asks[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}
