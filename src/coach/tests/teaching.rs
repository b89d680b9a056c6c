//! Checks the wording of hints and reviews.

use proptest::prelude::*;

use super::scripted::{HABIT_TEST_PLAYERS, TUNING_PLAYERS};
use super::{advice_for, review_game, tip_for_board};

use crate::coach::{
    AdviceLevel, CancelFlag, Drill, DrillFeedback, HabitKind, ReasonKind, Tip, Verdict,
};
use crate::game::Direction::{self, Down, Left, Right};
use crate::game::testing::{any_board_of_size, board, seeded_proptest_config};
use crate::game::{Board, Size, Tile};
use crate::text::{Language, Texts};

fn english_texts() -> Texts {
    Language::ENGLISH.load_texts()
}

fn hint_text(text: &str) -> String {
    tip_for_board(text).describe(&english_texts())
}

fn drill_feedback(board: Board, played: Direction) -> DrillFeedback {
    let goal = Tile::from_rank(11);
    let drill = Drill { board, goal, answers: Vec::new(), kind: ReasonKind::Other, round: None };
    DrillFeedback::judge_answer(&drill, played, &CancelFlag::default()).unwrap()
}

fn drawback_text(text: &str, played: Direction) -> String {
    drill_feedback(board(text), played).explanation.describe_drawback(&english_texts())
}

#[test]
fn two_certain_wins_of_equal_length_are_both_good() {
    let text = "0 0 0 0/2 0 0 0/4 4 8 8/128 1024 512 512";
    for direction in [Left, Right] {
        let rated = *tip_for_board(text).advice.rating(direction).unwrap();
        assert_eq!(
            (rated.moves_to_certain_win, rated.chance, rated.verdict),
            (Some(2), Some(1.0), Verdict::Good)
        );
    }
    assert!(hint_text(text).contains("certain to reach 2048 in 2 moves"), "{}", hint_text(text));
}

#[test]
fn a_blocked_corner_is_won_back_by_filling_the_column() {
    let said = hint_text("0 0 2 0/0 8 2 4/4 16 8 2/64 1024 128 4");
    assert!(said.starts_with("Right: leaves one gap in 1024's column"), "{said}");
    assert!(said.contains("up frees the corner for 1024"), "{said}");
    let said = hint_text("0 0 0 2/0 8 2 4/0 16 8 2/64 1024 128 4");
    assert!(said.contains("corner"), "{said}");
}

#[test]
fn a_large_merge_comes_before_the_warning() {
    let said = hint_text("0 0 0 4/0 2 8 2/2 2 32 32/1024 512 128 64");
    assert!(said.starts_with("Right: joins the marked 32s") && said.contains("Not up"), "{said}");
}

#[test]
fn a_hint_names_its_merge_and_the_move_that_leaves_the_wall() {
    let said = hint_text("2 0 0 2/0 8 2 4/0 8 64 64/128 1024 512 256");
    assert!(said.starts_with("Right: joins the marked 64s") && said.contains("Not up: "), "{said}");
}

#[test]
fn a_move_that_fills_the_free_corner_is_called_that() {
    let said = drawback_text("2 0 0 0/0 0 0 2/0 4 8 2/0 1024 128 64", Down);
    assert!(said.ends_with("fills the corner that 1024 needs"), "{said}");
}

#[test]
fn the_risk_of_a_forced_move_names_no_direction_by_accident() {
    let said = hint_text("0 0 0 2/2 8 4 2/16 32 64 0/1024 512 256 32");
    assert!(said.contains("Not down yet: may force your next move to pull 1024 out"), "{said}");
    assert!(!said.contains("move left"), "{said}");
}

#[test]
fn a_follow_up_that_is_only_just_wrong_has_a_reason_or_is_forgiven() {
    let feedback = drill_feedback(board("2 0 8 4/16 32 16 4/32 2 32 8/16 128 256 64"), Down);
    assert!(
        feedback.is_correct() || feedback.explanation.reason.is_some() || feedback.is_near_miss()
    );
}

