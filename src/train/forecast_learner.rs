//! Teaches the forecaster by TD(λ): each board's target is a blend of the forecasts that followed
//! it in the game, and of how the game ended.

use super::corner_players::CornerPlayer;
use super::dice::Dice;
use crate::coach::forecast::{
    Forecaster, GOALS, SNAKE, add_scaled, chance_from, home_symmetry, inputs,
};
use crate::game::{Size, Tile};
use crate::solver::bitboard::Bitboard;

const LAMBDA: f32 = 0.92;
const PLAYERS: usize = 48;
/// A player joins the crowd if it makes 2048 in this many of [`TRIAL_GAMES`].
const TRIAL_WINS: std::ops::RangeInclusive<usize> = 6..=30;
const TRIAL_GAMES: usize = 40;
/// Boards from this many steps are shuffled together, since those of one game are much alike.
const BATCH: usize = 100_000;

type Chances = [f32; GOALS];

/// One step of a game, with both boards turned as the forecaster sees them.
struct Step {
    played: Bitboard,
    /// What the player's own move would have given, where another was tried in its place.
    favourite: Option<Bitboard>,
}

/// Players about as strong as a person who has learnt to hold a corner.
pub fn crowd(seed: u64) -> Vec<CornerPlayer> {
    let mut dice = Dice::for_stage(seed, usize::from(u16::MAX));
    let mut crowd = Vec::new();
    while crowd.len() < PLAYERS {
        let player = CornerPlayer::random(&mut dice);
        let wins = (0..TRIAL_GAMES).filter(|_| {
            let game = play(&player, dice.spawn(Bitboard(0), Size::CLASSIC), 0.0, &mut dice);
            game.last().is_some_and(|step| step.played.max_rank() >= 11)
        });
        let wins = wins.count();
        if TRIAL_WINS.contains(&wins) {
            crowd.push(player);
        }
    }
    crowd
}

/// Learns from about `steps` moves, telling `report` of each batch's length.
pub fn learn(
    forecaster: &mut Forecaster,
    crowd: &[CornerPlayer],
    dice: &mut Dice,
    (steps, rate): (u64, f32),
    mut report: impl FnMut(u64),
) {
    let mut lessons = Vec::new();
    for _ in 0..steps / BATCH as u64 {
        while lessons.len() < BATCH {
            let player = &crowd[dice.below(crowd.len())];
            let curiosity = dice.pick(&[0.005, 0.02, 0.05, 0.15]);
            let game = play(player, first_board(dice), curiosity, dice);
            add_lessons(forecaster, &game, &mut lessons);
        }
        // Neighbouring boards teach nearly the same, so half of them is enough.
        for _ in 0..BATCH / 2 {
            let (board, target) = lessons.swap_remove(dice.below(lessons.len()));
            descend(forecaster, board, &target, rate);
        }
        lessons.clear();
        report(BATCH as u64);
    }
}

/// A fresh deal, or else a tidy snake, since the crowd seldom reaches large tiles by itself.
fn first_board(dice: &mut Dice) -> Bitboard {
    if dice.chance(0.2) {
        return dice.spawn(Bitboard(0), Size::CLASSIC);
    }
    let top = dice.pick(&[9, 10, 10, 10, 10, 11, 11, 11, 12, 12, 13, 14]);
    let density = dice.pick(&[0.4, 0.7, 0.9]);
    let ranks = (2..=top).rev().filter(|&rank| rank == top || dice.chance(density));
    let placed = SNAKE.into_iter().zip(ranks);
    placed.fold(Bitboard(0), |board, (cell, rank)| board.with(4 * cell as u32, Tile::of_rank(rank)))
}

/// With chance `curiosity` a step tries another move, so that the forecaster meets those too.
fn play(player: &CornerPlayer, mut after: Bitboard, curiosity: f32, dice: &mut Dice) -> Vec<Step> {
    let mut game = Vec::new();
    loop {
        let board = dice.spawn(after, Size::CLASSIC);
        let mut choices = player.preferences(board);
        let Some(favourite) = choices.next() else { return game };
        let other = dice.chance(curiosity).then(|| choices.nth(dice.pick(&[0, 0, 0, 0, 1, 1, 2])));
        let (other, symmetry) = (other.flatten(), home_symmetry(board));
        after = other.unwrap_or(favourite);
        let favourite = other.map(|_| favourite.turned(symmetry));
        game.push(Step { played: after.turned(symmetry), favourite });
    }
}

fn add_lessons(forecaster: &Forecaster, game: &[Step], lessons: &mut Vec<(Bitboard, Chances)>) {
    let mut target = [0.0; GOALS];
    for step in game.iter().rev() {
        target[..=usize::from(step.played.max_rank())].fill(1.0);
        lessons.push((step.played, target));
        let forecast = forecast(forecaster, step.favourite.unwrap_or(step.played));
        // What followed a move that the player would not have made says nothing of the player.
        let trust = if step.favourite.is_some() { 0.0 } else { LAMBDA };
        target = std::array::from_fn(|goal| trust * target[goal] + (1.0 - trust) * forecast[goal]);
    }
}

pub fn forecast(forecaster: &Forecaster, board: Bitboard) -> Chances {
    let (log_odds, made) = (forecaster.activations(&inputs(board)).log_odds, board.max_rank());
    std::array::from_fn(|goal| if goal <= made.into() { 1.0 } else { chance_from(log_odds[goal]) })
}

/// One step of gradient descent on the cross-entropy, for the tiles not yet made.
fn descend(forecaster: &mut Forecaster, board: Bitboard, target: &Chances, rate: f32) {
    let (inputs, made) = (inputs(board), usize::from(board.max_rank()));
    let seen = forecaster.activations(&inputs);
    let errors: Chances = std::array::from_fn(|goal| {
        if goal <= made { 0.0 } else { target[goal] - chance_from(seen.log_odds[goal]) }
    });
    let errors = descend_layer(&mut forecaster.last, &seen.second, &errors, rate);
    let errors = descend_layer(&mut forecaster.second, &seen.first, &errors, rate);
    for input in inputs {
        // Each of these rows is seldom used, so it takes a larger step.
        add_scaled(&mut forecaster.first[input], &errors, 4.0 * rate);
    }
}

/// Corrects one layer, and returns the errors of its inputs.
fn descend_layer<const IN: usize, const OUT: usize>(
    weights: &mut [[f32; OUT]],
    inputs: &[f32; IN],
    errors: &[f32; OUT],
    rate: f32,
) -> [f32; IN] {
    add_scaled(&mut weights[IN], errors, rate);
    std::array::from_fn(|nth| {
        if inputs[nth] == 0.0 {
            return 0.0;
        }
        let error = weights[nth].iter().zip(errors).map(|(weight, error)| weight * error).sum();
        add_scaled(&mut weights[nth], errors, rate * inputs[nth]);
        error
    })
}

/// Small random weights, and a gloomy first guess, which TD corrects sooner than a rosy one.
pub fn untrained(dice: &mut Dice) -> Forecaster {
    let mut forecaster = Forecaster::from_weights(|| (dice.below(2001) as f32 - 1000.0) / 4000.0);
    forecaster.first.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 0.1);
    forecaster.last[forecaster.last.len() - 1].fill(-3.0);
    forecaster
}

pub fn weights(forecaster: &Forecaster) -> Vec<f32> {
    let Forecaster { first, second, last } = forecaster;
    [first.as_flattened(), second.as_flattened(), last.as_flattened()].concat()
}
