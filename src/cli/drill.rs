//! The `drill` command, which opens the drills or prints them as JSON.

use anyhow::Result;
use clap::Args;
use jiff::Timestamp;

use super::output::{print_json, print_notices};
use super::play::open_screen;
use super::{Options, player_name, stored_settings};
use crate::app::Launch;
use crate::coach::{self, Cancel};
use crate::learning::Learning;

#[derive(Args)]
pub struct Drill {
    /// Include every drill, not only those that are due
    #[arg(long)]
    all: bool,
    /// Print the drills as JSON, your own first
    #[arg(long)]
    json: bool,
}

impl Drill {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        if !self.json {
            return open_screen(options, Launch::Drills { all: self.all }, false);
        }
        let mut store = options.store()?;
        let scores = store.scores();
        let settings = stored_settings(&mut store);
        let playing = player_name(&settings, &scores);
        let player = scores.sole_player(settings.chosen_name()).unwrap_or(&playing);
        let learning = Learning::of(player, &store.learning(), &scores);
        print_notices(&mut store);
        let drills =
            if self.all { learning.drills().collect() } else { learning.due(Timestamp::now()) };
        let shown = drills
            .into_iter()
            .map(|drill| recompute_drill_answers(learning.orient_drill_for_next_try(drill)));
        print_json(&Vec::from_iter(shown))
    }
}

/// Recomputes the answers of a player's drill, as an older coach version may have stored them.
fn recompute_drill_answers(mut drill: coach::Drill) -> coach::Drill {
    if let Some(advice) = drill.round.and_then(|_| drill.advice(&Cancel::default())) {
        drill.answers = advice.good_moves();
    }
    drill
}
