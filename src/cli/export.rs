//! The `export` command, which prints a round as a JSON record.

use anyhow::{Context, Result};
use clap::Args;

use super::Options;
use super::output::{print_json, print_notices};
use super::source::stored_game;
use crate::notation::Record;

#[derive(Args)]
pub struct Export {
    /// The round's number [default: the one last played]
    round: Option<u64>,
}

impl Export {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let mut store = options.store()?;
        let number = self.round.or_else(|| Some(store.scores().last_played()?.round));
        print_notices(&mut store);
        let (game, _) = stored_game(&mut store, number.context("no round has been played yet")?)?;
        print_json(&Record::of(&game))
    }
}
