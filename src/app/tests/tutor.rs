//! Tests for the tutor, which holds back a mistake.

use super::drawing::screen_text;
use super::sprint::launch_sprint_to_128;
use crate::app::screens::*;
use crate::app::testing::{KEYS_TO_LEARN, Rig};
use crate::app::{CoachJob, Effect, Event, Input, Launch};
use crate::controls::Action;
use crate::game::Direction::{self, Down, Right};
use crate::rounds::TutorTally;
use crate::settings::Setting;

/// Down pulls 8192 out of its corner, and right is good.
const BOARD: &str = "8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0";

fn with_tutor(mut rig: Rig) -> Rig {
    rig.app.cx.prefs.apply(Setting::Tutor(true));
    rig.press("? esc");
    rig
}

fn stopped_rig() -> Rig {
    let mut rig = with_tutor(Rig::with_board(BOARD));
    rig.press("down").run_coach_until_idle();
    rig
}

fn moves(rig: &Rig) -> &[Direction] {
    rig.round().game.moves()
}

#[test]
fn a_blunder_is_held_back_with_its_reason_and_without_the_answer() {
    let mut rig = stopped_rig();
    let shown = screen_text(&rig);
    assert!(shown.contains("Wait") && shown.contains("Pulls 8192 out of its"), "{shown}");
    assert!(moves(&rig).is_empty() && !shown.contains("Right"));
    assert_eq!(rig.press("m tab").screen::<VariationScreen>().variation.moves()[0], Down);
    assert!(screen_text(rig.press("esc t").run_coach_until_idle()).contains("Right →"));
    assert_eq!(moves(rig.press("right")), [Right]);
    assert_eq!(rig.stored_round(1).metadata.tutor_tally, TutorTally { moves: 1, stops: 1 });
}

#[test]
fn a_deliberate_second_press_plays_the_move_anyway() {
    let mut rig = stopped_rig();
    assert_eq!(moves(rig.advance_ms(600).press("down").advance_ms(150)), [Down]);
    let mut rig = stopped_rig();
    let next = rig.advance_ms(600).press("down").advance_ms(50).press("up");
    assert_eq!(moves(next.run_coach_until_idle())[0], Down);
    let click = Event::Input(Input::Action(Action::Move(Down)));
    assert_eq!(moves(stopped_rig().send(click)), [Down]);
}

#[test]
fn a_held_key_never_plays_it_whatever_its_repeat_rate() {
    for (delay, interval) in [(250, 33), (500, 90), (660, 40), (100, 100)] {
        let mut rig = stopped_rig();
        rig.advance_ms(delay);
        for _ in 0..20 {
            rig.press("down").advance_ms(interval);
        }
        assert_eq!(moves(rig.advance_ms(2000)), [], "{delay} {interval}");
        assert_eq!(rig.round().metadata.tutor_tally.stops, 1);
    }
}

#[test]
fn keys_typed_ahead_of_a_stop_are_dropped_but_quit_is_not() {
    let mut rig = with_tutor(Rig::with_board(BOARD));
    assert_eq!(moves(rig.press("down down right u q").run_coach_until_idle()), []);
    assert!(rig.unhandled_effects.contains(&Effect::Quit));

    // Left is blocked, and sets the pace of ten keys a second.
    let mut rig = with_tutor(Rig::with_board(BOARD));
    rig.press("left").advance_ms(100).press("down").run_coach_until_idle();
    assert_eq!(moves(rig.advance_ms(100).press("right").advance_ms(100).press("right")), []);
    assert_eq!(moves(rig.advance_ms(100).press("right")), [Right]);
}

#[test]
fn a_move_that_comes_before_the_rating_is_judged_and_outlasts_a_quit() {
    let mut rig = with_tutor(Rig::with_board(BOARD));
    assert!(matches!(rig.pending_coach_job, Some(CoachJob::FindSuspectMoves { .. })));
    assert_eq!(moves(rig.press("t right q")), []);
    assert_eq!(moves(rig.run_coach_until_idle()), [Right]);
    assert!(rig.unhandled_effects.contains(&Effect::Quit));
}

#[test]
fn without_the_tutor_and_in_a_sprint_the_coach_is_never_asked() {
    for mut rig in [Rig::with_board(BOARD), with_tutor(Rig::new(launch_sprint_to_128(), []))] {
        rig.press("down left up right");
        assert!(!moves(&rig).is_empty() && rig.pending_coach_job.is_none());
        assert!(!rig.round().is_assisted());
    }
}

#[test]
fn a_round_from_learn_keeps_its_tutor_after_a_restart_and_reports_its_stops() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(KEYS_TO_LEARN).press("enter left right").run_coach_until_idle();
    rig.relaunch(Launch::Menu).press("y");
    for direction in Direction::ALL.into_iter().cycle() {
        if rig.round().is_finished() {
            break;
        }
        // A second click plays a stopped move.
        for _ in 0..2 {
            rig.send(Event::Input(Input::Action(Action::Move(direction)))).run_coach_until_idle();
        }
    }
    let TutorTally { moves, stops } = rig.round().metadata.tutor_tally;
    assert!(stops > 1 && moves as usize == rig.round().game.steps() && rig.round().is_assisted());
    assert!(screen_text(&rig).contains(&format!("The tutor stopped {stops} moves")));
    assert!(rig.stored_learning().all_drills().any(|drill| drill.round == Some(1)));

    assert!(screen_text(rig.press("v").run_coach_until_idle()).contains("P play with the tutor"));
    assert!(rig.press("p").round().metadata.always_tutored && rig.round().game.steps() == 0);
    let progress = screen_text(rig.press("esc").press(KEYS_TO_LEARN).press("down enter"));
    let rate = format!(" {:.1} ", 100.0 * stops as f32 / moves as f32);
    assert!(progress.contains("Stops in 100 moves") && progress.contains(&rate), "{progress}");
}
