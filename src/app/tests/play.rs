use std::time::Duration;

use crate::app::screens::*;
use crate::app::testing::{KEYS_TO_CUSTOM_GAME, KEYS_TO_DAILY, ONE_MOVE_FROM_A_WIN, Rig};
use crate::app::*;
use crate::controls::Key;
use crate::game::{Direction, Size, Tile};
use crate::rounds::Round;
use crate::rounds::testing::{fresh_round, lost_round, play_any_move};
use crate::settings::{Animation, Setting};
use crate::store::Notice::RoundOpenElsewhere;
use crate::store::Reply;
use crate::widgets::board::AnimationPhase;

const EVERY_MOVE_KEY: &str = "left up down right w a s d h j k l";

#[test]
fn the_menu_answers_y_and_n_in_any_case_or_width() {
    for (yes, no) in [("y", "n"), ("Y", "N"), ("ｙ", "Ｎ"), ("enter", "right enter")] {
        Rig::new(Launch::Menu, []).press(yes).screen::<PlayScreen>();
        assert_eq!(Rig::new(Launch::Menu, []).press(no).unhandled_effects, [Effect::Quit]);
    }
}

#[test]
fn y_continues_the_round_last_played_only_if_it_is_unfinished() {
    let mut unfinished = fresh_round(4, 1);
    play_any_move(&mut unfinished, 0);
    assert_eq!(Rig::new(Launch::Menu, [unfinished.clone()]).press("y").round(), &unfinished);

    let mut rig = Rig::new(Launch::Menu, [unfinished, lost_round(5, 1)]);
    assert_eq!((rig.press("y").round().number, rig.round().game.steps()), (6, 0));
}

#[test]
fn a_deal_with_no_step_uses_up_no_number() {
    let mut rig = Rig::with_seed(0);
    rig.press("t r y r y esc y");
    assert_eq!((rig.round().number, rig.open_store().load_scores().rounds().len()), (1, 0));
    rig.press("left right r y");
    assert_eq!((rig.round().number, rig.stored_round(1).is_finished()), (2, true));
}

#[test]
fn the_next_round_keeps_size_and_target_with_a_fresh_seed() {
    let mut rig = Rig::new(Launch::Menu, []);
    let first =
        *rig.press(KEYS_TO_CUSTOM_GAME).press("right down + enter left right").round().game.setup();
    let next = *rig.press("r y").round().game.setup();
    assert_eq!((next.size(), next.target()), (Size::square(5), Tile::from_rank(12)));
    assert_eq!((first.size(), first.target()), (next.size(), next.target()));
    assert_ne!(first.seed(), next.seed());
}

#[test]
fn a_win_shows_once_even_after_an_undo() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    rig.press("left").screen::<WinScreen>();
    rig.press("y u").screen::<PlayScreen>();
    assert!(rig.round().metadata.won);
    rig.press("left").screen::<PlayScreen>();
}

#[test]
fn n_at_the_win_finishes_the_round() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    rig.press("left n").screen::<GameOver>();
    assert!(rig.stored_round(1).summary().finished);
}

#[test]
fn a_last_move_that_wins_and_loses_goes_to_game_over() {
    let mut rig = Rig::with_board("128 128 8/16 32 64/8 16 32");
    rig.press("left").screen::<GameOver>();
    assert!(rig.round().metadata.won);
}

#[test]
fn move_keys_never_answer_or_dismiss() {
    let mut won = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    won.press("left").press(EVERY_MOVE_KEY).screen::<WinScreen>();
    assert_eq!(won.round().game.steps(), 1);
    Rig::with_seed(0).press("r").press(EVERY_MOVE_KEY).screen::<RoundConfirmation>();
    Rig::with_seed(0).lose().press(EVERY_MOVE_KEY).screen::<GameOver>();
}

#[test]
fn undo_leads_out_of_a_lost_game_and_redo_back_into_it() {
    let mut rig = Rig::with_seed(0);
    let lost = rig.lose().round().game.clone();
    rig.press("u u u").screen::<PlayScreen>();
    assert_eq!(rig.app.cx.standing().best_score(), lost.score());
    rig.press("ctrl-r ctrl-r ctrl-r").screen::<GameOver>();
    assert_eq!((rig.stored_round(1).game, rig.stored_round(1).metadata.undos), (lost, 3));
}

#[test]
fn a_letter_with_ctrl_is_not_a_move() {
    assert_eq!(Rig::with_seed(0).press("ctrl-h ctrl-j ctrl-a ctrl-d").round().game.steps(), 0);
}

#[test]
fn too_small_a_window_takes_no_moves_and_still_quits() {
    let mut rig = Rig::with_seed(0);
    rig.resize(39, 24).press(EVERY_MOVE_KEY).press("q");
    assert_eq!((rig.round().game.steps(), &rig.unhandled_effects[..]), (0, &[Effect::Quit][..]));
}

