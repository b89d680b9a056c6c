//! The exact chance of losing soon, against the best defence.

use super::search::{PerMove, SPAWNS};
use crate::game::{Board, Direction};

/// How far risk looks, counting the move in question.
const HORIZON: usize = 3;

/// For each move, the chance that the game is lost within three moves.
pub fn risks(board: &Board) -> PerMove<f32> {
    Direction::ALL.map(|direction| board.slide(direction).map(|(after, _)| risk(&after, HORIZON)))
}

fn risk(after: &Board, spawns: usize) -> f32 {
    let empty = after.empty_cells().count();
    // A board cannot be stuck before it is full.
    if empty > spawns {
        return 0.0;
    }
    let outcomes = after.empty_cells().flat_map(|cell| SPAWNS.map(|spawn| (cell, spawn)));
    let weighted = outcomes
        .map(|(cell, (tile, chance))| chance * least_risk(&after.with(cell, tile), spawns - 1));
    weighted.sum::<f32>() / empty as f32
}

fn least_risk(board: &Board, spawns: usize) -> f32 {
    let mut least = 1.0;
    for (after, _) in Direction::ALL.into_iter().filter_map(|direction| board.slide(direction)) {
        least = risk(&after, spawns).min(least);
        if least == 0.0 {
            break;
        }
    }
    least
}
