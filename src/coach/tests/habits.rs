//! Tests each habit on one game. `measurements.rs` measures detection rates over many games.

use super::review_game;
use super::scripted::HABIT_TEST_PLAYERS;
use crate::coach::HabitKind;
use crate::game::{Direction, Game, Setup};

#[test]
fn a_planted_habit_is_named_with_examples_that_the_hint_would_not_play() {
    for (kind, symmetry) in HabitKind::ALL.into_iter().zip(1..) {
        let game =
            HABIT_TEST_PLAYERS[0].with_habit(Some(kind)).with_symmetry(symmetry).play_until_lost(1);
        let habits = review_game(&game).habits;
        assert!(habits.is_sorted_by(|a, b| a.cost >= b.cost));
        let habit = habits.iter().find(|habit| habit.kind == kind);
        let habit = habit.unwrap_or_else(|| panic!("{kind:?} is not named"));
        assert!((habit.examples.len()..=habit.count.out_of).contains(&habit.count.count));
        for example in &habit.examples {
            assert_eq!(game.moves()[example.step - 1], example.played.direction);
            assert_ne!(example.played.direction, example.best.direction);
        }
    }
}

#[test]
fn going_round_the_four_moves_is_told_first_to_pick_a_corner() {
    for seed in 0..5 {
        let mut game = Game::new(Setup::classic(seed));
        for direction in
            [Direction::Left, Direction::Up, Direction::Right, Direction::Down].iter().cycle()
        {
            if game.play(*direction).is_none() && game.is_over() {
                break;
            }
        }
        let kinds: Vec<_> = review_game(&game).habits.iter().map(|habit| habit.kind).collect();
        assert!(kinds[0] == HabitKind::NoCorner && !kinds.contains(&HabitKind::SlidesRow));
    }
}
