//! The `export` command, which prints a round as a JSON record.

use anyhow::{Context, Result};
use clap::Args;

use super::GlobalOptions;
use super::output::{print_json, print_notices};
use super::source::load_stored_game;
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
        print_notices(&mut store);
        let (game, _) =
            load_stored_game(&mut store, number.context("no round has been played yet")?)?;
        print_json(&Record::for_export(&game))
    }
}
