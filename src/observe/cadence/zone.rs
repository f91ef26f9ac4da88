//! Reads the zone that a schedule is stated in.

use super::phrase::Told;
use super::scan::Scan;
use super::sense::*;
use crate::schedule::Zone;

impl Scan<'_> {
    /// "UTC+8", "Asia/Tokyo", "ET", "Berlin time". A zone that is not known makes the phrase inexact.
    pub fn zone(&mut self) -> Option<Told> {
        let is_labelled = self.sees(TIME) && self.ahead(1).is(COLON);
        if is_labelled {
            self.at += 2;
        }
        self.zone_name(is_labelled || self.phrase.has_time() || self.phrase.window.is_some())
    }

    /// Only where a zone `is_expected` is a word that the pack does not list looked up.
    pub fn zone_name(&mut self, is_expected: bool) -> Option<Told> {
        let first = *self
            .terms
            .get(self.at)
            .filter(|_| self.phrase.zone.is_none())?;
        if self.skip(LOCAL) {
            return self.take(TIME).map(|_| Told::Other);
        }
        let zone = if self.skip(ZONE) {
            let zone = self.vocabulary.zone_name(first)?;
            let offset = (zone == Zone::UTC.name())
                .then(|| self.attempt(Self::offset))
                .flatten();
            (self.skip(TIME) || first.sense.is(ZONE_NAME)).then_some(())?;
            offset.map_or_else(|| Zone::named(zone).ok(), Zone::fixed)
        } else if !is_expected {
            return None;
        } else if let Some(zone) = self.attempt(Self::iana_name) {
            Some(zone)
        } else {
            self.city()?
        };
        self.phrase.is_inexact |= zone.is_none();
        self.phrase.zone = zone;
        Some(Told::Other)
    }

    /// "Europe/Berlin", "Etc/GMT+5", in however many tokens.
    fn iana_name(&mut self) -> Option<Zone> {
        const MOST_PIECES: usize = 5;
        let first = self.take(NAME | WORD)?;
        let pieces = std::iter::from_fn(|| self.take_joined(NAME | WORD | SLASH | PLUS | DIGITS));
        let last = pieces.take(MOST_PIECES).last().unwrap_or(first);
        let name = self
            .text
            .quote_of(first.token as usize..last.token as usize + 1);
        let zone = name.contains('/').then(|| Zone::named(name).ok())??;
        self.skip(TIME);
        Some(zone)
    }

    /// One or two words and "time". The zone is `None` for a capitalised place that has none.
    fn city(&mut self) -> Option<Option<Zone>> {
        let first = self.take(WORD)?;
        let second = if self.sees(TIME) {
            None
        } else {
            Some(self.take(WORD)?)
        };
        self.take(TIME)?;
        let tokens = first.token as usize..second.unwrap_or(first).token as usize + 1;
        let place = self.text.quote_of(tokens);
        let zone = Zone::of_city(place);
        let is_name = place
            .split(' ')
            .all(|word| word.starts_with(char::is_uppercase))
            && !self.link.is(BREAK);
        (zone.is_some() || is_name).then_some(zone)
    }

    /// The "+5:30" after "UTC", in seconds.
    fn offset(&mut self) -> Option<i32> {
        let sign = if self.take(PLUS | DASH)?.sense.is(PLUS) {
            1
        } else {
            -1
        };
        let number = self
            .take_joined(DIGITS)
            .filter(|it| it.value <= 1400)?
            .value as i32;
        let minutes = match self.attempt(Self::minutes_in_digits) {
            Some(minutes) => number * 60 + minutes,
            None if number >= 100 => number / 100 * 60 + number % 100,
            None => number * 60,
        };
        Some(sign * minutes * 60)
    }
}
