//! Checks that every key press and result applies to the round that the player sees.

use super::drawing::screen_text;
use crate::app::screens::{ListsScreen, Menu, PlayScreen, Replay};
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};
use crate::app::{Event, Launch};
use crate::game::{Setup, Size, Tile};
use crate::rounds::testing::{fresh_round, lost_round, play_any_move};
use crate::rounds::{Change, Round};

/// Returns a rig that was restarted at the menu after 30 steps of round 1.
fn rig_with_unfinished_round() -> Rig {
    let mut rig = Rig::with_seed(0);
    rig.play_steps(30).relaunch(Launch::Menu);
    rig
}

/// Returns another player's round, also numbered 1. It began earlier than the test's own round 1,
/// so it keeps the number when the two clash.
fn other_players_earlier_round() -> Round {
    let mut round = fresh_round(1, 9);
    round.metadata.name = "bob".into();
    play_any_move(&mut round, 0);
    round
}

#[test]
fn y_continues_the_round_on_offer_after_a_sync_has_taken_its_number() {
    let mut rig = rig_with_unfinished_round();
    assert!(screen_text(&rig).contains("Continue round 1?"));
    rig.open_store().write_round_file(&other_players_earlier_round(), false).unwrap();
    rig.press("y").play_steps(2);
    assert_eq!((rig.round().number, rig.round().game.steps()), (2, 32));
    assert_eq!(
        (rig.stored_round(1), rig.stored_round(2).game.steps()),
        (other_players_earlier_round(), 32)
    );
}

#[test]
fn a_list_replays_reviews_and_deletes_its_own_round_after_a_sync_has_taken_the_number() {
    for keys in ["enter", "v space", "x y"] {
        let mut rig = Rig::with_seed(0);
        let steps = rig.lose().round().game.steps();
        rig.relaunch(Launch::Menu).press("h");
        rig.open_store().write_round_file(&other_players_earlier_round(), false).unwrap();
        for key in keys.split(' ') {
            rig.press(key).run_pending_coach_job();
        }
        if keys == "x y" {
            let rounds = rig.open_store().load_scores().into_rounds();
            assert_eq!(Vec::from_iter(rounds.iter().map(|round| round.name.as_str())), ["bob"]);
        } else {
            assert_eq!(rig.screen::<Replay>().total_steps(), steps, "{keys}");
        }
    }
}

#[test]
fn the_selection_stays_on_its_round_when_that_gets_a_new_number() {
    let mut rig = Rig::with_seed(0);
    let steps = rig.lose().round().game.steps();
    rig.relaunch(Launch::Menu).press("h tab home");
    rig.open_store().write_round_file(&other_players_earlier_round(), false).unwrap();
    rig.press("? esc").screen::<ListsScreen>();
    assert_eq!(rig.press("enter").screen::<Replay>().total_steps(), steps);
}

#[test]
fn deleting_the_round_drops_its_win_its_question_and_its_hint() {
    for keys in ["left", "down r", "down t"] {
        let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
        // Do what the command `delete 1` does in line mode.
        rig.press(keys).run_pending_coach_job().app.cx.play().update_score_entry();
        rig.send(Event::Launch(Launch::ConfirmDelete(1)));
        rig.press("y").screen::<Menu>();
        assert!(screen_text(&rig).contains("Start a new round?"), "{keys}");
    }
}

#[test]
fn a_hint_in_a_replay_counts_only_on_the_live_board_of_an_unfinished_round() {
    let mut rig = rig_with_unfinished_round();
    assert!(rig.press("h v").run_pending_coach_job().screen::<Replay>().is_review);
    assert_eq!(rig.press("space home t").run_pending_coach_job().stored_round(1).metadata.hints, 0);
    assert_eq!(
        rig.press("end t")
            .run_pending_coach_job()
            .press("t")
            .run_pending_coach_job()
            .stored_round(1)
            .metadata
            .hints,
        1
    );
    rig.screen::<Replay>();
    rig.press("esc esc esc y t").screen::<PlayScreen>();
    assert_eq!(rig.stored_round(1).metadata.hints, 1, "the same board is one hint");
}

#[test]
fn the_menus_best_is_for_the_shape_of_the_round_on_offer() {
    let mut rig = Rig::with_seed(0);
    let score = rig.play_steps(50).round().score();
    let five_by_five = Setup::with_random_start(Size::square(5), Tile::from_rank(11), 1);
    let menu =
        screen_text(rig.relaunch(Launch::NewRound(five_by_five)).play_steps(2).press("r y esc"));
    assert!(menu.contains("Continue round 1?"), "{menu}");
    assert!(menu.contains(&format!("Best {score}")) && !menu.contains("5x5"), "{menu}");
}

#[test]
fn the_unassisted_score_is_the_score_at_the_first_assist() {
    for assist in ["t", "u"] {
        let mut rig = Rig::new(Launch::NewRound(Setup::classic(0)), [lost_round(1, 1)]);
        let clean_score = rig.play_steps(40).round().score();
        rig.press(assist).play_steps(10).press("t u").lose();
        assert_eq!(rig.stored_round(2).summary().unassisted_score, Some(clean_score));
        let list = screen_text(rig.press("tab f"));
        let has_it = |row: &str| row.split_whitespace().any(|word| word == clean_score.to_string());
        assert!(
            list.lines().any(has_it)
                && rig.screen::<ListsScreen>().view.rows(&rig.app.cx).len() == 2,
            "{list}"
        );
    }
    let mut round = lost_round(1, 1);
    let finish = round.score();
    round.apply(&Change::Undo, round.metadata.last_change);
    assert_eq!(round.summary().unassisted_score, Some(finish));
}
