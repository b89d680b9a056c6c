//! Teaches the forecaster by TD(λ): each board's target is a blend of the forecasts that followed
//! it in the game, and of how the game ended.

use super::corner_players::CornerPlayer;
use super::dice::Dice;
use super::forecast_course::{Game, play};
use crate::coach::forecast::{FIRST_LAYER, Forecaster, SECOND_LAYER, add_scaled, dot, inputs};
use crate::solver::bitboard::Bitboard;

const LAMBDA: f32 = 0.92;
/// Boards from this many steps are shuffled together, since those of one game are much alike.
const BATCH: usize = 100_000;

struct Lesson {
    board: Bitboard,
    goal: u8,
    chance: f32,
}

/// Learns from about `steps` moves, telling `report` of each batch's length.
pub fn learn(
    forecaster: &mut Forecaster,
    crowd: &[CornerPlayer],
    dice: &mut Dice,
    (stage, steps, rate): (usize, u64, f32),
    mut report: impl FnMut(u64),
) {
    let mut lessons = Vec::new();
    for _ in 0..steps / BATCH as u64 {
        while lessons.len() < BATCH {
            add_lessons(forecaster, &play(forecaster, crowd, stage, dice), &mut lessons);
        }
        // Neighbouring boards teach nearly the same, so half of them is enough.
        for _ in 0..BATCH / 2 {
            descend(forecaster, &lessons.swap_remove(dice.below(lessons.len())), rate);
        }
        lessons.clear();
        report(BATCH as u64);
    }
}

fn add_lessons(forecaster: &Forecaster, game: &Game, lessons: &mut Vec<Lesson>) {
    let (goal, mut chance) = (game.goal, game.outcome);
    for step in game.steps.iter().rev() {
        if step.played.max_rank() < goal {
            lessons.push(Lesson { board: step.played, goal, chance });
        }
        let forecast = forecaster.chance(step.favourite.unwrap_or(step.played), goal);
        // What followed a move that the player would not have made says nothing of the player.
        let trust = if step.favourite.is_some() { 0.0 } else { LAMBDA };
        chance = trust * chance + (1.0 - trust) * forecast;
    }
}

/// One step of gradient descent on the cross-entropy.
fn descend(forecaster: &mut Forecaster, lesson: &Lesson, rate: f32) {
    let (inputs, goal) = (inputs(lesson.board), usize::from(lesson.goal));
    let seen = forecaster.activations(&inputs, lesson.goal);
    let error = lesson.chance - seen.chance;

    let mut second_errors = [0.0; SECOND_LAYER];
    for (nth, &active) in seen.second.iter().enumerate() {
        second_errors[nth] = if active > 0.0 { error * forecaster.last[goal][nth] } else { 0.0 };
    }
    add_scaled(&mut forecaster.last[goal], &seen.second, rate * error);
    forecaster.last_bias[goal] += rate * error;

    let mut first_errors = [0.0; FIRST_LAYER];
    for (nth, &active) in seen.first.iter().enumerate().filter(|unit| *unit.1 > 0.0) {
        first_errors[nth] = dot(&forecaster.second[nth], &second_errors);
        add_scaled(&mut forecaster.second[nth], &second_errors, rate * active);
    }
    add_scaled(&mut forecaster.second_bias[goal], &second_errors, rate);

    add_scaled(&mut forecaster.first_bias[goal], &first_errors, rate);
    for input in inputs {
        // Each of these rows is seldom used, so it takes a larger step.
        add_scaled(&mut forecaster.first[input], &first_errors, 4.0 * rate);
    }
}

/// Small random weights, and a gloomy first guess, which TD corrects sooner than a rosy one.
pub fn untrained(dice: &mut Dice) -> Forecaster {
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
