//! The `drill` command, which opens the drills or prints them as JSON.

use anyhow::Result;
use clap::Args;
use jiff::Timestamp;

use super::output::{print_json, print_notices};
use super::play::run_interactive;
use super::{GlobalOptions, load_current_player};
use crate::app::Launch;
use crate::coach::{self, CancelFlag};
use crate::learning::LearningProgress;

#[derive(Args)]
pub struct DrillCommand {
    /// Include every drill, not only those that are due
    #[arg(long)]
    all: bool,
    /// Print the drills as JSON, your own first
    #[arg(long)]
    json: bool,
}

impl DrillCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        if !self.json {
            return run_interactive(options, Launch::Drills { include_not_due: self.all }, false);
        }
        let mut store = options.open_store()?;
        let scores = store.load_scores();
        let player = load_current_player(&mut store, &scores);
        let learning =
            LearningProgress::for_player(player.name(), &store.load_learning_updates(), &scores);
        print_notices(&mut store);
        let drills = if self.all {
            learning.all_drills().collect()
        } else {
            learning.due_drills(Timestamp::now())
        };
        let shown = drills
            .into_iter()
            .map(|drill| recompute_drill_answers(learning.orient_drill_for_next_try(drill)));
        print_json(&Vec::from_iter(shown))
    }
}

/// Recomputes the correct moves of a drill made from the player's own game, since the stored ones
/// may come from an older version of the coach.
fn recompute_drill_answers(mut drill: coach::Drill) -> coach::Drill {
    if let Some(advice) = drill.round.and_then(|_| drill.advice(&CancelFlag::default())) {
        drill.answers = advice.good_moves();
    }
    drill
}
