//! Computes the exact probability of losing within a few moves, assuming the safest play.

use std::hash::Hash;

use foldhash::HashMap;

use super::CancelFlag;
use super::bitboard::Bitboard;
use super::search::{PerMove, SPAWN_PROBABILITIES, set_bit_indexes};
use crate::game::{Board, Direction, Size, Tile};

/// The number of moves to look ahead, including the move being rated.
const LOOKAHEAD_MOVES: u32 = 6;

/// Returns each move's probability of losing within [`LOOKAHEAD_MOVES`] moves, or `None` if
/// cancelled.
pub fn loss_risk_per_move(board: &Board, cancel: &CancelFlag) -> Option<PerMove<f32>> {
    // Use the faster packed board where possible. It cannot hold a tile above 32768, but the search
    // cannot make one if the tiles add up to less than 65,000.
    let size = board.size();
    let risks = if size.rows() <= 4 && size.columns() <= 4 && board.tile_sum() < 65_000 {
        RiskSearch::run(SizedBitboard(Bitboard::pack(board), size), cancel)
    } else {
        RiskSearch::run(*board, cancel)
    };
    (!cancel.is_requested()).then_some(risks)
}

/// The game rules that the search needs, implemented for both plain and packed boards.
trait SearchableBoard: Copy + Eq + Hash {
    fn boards_after_moves(self) -> PerMove<Self>;
    /// Returns a bit mask of the empty cells.
    fn empty_cell_mask(self) -> u128;
    fn with_new_tile(self, bit: u32, tile: Tile) -> Self;
}

impl SearchableBoard for Board {
    fn boards_after_moves(self) -> PerMove<Self> {
        Direction::ALL.map(|direction| self.slide(direction).map(|(after, _)| after))
    }

    fn empty_cell_mask(self) -> u128 {
        self.empty_cells().map(|cell| 1 << cell).sum()
    }

    fn with_new_tile(self, bit: u32, tile: Tile) -> Self {
        self.with_tile(bit as usize, tile)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SizedBitboard(Bitboard, Size);

impl SearchableBoard for SizedBitboard {
    #[inline(always)]
    fn boards_after_moves(self) -> PerMove<Self> {
        // A size-optimised build would not inline an array's `map`.
        let [left, up, down, right] = self.0.slide_results(self.1);
        let sized = |slide: Option<(Bitboard, f32)>| Some(Self(slide?.0, self.1));
        [sized(left), sized(up), sized(down), sized(right)]
    }

    #[inline(always)]
    fn empty_cell_mask(self) -> u128 {
        self.0.empty_cell_mask(self.1).into()
    }

    fn with_new_tile(self, bit: u32, tile: Tile) -> Self {
        Self(self.0.with_tile(bit, tile), self.1)
    }
}

struct RiskSearch<'a, B> {
    cancel: &'a CancelFlag,
    cache: HashMap<(B, u32), f32>,
}

impl<'a, B: SearchableBoard> RiskSearch<'a, B> {
    fn run(board: B, cancel: &'a CancelFlag) -> PerMove<f32> {
        let mut search = Self { cancel, cache: HashMap::default() };
        board
            .boards_after_moves()
            .map(|after| after.map(|after| search.loss_risk(after, LOOKAHEAD_MOVES, f32::MAX)))
    }

    /// Returns the probability of losing within `spawns` new tiles, starting from `after`, a board
    /// that has just slid. If the probability reaches `cutoff`, the search stops early and returns
    /// only a lower bound.
    fn loss_risk(&mut self, after: B, spawns: u32, cutoff: f32) -> f32 {
        let empty_mask = after.empty_cell_mask();
        // The risk is 0 if the remaining new tiles are too few to fill the board.
        if empty_mask.count_ones() > spawns || self.cancel.is_requested() {
            return 0.0;
        }
        if let Some(&risk) = self.cache.get(&(after, spawns)) {
            return risk;
        }
        let mut risk = 0.0;
        for (tile, chance) in SPAWN_PROBABILITIES {
            for bit in set_bit_indexes(empty_mask) {
                risk += chance / empty_mask.count_ones() as f32
                    * self.min_risk(after.with_new_tile(bit, tile), spawns - 1);
                if risk >= cutoff {
                    return risk;
                }
            }
        }
        self.cache.insert((after, spawns), risk.min(1.0));
        risk.min(1.0)
    }

    fn min_risk(&mut self, board: B, spawns: u32) -> f32 {
        let mut results = [(0, None); 4];
        for (result, after) in results.iter_mut().zip(&board.boards_after_moves()) {
            *result = (after.map_or(0, |after| after.empty_cell_mask().count_ones()), *after);
            // Most boards have a move that leaves more room than the remaining new tiles can fill.
            if result.0 > spawns {
                return 0.0;
            }
        }
        // Try the emptiest board first: it is usually the safest, so later searches stop sooner.
        results.sort_unstable_by_key(|result| std::cmp::Reverse(result.0));
        let mut least = 1.0;
        for after in results.into_iter().filter_map(|result| result.1) {
            least = self.loss_risk(after, spawns, least).min(least);
            if least == 0.0 {
                break;
            }
        }
        least
    }
}
