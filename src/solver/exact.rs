//! Perfect play on the boards that are small enough to search to the end: 2x2, 2x3 and 2x4.
//!
//! The first search of 2x4 takes a second or two and some 60 MB, so the results are cached.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::bitboard::{Bitboard, to_original_directions};
use super::search::{PerMove, SPAWN_PROBABILITIES, best_move_value, set_bit_indexes};
use crate::game::{Board, Size, Tile};

/// The cache is cleared when it exceeds this many entries. A normal game needs about half as many,
/// so only games from custom starting boards can reach the limit.
const MAX_CACHE_ENTRIES: usize = 8_000_000;

/// The value of each board after a slide, keyed by the board's two packed rows.
type BoardValueCache = HashMap<u32, f32>;

/// The cached values for each board size and goal.
static CACHE: Mutex<BTreeMap<(Size, Option<Tile>), BoardValueCache>> = Mutex::new(BTreeMap::new());

/// Returns whether the board is small enough to solve exactly. Custom boards with very large tiles
/// are excluded, because they would overflow a cell's four bits or take too long.
pub fn is_solvable(board: &Board) -> bool {
    match board.size().area() {
        ..=6 => board.tile_sum() < 32_000,
        8 => board.tile_sum() < 2_000,
        _ => false,
    }
}

/// Returns each move's probability of reaching `goal` with perfect play.
pub fn win_chance_per_move(board: &Board, goal: Tile) -> PerMove<f32> {
    solve(board, Some(goal))
}

/// Returns each move's expected points until the end of the game with perfect play.
pub fn expected_points_per_move(board: &Board) -> PerMove<f32> {
    solve(board, None)
}

fn solve(board: &Board, goal: Option<Tile>) -> PerMove<f32> {
    let (packed, size) = Bitboard::pack_as_landscape(board);
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if cache.values().map(BoardValueCache::len).sum::<usize>() > MAX_CACHE_ENTRIES {
        cache.clear();
    }
    let values = cache.entry((size, goal)).or_default();
    to_original_directions(ExactSearch { size, goal, values }.rate_moves(packed), board.size())
}

struct ExactSearch<'a> {
    size: Size,
    /// The tile to reach, or `None` to maximise the score.
    goal: Option<Tile>,
    values: &'a mut BoardValueCache,
}

impl ExactSearch<'_> {
    fn rate_moves(&mut self, board: Bitboard) -> PerMove<f32> {
        board.slide_results(self.size).map(|slide| {
            let (after, points) = slide?;
            Some(match self.goal {
                Some(goal) if after.max_rank() >= goal.rank() => 1.0,
                Some(_) => self.expected_value(after).min(1.0),
                None => points + self.expected_value(after),
            })
        })
    }

    fn expected_value(&mut self, after: Bitboard) -> f32 {
        let key = self.canonical_form(after.0 as u32);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        // Sum over the canonical board, so that rounding is identical for all its mirror images.
        let after = Bitboard(key.into());
        let (empty_mask, mut total) = (after.empty_cell_mask(self.size), 0.0);
        for bit in set_bit_indexes(empty_mask.into()) {
            for (tile, chance) in SPAWN_PROBABILITIES {
                total += chance * best_move_value(self.rate_moves(after.with_tile(bit, tile)));
            }
        }
        let value = total / empty_mask.count_ones() as f32;
        self.values.insert(key, value);
        value
    }

    /// Returns the canonical form of a board: the smallest of its four mirror images.
    fn canonical_form(&self, rows: u32) -> u32 {
        let reversed = ((rows & 0x0f0f_0f0f) << 4 | (rows >> 4) & 0x0f0f_0f0f).swap_bytes();
        let rotated = reversed >> (4 * (4 - self.size.columns()));
        rows.min(rows.rotate_left(16)).min(rotated).min(rotated.rotate_left(16))
    }
}
