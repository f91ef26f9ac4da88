//! Profile updates: something lasting that a person said, and the gate that it must pass.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Assessment;
use super::model::{Kind, Proposal, Status};
use super::sources::cite;
use crate::observe::preference::Preference;
use crate::rules::{Pack, facts};
use crate::text::{Language, fold};

/// The facts to merge into one person's profile, in the wire format's shape of a profile.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ProfileUpdate {
    /// Whose profile.
    pub actor_id: SmolStr,
    /// The actor's id up to its first colon.
    pub channel_id: SmolStr,
    /// The rest of it.
    pub sender_id: SmolStr,
    /// What the person said.
    pub summary: SmolStr,
    /// The facts. refrain proposes one at a time.
    pub facts: Vec<ProfileFact>,
}

/// One lasting thing about a person.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ProfileFact {
    /// What it is about. A profile has one value for each key.
    pub key: SmolStr,
    /// What it says.
    pub value: SmolStr,
    /// From 0 to 1.
    pub confidence: f64,
    /// The conversations in which it was said.
    pub source_session_ids: Vec<SmolStr>,
    /// When it was last said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_at_utc: Option<DateTime<Utc>>,
    /// The value that the person gave this key before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<SmolStr>,
}

impl ProfileUpdate {
    /// Makes each fact replace the other value that `current` holds for its key, if there is one.
    pub(crate) fn aim_at(&mut self, current: &[ProfileFact]) {
        for fact in &mut self.facts {
            if let Some(held) = fact.held_in(current).find(|it| !fact.says(it)) {
                fact.replaces = Some(held.clone());
            }
        }
    }
}

impl ProfileFact {
    fn held_in<'a>(&self, profile: &'a [Self]) -> impl Iterator<Item = &'a SmolStr> + use<'a> {
        let key = SmolStr::new(self.key.trim());
        (profile.iter().filter(move |it| it.key == key)).map(|it| &it.value)
    }

    fn says(&self, value: &str) -> bool {
        fold(value.trim()) == fold(self.value.trim())
    }
}

/// The facts of an approved proposal whose place none approved later, among `others`, has taken.
pub(crate) fn standing<'a>(
    approved: &'a Proposal,
    others: &'a [Proposal],
) -> impl Iterator<Item = &'a ProfileFact> {
    let is_later = |it: &&Proposal| {
        it.status == Status::Approved && it.reviewed_at_utc > approved.reviewed_at_utc
    };
    let later = others.iter().filter(is_later).flat_map(Proposal::facts);
    let replaced: Vec<_> = later.filter_map(|it| it.replaces.as_ref()).collect();
    (approved.facts().iter()).filter(move |fact| !replaced.contains(&&fact.value))
}

/// An actor's channel and sender. An id without a colon is both.
pub(crate) fn channel_and_sender(actor: &str) -> (&str, &str) {
    actor.split_once(':').unwrap_or((actor, actor))
}

/// The proposal to add `preference` to a profile that holds `current`.
///
/// Its id follows from the key and the stance, so a restatement adds evidence to it, and
/// a contradiction is a new proposal.
pub(crate) fn proposal(
    pack: &Pack,
    preference: &Preference<'_>,
    current: &[ProfileFact],
) -> Proposal {
    let Preference {
        statement,
        asks,
        replaces,
    } = preference;
    let actor = asks.first().map_or("", |ask| &ask.actor_id);
    let identity = format!("{}\n{}", statement.key, statement.stance);
    let mut proposal = Proposal::new(Kind::Profile, actor, &identity);
    cite(&mut proposal, asks);
    let fact = ProfileFact {
        key: statement.key.clone(),
        value: statement.value.clone(),
        confidence: 0.0,
        source_session_ids: proposal.source_session_ids.clone(),
        updated_at_utc: asks.last().and_then(|ask| Some(ask.at?.to_utc())),
        replaces: replaces.as_ref().map(|(earlier, _)| earlier.value.clone()),
    };
    // The statement that it overturns is part of the case for a replacement.
    (proposal.source_turn_ids).extend(replaces.iter().map(|(_, ask)| ask.turn_id.clone()));
    let slots: [(_, &dyn std::fmt::Display); 3] = [
        ("key", &fact.key),
        ("value", &fact.value),
        ("words", &statement.words),
    ];
    let say = |name| pack.message(name, Language::of(&statement.words), &slots);
    // A key that is made of the person's words leaves out their "never".
    proposal.title = match statement.is_named || !fact.key.contains('.') {
        true => say("profile.title"),
        false => fact.value.clone(),
    };
    proposal.summary = say("profile.summary");
    proposal.created_reason = proposal.summary.clone();
    proposal.trace = statement.trace.clone();

    let (channel, sender) = channel_and_sender(actor);
    let mut update = ProfileUpdate {
        actor_id: actor.into(),
        channel_id: channel.into(),
        sender_id: sender.into(),
        summary: statement.words.clone(),
        facts: vec![fact],
    };
    update.aim_at(current);
    gate(pack, &update, current).record(&mut proposal);
    update.facts[0].confidence = proposal.confidence;
    proposal.profile_update = Some(update);
    proposal
}

/// Judges each fact of `update` beside the facts that the profile has now.
/// When judging an approved update again, leave its own facts out of `current`.
pub(crate) fn gate(pack: &Pack, update: &ProfileUpdate, current: &[ProfileFact]) -> Assessment {
    let mut each = update.facts.iter().map(|it| gate_fact(pack, it, current));
    let first = (each.next()).unwrap_or_else(|| gate_fact(pack, &ProfileFact::default(), current));
    each.fold(first, |mut all, next| {
        all.validation = all.validation.max(next.validation);
        all.risk = all.risk.max(next.risk);
        all.confidence = all.confidence.min(next.confidence);
        all.warnings.extend(next.warnings);
        all.errors.extend(next.errors);
        all.trace.extend(next.trace);
        all
    })
}

fn gate_fact(pack: &Pack, fact: &ProfileFact, current: &[ProfileFact]) -> Assessment {
    let (key, value) = (fact.key.trim(), fact.value.trim());
    let facts = facts::profile::Profile {
        key,
        topic: key.split('.').next().unwrap_or(key),
        value,
        length: value.chars().count(),
        lines: value.lines().count(),
        replaces: fact.replaces.as_deref().unwrap_or_default(),
        is_known: fact.held_in(current).any(|it| fact.says(it)),
    };
    let mut trace = Vec::new();
    let ruling = pack.evaluate(&pack.lexicon().read(value), &facts, &mut trace);
    let sightings = ("confidence.profile", fact.source_session_ids.len());
    Assessment::new(pack, &ruling, trace, sightings)
}
