//! What a group's wordings have in common, and the score of two groups as one habit.

use smallvec::SmallVec;

use super::moments::Moments;
use super::phrasing::{Manner, Phrasing};
use super::settings::Settings;
use super::terms::{Class, Term};

/// A group keeps only its weightiest terms, so that comparing two has a fixed cost.
const MOST_FEATURES: usize = 64;
const MOST_TOOLS: usize = 8;

/// A term in a group.
#[derive(Debug, Clone, Copy)]
pub(super) struct Feature {
    pub id: u32,
    pub class: Class,
    /// By its class and its rarity for this person.
    pub weight: f32,
    /// The share of the group that has it.
    pub share: f32,
}

/// The shares of a group that have each [`Manner`].
#[derive(Debug, Clone, Copy, Default)]
struct Manners {
    looks: f32,
    advice: f32,
    acts: f32,
    /// A bit for each effect.
    effects: u16,
}

/// A group of wordings, summed up.
#[derive(Debug, Clone, Default)]
pub(super) struct Profile {
    /// In order of id.
    pub features: Vec<Feature>,
    /// How much evidence it holds. A repeated wording counts for less than a new one.
    mass: f32,
    /// The sum of the squares of a wording's weights, on average.
    wording_energy: f32,
    manners: Manners,
    /// A bit for each topic.
    topics: u32,
    names_month: bool,
    pub moments: Moments,
    /// Hashes of the telling tools that answered it, in order.
    pub tools: SmallVec<[u32; 4]>,
}

/// How one group's terms stand against another's.
#[derive(Debug, Default)]
struct Side {
    /// The sum of the squares of its weights.
    energy: f32,
    /// From 0 to 1: how surely it has a term of its own that the other lacks.
    own_term: f32,
    own_name: f32,
    own_period: f32,
    /// The largest share of it that has a term which the other has too, names aside.
    common_term: f32,
}

impl Feature {
    pub fn strength(&self) -> f32 {
        self.weight * self.share
    }
}

impl Profile {
    /// The profile of a wording that was used `uses` times.
    pub fn new(phrasing: &Phrasing, uses: usize, feature: impl Fn(&Term) -> Feature) -> Self {
        let features: Vec<Feature> = phrasing.terms.all().iter().map(feature).collect();
        let mut manners = Manners::default();
        match phrasing.manner {
            Manner::Unclear => {}
            Manner::Looks => manners.looks = 1.0,
            Manner::Advice => (manners.looks, manners.advice) = (1.0, 1.0),
            Manner::Acts(effect) => (manners.acts, manners.effects) = (1.0, 1 << effect as u16),
        }
        Self {
            wording_energy: features.iter().map(|it| it.weight * it.weight).sum(),
            features,
            mass: (uses as f32).sqrt(),
            manners,
            topics: phrasing.topics,
            names_month: phrasing.names_month,
            ..Self::default()
        }
    }

    pub fn add_tools(&mut self, tools: impl IntoIterator<Item = u32>) {
        self.tools.extend(tools);
        self.tools.sort_unstable();
        self.tools.dedup();
        self.tools.truncate(MOST_TOOLS);
    }

    pub fn absorb(&mut self, other: Self, settings: &Settings) {
        let mass = self.mass + other.mass;
        let (mine, theirs) = (self.mass / mass, other.mass / mass);
        let mix = |a: f32, b: f32| a * mine + b * theirs;
        let share = |feature: Option<&Feature>| feature.map_or(0.0, |it| it.share);
        let mut features = Vec::with_capacity(self.features.len() + other.features.len());
        for_each_pair(&self.features, &other.features, |feature, a, b| {
            let share = mix(share(a), share(b));
            features.push(Feature { share, ..*feature });
        });
        if features.len() > MOST_FEATURES {
            features.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
            features.truncate(MOST_FEATURES);
            features.sort_unstable_by_key(|feature| feature.id);
        }
        (self.features, self.mass) = (features, mass);
        self.wording_energy = mix(self.wording_energy, other.wording_energy);
        self.manners = Manners {
            looks: mix(self.manners.looks, other.manners.looks),
            advice: mix(self.manners.advice, other.manners.advice),
            acts: mix(self.manners.acts, other.manners.acts),
            effects: self.manners.effects | other.manners.effects,
        };
        self.moments = self.moments.joined(&other.moments, settings);
        self.topics |= other.topics;
        self.names_month |= other.names_month;
        self.add_tools(other.tools);
    }

    /// When it comes back, if it does: on a day of the month or else on any (0), and at a minute.
    pub fn slots(&self, settings: &Settings) -> impl Iterator<Item = (u8, u16)> + use<> {
        let daily = self
            .moments
            .usual_minute(settings)
            .map(|minute| (0, minute));
        let monthly = self.moments.monthly_slot().filter(|_| self.names_month);
        daily.into_iter().chain(monthly)
    }

    /// The cosine of the two groups' terms, and nothing else.
    pub fn overlap(&self, other: &Self, settings: &Settings) -> f32 {
        self.compare_terms(other, settings).0
    }