#[test]
fn a_key_during_an_animation_acts_at_once_and_then_the_app_sleeps() {
    let mut rig = Rig::with_seed(0);
    assert_eq!(rig.app.next_tick_time(), None);
    rig.press("left").advance_ms(20).press("down");
    assert_eq!(rig.round().game.moves(), [Direction::Left, Direction::Down]);
    let mut sliding_for = Duration::ZERO;
    while let Some(due) = rig.app.next_tick_time() {
        let frame = due - rig.app.cx.clock.uptime();
        assert!(frame < Duration::from_millis(17));
        if matches!(
            rig.app.cx.current.motion().unwrap().phase(rig.app.cx.clock.uptime()),
            AnimationPhase::Sliding(_)
        ) {
            sliding_for += frame;
        }
        rig.advance_ms(frame.as_millis() as u64 + 1);
    }
    assert!((75..=110).contains(&sliding_for.as_millis()), "{sliding_for:?}");
}

#[test]
fn keys_typed_while_a_round_is_being_read_are_played_on_it() {
    let mut saved = fresh_round(1, 0);
    play_any_move(&mut saved, 0);
    let mut rig = Rig::new(Launch::Menu, [saved.clone()]);
    // Call the app directly, because the rig would deliver the store's reply immediately.
    for key in ['y', 's'].map(Key::Char) {
        rig.app.update(Event::Input(Input::Key(key)), rig.app.cx.clock.now());
    }
    assert!(rig.app.is_loading_next_screen());
    rig.app.update(Event::Store(Reply::Round(Some(Box::new(saved)))), rig.app.cx.clock.now());
    assert_eq!(rig.round().game.moves(), [Direction::Left, Direction::Down]);
}

#[test]
fn the_daily_challenge_is_resumed_and_a_further_try_is_practice() {
    let mut rig = Rig::new(Launch::Daily, []);
    assert_eq!(rig.round().game.setup().seed(), 20261225);
    rig.press("left esc r left right esc").press(KEYS_TO_DAILY);
    assert_eq!((rig.round().number, rig.round().kind().is_practice()), (1, false));
    rig.lose().press("esc").press(KEYS_TO_DAILY).press("r left");
    assert_eq!((rig.round().number, rig.round().kind().is_practice()), (3, true));
    assert_eq!(rig.round().game.setup().seed(), 20261225);
}

#[test]
fn a_notice_takes_no_key_and_several_take_turns() {
    let mut rig = Rig::with_seed(0);
    for number in [8, 9] {
        rig.send(Event::Store(Reply::Notice(RoundOpenElsewhere(number))));
    }
    assert_eq!(rig.press("left").round().game.steps(), 1);
    assert_eq!(rig.app.cx.outbox.notice(), Some(&Notice::Store(RoundOpenElsewhere(8))));
    assert_eq!(
        rig.advance_ms(5000).app.cx.outbox.notice(),
        Some(&Notice::Store(RoundOpenElsewhere(9)))
    );
    assert_eq!(rig.app.next_tick_time(), None);
    assert_eq!(rig.advance_ms(5000).press("down").app.cx.outbox.notice(), None);
}

#[test]
fn a_new_game_from_the_menu_is_never_a_practice_deal_that_was_left() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    assert!(!rig.press("esc y").round().kind().is_practice());
    assert_eq!(Rig::new(Launch::Daily, []).press("esc y").round().kind().daily_date(), None);
}

#[test]
fn the_daily_try_that_counts_is_resumed_before_a_later_one() {
    let first = Rig::new(Launch::Daily, []).press("left right").round().clone();
    let mut second = Round { number: 2, ..first.clone() };
    second.mark_as_practice();
    second.metadata.sessions[0].id = 2;
    assert_eq!(Rig::new(Launch::Daily, [first, second]).round().number, 1);
}

#[test]
fn quitting_does_not_wait_for_a_round_that_is_slow_to_come() {
    for (keys, quits) in [("yq", true), ("ysq", false), ("ysqq", true)] {
        let mut app = Rig::new(Launch::Menu, [Rig::with_seed(0).press("left").round().clone()]).app;
        let press = |key| app.update(Event::Input(Input::Key(Key::Char(key))), app.cx.clock.now());
        assert_eq!(keys.chars().flat_map(press).any(|effect| effect == Effect::Quit), quits);
    }
}

#[test]
fn the_win_is_celebrated_until_any_key_and_never_without_animation() {
    let is_celebrating = |rig: &mut Rig| rig.advance_ms(500).app.next_tick_time().is_some();
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    assert!(is_celebrating(rig.press("left")) && !is_celebrating(rig.press("x")));
    assert!(!is_celebrating(Rig::with_board(ONE_MOVE_FROM_A_WIN).press("left").advance_ms(1400)));

    let mut still = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    still.app.cx.prefs.apply(Setting::Animation(Animation::Off));
    assert_eq!(still.press("left").app.next_tick_time(), None);
}

#[test]
fn the_clock_wakes_the_game_each_second_until_the_player_pauses() {
    let mut rig = Rig::with_seed(0);
    rig.app.cx.prefs.apply(Setting::Clock(true));
    assert_eq!(
        rig.press("left").advance_ms(1300).app.next_tick_time(),
        Some(Duration::from_secs(2))
    );
    assert_eq!(rig.advance_ms(120_000).app.next_tick_time(), None);
}
