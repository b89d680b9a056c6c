//! Checks that the hint, its example moves, the review and the drills agree about each move.

use proptest::prelude::*;

use super::scripted::TUNING_PLAYERS;
use super::variations::assert_example_lines_valid;
use super::{advice_for, review_game, review_of_one_move, tip_for_board};
use crate::coach::review::ReviewedStep;
use crate::coach::verdict::CHANCE_LOSS_THRESHOLDS;
use crate::coach::{
    AdviceLevel, CancelFlag, ChanceDecline, Drill, DrillFeedback, ReasonKind, Verdict,
};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::testing::{any_board_of_size, board, seeded_proptest_config};
use crate::game::{Size, Tile};
use crate::text::Language;

fn hint_text(text: &str) -> String {
    tip_for_board(text).describe(&Language::ENGLISH.load_texts())
}

/// Returns the moves that a drill on this board accepts as correct. The drill asks the coach, so
/// its `answers` field does not matter.
fn moves_accepted_by_drill(text: &str) -> Vec<Direction> {
    let (board, goal) = (board(text), Tile::from_rank(11));
    let drill = Drill { board, goal, answers: vec![Up], kind: ReasonKind::Other, round: Some(1) };
    let legal = Direction::ALL.into_iter().filter(|&direction| board.slide(direction).is_some());
    legal
        .filter(|&direction| {
            DrillFeedback::judge_answer(&drill, direction, &CancelFlag::default())
                .unwrap()
                .is_correct()
        })
        .collect()
}

#[test]
fn a_win_on_a_full_board_is_the_hint_and_no_blunder() {
    let text = "8 4 16 256/16 64 8 16/32 8 8 128/1024 1024 64 2";
    assert!(matches!(tip_for_board(text).advice.best_direction(), Some(Left | Right)));
    assert_eq!(moves_accepted_by_drill(text), [Left, Right]);
    assert!(
        [Left, Right]
            .iter()
            .all(|&direction| review_of_one_move(text, direction).mistakes.is_empty())
    );
}

#[test]
fn a_line_has_no_move_that_the_coach_would_fault_and_shows_its_own_reason() {
    for text in [
        "4 2 0 0/8 32 2 0/16 32 64 128/1024 512 256 64",
        "64 1024 512 256/4 16 128 32/4 8 8 2/0 2 2 0",
        // On this board, a lucky new tile lets the merges that make 32 carry on to make 512.
        "4 8 2 0/256 128 16 0/1024 256 16 4/2048 512 4 2",
    ] {
        let tip = tip_for_board(text);
        assert_example_lines_valid(
            &tip.explanation,
            &board(text),
            tip.advice.best_direction().unwrap(),
        );
    }
}

#[test]
fn the_review_is_silent_only_where_the_hint_shows_no_large_fall() {
    let text = "64 1024 512 256/4 16 128 32/4 8 8 2/0 2 2 0";
    let advice = tip_for_board(text).advice;
    for &hinted in &advice.moves {
        let review = review_of_one_move(text, hinted.direction);
        let reported = review.mistakes.first().map(|mistake| mistake.played);
        assert_eq!(review.steps[0].chance, hinted.chance);
        assert_eq!(reported, (advice.move_cost(hinted.direction) >= 0.1).then_some(hinted));
    }
    // Scripted players make 2048 about 7 percentage points less often after left than after down.
    assert!((0.04..0.1).contains(&advice.move_cost(Left)), "{advice:?}");
}

#[test]
fn a_drill_takes_what_the_hint_allows() {
    let text = "0 0 0 0/0 2 4 8/8 2 16 8/256 128 64 16";
    assert!(hint_text(text).contains("Not up"), "{}", hint_text(text));
    assert_eq!(moves_accepted_by_drill(text), [Left, Down]);
    // Right pulls 256 out of its corner, and up pulls 128 away from its wall.
    assert_eq!(moves_accepted_by_drill("2 0 0 2/4 0 0 0/16 2 0 0/256 128 8 8"), [Left, Down]);
}

#[test]
fn only_a_move_that_recovers_the_corner_is_correct() {
    assert_eq!(moves_accepted_by_drill("0 0 0 0/2 0 0 2/0 8 2 4/0 256 64 32"), [Left]);
}

#[test]
fn breaking_a_full_row_and_leaving_the_wall_are_called_that() {
    let advice = advice_for(&board("4096 512 64 8/32 8 4 2/8 4 0 0/2 2 0 0"), AdviceLevel::Coach);
    let row = advice.reason_against(Down, &CancelFlag::default()).unwrap();
    assert_eq!(
        row.describe_drawback(&Language::ENGLISH.load_texts()),
        "leaves your top row loose, so large tiles can slide"
    );
    let wall = hint_text("2 0 0 2/8 0 0 0/16 32 2 2/64 256 32 16");
    assert!(wall.contains("Not up: pulls 256 away from its wall"), "{wall}");
}

#[test]
fn a_reason_names_the_way_to_a_corner_and_no_row_without_the_largest_tile() {
    let open = hint_text("32 1024 128 16/8 64 32 16/0 2 2 16/0 0 4 2");
    assert!(
        open.starts_with("Left: leaves 1024 in a full column, so down can then free"),
        "{open}"
    );
    let adrift = hint_text("8 8 16 32/4 32 1024 4/0 16 64 512/2 8 16 128");
    assert!(!adrift.contains("right column"), "{adrift}");
}

