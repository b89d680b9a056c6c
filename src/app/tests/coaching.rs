//! Tests for the tutor, and for the variation (sequence of moves) that explains a hint.

use super::drawing::screen_text;
use crate::app::Launch;
use crate::app::screens::*;
use crate::app::testing::{MERGE_CHAIN_BOARD, Rig};
use crate::app::tutor::{self, NoteSubject};
use crate::game::Direction;
use crate::settings::Setting;

fn enable_tutor(mut rig: Rig) -> Rig {
    rig.app.cx.prefs.apply(Setting::Tutor(true));
    rig
}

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

#[test]
fn the_tutor_speaks_after_a_blunder_only_when_it_is_on_and_counts_as_an_assist() {
    for is_on in [false, true] {
        let mut rig = Rig::with_board("8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0");
        rig.app.cx.prefs.apply(Setting::Tutor(is_on));
        assert_eq!(rig.press("down").round().game.steps(), 1);
        assert_eq!(tutor::current_note(&rig.run_pending_coach_job().app.cx).is_some(), is_on);
        assert_eq!(
            (rig.stored_round(1).is_assisted(), rig.stored_round(1).metadata.hints),
            (is_on, 0)
        );
        if is_on {
            let trap = &rig.press("m tab").screen::<VariationScreen>().variation;
            assert_eq!(trap.moves()[0], Direction::Down);
            rig.press("esc");
        }
        assert!(tutor::current_note(&rig.press("u").app.cx).is_none());
    }
}

#[test]
fn the_tutor_remembers_what_it_has_said_across_a_relaunch() {
    let mut rig =
        enable_tutor(Rig::with_board("8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0"));
    let first =
        tutor::current_note(&rig.press("down").run_pending_coach_job().app.cx).unwrap().subject;
    rig.press("u").relaunch(Launch::Menu).press("y");
    let mut rig = enable_tutor(rig);
    assert_eq!(rig.press("down").run_pending_coach_job().round().metadata.undos, 1);
    assert_ne!(tutor::current_note(&rig.app.cx).map(|note| note.subject), Some(first));
}

#[test]
fn the_tutor_warns_of_traps_and_habits_but_never_twice_and_at_most_once_in_thirty_moves() {
    let (mut traps, mut habits) = (0, 0);
    for seed in 0..6 {
        let (mut rig, mut last, mut said) = (enable_tutor(Rig::with_seed(seed)), None, Vec::new());
        for direction in Direction::ALL.into_iter().cycle() {
            let steps = rig.round().game.steps();
            if rig.press(direction.name()).run_pending_coach_job().round().is_finished() {
                break;
            }
            let note =
                tutor::current_note(&rig.app.cx).filter(|_| rig.round().game.steps() > steps);
            let Some(note) = note else { continue };
            if let NoteSubject::Trap(_) = note.subject {
                assert_eq!(note.mistake.advice.board, *rig.round().game.board());
                traps += 1;
            }
            habits += usize::from(matches!(note.subject, NoteSubject::Habit(_)));
            assert!(!said.contains(&note.subject) && screen_text(&rig).contains("M show me"));
            said.push(note.subject);
            assert!(last.replace(steps).is_none_or(|last| steps - last >= 30));
        }
    }
    assert!(traps > 0 && habits > 0, "{traps} traps, {habits} habits");
}
