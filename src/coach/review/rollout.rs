//! Tests a suspect move by playing on from it, and from the better one, many times over.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Mistake;
use super::estimate::fallible_view;
use crate::coach::bitboard::Bitboard;
use crate::coach::network::FALLIBLE_4X4;
use crate::coach::playout::{Greedy, SLIP_CHANCE};
use crate::coach::search::Judge;

/// Short games that end in the network's estimate vary far less than games played to the end.
const CONFIRMING: Rollouts = Rollouts { games: 500, steps: 30, seed: 0 };

/// What the move cost at the least, or `None` if the network does not cover its board.
pub fn cost(suspect: &Mistake) -> Option<f32> {
    let (share, error) = CONFIRMING.share_given_up(suspect)?;
    Some((share - error).clamp(0.0, 1.0))
}

pub struct Rollouts {
    pub games: u32,
    pub steps: usize,
    pub seed: u64,
}

impl Rollouts {
    /// The share of the better move's expected points that the played one gives up, and the
    /// standard error of that share.
    pub fn share_given_up(&self, suspect: &Mistake) -> Option<(f32, f32)> {
        let slides = FALLIBLE_4X4.slides(fallible_view(&suspect.board)?);
        let (played, played_variance) = self.mean_points(slides[suspect.played as usize]?);
        let (best, best_variance) = self.mean_points(slides[suspect.best as usize]?);
        let kept = played / best.max(1.0);
        let error = (played_variance + kept * kept * best_variance).sqrt() / best.max(1.0);
        Some(((1.0 - kept) as f32, error as f32))
    }

    /// The mean, and the variance of that mean.
    fn mean_points(&self, (after, points): (Bitboard, f32)) -> (f64, f64) {
        let generator = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ after.0);
        let size = FALLIBLE_4X4.shape.size;
        let mut player = Greedy { size, slip_chance: SLIP_CHANCE, generator };
        let (mut sum, mut squares) = (0.0, 0.0);
        for _ in 0..self.games {
            let total = f64::from(points + self.play_on(&mut player, after));
            sum += total;
            squares += total * total;
        }
        let games = f64::from(self.games);
        let mean = sum / games;
        (mean, (squares / games - mean * mean).max(0.0) / games)
    }

    fn play_on(&self, player: &mut Greedy, mut after: Bitboard) -> f32 {
        let mut points = 0.0;
        for _ in 0..self.steps {
            let board = player.spawn(after);
            let Some(choice) = player.choose(board, |after| FALLIBLE_4X4.value(after)) else {
                return points;
            };
            points += choice.points;
            after = choice.after;
        }
        points + FALLIBLE_4X4.value(after)
    }
}
