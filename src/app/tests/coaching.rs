//! Tests for the variation (sequence of moves) that explains a hint.

use super::drawing::screen_text;

use crate::app::screens::*;
use crate::app::testing::{MERGE_CHAIN_BOARD, Rig};

use crate::game::Direction;

#[test]
fn m_plays_the_line_on_a_copy_and_the_hint_is_still_there_afterwards() {
    let mut rig = Rig::with_board(MERGE_CHAIN_BOARD);
    assert!(screen_text(rig.press("t").run_pending_coach_job()).contains("M show me"));
    rig.press("m");
    for steps in 1..=5 {
        assert_eq!(rig.advance_ms(900).screen::<VariationScreen>().steps_played, steps);
    }
    let shown = screen_text(rig.advance_ms(900));
    assert!(shown.contains("That makes 2048") && shown.contains("New tiles (•)"), "{shown}");
    assert_eq!(rig.app.next_tick_time(), None);
    assert_eq!(rig.press("left left").screen::<VariationScreen>().steps_played, 3);
    assert!(matches!(rig.press("esc").screen::<PlayScreen>().mode, PlayMode::ShowingHint(_)));
    assert_eq!((rig.round().game.steps(), rig.round().metadata.hints), (0, 1));
}

#[test]
fn m_keeps_a_meaning_that_the_player_gave_it() {
    let mut rig = Rig::with_board(MERGE_CHAIN_BOARD);
    rig.bind_keys(serde_json::json!({"left": "m"}));
    assert!(screen_text(rig.press("t").run_pending_coach_job()).contains("I show me"));
    rig.press("i").screen::<VariationScreen>();
    assert_eq!(rig.press("esc m").round().game.moves(), [Direction::Left]);
}
