//! Generates training games for the 3x3 and 3x4 networks: full games that maximise the score.

use super::dice::TrainingRng;
use super::learner::{Lesson, TrainingGameSource, greedy_move};
use crate::solver::bitboard::Bitboard;
use crate::solver::shape::Shape;
use crate::solver::tier::Tier;

/// The probability of starting from the middle of the previous game. Games that start from the
/// opening rarely reach late positions.
const RESTART_CHANCE: f32 = 0.75;
const MIN_MOVES_FOR_RESTART: usize = 20;

pub struct ScoreGameSource(pub &'static Shape);

impl TrainingGameSource for ScoreGameSource {
    fn play(&mut self, weights: &[f32], dice: &mut TrainingRng, lesson: &mut Lesson) {
        let restarts = lesson.steps.len() >= MIN_MOVES_FOR_RESTART && dice.chance(RESTART_CHANCE);
        let start =
            if restarts { lesson.steps[lesson.steps.len() / 2].0 } else { opening(self.0, dice) };
        let steps = play_greedily_from(self.0, start, weights, dice).collect();
        *lesson = Lesson { steps, discount: 1.0, ..Lesson::default() };
    }

    fn evaluate_weights(&mut self, weights: &[f32], dice: &mut TrainingRng) -> String {
        let score = |_| {
            play_greedily_from(self.0, opening(self.0, dice), weights, dice)
                .map(|step| step.1)
                .sum::<f32>()
        };
        format!("with no search, it averages {:.0}", (0..1_000).map(score).sum::<f32>() / 1_000.0)
    }
}

fn opening(shape: &Shape, dice: &mut TrainingRng) -> Bitboard {
    dice.spawn(Bitboard(0), shape.size)
}

/// Plays until the game is lost, yielding the board and points after each move.
fn play_greedily_from(
    shape: &'static Shape,
    mut after: Bitboard,
    weights: &[f32],
    dice: &mut TrainingRng,
) -> impl Iterator<Item = (Bitboard, f32)> {
    std::iter::from_fn(move || {
        let view = (dice.spawn(after, shape.size), Tier::default());
        let step = greedy_move(shape, weights, view, |_, points, value| points + value)?;
        after = step.0;
        Some(step)
    })
}
