//! The `hint` command, which rates the moves on a board.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::output::{print, print_json, rounded, variation_to_json};
use super::source::read_input;
use super::{Exponents, parse_tile, usage};
use crate::coach::{self, Cancel, Level, RatedMove, Tip};
use crate::game::{Setup, Tile};
use crate::notation::{Found, read_file, read_position};
use crate::text::{Language, Texts, percent};

#[derive(Args)]
pub struct Hint {
    /// A board as rows from the top, such as '2 0 0/0 4 0/0 0 0', a file, or - for standard input.
    /// For a game, the hint is for its last board
    #[arg(value_name = "BOARD|FILE|-", allow_hyphen_values = true)]
    board: String,
    /// Which engine rates the moves
    #[arg(long, default_value = "coach")]
    level: Level,
    /// The tile to aim for [default: the game's or board size's target, or the next tile up once
    /// that is reached]
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    target: Option<Tile>,
    #[command(flatten)]
    exponents: Exponents,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> Result<()> {
        let (board, usual_target) = match self.read_position()? {
            Found::Board(board) => (board, Setup::default_target(board.size())),
            Found::Game(timed) => (*timed.game.board(), timed.game.setup().target()),
        };
        let target = self.target.unwrap_or(usual_target);
        let advice =
            coach::advise(&board, coach::goal(&board, target), self.level, &Cancel::default());
        let advice = advice.context("cancelled")?;
        let (tip, texts) = (Tip::of(advice, &Cancel::default()), Language::ENGLISH.texts());
        if self.json {
            print_json(&as_json(&tip, self.level, &texts))
        } else {
            print(as_text(&tip, self.level, &texts))
        }
    }

    fn read_position(&self) -> Result<Found> {
        let parse = |text: &str| read_position(text, self.exponents.notation());
        let read = |path| -> Result<_> { Ok(read_file(&read_input(path)?, parse)?) };
        let (argument, path) = (&self.board, Path::new(&self.board));
        let looks_like_path = argument.contains(char::is_alphabetic) && !argument.contains(' ');
        if argument == "-" {
            read(None).context("standard input")
        } else if path.exists() {
            read(Some(path)).with_context(|| argument.clone())
        } else {
            parse(argument).map_err(|error| match looks_like_path {
                true => {
                    usage(format!("there is no file {argument:?}, and it is no board: {error}"))
                }
                false => usage(error),
            })
        }
    }
}

/// Returns the move's value rounded down, so that a worse move never appears equal to the best.
fn move_value_rounded_down(rated: &RatedMove) -> f64 {
    (f64::from(rated.value) * 1e4).floor() / 1e4
}

fn as_json(tip: &Tip, level: Level, texts: &Texts) -> Value {
    let advice = &tip.advice;
    let moves = advice.moves.iter().map(|rated| {
        let mut entry =
            json!({"move": rated.direction, "value": move_value_rounded_down(rated), "risk": rounded(rated.risk)});
        if let Some(chance) = rated.chance {
            entry["chance"] = rounded(chance).into();
        }
        if level == Level::Coach {
            let reason = advice.reason(rated.direction, &Cancel::default());
            entry["verdict"] = json!(rated.verdict);
            entry["kind"] = json!(reason.as_ref().map(|reason| reason.kind()));
            entry["reason"] =
                json!(reason.map(|reason| tip.why.describe_objection(rated.direction, &reason, texts)));
        }
        entry
    });
    json!({
        "best": advice.best(),
        "moves": moves.collect::<Vec<_>>(),
        "board": advice.board.to_string(),
        "goal": advice.goal,
        "reason": tip.words(texts),
        "line": variation_to_json(tip.why.line.as_ref()),
    })
}

/// Formats the hint as text, listing each move with the figure it was ranked by and its risk.
fn as_text(tip: &Tip, level: Level, texts: &Texts) -> String {
    let advice = &tip.advice;
    let heading = advice
        .best()
        .map_or("No move is left.".into(), |best| format!("Best move: {}", best.name()));
    let reference = advice.reference().filter(|_| level == Level::Coach);
    let moves = advice.moves.iter().map(|rated| {
        let figure = match rated.chance.filter(|_| reference.is_some()) {
            Some(chance) => format!("chance of {} {:>3}%", advice.goal, percent(chance)),
            None => format!("{:>6.2}% of the best", 100.0 * move_value_rounded_down(rated)),
        };
        format!("  {:<5} {figure}   risk {:>3}%", rated.direction.name(), percent(rated.risk))
    });
    let whose = reference
        .map(|reference| format!("The chances are {}.", reference.name(advice.goal, texts)));
    let line = tip.why.line.as_ref().map(|line| line.words(texts) + ".");
    let notes = [whose, Some(tip.words(texts) + "."), line].into_iter().flatten();
    let notes = notes.filter(|_| advice.best().is_some());
    let lines: Vec<_> = [heading].into_iter().chain(moves).chain(notes).collect();
    format!("{}\n\n{:#}", lines.join("\n"), advice.board)
}
