//! Perfect play on the boards that are small enough to search to the end: 2x2, 2x3 and 2x4.
//!
//! The first search of 2x4 takes half a second and some 65 MB, so the results are cached.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::bitboard::{Bitboard, to_original_directions};
use super::search::{PerMove, SPAWN_PROBABILITIES, set_bit_indexes};
use crate::game::{Board, Size, Tile};

/// The cache is cleared when it exceeds this many entries. A normal game needs about half as many,
/// so only games from custom starting boards can reach the limit.
const MAX_CACHE_ENTRIES: usize = 8_000_000;

/// The value of each board after a slide, keyed by the board's two packed rows. There is one table
/// for each sum of the tiles, indexed by half that sum. The search stays among a few sums for a
/// long time, so their tables stay in the processor's cache, as one large table would not.
type BoardValueCache = Vec<HashMap<u32, f32>>;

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
    if cache.values().flatten().map(HashMap::len).sum::<usize>() > MAX_CACHE_ENTRIES {
        cache.clear();
    }
    let values = cache.entry((size, goal)).or_default();
    let mut search = ExactSearch { size, goal, values };
    let value = |slide: Option<_>| Some(search.move_value(slide?, board.tile_sum()));
    to_original_directions(packed.slide_results(size).map(value), board.size())
}

struct ExactSearch<'a> {
    size: Size,
    /// The tile to reach, or `None` to maximise the score.
    goal: Option<Tile>,
    values: &'a mut BoardValueCache,
}

impl ExactSearch<'_> {
    #[inline(always)]
    fn move_value(&mut self, (after, points): (Bitboard, f32), tile_sum: u64) -> f32 {
        match self.goal {
            Some(goal) if after.reaches_rank(goal.rank()) => 1.0,
            Some(_) => self.expected_value(after, tile_sum).min(1.0),
            None => points + self.expected_value(after, tile_sum),
        }
    }

    #[inline(always)]
    fn expected_value(&mut self, after: Bitboard, tile_sum: u64) -> f32 {
        // Sum over the canonical board, so that rounding is identical for all its mirror images.
        let (key, table) = (self.canonical_form(after.0 as u32), tile_sum as usize / 2);
        if table >= self.values.len() {
            self.values.resize_with(table + 1, HashMap::default);
        }
        if let Some(&value) = self.values[table].get(&key) {
            return value;
        }
        let value = self.average_over_new_tiles(Bitboard(key.into()), tile_sum);
        self.values[table].insert(key, value);
        value
    }

    fn average_over_new_tiles(&mut self, after: Bitboard, tile_sum: u64) -> f32 {
        let (empty_mask, mut total) = (after.empty_cell_mask(self.size), 0.0);
        for bit in set_bit_indexes(empty_mask.into()) {
            for (tile, chance) in SPAWN_PROBABILITIES {
                let mut best = 0.0;
                for &slide in after.with_tile(bit, tile).slide_results(self.size).iter().flatten() {
                    best = self.move_value(slide, tile_sum + tile.value()).max(best);
                }
                total += chance * best;
            }
        }
        total / empty_mask.count_ones() as f32
    }

    /// Returns the canonical form of a board: the smallest of its four mirror images.
    fn canonical_form(&self, rows: u32) -> u32 {
        let reversed = ((rows & 0x0f0f_0f0f) << 4 | (rows >> 4) & 0x0f0f_0f0f).swap_bytes();
        let rotated = reversed >> (4 * (4 - self.size.columns()));
        rows.min(rows.rotate_left(16)).min(rotated).min(rotated.rotate_left(16))
    }
}