#[test]
fn a_review_that_names_a_habit_gives_no_praise() {
    let mut game = HABIT_TEST_PLAYERS[1].with_habit(Some(HabitKind::NoCorner)).play_until_lost(1);
    game.seek(150);
    let mut review = review_game(&game);
    review.mistakes.clear();
    assert!(!review.habits.is_empty() && !review.summary(&english_texts()).contains("Well played"));
}

/// Returns whether the goal is certain within `moves` moves, using an exhaustive search.
fn is_forced_win(board: &Board, direction: Direction, moves: u8, goal: Tile) -> bool {
    let Some((after, _)) = board.slide(direction) else { return false };
    let wins_on = |next: Board| {
        Direction::ALL.into_iter().any(|direction| is_forced_win(&next, direction, moves - 1, goal))
    };
    let mut spawned_boards =
        after.empty_cells().flat_map(|at| [Tile::TWO, Tile::FOUR].map(|t| after.with_tile(at, t)));
    after.max_tile() >= goal || (moves > 1 && spawned_boards.all(wins_on))
}

/// Generates boards from scripted games, since random boards are nothing like played ones.
fn any_played_board() -> impl Strategy<Value = Board> {
    let games =
        (0..3).map(|seed| TUNING_PLAYERS[0].with_symmetry(seed as u8).play_until_lost(seed));
    let boards = games
        .flat_map(|game| Vec::from_iter(game.boards_and_moves_played().map(|(board, _)| board)));
    prop::sample::select(Vec::from_iter(boards))
}

proptest! {
#![proptest_config(seeded_proptest_config(120))]

#[test]
fn a_certain_win_shows_as_certain_and_only_a_sooner_one_beats_it(
    others in any_board_of_size(Size::CLASSIC, 7), cells in prop::sample::subsequence(Vec::from_iter(8..16), 3),
) {
    let large = cells.into_iter().zip([10, 9, 9].map(Tile::from_rank));
    let board = large.fold(others, |board, (cell, tile)| board.with_tile(cell, tile));
    let advice = advice_for(&board, AdviceLevel::Coach);
    let moves_to_win = |direction| (1..=3).find(|&moves| is_forced_win(&board, direction, moves, advice.goal));
    let soonest = advice.ranked_directions().filter_map(moves_to_win).min();
    for rated in &advice.moves {
        prop_assert_eq!(rated.moves_to_certain_win, moves_to_win(rated.direction));
        if rated.moves_to_certain_win.is_some() {
            prop_assert_eq!(rated.chance, Some(1.0));
            prop_assert_eq!(rated.verdict == Verdict::Good, rated.moves_to_certain_win == soonest);
        }
    }
}

#[test]
fn a_hint_names_its_move_and_every_deadly_one_and_marks_a_large_merge(
    board in prop_oneof![any_played_board(), any_board_of_size(Size::CLASSIC, 9)],
) {
    let (tip, texts) = (Tip::from_advice(advice_for(&board, AdviceLevel::Coach), &CancelFlag::default()), english_texts());
    let (Some(best), said) = (tip.advice.best_direction(), tip.describe(&texts)) else { return Ok(()) };
    prop_assert!(said.starts_with(&texts.capitalized_direction(best)), "{}", said);
    let sources = board.tile_movements(best).into_iter().filter(|movement| movement.merged_tile >= Some(Tile::from_rank(7)));
let large_merge = Vec::from_iter(sources.map(|movement| movement.from));
prop_assert!(large_merge.is_empty() || large_merge.iter().any(|cell| tip.cells.contains(cell)), "{}: {}", board, said);
prop_assert!(!tip.cells.is_empty() || tip.advice.moves.len() == 1 || said.contains("risk"), "{}: {}", board, said);
for rated in tip.advice.moves.iter().filter(|rated| rated.risk - tip.advice.moves[0].risk >= 0.3) {
        prop_assert!(tip.warnings.iter().any(|(warned, _)| warned == rated), "{}: {}", board, said);
    }
}

}
