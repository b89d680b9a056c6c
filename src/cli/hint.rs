//! The `hint` command, which rates the moves on a board.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::output::{cells_to_json, print, print_json, round_to_4_places, variation_to_json};
use super::source::read_file_or_stdin;
use super::{ExponentsOption, parse_tile, usage_error};
use crate::coach::{self, AdviceLevel, CancelFlag, RatedMove, Tip};
use crate::game::{Setup, Tile};
use crate::notation::{BoardOrGame, parse_file_bytes, read_board_or_game_leniently};
use crate::text::speech::describe_cells;
use crate::text::{Language, Texts, format_percent};

#[derive(Args)]
pub struct HintCommand {
    /// A board as rows from the top, such as '2 0 0/0 4 0/0 0 0', a file, or - for standard input.
    /// For a game, the hint is for its last board
    #[arg(value_name = "BOARD|FILE|-", allow_hyphen_values = true)]
    board: String,
    /// Which engine rates the moves
    #[arg(long, default_value = "coach")]
    level: AdviceLevel,
    /// The tile to aim for [default: the game's or board size's target, or the next tile up once
    /// that is reached]
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    target: Option<Tile>,
    #[command(flatten)]
    exponents: ExponentsOption,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl HintCommand {
    pub fn run(self) -> Result<()> {
        let (board, default_target) = match self.read_position()? {
            BoardOrGame::Board(board) => (board, Setup::default_target(board.size())),
            BoardOrGame::Game(timed) => (*timed.game.board(), timed.game.setup().target()),
        };
        let target = self.target.unwrap_or(default_target);
        let advice = coach::advise(
            &board,
            coach::current_goal_tile(&board, target),
            self.level,
            &CancelFlag::default(),
        );
        let advice = advice.context("cancelled")?;
        let (tip, texts) =
            (Tip::from_advice(advice, &CancelFlag::default()), Language::ENGLISH.load_texts());
        if self.json {
            print_json(&hint_to_json(&tip, self.level, &texts))
        } else {
            print(hint_to_text(&tip, self.level, &texts))
        }
    }

    fn read_position(&self) -> Result<BoardOrGame> {
        let parse = |text: &str| read_board_or_game_leniently(text, self.exponents.notation());
        let read = |path| -> Result<_> { Ok(parse_file_bytes(&read_file_or_stdin(path)?, parse)?) };
        let (argument, path) = (&self.board, Path::new(&self.board));
        let looks_like_path = argument.contains(char::is_alphabetic) && !argument.contains(' ');
        if argument == "-" {
            read(None).context("standard input")
        } else if path.exists() {
            read(Some(path)).with_context(|| argument.clone())
        } else {
            parse(argument).map_err(|error| match looks_like_path {
                true => usage_error(format!(
                    "there is no file {argument:?}, and it is no board: {error}"
                )),
                false => usage_error(error),
            })
        }
    }
}

/// Returns the move's value rounded down, so that a worse move never appears equal to the best.
fn move_value_rounded_down(rated: &RatedMove) -> f64 {
    (f64::from(rated.value) * 1e4).floor() / 1e4
}

fn hint_to_json(tip: &Tip, level: AdviceLevel, texts: &Texts) -> Value {
    let advice = &tip.advice;
    let moves = advice.moves.iter().map(|rated| {
        let mut entry =
            json!({"move": rated.direction, "value": move_value_rounded_down(rated), "risk": round_to_4_places(rated.risk)});
        if let Some(chance) = rated.chance {
            entry["chance"] = round_to_4_places(chance).into();
        }
        if level == AdviceLevel::Coach {
            let reason = advice.reason_against(rated.direction, &CancelFlag::default());
            entry["verdict"] = json!(rated.verdict);
            entry["kind"] = json!(reason.as_ref().map(|reason| reason.kind()));
            entry["reason"] =
                json!(reason.map(|reason| reason.describe_drawback(texts)));
        }
        entry
    });
    json!({
        "best": advice.best_direction(),
        "moves": moves.collect::<Vec<_>>(),
        "board": advice.board.to_string(),
        "goal": advice.goal,
        "reason": tip.describe(texts),
        "cells": cells_to_json(&advice.board, &tip.cells),
        "equal": Vec::from_iter(advice.equal_moves()),
        "avoid": Vec::from_iter(tip.warnings.iter().map(|(rated, _)| rated.direction)),
        "line": variation_to_json(tip.explanation.good_line.as_ref()),
    })
}

/// Formats the hint as text. Each move is listed with its rating (its chance of reaching the target
/// tile, or its value relative to the best move) and its risk of losing soon.
fn hint_to_text(tip: &Tip, level: AdviceLevel, texts: &Texts) -> String {
    let advice = &tip.advice;
    let heading = advice
        .best_direction()
        .map_or("No move is left.".into(), |best| format!("Best move: {}", best.name()));
    let reference = advice.reference_player().filter(|_| level == AdviceLevel::Coach);
    let moves = advice.moves.iter().map(|rated| {
        let rating = match rated.chance.filter(|_| reference.is_some()) {
            Some(chance) => format!("chance of {} {:>3}%", advice.goal, format_percent(chance)),
            None => format!("{:>6.2}% of the best", 100.0 * move_value_rounded_down(rated)),
        };
        format!(
            "  {:<5} {rating}   risk {:>3}%",
            rated.direction.name(),
            format_percent(rated.risk)
        )
    });
    let reference_note = reference
        .map(|reference| format!("The chances are {}.", reference.describe(advice.goal, texts)));
    let marked = describe_cells(&advice.board, &tip.cells, texts).map(|line| line + ".");
    let variation_note = tip.explanation.good_line.as_ref().map(|line| line.describe(texts) + ".");
    let notes = [reference_note, Some(tip.describe(texts) + "."), marked, variation_note]
        .into_iter()
        .flatten();
    let notes = notes.filter(|_| advice.best_direction().is_some());
    let lines: Vec<_> = [heading].into_iter().chain(moves).chain(notes).collect();
    format!("{}\n\n{:#}", lines.join("\n"), advice.board)
}
