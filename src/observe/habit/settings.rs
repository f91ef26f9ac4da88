//! The weights and thresholds of grouping, read from the pack once.

use crate::rules::Pack;

macro_rules! settings {
    ($($field:ident = $name:literal,)*) => {
        /// `rules/habits/settings.yaml` says what each one does.
        #[derive(Debug)]
        pub(super) struct Settings {
            $(pub $field: f32,)*
        }

        impl Settings {
            pub fn new(pack: &Pack) -> Self {
                Self { $($field: pack.setting($name) as f32,)* }
            }
        }
    };
}

settings! {
    min_days = "habit.min_days",
    threshold = "habit.threshold",
    usual_wordings = "habit.usual_wordings",
    threshold_growth = "habit.threshold_growth",
    min_overlap = "habit.min_overlap",
    rarity = "habit.rarity",
    core_share = "habit.core_share",
    typo_ratio = "habit.typo_ratio",
    time_window = "habit.time.window_minutes",
    punctual_share = "habit.time.punctual_share",
    off_beat_share = "habit.time.off_beat_share",
    usual_crowd = "habit.time.usual_crowd",
    most_for = "habit.time.most_for",
    most_against = "habit.time.most_against",
    same_time = "habit.bonus.same_time",
    same_date = "habit.bonus.same_date",
    same_tools = "habit.bonus.same_tools",
    other_topic = "habit.penalty.other_topic",
    other_time = "habit.penalty.other_time",
    missing_name = "habit.penalty.missing_name",
    only_name = "habit.penalty.only_name",
    swapped_term = "habit.penalty.swapped_term",
    other_period = "habit.penalty.other_period",
    looks_or_acts = "habit.penalty.looks_or_acts",
    adds_deed = "habit.penalty.adds_deed",
    other_effect = "habit.penalty.other_effect",
    advice = "habit.penalty.advice",
    both_advice = "habit.penalty.both_advice",
    stray = "habit.penalty.stray",
    clear_use = "habit.clearest.use",
    clear_typical = "habit.clearest.typical",
    clear_sentence = "habit.clearest.sentence",
    clear_typo = "habit.clearest.typo",
    clear_aside = "habit.clearest.aside",
}

impl Settings {
    /// The score that joins two groups. Among many wordings, more pairs are alike by chance.
    pub fn threshold_among(&self, wordings: usize) -> f32 {
        let excess = (wordings as f32 / self.usual_wordings.max(1.0)).max(1.0);
        self.threshold + self.threshold_growth * excess.log10()
    }
}
