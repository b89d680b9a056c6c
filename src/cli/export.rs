//! The `export` command, which prints a round as a JSON record.

use anyhow::Result;
use clap::Args;

use super::GlobalOptions;
use super::output::print_json;
use super::source::load_chosen_round;
use crate::notation::Record;

#[derive(Args)]
pub struct ExportCommand {
    /// The round's number [default: the one last played]
    round: Option<u64>,
}

impl ExportCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let mut store = options.open_store()?;
        let number = self.round.or_else(|| Some(store.load_scores().last_played()?.round));
        let round = load_chosen_round(&mut store, number)?;
        print_json(&Record::for_export(&round.state_for_score_lists().game))
    }
}
