//! Tests for other board sizes, pasted boards and games, and the board editor.

use crate::app::screens::*;
use crate::app::testing::{KEYS_TO_CUSTOM_GAME, Rig};
use crate::app::*;
use crate::game::testing::board;

fn paste(rig: &mut Rig, text: &str) {
    rig.send(Event::Input(Input::Paste(text.into())));
}

#[test]
fn an_oblong_round_is_dealt_from_the_form_and_has_its_own_table() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(KEYS_TO_CUSTOM_GAME).press("up up up enter").lose().press("tab");
    let row = &rig.screen::<ListsScreen>().view.rows(&rig.app.cx)[0];
    assert_eq!((row.size.to_string(), row.target.value()), ("2x4".into(), 128));
}

#[test]
fn a_pasted_board_is_shown_first_and_played_as_practice() {
    for keys in ["", KEYS_TO_CUSTOM_GAME] {
        let mut rig = Rig::new(Launch::Menu, []);
        paste(rig.press(keys), "[[2, None, 2], [0, 8, 0]]");
        assert_eq!(rig.screen::<BoardEditor>().board, board("2 0 2/0 8 0"));
        assert!(rig.press("enter left").stored_round(1).kind().is_practice());
    }
}

#[test]
fn a_paste_that_is_no_board_gets_a_notice_until_the_next_key() {
    let mut rig = Rig::new(Launch::Menu, []);
    paste(&mut rig, "2 0 0/0 4");
    assert!(matches!(rig.app.cx.outbox.notice(), Some(Notice::BadPaste(_))));
    assert_eq!(rig.press("down").app.cx.outbox.notice(), None);
}

#[test]
fn the_editor_sets_tiles_by_digits_and_by_steps() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(KEYS_TO_CUSTOM_GAME)
        .press("e enter 5 right 2 0 4 8 right 1 2 8 down + + + - left 4 backspace");
    assert_eq!(rig.screen::<BoardEditor>().board, board("512 2048 128 0/0 0 4 0/0 0 0 0/0 0 0 0"));
}

#[test]
fn a_pasted_game_opens_in_the_viewer_and_can_be_taken_over_undone_and_resumed() {
    let mut rig = Rig::new(Launch::Menu, []);
    paste(
        &mut rig,
        r#"{"format":2,"start":"2 0 0/0 0 2/0 0 0","moves":"LU","spawns":[[8,2],[4,4]]}"#,
    );
    assert_eq!(rig.press("end enter").round().game.board(), &board("4 0 2/0 4 0/0 0 0"));
    for keys in ["down left", "u u u", "ctrl-r", "u u right down"] {
        assert_eq!(rig.press(keys).stored_round(1), *rig.round(), "{keys}");
    }
}

#[test]
fn a_paste_is_read_elsewhere_and_keys_wait_for_it_but_quitting_does_not() {
    let mut rig = Rig::new(Launch::Menu, []);
    let now = rig.app.cx.clock.now();
    let effects = rig.app.update(Event::Input(Input::Paste("2 2/0 4".into())), now);
    assert_eq!(effects, [Effect::Coach(CoachJob::ParsePaste("2 2/0 4".into()))]);
    assert!(rig.press("ctrl-c").unhandled_effects.contains(&Effect::Quit));

    rig.press("enter").screen::<Menu>();
    rig.pending_coach_job = Some(CoachJob::ParsePaste("2 2/0 4".into()));
    assert_eq!(rig.run_pending_coach_job().round().game.board().to_string(), "2 2/0 4");
}
