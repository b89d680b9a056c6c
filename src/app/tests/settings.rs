use serde_json::json;

use crate::app::screens::*;
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};
use crate::app::*;
use crate::controls::{Action, KeyMap};
use crate::game::{Direction, Setup};
use crate::settings::Setting;

const KEYS_FROM_GAME_TO_SETTINGS: &str = "esc up enter";

#[test]
fn a_change_applies_at_once() {
    let mut rig = Rig::with_seed(0);
    let dark = rig.app.cx.prefs.palette().background;
    assert_ne!(
        rig.press(KEYS_FROM_GAME_TO_SETTINGS)
            .press("right right")
            .app
            .cx
            .prefs
            .palette()
            .background,
        dark
    );
    assert_eq!(
        rig.press("down down down down left left")
            .app
            .cx
            .prefs
            .texts()
            .direction_name(Direction::Left),
        "向左"
    );
    assert!(rig.press("down down down down enter").app.cx.prefs.settings().mouse);
}

#[test]
fn a_name_is_typed_with_any_letters() {
    let mut rig = Rig::with_seed(0);
    rig.press("left")
        .press(KEYS_FROM_GAME_TO_SETTINGS)
        .press("down down down down down enter backspace Q ? 明");
    rig.send(Event::Input(Input::Action(Action::Select(Direction::Down))));
    rig.send(Event::Input(Input::Paste("\x1b\n-and a great deal more".into()))).press("enter");
    assert_eq!(rig.app.cx.records.results().name.as_str(), "adQ?明-and a great d");
    assert_eq!(rig.unhandled_effects, []);
}

#[test]
fn the_bell_rings_on_a_win_and_a_loss_only_when_it_is_on() {
    assert_eq!(Rig::with_seed(0).lose().unhandled_effects, []);
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    rig.app.cx.prefs.apply(Setting::Bell(true));
    assert_eq!(rig.press("left y").lose().unhandled_effects, [Effect::Bell, Effect::Bell]);
}

#[test]
fn on_azerty_q_moves_left_and_never_quits_or_answers() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    rig.bind_keys(json!({"left": "q", "up": "z"}));
    rig.press("q q q").screen::<WinScreen>();
    assert_eq!(
        (rig.round().game.moves(), &rig.unhandled_effects[..]),
        (&[Direction::Left][..], &[][..])
    );
    assert_eq!(rig.app.cx.prefs.global_bindings()[0].key_name_groups(), ["Ctrl-C"]);
}

#[test]
fn a_layout_is_chosen_and_a_key_rebound_on_the_screen_and_both_are_saved() {
    let mut rig = Rig::with_seed(0);
    rig.press(KEYS_FROM_GAME_TO_SETTINGS)
        .press("up up up right down enter down down down down enter y b");
    rig.relaunch(Launch::NewRound(Setup::classic(0))).press("q s b");
    assert_eq!((rig.round().game.moves(), rig.round().metadata.undos), (&[Direction::Left][..], 1));
}

#[test]
fn letters_work_by_position_and_one_that_cannot_be_placed_gets_a_notice() {
    for keys in ["ф ы в ц", "α σ δ ς", "ㅁ ㄴ ㅇ ㅈ", "4 2 6 8"] {
        assert_eq!(
            Direction::moves_to_letters(Rig::with_seed(0).press(keys).round().game.moves()),
            "LDRU"
        );
    }
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press("н").screen::<PlayScreen>();
    assert_eq!(rig.press("ש ד").app.cx.outbox.notice(), Some(&Notice::UnknownKey('ש')));
}

#[test]
fn the_players_own_keys_are_reset_only_after_a_question() {
    let mut rig = Rig::with_seed(0);
    rig.press(KEYS_FROM_GAME_TO_SETTINGS).press("up up enter enter u");
    assert_ne!(*rig.app.cx.prefs.keys(), KeyMap::default());
    let own = rig.app.cx.prefs.keys().clone();
    rig.press(&"down ".repeat(11)).press("enter").screen::<Confirmation<ResetKeys>>();
    rig.press("enter esc up right").screen::<Confirmation<ResetKeys>>();
    assert_eq!(*rig.press("n").app.cx.prefs.keys(), own);
    rig.press("right y").relaunch(Launch::Menu);
    assert_eq!(*rig.app.cx.prefs.keys(), KeyMap::default());
}

#[test]
fn ctrl_z_suspends_unless_that_is_impossible_or_it_is_bound_to_undo() {
    let after_ctrl_z = |can_suspend, keys: serde_json::Value| {
        let mut rig = Rig::with_seed(0);
        rig.app.cx.prefs.update_environment(|found| found.can_suspend = can_suspend);
        rig.bind_keys(keys);
        rig.press("left ctrl-z");
        (rig.round().metadata.undos, rig.press("esc ctrl-z").unhandled_effects.len())
    };
    assert_eq!(after_ctrl_z(true, json!({})), (0, 2));
    assert_eq!(after_ctrl_z(false, json!({})), (1, 0));
    assert_eq!(after_ctrl_z(true, json!({"undo": ["u", "ctrl-z"]})), (1, 0));
    assert_eq!(after_ctrl_z(false, json!({"undo": []})), (0, 0), "undo is off");
}
