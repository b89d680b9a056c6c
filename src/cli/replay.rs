//! The `replay` command, which plays back a game or prints its final state.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::Options;
use super::output::print_json;
use super::play::open_screen;
use super::source::Source;
use crate::app::{Launch, screens};
use crate::game::Tile;

#[derive(Args)]
pub struct Replay {
    /// A round's number, a record, a game from 2048verse or the Android app, or - for standard input
    #[arg(value_name = "ROUND|FILE|-")]
    source: Source,
    /// Print the game's final state as JSON. This is the default when output is piped
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Ending {
    board: String,
    score: u64,
    steps: usize,
    max_tile: Tile,
    won: bool,
    over: bool,
}

impl Replay {
    pub(super) fn run(self, options: &Options) -> Result<()> {
        let (game, round) = self.source.load(options)?;
        if !self.json && (options.plain || io::stdout().is_terminal()) {
            let launch = Launch::Screen(Box::new(screens::Replay::new(game, round)));
            return open_screen(options, launch, self.source == Source::StandardInput);
        }
        print_json(&Ending {
            board: game.board().to_string(),
            score: game.score(),
            steps: game.steps(),
            max_tile: game.board().max_tile(),
            won: game.has_won(),
            over: game.is_over(),
        })
    }
}
