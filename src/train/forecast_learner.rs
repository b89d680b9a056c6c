//! Trains the network that forecasts the chance of winning, by TD(λ) (temporal-difference
//! learning). Each board's training target blends the forecasts for later boards in the same game
//! with that game's outcome.

use super::corner_players::CornerPlayer;
use super::forecast_games::{TrainingGame, play_training_game};
use super::rng::TrainingRng;
use crate::coach::forecast::{
    FIRST_LAYER_SIZE, Forecaster, SECOND_LAYER_SIZE, active_input_indices, dot_product,
};
use crate::solver::bitboard::Bitboard;
use crate::solver::layers::add_scaled;

const TD_LAMBDA: f32 = 0.92;
/// The number of boards that are collected and then trained on in random order. Mixing many games
/// matters because boards from one game are strongly correlated.
const BATCH_SIZE: usize = 100_000;

struct TrainingSample {
    board: Bitboard,
    goal: u8,
    chance: f32,
}

/// Trains on about `steps` moves, calling `on_progress` with the size of each finished batch.
pub fn train_forecaster(
    forecaster: &mut Forecaster,
    players: &[CornerPlayer],
    rng: &mut TrainingRng,
    (stage, steps, rate): (usize, u64, f32),
    mut on_progress: impl FnMut(u64),
) {
    let mut samples = Vec::new();
    for _ in 0..steps / BATCH_SIZE as u64 {
        while samples.len() < BATCH_SIZE {
            add_training_samples(
                forecaster,
                &play_training_game(forecaster, players, stage, rng),
                &mut samples,
            );
        }
        // Consecutive boards are very similar, so training on a random half is enough.
        for _ in 0..BATCH_SIZE / 2 {
            gradient_descent_step(
                forecaster,
                &samples.swap_remove(rng.random_below(samples.len())),
                rate,
            );
        }
        samples.clear();
        on_progress(BATCH_SIZE as u64);
    }
}

fn add_training_samples(
    forecaster: &Forecaster,
    game: &TrainingGame,
    samples: &mut Vec<TrainingSample>,
) {
    let (goal, mut chance) = (game.goal, game.outcome);
    for step in game.steps.iter().rev() {
        if step.played.max_rank() < goal {
            samples.push(TrainingSample { board: step.played, goal, chance });
        }
        let forecast = forecaster.goal_chance(step.preferred.unwrap_or(step.played), goal);
        // If a different move was played in order to explore, the rest of the game does not show
        // how the player's preferred move would have done. Use only that move's forecast.
        let lambda = if step.preferred.is_some() { 0.0 } else { TD_LAMBDA };
        chance = lambda * chance + (1.0 - lambda) * forecast;
    }
}

/// Performs one step of gradient descent on the cross-entropy loss.
fn gradient_descent_step(forecaster: &mut Forecaster, sample: &TrainingSample, rate: f32) {
    let (inputs, goal) = (active_input_indices(sample.board), usize::from(sample.goal));
    let activations = forecaster.activations(&inputs, sample.goal);
    let error = sample.chance - activations.chance;

    let mut second_errors = [0.0; SECOND_LAYER_SIZE];
    for (nth, &active) in activations.second.iter().enumerate() {
        second_errors[nth] =
            if active > 0.0 { error * forecaster.last_weights[goal][nth] } else { 0.0 };
    }
    add_scaled(&mut forecaster.last_weights[goal], &activations.second, rate * error);
    forecaster.last_bias[goal] += rate * error;

    let mut first_errors = [0.0; FIRST_LAYER_SIZE];
    for (nth, &active) in activations.first.iter().enumerate().filter(|unit| *unit.1 > 0.0) {
        first_errors[nth] = dot_product(&forecaster.second_weights[nth], &second_errors);
        add_scaled(&mut forecaster.second_weights[nth], &second_errors, rate * active);
    }
    add_scaled(&mut forecaster.second_bias[goal], &second_errors, rate);

    add_scaled(&mut forecaster.first_bias[goal], &first_errors, rate);
    for input in inputs {
        // Each input is active on few boards, so its weights get a higher learning rate.
        add_scaled(&mut forecaster.first_weights[input], &first_errors, 4.0 * rate);
    }
}

/// Returns a forecaster with small random weights and pessimistic forecasts, which TD learning
/// corrects faster than optimistic forecasts.
pub fn untrained_forecaster(rng: &mut TrainingRng) -> Forecaster {
    let mut forecaster =
        Forecaster::from_weights(|| (rng.random_below(2001) as f32 - 1000.0) / 4000.0);
    forecaster.first_weights.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 0.1);
    forecaster.last_bias.fill(-3.0);
    forecaster
}

pub fn flatten_weights(forecaster: &Forecaster) -> Vec<f32> {
    let Forecaster {
        first_weights,
        first_bias,
        second_weights,
        second_bias,
        last_weights,
        last_bias,
    } = forecaster;
    let first = [first_weights.as_flattened(), first_bias.as_flattened()];
    let second = [second_weights.as_flattened(), second_bias.as_flattened()];
    [first, second, [last_weights.as_flattened(), last_bias]].concat().concat()
}
