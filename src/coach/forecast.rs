//! A small neural network that forecasts a 4x4 game: for each tile, the chance that a player who
//! holds a corner goes on to make it.
//!
//! Its inputs are each cell's tile and each pair of neighbours. It always sees the board turned so
//! that the player's corner is at the top left, and the row that they keep full is the top one.

use crate::solver::bitboard::Bitboard;

pub const FIRST_LAYER: usize = 64;
pub const SECOND_LAYER: usize = 32;
/// One output for each rank that fits in a nibble.
pub const GOALS: usize = 16;

const CELL_INPUTS: usize = 16 * 16;
const INPUTS: usize = CELL_INPUTS + 24 * 256;
/// How many inputs are on for any board: 16 cells and 24 pairs.
pub const ACTIVE_INPUTS: usize = 40;

/// The cells in the order in which a corner player lines up tiles, the largest first.
pub const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

/// In each later layer, the last row holds the biases.
pub struct Forecaster {
    pub first: Vec<[f32; FIRST_LAYER]>,
    pub second: [[f32; SECOND_LAYER]; FIRST_LAYER + 1],
    pub last: [[f32; GOALS]; SECOND_LAYER + 1],
}

/// What each layer gives for one board. Training needs them all.
#[cfg_attr(not(feature = "train"), allow(dead_code, reason = "only training reads them all"))]
pub struct Activations {
    pub first: [f32; FIRST_LAYER],
    pub second: [f32; SECOND_LAYER],
    pub log_odds: [f32; GOALS],
}

impl Forecaster {
    /// Takes the weights in the order of the fields.
    pub fn from_weights(mut next: impl FnMut() -> f32) -> Self {
        use std::array::from_fn;
        Self {
            first: (0..INPUTS).map(|_| from_fn(|_| next())).collect(),
            second: from_fn(|_| from_fn(|_| next())),
            last: from_fn(|_| from_fn(|_| next())),
        }
    }

    pub fn activations(&self, inputs: &[usize; ACTIVE_INPUTS]) -> Activations {
        let mut first = [0.0; FIRST_LAYER];
        for &input in inputs {
            add_scaled(&mut first, &self.first[input], 1.0);
        }
        let first = first.map(|sum| sum.max(0.0));
        let second = layer(&first, &self.second).map(|sum| sum.max(0.0));
        Activations { first, second, log_odds: layer(&second, &self.last) }
    }
}

#[inline(always)]
fn layer<const N: usize>(inputs: &[f32], weights: &[[f32; N]]) -> [f32; N] {
    let mut sums = weights[inputs.len()];
    for (row, &input) in weights.iter().zip(inputs) {
        add_scaled(&mut sums, row, input);
    }
    sums
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// The inputs that a board turns on.
pub fn inputs(board: Bitboard) -> [usize; ACTIVE_INPUTS] {
    let ranks = board.ranks().map(usize::from);
    std::array::from_fn(|nth| {
        let Some(pair) = nth.checked_sub(16) else { return 16 * nth + ranks[nth] };
        let (first, step) = if pair < 12 { (pair + pair / 3, 1) } else { (pair - 12, 4) };
        CELL_INPUTS + 256 * pair + 16 * ranks[first] + ranks[first + step]
    })
}

/// libm's `expf` gives the same bits on every system, which the system's own does not.
pub fn chance_from(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// The symmetry that puts the large tiles nearest to the head of the snake.
pub fn home_symmetry(board: Bitboard) -> u8 {
    let fit = |symmetry: &u8| {
        let turned = board.turned(*symmetry);
        let ranks = turned.ranks();
        let add = |fit: f32, &cell: &usize| 0.7 * fit + (1 << ranks[cell]) as f32;
        // The bits settle a tie, so that turning a board never changes how it is seen.
        (SNAKE.iter().rev().fold(0.0, add).to_bits(), turned.0)
    };
    (0..8).max_by_key(fit).unwrap_or(0)
}
