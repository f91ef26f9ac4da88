//! Naming zones, and finding a person's.

use refrain::schedule::Zone;

use super::{stamp, zone};

#[test]
fn a_zone_is_found_by_name_city_or_offset() {
    assert_eq!(zone("asia/tokyo").name(), "Asia/Tokyo");
    assert_eq!(Zone::of_city("new york"), Some(zone("America/New_York")));
    assert_eq!(Zone::fixed(8 * 3600), Some(zone("Etc/GMT-8")));
    assert_eq!(Zone::fixed(5 * 3600 + 1800), Some(zone("Asia/Kolkata")));
    assert_eq!(Zone::fixed(17 * 60), None);
    let error = Zone::named("Mars/Olympus").unwrap_err().to_string();
    assert!(error.starts_with("`Mars/Olympus` is not a known time zone"));
}

#[test]
fn a_persons_zone_comes_from_their_offsets() {
    let (summer, winter) = ("2026-07-01T09:00:00", "2026-12-01T09:00:00");
    for (configured, in_summer, in_winter, expected) in [
        // A log that is kept in UTC says nothing.
        ("Europe/Paris", "Z", "Z", "Europe/Paris"),
        ("Europe/Paris", "+02:00", "+01:00", "Europe/Paris"),
        ("UTC", "+02:00", "+01:00", "Europe/Berlin"),
        ("UTC", "+01:00", "+00:00", "Europe/London"),
        ("UTC", "-07:00", "-07:00", "America/Phoenix"),
        ("UTC", "+08:00", "Z", "Asia/Shanghai"),
        // They moved.
        ("UTC", "-04:00", "+09:00", "Asia/Tokyo"),
    ] {
        let stamps = [
            format!("{summer}{in_summer}"),
            format!("{winter}{in_winter}"),
        ];
        let found = zone(configured).of_person(&stamps.each_ref().map(|it| stamp(it)));
        assert_eq!(found.name(), expected, "{stamps:?}");
    }
}
