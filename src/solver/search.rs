//! Expectimax search: takes the best of the player's moves, and averages over the random new tiles.

use std::array::from_fn;
use std::hash::Hash;
use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::CancelFlag;
use crate::game::Tile;

pub const SPAWN_PROBABILITIES: [(Tile, f32); 2] = [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)];

/// A bonus for reaching the goal tile sooner, added once for each move of search depth left over.
/// Without it, the search could keep postponing a merge that it is sure to be able to make.
const EARLY_GOAL_BONUS: f32 = 0.003;

/// One entry for each of `Direction::ALL`; `None` where the move is blocked.
pub type PerMove<T> = [Option<T>; 4];

/// A board representation and its evaluation function. A lost board is worth 0, the minimum.
pub trait Evaluator {
    type Board: Copy + Eq + Hash;

    /// Returns the resulting board and the points scored for each move.
    fn slide_results(&self, board: Self::Board) -> PerMove<(Self::Board, f32)>;
    /// Returns a bit mask of the cells in which the search should try a new tile.
    fn spawn_cells(&self, board: Self::Board) -> u128;
    fn with_tile(&self, board: Self::Board, bit: u32, tile: Tile) -> Self::Board;
    /// Returns the value of a board after a slide and before the new tile appears.
    fn value(&self, board: Self::Board) -> f32;
    /// Returns whether the board has the tile being aimed for, so the search need not go deeper.
    fn is_goal(&self, _board: Self::Board) -> bool {
        false
    }
}

/// The limits on the search of one board.
pub struct SearchLimits {
    /// The minimum and maximum number of the player's moves to look ahead.
    pub plies: RangeInclusive<u8>,
    /// The search stops deepening once it has tried more than this number of new tiles.
    pub spawn_budget: u32,
    /// A move is not searched deeper if it trails the best value by more than this fraction.
    pub prune_margin: f32,
    /// Like `prune_margin`, but for boards deeper in the search tree, where it decides whether the
    /// second-best move is searched as well as the best.
    pub inner_prune_margin: f32,
}

/// The pruning margin is multiplied by this factor each time the search goes one move deeper,
/// because deeper searches give more accurate values.
const MARGIN_DECAY: f32 = 0.6;

/// Returns the indexes of the set bits in `mask`, lowest first.
pub fn set_bit_indexes(mut mask: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Returns the value of each move, or `None` if cancelled. Uses iterative deepening, and only
/// deepens the moves whose values are close to the best.
pub fn rate_moves<J: Evaluator>(
    evaluator: &J,
    board: J::Board,
    limits: &SearchLimits,
    cancel: &CancelFlag,
) -> Option<PerMove<f32>> {
    let mut search =
        Search { evaluator, limits, cancel, cache: HashMap::default(), spawns_tried: 0 };
    let slides = evaluator.slide_results(board);
    let mut values =
        slides.map(|slide| slide.map(|slide| search.move_value(slide, *limits.plies.start())));
    let mut margin = limits.prune_margin;
    for plies in limits.plies.clone().skip(1) {
        let cutoff = best_move_value(values) * (1.0 - margin);
        let candidates: PerMove<_> =
            from_fn(|nth| slides[nth].filter(|_| values[nth] >= Some(cutoff)));
        if candidates.iter().flatten().count() < 2 || search.spawns_tried > limits.spawn_budget {
            break;
        }
        let deeper = candidates.map(|slide| slide.map(|slide| search.move_value(slide, plies)));
        // Moves that were not searched deeper keep their shallower values. Cap those values, so
        // that they stay below the best move's even if the deeper search lowered it.
        let ceiling = best_move_value(deeper) * (1.0 - margin / 4.0);
        values = from_fn(|nth| deeper[nth].or(values[nth].map(|value| value.min(ceiling))));
        margin *= MARGIN_DECAY;
    }
    (!cancel.is_requested()).then_some(values)
}

pub fn best_move_value(values: PerMove<f32>) -> f32 {
    values.into_iter().flatten().fold(0.0, f32::max)
}

struct Search<'a, J: Evaluator> {
    evaluator: &'a J,
    limits: &'a SearchLimits,
    cancel: &'a CancelFlag,
    /// The depth and value of each board's deepest search so far (a transposition table). Different
    /// sequences of moves and new tiles often reach the same board.
    cache: HashMap<J::Board, (u8, f32)>,
    spawns_tried: u32,
}

impl<J: Evaluator> Search<'_, J> {
    /// Returns the value of a move, searching `plies` moves ahead including that move.
    fn move_value(&mut self, (after, points): (J::Board, f32), plies: u8) -> f32 {
        points + self.expected_value(after, plies - 1)
    }

    /// Returns the value of a board after a slide, averaged over the possible new tiles.
    fn expected_value(&mut self, after: J::Board, plies: u8) -> f32 {
        if plies == 0 || self.evaluator.is_goal(after) || self.cancel.is_requested() {
            return self.evaluator.value(after) + EARLY_GOAL_BONUS * f32::from(plies);
        }
        if let Some(&(_, value)) = self.cache.get(&after).filter(|seen| seen.0 >= plies) {
            return value;
        }
        let cells = self.evaluator.spawn_cells(after);
        self.spawns_tried += 2 * cells.count_ones();
        let mut total = 0.0;
        for bit in set_bit_indexes(cells) {
            for (tile, chance) in SPAWN_PROBABILITIES {
                // A new tile is rarely a 4, so that case is searched one move less deeply.
                let plies = if tile == Tile::FOUR && plies > 1 { plies - 1 } else { plies };
                total +=
                    chance * self.max_move_value(self.evaluator.with_tile(after, bit, tile), plies);
            }
        }
        let value = total / cells.count_ones() as f32;
        self.cache.insert(after, (plies, value));
        value
    }

    /// Returns the value of a board with the player to move. At most the two moves with the best
    /// immediate evaluation are searched deeper.
    #[inline(always)]
    fn max_move_value(&mut self, board: J::Board, plies: u8) -> f32 {
        let (mut first, mut second) = ((0.0, None), (0.0, None));
        for (after, points) in self.evaluator.slide_results(board).into_iter().flatten() {
            let rated = (points + self.evaluator.value(after), Some((after, points)));
            if rated.0 > first.0 {
                (first, second) = (rated, first);
            } else if rated.0 > second.0 {
                second = rated;
            }
        }
        let Some(slide) = first.1.filter(|_| plies > 1) else { return first.0 };
        let value = self.move_value(slide, plies);
        let cutoff = value.min(first.0) * (1.0 - self.limits.inner_prune_margin);
        second
            .1
            .filter(|_| second.0 >= cutoff)
            .map_or(value, |slide| value.max(self.move_value(slide, plies)))
    }
}
