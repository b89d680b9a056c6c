//! Perfect play on the boards that are small enough to search to the end: 2x2, 2x3 and 2x4.
//!
//! The first search of 2x4 takes a second or two and some 60 MB, so the results are cached.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::bitboard::{Bitboard, to_original_directions};
use super::search::{PerMove, SPAWN_PROBABILITIES, best_move_value, set_bit_indexes};
use crate::game::{Board, Size, Tile};

/// The cache is cleared above this number of entries. A normal game needs about half of them, and
/// only custom starting boards can add more.
const MAX_CACHED: usize = 8_000_000;

/// The value of each board after a slide, keyed by the board's two packed rows.
type BoardValueCache = HashMap<u32, f32>;

/// The cached values for each board size and goal.
static CACHE: Mutex<BTreeMap<(Size, Option<Tile>), BoardValueCache>> = Mutex::new(BTreeMap::new());

/// Returns whether the board is small enough to solve exactly. Custom boards with very large tiles
/// are excluded, because they would overflow a cell's four bits or take too long.
pub fn is_solvable(board: &Board) -> bool {
    match board.size().area() {
        ..=6 => board.sum() < 32_000,
        8 => board.sum() < 2_000,
        _ => false,
    }
}

/// Returns each move's probability of reaching `goal` with perfect play.
pub fn chances(board: &Board, goal: Tile) -> PerMove<f32> {
    solve(board, Some(goal))
}

/// Returns each move's expected points until the end of the game with perfect play.
pub fn points(board: &Board) -> PerMove<f32> {
    solve(board, None)
}

fn solve(board: &Board, goal: Option<Tile>) -> PerMove<f32> {
    let (view, size) = Bitboard::pack_as_landscape(board);
    let mut kept = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if kept.values().map(BoardValueCache::len).sum::<usize>() > MAX_CACHED {
        kept.clear();
    }
    let values = kept.entry((size, goal)).or_default();
    to_original_directions(Search { size, goal, values }.rate_moves(view), board.size())
}

struct Search<'a> {
    size: Size,
    /// The tile to reach, or `None` to maximise the score.
    goal: Option<Tile>,
    values: &'a mut BoardValueCache,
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
        let key = self.canonical_form(after.0 as u32);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        // Sum over the canonical board, so that rounding is identical for all its mirror images.
        let after = Bitboard(key.into());
        let (gaps, mut total) = (after.empty_cells(self.size), 0.0);
        for bit in set_bit_indexes(gaps.into()) {
            for (tile, chance) in SPAWN_PROBABILITIES {
                total += chance * best_move_value(self.rate_moves(after.with(bit, tile)));
            }
        }
        let value = total / gaps.count_ones() as f32;
        self.values.insert(key, value);
        value
    }

    /// Returns the canonical form of a board: the smallest of its four mirror images.
    fn canonical_form(&self, rows: u32) -> u32 {
        let reversed = ((rows & 0x0f0f_0f0f) << 4 | (rows >> 4) & 0x0f0f_0f0f).swap_bytes();
        let turned = reversed >> (4 * (4 - self.size.columns()));
        rows.min(rows.rotate_left(16)).min(turned).min(turned.rotate_left(16))
    }
}
