//! Trains the forecaster by TD(λ), a form of temporal-difference learning. Each board's target
//! blends the later forecasts in its game with the game's outcome.

use super::corner_players::CornerPlayer;
use super::dice::TrainingRng;
use super::forecast_course::{Game, play};
use crate::coach::forecast::{
    FIRST_LAYER_SIZE, Forecaster, SECOND_LAYER_SIZE, active_input_indices, add_scaled, dot,
};
use crate::solver::bitboard::Bitboard;

const TD_LAMBDA: f32 = 0.92;
/// The number of boards shuffled together, since boards from one game are strongly correlated.
const BATCH_SIZE: usize = 100_000;

struct Lesson {
    board: Bitboard,
    goal: u8,
    chance: f32,
}

/// Trains on about `steps` moves, calling `report` with the size of each finished batch.
pub fn learn(
    forecaster: &mut Forecaster,
    crowd: &[CornerPlayer],
    dice: &mut TrainingRng,
    (stage, steps, rate): (usize, u64, f32),
    mut report: impl FnMut(u64),
) {
    let mut lessons = Vec::new();
    for _ in 0..steps / BATCH_SIZE as u64 {
        while lessons.len() < BATCH_SIZE {
            add_training_samples(forecaster, &play(forecaster, crowd, stage, dice), &mut lessons);
        }
        // Consecutive boards are very similar, so training on a random half is enough.
        for _ in 0..BATCH_SIZE / 2 {
            gradient_descent_step(
                forecaster,
                &lessons.swap_remove(dice.below(lessons.len())),
                rate,
            );
        }
        lessons.clear();
        report(BATCH_SIZE as u64);
    }
}

fn add_training_samples(forecaster: &Forecaster, game: &Game, lessons: &mut Vec<Lesson>) {
    let (goal, mut chance) = (game.goal, game.outcome);
    for step in game.steps.iter().rev() {
        if step.played.max_rank() < goal {
            lessons.push(Lesson { board: step.played, goal, chance });
        }
        let forecast = forecaster.chance(step.favourite.unwrap_or(step.played), goal);
        // Ignore the outcome after an exploratory move, since the player would not have chosen it.
        let trust = if step.favourite.is_some() { 0.0 } else { TD_LAMBDA };
        chance = trust * chance + (1.0 - trust) * forecast;
    }
}

/// Performs one step of gradient descent on the cross-entropy loss.
fn gradient_descent_step(forecaster: &mut Forecaster, lesson: &Lesson, rate: f32) {
    let (inputs, goal) = (active_input_indices(lesson.board), usize::from(lesson.goal));
    let seen = forecaster.activations(&inputs, lesson.goal);
    let error = lesson.chance - seen.chance;

    let mut second_errors = [0.0; SECOND_LAYER_SIZE];
    for (nth, &active) in seen.second.iter().enumerate() {
        second_errors[nth] = if active > 0.0 { error * forecaster.last[goal][nth] } else { 0.0 };
    }
    add_scaled(&mut forecaster.last[goal], &seen.second, rate * error);
    forecaster.last_bias[goal] += rate * error;

    let mut first_errors = [0.0; FIRST_LAYER_SIZE];
    for (nth, &active) in seen.first.iter().enumerate().filter(|unit| *unit.1 > 0.0) {
        first_errors[nth] = dot(&forecaster.second[nth], &second_errors);
        add_scaled(&mut forecaster.second[nth], &second_errors, rate * active);
    }
    add_scaled(&mut forecaster.second_bias[goal], &second_errors, rate);

    add_scaled(&mut forecaster.first_bias[goal], &first_errors, rate);
    for input in inputs {
        // Each first-layer row is rarely active, so it gets a higher learning rate.
        add_scaled(&mut forecaster.first[input], &first_errors, 4.0 * rate);
    }
}

/// Returns a forecaster with small random weights and pessimistic forecasts, which TD learning
/// corrects faster than optimistic forecasts.
pub fn untrained_forecaster(dice: &mut TrainingRng) -> Forecaster {
    let mut forecaster = Forecaster::from_weights(|| (dice.below(2001) as f32 - 1000.0) / 4000.0);
    forecaster.first.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 0.1);
    forecaster.last_bias.fill(-3.0);
    forecaster
}

pub fn weights(forecaster: &Forecaster) -> Vec<f32> {
    let Forecaster { first, first_bias, second, second_bias, last, last_bias } = forecaster;
    let first = [first.as_flattened(), first_bias.as_flattened()];
    let second = [second.as_flattened(), second_bias.as_flattened()];
    [first, second, [last.as_flattened(), last_bias]].concat().concat()
}
