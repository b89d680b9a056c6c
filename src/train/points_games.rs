//! Generates training games for the 3x3 and 3x4 networks: full games that maximise the score.

use super::learner::{Episode, TrainingGameSource, greedy_move};
use super::rng::TrainingRng;
use crate::solver::bitboard::Bitboard;
use crate::solver::layout::NetworkLayout;
use crate::solver::phase::GamePhase;

/// The probability of starting from the middle of the previous game. Games that start from the
/// opening rarely reach late positions.
const RESTART_CHANCE: f32 = 0.75;
const MIN_MOVES_FOR_RESTART: usize = 20;

pub struct ScoreGameSource(pub &'static NetworkLayout);

impl TrainingGameSource for ScoreGameSource {
    fn play_episode(&mut self, weights: &[f32], rng: &mut TrainingRng, episode: &mut Episode) {
        let restarts =
            episode.steps.len() >= MIN_MOVES_FOR_RESTART && rng.random_bool(RESTART_CHANCE);
        let start = if restarts {
            episode.steps[episode.steps.len() / 2].0
        } else {
            opening_board(self.0, rng)
        };
        let steps = play_greedily_from(self.0, start, weights, rng).collect();
        *episode = Episode { steps, discount: 1.0, ..Episode::default() };
    }

    fn describe_performance(&mut self, weights: &[f32], rng: &mut TrainingRng) -> String {
        let score = |_| {
            play_greedily_from(self.0, opening_board(self.0, rng), weights, rng)
                .map(|step| step.1)
                .sum::<f32>()
        };
        format!("with no search, it averages {:.0}", (0..1_000).map(score).sum::<f32>() / 1_000.0)
    }
}

fn opening_board(layout: &NetworkLayout, rng: &mut TrainingRng) -> Bitboard {
    rng.add_random_tile(Bitboard(0), layout.size)
}

/// Plays until the game is lost, yielding the board and points after each move.
fn play_greedily_from(
    layout: &'static NetworkLayout,
    mut after: Bitboard,
    weights: &[f32],
    rng: &mut TrainingRng,
) -> impl Iterator<Item = (Bitboard, f32)> {
    std::iter::from_fn(move || {
        let position = (rng.add_random_tile(after, layout.size), GamePhase::default());
        let step = greedy_move(layout, weights, position, |_, points, value| points + value)?;
        after = step.0;
        Some(step)
    })
}
