//! Boards on which a coach can easily go wrong.

use super::{review_of_one_move, tip_for_board};
use crate::game::Direction::{Left, Right, Up};
use crate::game::testing::board;
use crate::text::Language;

#[test]
fn the_hint_leaves_the_wall_where_that_is_best() {
    let best =
        tip_for_board("2 2 0 0/4 16 8 0/8 4 512 32/4096 2048 1024 512").advice.best_direction();
    assert_eq!(best, Some(Up));
}

#[test]
fn a_muddle_with_enough_for_the_goal_is_not_given_up() {
    // After moving up, scripted players make 4096 in 59% to 88% of their tries.
    let review = review_of_one_move("4 0 0 16/2 16 256 2048/4 256 512 1024/4 4 32 2", Up);
    assert!(review.mistakes.is_empty() && review.steps[0].chance > Some(0.55), "{review:?}");
}

#[test]
fn the_figures_agree_with_the_order() {
    let moves = tip_for_board("4096 2048 0 0/0 0 0 0/0 0 0 0/2 4 8 16").advice.moves;
    assert!(moves.is_sorted_by(|a, b| a.chance >= b.chance && a.value >= b.value), "{moves:?}");
}

#[test]
fn pulling_4096_out_is_a_mistake() {
    let review = review_of_one_move("4096 4 0 2/1024 16 4 0/64 32 16 8/16 2 2 2", Right);
    assert_eq!(review.mistakes.len(), 1);
}

#[test]
fn a_sound_move_is_no_mistake() {
    for (text, played) in [
        ("4 0 0 0/8 0 0 0/4 8 2 4/4096 1024 1024 0", Left),
        ("1024 32 8 4/256 64 32 4/32 2 8 2/4 8 4 4", Up),
    ] {
        assert_eq!(review_of_one_move(text, played).mistakes, [], "{text}");
    }
}

#[test]
fn the_hint_holds_the_corner_on_another_shape() {
    let text = "4 4 32 64/2 8 64 512/2 2 128 1024";
    let tip = tip_for_board(text);
    let after = board(text).slide(tip.advice.best_direction().unwrap()).unwrap().0;
    assert!(
        after.tiles()[11] == after.max_tile()
            && !tip.advice.ranked_directions().all(|direction| tip.advice.is_good(direction))
    );
}

#[test]
fn a_merit_that_another_poor_move_shares_says_which_move_lacks_it() {
    // Moving down is also poor, but it leaves 256 in its corner.
    let words = tip_for_board("256 128 4 4/32 4 0 0/8 4 0 0/4 0 0 0")
        .describe(&Language::ENGLISH.load_texts());
    assert!(words.contains("Not right: pulls 256 out of its corner"), "{words}");
}

#[test]
fn only_the_pair_that_merges_is_marked() {
    let tip = tip_for_board("8 4 4 16/2 16 16 128/0 4 64 256/2 0 4 1024");
    assert!(tip.cells.len() == 2 && tip.cells.contains(&5) && tip.cells.contains(&6), "{tip:?}");
}
