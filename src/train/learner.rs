//! Trains a network by TD(λ), a form of temporal-difference learning, with temporal coherence. The
//! network plays games, and then learns from each game's moves in reverse order.

use super::dice::TrainingRng;
use crate::solver::bitboard::Bitboard;
use crate::solver::shape::Shape;
use crate::solver::tier::Tier;

const LAMBDA: f32 = 0.5;

/// The record of one training game.
#[derive(Default)]
pub struct Lesson {
    pub tier: Tier,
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
    /// Plays a game without search, and overwrites the previous game in `lesson` with it.
    fn play(&mut self, weights: &[f32], dice: &mut TrainingRng, lesson: &mut Lesson);
    /// Plays test games and returns a one-line summary of how well the weights perform.
    fn evaluate_weights(&mut self, weights: &[f32], dice: &mut TrainingRng) -> String;
}

/// The error sums that set one weight's learning rate. The weight learns slowly if its errors
/// cancel out, and quickly if they have the same sign.
#[derive(Clone, Copy, Default)]
struct WeightErrorSums {
    error: f32,
    absolute_error: f32,
}

pub struct Learner<'a> {
    shape: &'static Shape,
    weights: &'a mut [f32],
    coherence: Vec<WeightErrorSums>,
    rate_per_weight: f32,
}

impl<'a> Learner<'a> {
    pub fn new(shape: &'static Shape, weights: &'a mut [f32], rate: f32) -> Self {
        let coherence = vec![WeightErrorSums::default(); weights.len()];
        Self { shape, weights, coherence, rate_per_weight: rate / weights_per_board(shape) }
    }

    /// Trains on about `steps` moves, calling `report` with the length of each finished game.
    pub fn learn(
        &mut self,
        course: &mut dyn TrainingGameSource,
        dice: &mut TrainingRng,
        steps: u64,
        mut report: impl FnMut(u64),
    ) {
        let (mut lesson, mut played) = (Lesson::default(), 0);
        while played < steps {
            course.play(self.weights, dice, &mut lesson);
            let mut target = lesson.outcome;
            for &(after, reward) in lesson.steps.iter().rev() {
                let value = self.update_weights_towards(after, lesson.tier, target);
                target = reward + lesson.discount * (LAMBDA * target + (1.0 - LAMBDA) * value);
            }
            let length = lesson.steps.len() as u64;
            played += length;
            report(length);
        }
    }

    /// Adjusts the weights to move a board's value towards `target`, and returns the new value.
    #[inline(always)]
    fn update_weights_towards(&mut self, board: Bitboard, tier: Tier, target: f32) -> f32 {
        let (weights, coherence) = (&mut *self.weights, &mut self.coherence[..]);
        let selection = self.shape.select(board, tier);
        let mut value = self.shape.sum(&selection, |index| weights[index]);
        let error = target - value;
        for indexes in &selection[..self.shape.tuple_count] {
            // Update eight weights at a time, so that the loads and divisions can run in parallel.
            let seen = indexes.map(|index| {
                let seen = &mut coherence[index as usize];
                seen.error += error;
                seen.absolute_error += error.abs();
                *seen
            });
            let step = self.rate_per_weight * error;
            let changes = seen.map(|seen| step * seen.error.abs() / (seen.absolute_error + 1e-9));
            for (&index, change) in indexes.iter().zip(changes) {
                weights[index as usize] += change;
            }
            value += changes.iter().sum::<f32>();
        }
        value
    }
}

/// Returns the number of weights that are summed to give one board's value.
pub fn weights_per_board(shape: &Shape) -> f32 {
    8.0 * shape.tuple_count as f32
}

/// Returns the board and points of the move that `worth` rates highest. `worth` receives each
/// move's resulting board, its points and the network's value of that board.
#[inline(always)]
pub fn greedy_move(
    shape: &Shape,
    weights: &[f32],
    (board, tier): (Bitboard, Tier),
    worth: impl Fn(Bitboard, f32, f32) -> f32,
) -> Option<(Bitboard, f32)> {
    let mut best = (f32::MIN, None);
    for (after, points) in board.slides(shape.size).into_iter().flatten() {
        let worth =
            worth(after, points, shape.sum(&shape.select(after, tier), |index| weights[index]));
        if worth > best.0 {
            best = (worth, Some((after, points)));
        }
    }
    best.1
}
