//! A seeded random number generator for training games.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::game::{Size, Tile};
use crate::solver::bitboard::Bitboard;

pub struct TrainingRng(Xoshiro256PlusPlus);

impl TrainingRng {
    /// Creates the generator for one training stage. The seed's top bit is set, so that training
    /// does not use the same seeds as games played by people or by the `bot` command.
    pub fn for_stage(seed: u64, stage: usize) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(1 << 63 | seed << 16 | stage as u64))
    }

    #[inline(always)]
    pub fn add_random_tile(&mut self, board: Bitboard, size: Size) -> Bitboard {
        let mut empty = board.empty_cell_mask(size);
        for _ in 0..self.random_below(empty.count_ones() as usize) {
            empty &= empty - 1;
        }
        let tile = if self.random_below(10) == 0 { Tile::FOUR } else { Tile::TWO };
        board.with_tile(empty.trailing_zeros(), tile)
    }

    pub fn random_bool(&mut self, chance: f32) -> bool {
        (self.0.next_u32() as f32) < chance * u32::MAX as f32
    }

    pub fn random_below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random_below(choices.len())]
    }
}
