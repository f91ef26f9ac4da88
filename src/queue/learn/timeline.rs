//! Makes one person's parcels into their asks: each once, none too old, and oldest first.
//!
//! Rules other than those that a turn was stored under change what is learned from it, and not
//! what is stored: its log may be gone, and the rules only on trial.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashMapExt, HashSet};
use rayon::prelude::*;
use smol_str::SmolStr;

use super::Terms;
use super::parcel::{Kept, Parcel, Stored};
use crate::Result;
use crate::observe::Ask;
use crate::observe::screen::Screen;
use crate::transcript::ToolCall;

/// One person's evidence.
#[derive(Debug, Default)]
pub struct Timeline {
    pub asks: Vec<Ask>,
    /// What is left of each parcel that lost turns or was screened again, by its number.
    pub rewritten: BTreeMap<i64, Rewritten>,
    /// How many of the asks are in none of the parcels that had been learned from.
    pub new: usize,
    pub copies: usize,
    pub expired: usize,
}

/// What is left of a parcel.
#[derive(Debug, Default)]
pub struct Rewritten {
    pub parcel: Parcel,
    /// The screening that it keeps, if it holds turns that the present rules would alter.
    pub screening: Option<SmolStr>,
}

/// A turn, and the parcel that it came in.
struct Held {
    kept: Kept,
    parcel: i64,
    is_current: bool,
    /// False for what other rules make of a turn that stays stored as it was.
    is_stored: bool,
}

impl Timeline {
    /// Parcels up to `last_parcel` have been learned from before. Turns before `cutoff` expire.
    pub fn of(
        parcels: Vec<Stored>,
        screen: Screen<'_>,
        terms: &Terms,
        last_parcel: i64,
        cutoff: i64,
    ) -> Result<Self> {
        let read = |stored: Stored| Ok((stored.turns()?, stored.number, stored.screening));
        let parcels: Vec<_> = parcels.into_par_iter().map(read).collect::<Result<_>>()?;
        let mut held = Vec::with_capacity(parcels.iter().map(|(turns, ..)| turns.len()).sum());
        let (mut timeline, mut expired) = (Self::default(), HashSet::default());
        for (mut turns, parcel, screening) in parcels {
            let before = turns.len();
            let old = turns.extract_if(.., |kept| kept.is_before(cutoff));
            expired.extend(old.map(|kept| kept.key));
            if screening != terms.screening {
                timeline.screen_again((parcel, screening), turns, (screen, terms), &mut held)?;
                continue;
            }
            if turns.len() < before {
                timeline.rewritten.entry(parcel).or_default();
            }
            held.extend(turns.into_iter().map(|kept| Held {
                kept,
                parcel,
                is_current: true,
                is_stored: true,
            }));
        }
        timeline.expired = expired.len();
        timeline.settle(held, last_parcel)?;
        Ok(timeline)
    }

    /// The asks among turns that were never stored.
    pub fn of_turns(turns: Vec<Kept>) -> Vec<Ask> {
        let hold = |kept| Held {
            kept,
            parcel: 0,
            is_current: true,
            is_stored: false,
        };
        let held: Vec<_> = turns.into_iter().map(hold).collect();
        let is_best = best_copies(&held, |_| {});
        in_order(held, is_best)
    }

    /// Adds to `held` what the present rules make of the turns of an older parcel.
    fn screen_again(
        &mut self,
        (parcel, screening): (i64, SmolStr),
        turns: Vec<Kept>,
        (screen, terms): (Screen<'_>, &Terms),
        held: &mut Vec<Held>,
    ) -> Result<()> {
        let again = turns
            .par_iter()
            .map(|it| it.screened_again(screen, &terms.zone));
        let again: Vec<_> = again.collect::<Result<_>>()?;
        let rest = self.rewritten.entry(parcel).or_default();
        for (stored, parts) in turns.into_iter().zip(again) {
            // What a new release has learned to mask is masked for good.
            let is_stored =
                parts == std::slice::from_ref(&stored) || (terms.is_builtin && !parts.is_empty());
            if !is_stored {
                rest.parcel.add(&stored)?;
                rest.screening = Some(screening.clone());
            }
            held.extend(parts.into_iter().map(|kept| Held {
                kept,
                parcel,
                is_current: false,
                is_stored,
            }));
        }
        Ok(())
    }

    fn settle(&mut self, held: Vec<Held>, last_parcel: i64) -> Result<()> {
        let is_best = best_copies(&held, |first| {
            self.new += usize::from(first.parcel > last_parcel)
        });
        for (copy, _) in held.iter().zip(&is_best).filter(|(_, is_best)| !**is_best) {
            self.copies += usize::from(copy.is_stored);
            self.rewritten.entry(copy.parcel).or_default();
        }
        for (best, _) in held.iter().zip(&is_best).filter(|(_, is_best)| **is_best) {
            if let Some(rest) = (self.rewritten.get_mut(&best.parcel)).filter(|_| best.is_stored) {
                rest.parcel.add(&best.kept)?;
            }
        }
        self.asks = in_order(held, is_best);
        Ok(())
    }
}

/// Whether each turn is the one of its copies that counts. `first_seen` hears of each key once.
fn best_copies(held: &[Held], mut first_seen: impl FnMut(&Held)) -> Vec<bool> {
    let merit = |index: usize| {
        let Held {
            kept, is_current, ..
        } = &held[index];
        (
            ToolCall::completeness(&kept.ask.calls),
            *is_current,
            Reverse(kept.ask.order()),
            Reverse(&kept.ask.project),
        )
    };
    let mut best = HashMap::with_capacity(held.len());
    let mut is_best = vec![true; held.len()];
    for (index, turn) in held.iter().enumerate() {
        match best.entry(turn.kept.key) {
            Entry::Vacant(place) => first_seen(&held[*place.insert(index)]),
            Entry::Occupied(mut place) if merit(index) > merit(*place.get()) => {
                is_best[place.insert(index)] = false
            }
            Entry::Occupied(_) => is_best[index] = false,
        }
    }
    is_best
}

fn in_order(held: Vec<Held>, is_best: Vec<bool>) -> Vec<Ask> {
    let best = held
        .into_iter()
        .zip(is_best)
        .filter(|(_, is_best)| *is_best);
    let mut asks: Vec<_> = best.map(|(it, _)| it.kept.ask).collect();
    asks.par_sort_unstable_by(|a, b| (a.order(), &a.text).cmp(&(b.order(), &b.text)));
    asks
}
