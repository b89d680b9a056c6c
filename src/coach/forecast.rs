//! A small neural network that forecasts a 4x4 game: the chance that a player who keeps the largest
//! tile in a corner goes on to make a goal tile. A larger goal assumes a stronger player.
//!
//! Its inputs are each cell's tile and each pair of neighbours. It always sees the board turned so
//! that the player's corner is at the top left, and the row that they keep full is the top one.

use std::array::from_fn;

use crate::game::Tile;
use crate::solver::bitboard::Bitboard;
pub use crate::solver::layers::{FIRST_LAYER_SIZE, SECOND_LAYER_SIZE};
use crate::solver::layers::{add_rows, rectify_and_feed};

pub const MAX_FORECAST_GOAL: Tile = Tile::from_rank(13);
const GOAL_COUNT: usize = MAX_FORECAST_GOAL.rank() as usize + 1;

/// The number of different ranks (tile exponents) that a cell can have, counting empty as 0. The
/// network only sees boards whose tiles are all smaller than the goal tile.
const RANK_COUNT: usize = MAX_FORECAST_GOAL.rank() as usize;
const CELL_INPUT_COUNT: usize = 16 * RANK_COUNT;
const INPUT_COUNT: usize = CELL_INPUT_COUNT + 24 * RANK_COUNT * RANK_COUNT;
/// The number of inputs that are active for any board: 16 cells and 24 pairs of neighbours.
const ACTIVE_INPUT_COUNT: usize = 40;

/// The cells in the order in which a player lines up tiles from the top left corner, largest first.
pub const SNAKE_CELL_ORDER: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

/// The network's weights. Each possible goal tile has its own biases and its own last layer.
pub struct Forecaster {
    pub first_weights: Vec<[f32; FIRST_LAYER_SIZE]>,
    pub first_bias: [[f32; FIRST_LAYER_SIZE]; GOAL_COUNT],
    pub second_weights: [[f32; SECOND_LAYER_SIZE]; FIRST_LAYER_SIZE],
    pub second_bias: [[f32; SECOND_LAYER_SIZE]; GOAL_COUNT],
    pub last_weights: [[f32; SECOND_LAYER_SIZE]; GOAL_COUNT],
    pub last_bias: [f32; GOAL_COUNT],
}

/// The output of each layer for one board.
#[cfg_attr(not(feature = "train"), allow(dead_code, reason = "only training reads them all"))]
pub struct Activations {
    pub first: [f32; FIRST_LAYER_SIZE],
    pub second: [f32; SECOND_LAYER_SIZE],
    pub chance: f32,
}

impl Forecaster {
    /// Builds the network by calling `next` for each weight, in the order of the fields.
    pub fn from_weights(mut next: impl FnMut() -> f32) -> Self {
        Self {
            first_weights: (0..INPUT_COUNT).map(|_| from_fn(|_| next())).collect(),
            first_bias: from_fn(|_| from_fn(|_| next())),
            second_weights: from_fn(|_| from_fn(|_| next())),
            second_bias: from_fn(|_| from_fn(|_| next())),
            last_weights: from_fn(|_| from_fn(|_| next())),
            last_bias: from_fn(|_| next()),
        }
    }

    /// Returns the chance of making the tile `2^goal`. `after` is the board after a move, before
    /// its new tile appears.
    pub fn goal_chance(&self, after: Bitboard, goal: u8) -> f32 {
        if after.reaches_rank(goal) {
            1.0
        } else {
            self.activations(&active_input_indices(after), goal).chance
        }
    }

    pub fn activations(&self, inputs: &[usize; ACTIVE_INPUT_COUNT], goal: u8) -> Activations {
        let goal = usize::from(goal);
        let (mut first, mut second) = (self.first_bias[goal], self.second_bias[goal]);
        add_rows(&mut first, &self.first_weights, inputs);
        rectify_and_feed(&mut first, &self.second_weights, &mut second);
        second.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        let log_odds = self.last_bias[goal] + dot_product(&self.last_weights[goal], &second);
        // Use libm's `expf`, since `f32::exp` can give slightly different results on each platform.
        Activations { first, second, chance: 1.0 / (1.0 + libm::expf(-log_odds)) }
    }
}

#[inline(always)]
pub fn dot_product(left: &[f32; SECOND_LAYER_SIZE], right: &[f32; SECOND_LAYER_SIZE]) -> f32 {
    // Eight separate sums let the processor run the additions in parallel.
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        let add = |nth: usize| sums[nth] + left[nth] * right[nth];
        sums = [add(0), add(1), add(2), add(3), add(4), add(5), add(6), add(7)];
    }
    sums.iter().sum()
}

/// Returns the indices of the inputs that are active for `board`.
pub fn active_input_indices(board: Bitboard) -> [usize; ACTIVE_INPUT_COUNT] {
    let rank = |cell: usize| (board.0 >> (4 * cell)) as usize & 0xf;
    let mut inputs = [0; ACTIVE_INPUT_COUNT];
    let pair = |nth: usize, one: usize, two: usize| {
        CELL_INPUT_COUNT + RANK_COUNT * (RANK_COUNT * nth + rank(one)) + rank(two)
    };
    for (cell, input) in inputs[..16].iter_mut().enumerate() {
        *input = RANK_COUNT * cell + rank(cell);
    }
    for nth in 0..12 {
        let left = nth + nth / 3;
        inputs[16 + nth] = pair(nth, left, left + 1);
        inputs[28 + nth] = pair(12 + nth, nth, nth + 4);
    }
    inputs
}

/// Returns the rotation or reflection that puts the large tiles nearest the start of
/// [`SNAKE_CELL_ORDER`].
pub fn canonical_symmetry(board: Bitboard) -> u8 {
    let fit = |symmetry: &u8| {
        let turned = board.transformed(*symmetry);
        let ranks = turned.ranks();
        let add = |fit: f32, &cell: &usize| 0.7 * fit + (1 << ranks[cell]) as f32;
        // Break ties by the board's bits, so that every rotation or reflection of a board gives the
        // network the same input.
        (SNAKE_CELL_ORDER.iter().rev().fold(0.0, add).to_bits(), turned.0)
    };
    (0..8).max_by_key(fit).unwrap_or(0)
}
