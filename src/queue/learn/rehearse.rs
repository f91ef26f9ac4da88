//! Learns without a store.

use std::collections::BTreeMap;

use super::parcel::Kept;
use super::timeline::Timeline;
use crate::observe::screen::Screen;
use crate::propose::automation::{Judge, Setting};
use crate::propose::find::Finder;
use crate::propose::model::Proposal;
use crate::propose::{harness, skill};
use crate::rules::Pack;
use crate::transcript::Item;

/// The proposals that these turns and events would give in a new home. Nothing is stored.
pub fn rehearse(
    pack: &Pack,
    setting: Setting,
    items: impl IntoIterator<Item = Item>,
) -> Vec<Proposal> {
    let (screen, mut events) = (Screen::new(pack), BTreeMap::new());
    let mut by_actor: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for item in items {
        match item {
            Item::Turn(turn) => {
                let format = turn.format;
                let parts = screen.turn(turn, &setting.zone, &mut Vec::new());
                for part in parts.into_iter().filter(|it| it.machine.is_none()) {
                    (by_actor.entry(part.ask.actor_id.clone()).or_default())
                        .push(Kept::new(part, format));
                }
            }
            Item::Event(mut event) => {
                event.summary = screen.redact(&event.summary, &mut Vec::new()).into();
                events.insert(event.key, event);
            }
            Item::Problem(_) => {}
        }
    }
    let events = Vec::from_iter(events.into_values());
    let people: Vec<_> = by_actor.into_values().map(Timeline::of_turns).collect();
    let times = people
        .iter()
        .flatten()
        .filter_map(|ask| Some(ask.at?.to_utc()));
    let newest = times.chain(events.iter().filter_map(|it| it.at)).max();
    let newest = newest.unwrap_or(setting.now).min(setting.now).timestamp();
    let finder = Finder::new(pack, skill::Gate::new(pack, &[]), newest);
    let judge = Judge::new(pack, setting);
    let found = people
        .iter()
        .flat_map(|asks| finder.find(asks, &judge, &[]).proposals);
    found
        .chain(harness::detect(pack, &events, &people.concat()))
        .collect()
}