    /// How strongly all the evidence says that the two are one habit. `None` if they cannot be.
    pub fn score(&self, other: &Self, settings: &Settings) -> Option<f32> {
        let (overlap, a, b) = self.compare_terms(other, settings);
        let both_keep_time =
            self.moments.keeps_time(settings) && other.moments.keeps_time(settings);
        let same_date = self.names_month
            && other.names_month
            && self.moments.alternates_monthly(&other.moments, settings);
        let is_unrelated = overlap < settings.min_overlap && !both_keep_time && !same_date;
        if is_unrelated || a.own_name * b.own_name > 0.0 {
            return None;
        }
        let times = self.moments.evidence(&other.moments, settings);
        let topics_differ =
            self.topics != 0 && other.topics != 0 && self.topics & other.topics == 0;
        let adds_deed = (a.own_term > 0.0 && b.own_term == 0.0 && self.acts_on(other, settings))
            || (b.own_term > 0.0 && a.own_term == 0.0 && other.acts_on(self, settings));
        let bonus = settings.same_time * times.max(0.0)
            + settings.same_date * f32::from(same_date)
            + settings.same_tools * self.shared_tools(other);
        let penalty = settings.swapped_term * a.own_term * b.own_term * overlap
            + settings.missing_name * (a.own_name + b.own_name)
            + settings.only_name * f32::from(a.common_term == 0.0 && a.own_term * b.own_term > 0.0)
            + settings.adds_deed * f32::from(adds_deed)
            + settings.other_period * a.own_period * b.own_period
            + settings.other_time * (-times).max(0.0)
            + settings.other_topic * f32::from(topics_differ)
            + settings.stray * self.aloofness(other, &a).max(other.aloofness(self, &b))
            + self.manners.penalty(other.manners, settings);
        Some(overlap + bonus - penalty)
    }

    fn compare_terms(&self, other: &Self, settings: &Settings) -> (f32, Side, Side) {
        let (mut shared, mut mine, mut theirs) = (0.0, Side::default(), Side::default());
        for_each_pair(&self.features, &other.features, |_, a, b| {
            shared += a.zip(b).map_or(0.0, |(a, b)| a.strength() * b.strength());
            mine.add(a, b, self.mass, settings);
            theirs.add(b, a, other.mass, settings);
        });
        let scale = (mine.energy * theirs.energy).sqrt().max(f32::MIN_POSITIVE);
        (shared / scale, mine, theirs)
    }

    /// Whether this acts and `other` looks, and each has been asked for often enough to be sure.
    fn acts_on(&self, other: &Self, settings: &Settings) -> bool {
        self.manners.acts.min(other.manners.looks) >= settings.core_share
            && self.mass.min(other.mass) >= settings.min_days.sqrt()
    }

    /// Near 1 if this is a large group whose wordings are all alike, and `other` is one ask.
    fn aloofness(&self, other: &Self, side: &Side) -> f32 {
        let sameness = side.energy / self.wording_energy.max(f32::MIN_POSITIVE);
        (1.0 / other.mass - 1.0 / self.mass) * sameness
    }

    fn shared_tools(&self, other: &Self) -> f32 {
        let shared = self.tools.iter().filter(|it| other.tools.contains(it));
        shared.count() as f32 / self.tools.len().max(other.tools.len()).max(1) as f32
    }
}

impl Side {
    fn add(
        &mut self,
        own: Option<&Feature>,
        other: Option<&Feature>,
        mass: f32,
        settings: &Settings,
    ) {
        let Some(own) = own else {
            return;
        };
        self.energy += own.strength() * own.strength();
        if other.is_some() && own.class != Class::Name {
            self.common_term = self.common_term.max(own.share);
        }
        let lead = own.share - other.map_or(0.0, |it| it.share);
        if lead < settings.core_share
            || other.is_some_and(|it| it.share > 1.0 - settings.core_share)
        {
            return;
        }
        // A term that seven wordings all keep is the point; one wording's may be a turn of phrase.
        let certainty = lead * mass / (mass + 1.0);
        match own.class {
            Class::Minor => {}
            Class::Period => self.own_period = self.own_period.max(lead),
            Class::Name => {
                self.own_name = self.own_name.max(certainty);
                self.own_term = self.own_term.max(certainty);
            }
            Class::Character | Class::Concept | Class::Word => {
                self.own_term = self.own_term.max(certainty);
            }
        }
    }
}

impl Manners {
    fn penalty(self, other: Self, settings: &Settings) -> f32 {
        let opposed = self.looks * other.acts + self.acts * other.looks;
        let effects_differ = f32::from(self.effects & other.effects == 0) * self.acts * other.acts;
        settings.looks_or_acts * opposed
            + settings.other_effect * effects_differ
            + settings.advice * (self.advice - other.advice).abs()
            + settings.both_advice * self.advice * other.advice
    }
}

/// Visits each id of two ordered lists once: with either's feature, then with each list's own.
fn for_each_pair(
    mut left: &[Feature],
    mut right: &[Feature],
    mut visit: impl FnMut(&Feature, Option<&Feature>, Option<&Feature>),
) {
    loop {
        let a = (left.first()).filter(|a| right.first().is_none_or(|b| a.id <= b.id));
        let b = (right.first()).filter(|b| left.first().is_none_or(|a| b.id <= a.id));
        let Some(feature) = a.or(b) else {
            return;
        };
        visit(feature, a, b);
        left = &left[usize::from(a.is_some())..];
        right = &right[usize::from(b.is_some())..];
    }
}
