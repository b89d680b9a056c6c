//! Temporal-coherence TD(λ): a network plays itself, and learns from each game backward.

use super::dice::Dice;
use crate::solver::bitboard::Bitboard;
use crate::solver::shape::Shape;
use crate::solver::tier::Tier;

const LAMBDA: f32 = 0.5;

/// One game, as the learner needs it.
#[derive(Default)]
pub struct Lesson {
    pub tier: Tier,
    /// The board after each move, and what that move earned.
    pub steps: Vec<(Bitboard, f32)>,
    /// What the end is worth: 0 for a loss.
    pub outcome: f32,
    /// The share of a board's value that counts for the board before it.
    pub discount: f32,
}

/// Decides where games start, and what earns a reward in them.
pub trait Course {
    /// Plays a game in place of the last one, by the weights alone and with no search.
    fn play(&mut self, weights: &[f32], dice: &mut Dice, lesson: &mut Lesson);
    /// A line on how the weights do.
    fn examine(&mut self, weights: &[f32], dice: &mut Dice) -> String;
}

/// A weight whose errors cancel out has settled, and learns slowly; one whose errors agree, fast.
#[derive(Clone, Copy, Default)]
struct Coherence {
    error: f32,
    absolute_error: f32,
}

pub struct Learner<'a> {
    shape: &'static Shape,
    weights: &'a mut [f32],
    coherence: Vec<Coherence>,
    rate_per_weight: f32,
}

impl<'a> Learner<'a> {
    pub fn new(shape: &'static Shape, weights: &'a mut [f32], rate: f32) -> Self {
        let coherence = vec![Coherence::default(); weights.len()];
        Self { shape, weights, coherence, rate_per_weight: rate / selected_weights(shape) }
    }

    /// Learns from about `steps` moves, telling `report` of each game's length.
    pub fn learn(
        &mut self,
        course: &mut dyn Course,
        dice: &mut Dice,
        steps: u64,
        mut report: impl FnMut(u64),
    ) {
        let (mut lesson, mut played) = (Lesson::default(), 0);
        while played < steps {
            course.play(self.weights, dice, &mut lesson);
            let mut target = lesson.outcome;
            for &(after, reward) in lesson.steps.iter().rev() {
                let value = self.nudge(after, lesson.tier, target);
                target = reward + lesson.discount * (LAMBDA * target + (1.0 - LAMBDA) * value);
            }
            let length = lesson.steps.len() as u64;
            played += length;
            report(length);
        }
    }

    /// Moves a board's value towards the target, and returns what it then is.
    #[inline(always)]
    fn nudge(&mut self, board: Bitboard, tier: Tier, target: f32) -> f32 {
        let (weights, coherence) = (&mut *self.weights, &mut self.coherence[..]);
        let selection = self.shape.select(board, tier);
        let mut value = self.shape.sum(&selection, |index| weights[index]);
        let error = target - value;
        for indexes in &selection[..self.shape.tuple_count] {
            // Eight at a time, so that the processor can fetch and divide them side by side.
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

/// How many weights add up to one board's value.
pub fn selected_weights(shape: &Shape) -> f32 {
    8.0 * shape.tuple_count as f32
}

/// The move that `worth` rates highest, given its result, its points and the network's value.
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
