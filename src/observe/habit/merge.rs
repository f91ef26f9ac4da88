//! Joins groups, the surest pairs first.
//!
//! The order matters: by the time that "stale branches" meets "protected branches", its own
//! wordings have come together and shown that they all say "stale".

use rayon::prelude::*;

use super::index::{Index, Sketch};
use super::profile::Profile;
use super::settings::Settings;

/// Each round's least score, as a part of the way from the threshold up to 1.
const ROUNDS: [f32; 10] = [0.8, 0.6, 0.4, 0.25, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0];
/// How many groups that keep a later time of day each one is compared with.
const NEIGHBOURS_IN_TIME: usize = 6;
/// Fewer items than this are not worth handing to another thread.
pub(super) const BATCH: usize = 256;

/// Two groups that would be one habit.
#[derive(Debug, Clone, Copy)]
struct Link {
    score: f32,
    groups: (u32, u32),
}

/// Groups of wordings. Each has the number of one of its wordings.
pub(super) struct Merger<'s> {
    settings: &'s Settings,
    threshold: f32,
    projects: &'s [u32],
    profiles: Vec<Profile>,
    sketches: Vec<Sketch>,
    parents: Vec<u32>,
    /// Whether each group has changed since its links were found.
    is_changed: Vec<bool>,
    links: Vec<Link>,
}

impl<'s> Merger<'s> {
    /// Starts with a group for each wording.
    pub fn new(profiles: Vec<Profile>, projects: &'s [u32], settings: &'s Settings) -> Self {
        let sketch = |(profile, &project)| Sketch::new(profile, project, settings.core_share);
        Self {
            settings,
            threshold: settings.threshold_among(profiles.len()),
            projects,
            sketches: profiles.iter().zip(projects).map(sketch).collect(),
            parents: (0..profiles.len() as u32).collect(),
            is_changed: vec![true; profiles.len()],
            links: Vec::new(),
            profiles,
        }
    }

    /// Gives each wording's group, and the profile of each group under its number.
    pub fn run(mut self, index: &Index) -> (Vec<u32>, Vec<Profile>) {
        for round in ROUNDS {
            self.find_links(index);
            self.join_links(self.threshold + (1.0 - self.threshold).max(0.0) * round);
            for number in 0..self.parents.len() {
                self.parents[number] = self.root(number as u32);
            }
        }
        (self.parents, self.profiles)
    }

    fn find_links(&mut self, index: &Index) {
        let changed = (0..self.parents.len() as u32).filter(|&group| {
            self.is_changed[group as usize] && self.parents[group as usize] == group
        });
        let changed: Vec<u32> = changed.collect();
        let this = &*self;
        let least = self.settings.min_overlap + self.threshold - self.settings.threshold;
        let links = |&group: &u32| {
            let profile = &this.profiles[group as usize];
            let others = index.candidates(group, profile, &this.parents, &this.sketches, least);
            others.filter_map(move |other| this.link(group, other))
        };
        let changed = changed.par_iter().with_min_len(BATCH);
        let mut found: Vec<Link> = changed.flat_map_iter(links).collect();
        found.extend(self.links_by_time());

        let is_changed = |group: u32| self.is_changed[group as usize];
        (self.links).retain(|link| !is_changed(link.groups.0) && !is_changed(link.groups.1));
        self.links.extend(found);
        (self.links)
            .sort_unstable_by(|a, b| b.score.total_cmp(&a.score).then(a.groups.cmp(&b.groups)));
        self.links.dedup_by_key(|link| link.groups);
        self.is_changed.fill(false);
    }

    /// Wordings that share no term can still show, by taking turns, that they are one habit.
    fn links_by_time(&self) -> Vec<Link> {
        let slot = |(group, profile): (u32, &Profile)| {
            let project = self.projects[group as usize];
            let slots = profile.slots(self.settings);
            slots.map(move |(date, minute)| ((project, date), minute, group))
        };
        let mut slots: Vec<_> = (0..).zip(&self.profiles).flat_map(slot).collect();
        slots.sort_unstable();
        let mut links = Vec::new();
        for slots in slots.chunk_by(|a, b| a.0 == b.0) {
            for (at, &(.., group)) in slots.iter().enumerate() {
                // Past midnight, the day's first groups are the next.
                let later = slots[at + 1..]
                    .iter()
                    .chain(&slots[..at])
                    .take(NEIGHBOURS_IN_TIME);
                let others = later.map(|&(.., other)| other);
                let is_new = |other: &u32| {
                    self.is_changed[group as usize] || self.is_changed[*other as usize]
                };
                links.extend(
                    others
                        .filter(is_new)
                        .filter_map(|other| self.link(group, other)),
                );
            }
        }
        links
    }

    fn link(&self, a: u32, b: u32) -> Option<Link> {
        let groups = (a.min(b), a.max(b));
        let score = self.score(groups).filter(|&it| it >= self.threshold)?;
        Some(Link { score, groups })
    }

    fn join_links(&mut self, least: f32) {
        for at in 0..self.links.partition_point(|link| link.score >= least) {
            let (a, b) = self.links[at].groups;
            let (a, b) = (self.root(a), self.root(b));
            let (a, b) = (a.min(b), a.max(b));
            let is_stale = self.is_changed[a as usize] || self.is_changed[b as usize];
            if a != b && (!is_stale || self.score((a, b)).is_some_and(|score| score >= least)) {
                self.join(a as usize, b as usize);
            }
        }
    }

    fn join(&mut self, kept: usize, absorbed: usize) {
        let other = std::mem::take(&mut self.profiles[absorbed]);
        let profile = &mut self.profiles[kept];
        profile.absorb(other, self.settings);
        self.sketches[kept] = Sketch::new(profile, self.projects[kept], self.settings.core_share);
        self.parents[absorbed] = kept as u32;
        (self.is_changed[kept], self.is_changed[absorbed]) = (true, true);
    }

    fn score(&self, (a, b): (u32, u32)) -> Option<f32> {
        self.profiles[a as usize].score(&self.profiles[b as usize], self.settings)
    }

    fn root(&mut self, mut number: u32) -> u32 {
        loop {
            let parent = self.parents[number as usize];
            if parent == number {
                return number;
            }
            self.parents[number as usize] = self.parents[parent as usize];
            number = parent;
        }
    }
}
