//! Measures the figures in `docs/coach.md`. These tests are slow, so they are ignored by default.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::scripted::{EVALUATION_PLAYERS, HABIT_TEST_PLAYERS, ScriptedPlayer};
use super::variations::assert_example_lines_valid;
use crate::coach::{AdviceLevel, CancelFlag, HabitKind, Mistake, Tip, review};
use crate::game::{Game, Tile};

/// The number of games for each of [`EVALUATION_PLAYERS`]. The stronger is far slower to test.
const GAMES_PER_PLAYER: [u64; 2] = [120, 12];
/// Trials comparing two moves stop at this standard error, even if neither move is clearly better.
const TARGET_STANDARD_ERROR: f32 = 0.01;
/// Advice that changes the win rate by less than this counts as neither helpful nor harmful.
const NEUTRAL_CHANCE_MARGIN: f32 = 0.02;

/// Named tallies, each holding a total and the number of samples.
#[derive(Default)]
pub struct NamedAverages(BTreeMap<String, (f32, usize)>);

impl NamedAverages {
    pub fn add(&mut self, name: impl Into<String>, amount: impl Into<f32>) {
        let tally = self.0.entry(name.into()).or_default();
        *tally = (tally.0 + amount.into(), tally.1 + 1);
    }

    pub fn average(&self, name: &str) -> f32 {
        self.0[name].0 / self.0[name].1 as f32
    }

    pub fn print(&self) {
        for (name, (part, whole)) in &self.0 {
            println!("{name}: {part:.0} of {whole} ({:.1}%)", 100.0 * self.average(name));
        }
    }
}

/// Returns each test game with its player and the player's index in [`EVALUATION_PLAYERS`]. The
/// games cycle through the eight combinations of corner and wall.
pub fn evaluation_games() -> impl Iterator<Item = (usize, ScriptedPlayer, Game)> {
    (0..GAMES_PER_PLAYER.len()).flat_map(|strength| {
        (0..GAMES_PER_PLAYER[strength]).map(move |nth| {
            let player = EVALUATION_PLAYERS[strength].with_symmetry(nth as u8 % 8);
            (strength, player, player.play_until_lost(20_000 + nth))
        })
    })
}

/// Returns how much more often the player makes the goal tile after the best move than after the
/// played one. In both cases, the coach chooses the next `hints` moves. Trials stop once the
/// standard error is small, or the gain or loss exceeds [`NEUTRAL_CHANCE_MARGIN`] by more than
/// three standard errors.
fn win_rate_gain_of_best_move(player: ScriptedPlayer, mistake: &Mistake, hints: usize) -> f32 {
    let [played, best] = [mistake.played, mistake.best].map(|rated| {
        player.goal_trials(&mistake.advice.board, rated.direction, hints, mistake.advice.goal)
    });
    let (mut sum, mut squares) = (0.0, 0.0);
    let mut estimates = (1_usize..).zip(played.zip(best)).map(|(done, (played, best))| {
        let (count, gain) = (done as f32, f32::from(best) - f32::from(played));
        (sum, squares) = (sum + gain, squares + gain * gain);
        (done, sum / count, ((squares + 1.0) - sum * sum / count).sqrt() / count)
    });
    let is_settled = |&(done, mean, error): &(usize, f32, f32)| {
        done.is_multiple_of(50)
            && (error < TARGET_STANDARD_ERROR || mean.abs() - NEUTRAL_CHANCE_MARGIN > 3.0 * error)
    };
    estimates.find(is_settled).unwrap().1
}

#[test]
#[ignore = "a measurement"]
fn how_the_review_helps_players_that_the_coach_has_never_met() {
    let (mut averages, mut steps, mut time) = (NamedAverages::default(), 0, Duration::ZERO);
    for (strength, player, game) in evaluation_games() {
        let began = Instant::now();
        let review = review(&game, &CancelFlag::default(), |_| {}).unwrap();
        (steps, time) = (steps + game.steps() as u32, time + began.elapsed());
        averages.add("a lost game has a named mistake", !review.mistakes.is_empty());
        for mistake in &review.mistakes {
            let goal = mistake.advice.goal;
            averages.add("a named mistake has a reason", mistake.explanation.reason.is_some());
            averages.add("a named mistake has a line", mistake.explanation.good_line.is_some());
            assert_example_lines_valid(
                &mistake.explanation,
                &mistake.advice.board,
                mistake.best.direction,
            );
            // Measure only goals of 2048 and 4096, which both scripted players can reach.
            for hints in [0, 3].into_iter().filter(|_| [2048, 4096].contains(&goal.value())) {
                let gain = win_rate_gain_of_best_move(player, mistake, hints);
                averages.add(
                    format!("goal {goal}, {hints} hints: helps"),
                    gain >= NEUTRAL_CHANCE_MARGIN,
                );
                averages.add(
                    format!("goal {goal}, {hints} hints: harms"),
                    gain <= -NEUTRAL_CHANCE_MARGIN,
                );
                let (board, played) = (mistake.advice.board, mistake.played.direction);
                println!("{board} {played:?}, goal {goal}, {hints} hints: {gain:+.3}");
            }
        }
        for goal in [11, 12].map(Tile::from_rank) {
            averages
                .add(format!("player {strength} makes {goal}"), game.board().max_tile() >= goal);
        }
    }
    averages.print();
    println!("a review of 1,000 steps takes {:?}", time * 1000 / steps);
}

#[test]
#[ignore = "a measurement"]
fn how_quick_hints_are() {
    let boards = evaluation_games()
        .flat_map(|(.., game)| Vec::from_iter(game.boards_and_moves_played().step_by(50)));
    let timed = |(board, _)| {
        let began = Instant::now();
        Tip::from_advice(super::advice_for(&board, AdviceLevel::Coach), &CancelFlag::default());
        began.elapsed()
    };
    let mut times = Vec::from_iter(boards.map(timed));
    times.sort();
    let (count, most) = (times.len(), times[times.len() * 9 / 10]);
    println!("of {count} hints, nine in ten within {most:?}, all within {:?}", times[count - 1]);
}

#[test]
#[ignore = "a measurement"]
fn how_often_a_planted_habit_is_named() {
    let mut averages = NamedAverages::default();
    for planted in HabitKind::ALL.map(Some).into_iter().chain([None]) {
        let games = (0..24).map(|nth| {
            HABIT_TEST_PLAYERS[1]
                .with_habit(planted)
                .with_symmetry(nth % 8)
                .play_until_lost(8000 + u64::from(nth))
        });
        let mut total = 0;
        for game in games {
            total += game.score();
            let habits = review(&game, &CancelFlag::default(), |_| {}).unwrap().habits;
            for kind in
                HabitKind::ALL.into_iter().filter(|&kind| planted.is_none_or(|own| own == kind))
            {
                let name = format!(
                    "{kind:?}, {}",
                    if planted.is_some() { "planted" } else { "not planted" }
                );
                averages.add(name, habits.iter().any(|habit| habit.kind == kind));
            }
            if let Some(kind) = planted {
                averages.add(
                    format!("{kind:?}, told first"),
                    habits.first().is_some_and(|h| h.kind == kind),
                );
            }
        }
        println!("mean score with {planted:?}: {}", total / 24);
    }
    averages.print();
}
