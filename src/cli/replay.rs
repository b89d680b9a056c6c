//! The `replay` command, which plays back a game or prints its final state.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::GlobalOptions;
use super::output::print_json;
use super::play::run_interactive;
use super::source::GameSource;
use crate::app::{Launch, screens};
use crate::game::Tile;

#[derive(Args)]
pub struct ReplayCommand {
    /// A round's number, a record, a game from 2048verse or the Android app, or - for standard input
    #[arg(value_name = "ROUND|FILE|-")]
    source: GameSource,
    /// Print the game's final state as JSON. This is the default when output is piped
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct FinalState {
    board: String,
    score: u64,
    steps: usize,
    max_tile: Tile,
    won: bool,
    over: bool,
}

impl ReplayCommand {
    pub(super) fn run(self, options: &GlobalOptions) -> Result<()> {
        let (game, round) = self.source.load(options)?;
        if !self.json && (options.plain || io::stdout().is_terminal()) {
            let launch = Launch::Screen(Box::new(screens::Replay::new(game, round)));
            return run_interactive(options, launch, self.source == GameSource::StandardInput);
        }
        print_json(&FinalState {
            board: game.board().to_string(),
            score: game.score(),
            steps: game.steps(),
            max_tile: game.board().max_tile(),
            won: game.has_won(),
            over: game.is_over(),
        })
    }
}
