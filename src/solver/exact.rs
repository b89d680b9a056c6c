//! Perfect play, on the boards that are small enough to search to the end: 2x2, 2x3 and 2x4.
//!
//! The first search of 2x4 takes a second or two and some 50 MB, so what it finds is kept.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::bitboard::{Bitboard, upright};
use super::search::{PerMove, SPAWNS, bits, highest};
use crate::game::{Board, Size, Tile};

/// A game needs about half as many. Only given boards can add more.
const MAX_KEPT: usize = 8_000_000;

/// The value of each board that awaits its spawn, by its two rows.
type Values = HashMap<u32, f32>;

/// By size and goal.
static KEPT: Mutex<BTreeMap<(Size, Option<Tile>), Values>> = Mutex::new(BTreeMap::new());

/// Given tiles far beyond the reach of play would overflow a nibble, or take too long.
pub fn is_solvable(board: &Board) -> bool {
    match board.size().area() {
        ..=6 => board.sum() < 32_000,
        8 => board.sum() < 2_000,
        _ => false,
    }
}

/// After each move, the chance of making the goal.
pub fn chances(board: &Board, goal: Tile) -> PerMove<f32> {
    solve(board, Some(goal))
}

/// After each move, the points still to expect.
pub fn points(board: &Board) -> PerMove<f32> {
    solve(board, None)
}

fn solve(board: &Board, goal: Option<Tile>) -> PerMove<f32> {
    let (view, size) = Bitboard::lying(board);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if kept.values().map(Values::len).sum::<usize>() > MAX_KEPT {
        kept.clear();
    }
    let values = kept.entry((size, goal)).or_default();
    upright(Search { size, goal, values }.rate_moves(view), board.size())
}

struct Search<'a> {
    size: Size,
    /// With none, it plays for points.
    goal: Option<Tile>,
    values: &'a mut Values,
}

impl Search<'_> {
    fn rate_moves(&mut self, board: Bitboard) -> PerMove<f32> {
        board.slides(self.size).map(|slide| {
            let (after, points) = slide?;
            Some(match self.goal {
                Some(goal) if after.max_rank() >= goal.rank() => 1.0,
                Some(_) => self.expected(after).min(1.0),
                None => points + self.expected(after),
            })
        })
    }

    fn expected(&mut self, after: Bitboard) -> f32 {
        let key = self.standard_form(after.0 as u32);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        // Summing in the standard form gives the same last bit, whichever mirror image came first.
        let after = Bitboard(key.into());
        let (gaps, mut total) = (after.empty_cells(self.size), 0.0);
        for bit in bits(gaps.into()) {
            for (tile, chance) in SPAWNS {
                total += chance * highest(self.rate_moves(after.with(bit, tile)));
            }
        }
        let value = total / gaps.count_ones() as f32;
        self.values.insert(key, value);
        value
    }

    /// The one of a board's four mirror images that stands for them all.
    fn standard_form(&self, rows: u32) -> u32 {
        let reversed = ((rows & 0x0f0f_0f0f) << 4 | (rows >> 4) & 0x0f0f_0f0f).swap_bytes();
        let turned = reversed >> (4 * (4 - self.size.columns()));
        rows.min(rows.rotate_left(16)).min(turned).min(turned.rotate_left(16))
    }
}
