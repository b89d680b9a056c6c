//! Trains a network by TD(λ), a form of temporal-difference learning, with an adaptive learning
//! rate for each weight ("temporal coherence"). The network plays games, and then learns from each
//! game's moves in reverse order.

use super::rng::TrainingRng;
use crate::solver::bitboard::Bitboard;
use crate::solver::layout::NetworkLayout;
use crate::solver::phase::GamePhase;

const TD_LAMBDA: f32 = 0.5;

/// The record of one training game.
#[derive(Default)]
pub struct Episode {
    pub phase: GamePhase,
    /// The board after each move, and the reward for that move.
    pub steps: Vec<(Bitboard, f32)>,
    /// The value of the final position, which is 0 for a loss.
    pub outcome: f32,
    /// The discount factor: the fraction of a board's value that carries back to the previous
    /// board.
    pub discount: f32,
}

/// Decides where games start, and what earns a reward in them.
pub trait TrainingGameSource {
    /// Plays a game without search, and overwrites the previous game in `episode` with it.
    fn play_episode(&mut self, weights: &[f32], rng: &mut TrainingRng, episode: &mut Episode);
    /// Plays test games and returns a one-line summary of how well the weights perform.
    fn describe_performance(&mut self, weights: &[f32], rng: &mut TrainingRng) -> String;
}

/// The error sums that set one weight's learning rate. The weight learns slowly if its errors
/// cancel out, and quickly if they have the same sign.
#[derive(Clone, Copy, Default)]
struct WeightErrorSums {
    error: f32,
    absolute_error: f32,
}

pub struct TdLearner<'a> {
    layout: &'static NetworkLayout,
    weights: &'a mut [f32],
    error_sums: Vec<WeightErrorSums>,
    rate_per_weight: f32,
}

impl<'a> TdLearner<'a> {
    pub fn new(layout: &'static NetworkLayout, weights: &'a mut [f32], rate: f32) -> Self {
        let error_sums = vec![WeightErrorSums::default(); weights.len()];
        Self { layout, weights, error_sums, rate_per_weight: rate / weights_per_board(layout) }
    }

    /// Trains on about `steps` moves, calling `on_progress` with the length of each finished game.
    pub fn train(
        &mut self,
        game_source: &mut dyn TrainingGameSource,
        rng: &mut TrainingRng,
        steps: u64,
        mut on_progress: impl FnMut(u64),
    ) {
        let (mut episode, mut played) = (Episode::default(), 0);
        while played < steps {
            game_source.play_episode(self.weights, rng, &mut episode);
            let mut target = episode.outcome;
            for &(after, reward) in episode.steps.iter().rev() {
                let value = self.update_weights_towards(after, episode.phase, target);
                target =
                    reward + episode.discount * (TD_LAMBDA * target + (1.0 - TD_LAMBDA) * value);
            }
            let length = episode.steps.len() as u64;
            played += length;
            on_progress(length);
        }
    }

    /// Adjusts the weights to move a board's value towards `target`, and returns the new value.
    #[inline(always)]
    fn update_weights_towards(&mut self, board: Bitboard, phase: GamePhase, target: f32) -> f32 {
        let (weights, error_sums) = (&mut *self.weights, &mut self.error_sums[..]);
        let all_indexes = self.layout.weight_indexes(board, phase);
        let mut value = self.layout.sum_weights(&all_indexes, |index| weights[index]);
        let error = target - value;
        for indexes in &all_indexes[..self.layout.tuple_count] {
            // Update eight weights at a time, so that the loads and divisions can run in parallel.
            let sums = indexes.map(|index| {
                let sums = &mut error_sums[index as usize];
                sums.error += error;
                sums.absolute_error += error.abs();
                *sums
            });
            let step = self.rate_per_weight * error;
            let changes = sums.map(|seen| step * seen.error.abs() / (seen.absolute_error + 1e-9));
            for (&index, change) in indexes.iter().zip(changes) {
                weights[index as usize] += change;
            }
            value += changes.iter().sum::<f32>();
        }
        value
    }
}

/// Returns the number of weights that are summed to give one board's value.
pub fn weights_per_board(layout: &NetworkLayout) -> f32 {
    8.0 * layout.tuple_count as f32
}

/// Returns the board and points of the move that `rate_move` rates highest. `rate_move` receives
/// each move's resulting board, its points and the network's value of that board.
#[inline(always)]
pub fn greedy_move(
    layout: &NetworkLayout,
    weights: &[f32],
    (board, phase): (Bitboard, GamePhase),
    rate_move: impl Fn(Bitboard, f32, f32) -> f32,
) -> Option<(Bitboard, f32)> {
    let mut best = (f32::MIN, None);
    for (after, points) in board.slide_results(layout.size).into_iter().flatten() {
        let rating = rate_move(
            after,
            points,
            layout.sum_weights(&layout.weight_indexes(after, phase), |index| weights[index]),
        );
        if rating > best.0 {
            best = (rating, Some((after, points)));
        }
    }
    best.1
}