#[test]
fn both_of_two_fatal_moves_are_stopped() {
    let advice = advice_for(&board("4 8 2 2/2 32 2 4/4 8 64 8/2 16 4 32"), AdviceLevel::Coach);
    assert!([Up, Left].iter().all(|&direction| advice.is_stopped(direction)));
}

#[test]
fn a_drill_gives_the_hints_reason() {
    let tip = tip_for_board("0 0 0 2/0 2 2 4/16 64 128 256/64 256 2 64");
    let drill = Drill::from_advice_if_clear(&tip.advice, ReasonKind::Other, &CancelFlag::default())
        .unwrap();
    assert_eq!(
        DrillFeedback::judge_answer(&drill, Up, &CancelFlag::default()).unwrap().explanation,
        tip.explanation
    );
}

#[test]
fn a_decline_is_the_fall_that_lasts() {
    let goal = Tile::from_rank(11);
    let steps = [0.6, 0.1, 0.7, 0.05, 0.04, 0.0].map(|chance| ReviewedStep {
        goal,
        chance: Some(chance),
        risk: 0.0,
    });
    assert_eq!(
        ChanceDecline::find(&steps, goal),
        Some(ChanceDecline { first_step: 3, last_step: 4 })
    );
    assert_eq!(review_of_one_move("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", Left).decline, None);
}

proptest! {
    #![proptest_config(seeded_proptest_config(200))]

    #[test]
    fn a_move_that_makes_the_goal_is_the_hint_and_is_never_faulted(
        others in any_board_of_size(Size::CLASSIC, 9), row in 0..4_usize, column in 0..3_usize, symmetry in 0..8_u8,
    ) {
        let (cell, half) = (4 * row + column, Tile::from_rank(10));
        let advice = advice_for(&others.with_tile(cell, half).with_tile(cell + 1, half).transformed(symmetry), AdviceLevel::Coach);
        let makes_goal = |direction| advice.board.slide(direction).unwrap().0.max_tile() >= advice.goal;
        prop_assert!(makes_goal(advice.best_direction().unwrap()));
        prop_assert!(advice.ranked_directions().all(|direction| advice.is_good(direction) == makes_goal(direction)));
    }

    #[test]
    fn verdicts_and_figures_are_in_one_order(board in any_board_of_size(Size::CLASSIC, 10)) {
        let advice = advice_for(&board, AdviceLevel::Coach);
        prop_assert!(advice.moves.is_sorted_by(|a, b| a.verdict <= b.verdict && a.chance >= b.chance));
        prop_assert!(advice.best_direction().is_none_or(|best| advice.is_good(best)));
        for rated in &advice.moves {
            prop_assert!(rated.verdict >= Verdict::from_losses(advice.chance_lost_and_risk_added(rated.direction).0, 0.0, false));
        }
    }
}

proptest! {
    #![proptest_config(seeded_proptest_config(5))]

    #[test]
    fn a_review_repeats_the_hints_and_names_the_largest_fall(seed in 0..1000_u64, symmetry in 0..8_u8) {
        let game = TUNING_PLAYERS[0].with_symmetry(symmetry).play_until_lost(seed);
        let review = review_game(&game);
        let hints = Vec::from_iter(game.boards_and_moves_played().map(|(board, _)| advice_for(&board, AdviceLevel::Coach)));
        for mistake in &review.mistakes {
            let (hint, played) = (&tip_for_board(&mistake.advice.board.to_string()).advice, mistake.played.direction);
            prop_assert_eq!(hint.rating(played), Some(&mistake.played));
            prop_assert_eq!(&hint.reason_against(played, &CancelFlag::default()), &mistake.explanation.reason);
            assert_example_lines_valid(&mistake.explanation, &hint.board, hint.best_direction().unwrap());
            let good = Vec::from_iter(hint.ranked_directions().filter(|&direction| hint.is_good(direction)));
            prop_assert!(mistake.drill.as_ref().is_none_or(|drill| drill.answers == good));
        }
        // No move may cost more than the costliest reported mistake, unless it costs too little to
        // count as a mistake at all.
        let highest_reported_cost = review.mistakes.iter().map(|mistake| mistake.cost).fold(CHANCE_LOSS_THRESHOLDS[1], f32::max);
        let last_goal = hints.last().unwrap().goal;
        for (hint, &played) in hints.iter().zip(game.moves()).filter(|turn| turn.0.goal == last_goal) {
            prop_assert!(hint.chance_lost_and_risk_added(played).0 <= highest_reported_cost, "{}", hint.board);
        }

        let decline = review.decline.as_ref().unwrap();
        let inside = decline.first_step..=decline.last_step;
        prop_assert!(review.turning_point().is_none_or(|mistake| inside.contains(&mistake.step)));
        let chances = Vec::from_iter(review.steps.iter().map(|step| step.chance));
        prop_assert!(decline.first_step < decline.last_step && decline.last_step - decline.first_step < 80);
        prop_assert!(chances[decline.last_step - 1..game.steps() - 1].iter().all(|&later| later < chances[decline.first_step - 1]));
    }
}
