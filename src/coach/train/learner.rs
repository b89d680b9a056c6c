//! Temporal-coherence TD(λ): a network plays itself, and learns from each game backward.

use super::dice::Dice;
use crate::coach::bitboard::Bitboard;
use crate::coach::shape::Shape;

const LAMBDA: f32 = 0.5;
/// Late positions are rare from a fresh deal, so most games restart from the last one's middle.
const RESTART_CHANCE: f32 = 0.75;
const SHORTEST_RESTART: usize = 20;

/// A move as the greedy player sees it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub after: Bitboard,
    pub points: f32,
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
    pub fn learn(&mut self, dice: &mut Dice, steps: u64, mut report: impl FnMut(u64)) {
        let mut game = Vec::new();
        let mut played = 0;
        while played < steps {
            let restart = game.len() >= SHORTEST_RESTART && dice.chance(RESTART_CHANCE);
            let middle = game.get(game.len() / 2).filter(|_| restart).map(|m: &Choice| m.after);
            play(self.shape, self.weights, dice, middle, &mut game);
            self.learn_backward(&game);
            played += game.len() as u64;
            report(game.len() as u64);
        }
    }

    fn learn_backward(&mut self, game: &[Choice]) {
        let (weights, coherence) = (&mut *self.weights, &mut self.coherence[..]);
        let mut target = 0.0;
        for choice in game.iter().rev() {
            let selection = self.shape.select(choice.after);
            let error = target - self.shape.sum(&selection, |index| weights[index]);
            let (step, absolute_error) = (self.rate_per_weight * error, error.abs());
            let value = self.shape.sum(&selection, |index| {
                let seen = &mut coherence[index];
                seen.error += error;
                seen.absolute_error += absolute_error;
                weights[index] += step * seen.error.abs() / (seen.absolute_error + 1e-6);
                weights[index]
            });
            target = choice.points + LAMBDA * target + (1.0 - LAMBDA) * value;
        }
    }
}

/// How many weights add up to one board's value.
pub fn selected_weights(shape: &Shape) -> f32 {
    8.0 * shape.tuple_count as f32
}

/// Plays one game into `game`, from a fresh deal or from the result of a move.
pub fn play(
    shape: &Shape,
    weights: &[f32],
    dice: &mut Dice,
    from: Option<Bitboard>,
    game: &mut Vec<Choice>,
) {
    game.clear();
    let mut after = from.unwrap_or_else(|| dice.spawn(Bitboard(0), shape.size));
    loop {
        let slides = dice.spawn(after, shape.size).slides(shape.size);
        let rated = slides.into_iter().flatten().map(|(after, points)| {
            let value = shape.sum(&shape.select(after), |index| weights[index]);
            (points + value, Choice { after, points })
        });
        let Some((_, choice)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        after = choice.after;
        game.push(choice);
    }
}
