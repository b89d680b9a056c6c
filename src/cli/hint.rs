//! `hint`

use std::io;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::output::{print, print_json};
use super::usage;
use crate::coach::{self, Cancel, Level};
use crate::game::{BOARD_TEXT_LIMIT, Board};
use crate::store::read_text;

#[derive(Args)]
pub struct Hint {
    /// Rows from the top, such as '2 0 0/0 4 0/0 0 0', or - for standard input
    #[arg(value_name = "BOARD|-", allow_hyphen_values = true)]
    board: String,
    /// How far the solver looks
    #[arg(long, default_value = "normal")]
    level: Level,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> Result<()> {
        let board: Board = if self.board == "-" {
            let text = read_text(io::stdin(), BOARD_TEXT_LIMIT).context("standard input")?;
            text.parse().context("standard input")?
        } else {
            self.board.parse().map_err(usage)?
        };
        let advice = coach::advise(&board, self.level, &Cancel::default()).context("cancelled")?;
        // Rounded down, so that a worse move never shows as the equal of the best.
        let moves =
            advice.0.iter().map(|&(way, value)| (way, (f64::from(value) * 1e4).floor() / 1e4));
        if self.json {
            let moves: Vec<_> =
                moves.map(|(way, value)| json!({"move": way, "value": value})).collect();
            return print_json(&json!({"best": advice.best(), "moves": moves}));
        }
        let Some(best) = advice.best() else { return print("No move is left.") };
        let lines =
            moves.map(|(way, value)| format!("\n  {:<5} {:>6.2}%", way.name(), 100.0 * value));
        print(format_args!("Best move: {}{}", best.name(), lines.collect::<String>()))
    }
}
