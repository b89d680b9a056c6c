//! Quick games with no search, for training and for the review's rollouts.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::bitboard::Bitboard;
use crate::game::{Size, Tile};

/// How often the fallible player, for whom the review judges, moves at random.
pub const SLIP_CHANCE: f32 = 0.1;

/// A move as the greedy player sees it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub after: Bitboard,
    pub points: f32,
}

/// Plays the move whose result `value` rates highest, except when it slips.
pub struct Greedy {
    pub size: Size,
    pub slip_chance: f32,
    pub generator: Xoshiro256PlusPlus,
}

impl Greedy {
    #[inline(always)]
    pub fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let mut empty = board.empty_cells(self.size);
        for _ in 0..self.below(empty.count_ones()) {
            empty &= empty - 1;
        }
        let tile = if self.below(10) == 0 { Tile::FOUR } else { Tile::TWO };
        board.with(empty.trailing_zeros(), tile)
    }

    #[inline(always)]
    pub fn choose(&mut self, board: Bitboard, value: impl Fn(Bitboard) -> f32) -> Option<Choice> {
        let slides = board.slides(self.size);
        let mut legal = slides.iter().flatten().map(|&(after, points)| Choice { after, points });
        if self.chance(self.slip_chance) {
            let nth = self.below(legal.clone().count() as u32);
            return legal.nth(nth as usize);
        }
        let rated = legal.map(|choice| (choice.points + value(choice.after), choice));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        (self.generator.next_u32() as f32) < chance * u32::MAX as f32
    }

    fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.generator.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}
