//! Checks that every key press and result applies to the round that the player sees.

use super::drawing::text;
use crate::app::screens::{Lists, Menu, Play, Replay};
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};
use crate::app::{Event, Launch};
use crate::game::{Setup, Size, Tile};
use crate::rounds::testing::{fresh_round, lost_round, play_any_move};
use crate::rounds::{Change, Round};

/// Returns a rig that was restarted at the menu after 30 steps of round 1.
fn with_an_unfinished_round() -> Rig {
    let mut rig = Rig::dealt(0);
    rig.play(30).relaunch(Launch::Menu);
    rig
}

/// Returns another player's round 1, which began earlier and so keeps that number in a conflict.
fn earlier_round() -> Round {
    let mut round = fresh_round(1, 9);
    round.details.name = "bob".into();
    play_any_move(&mut round, 0);
    round
}

#[test]
fn y_continues_the_round_on_offer_after_a_sync_has_taken_its_number() {
    let mut rig = with_an_unfinished_round();
    assert!(text(&rig).contains("Continue round 1?"));
    rig.store().write_round_file(&earlier_round(), false).unwrap();
    rig.press("y").play(2);
    assert_eq!((rig.round().number, rig.round().game.steps()), (2, 32));
    assert_eq!((rig.stored(1), rig.stored(2).game.steps()), (earlier_round(), 32));
}

#[test]
fn a_list_replays_reviews_and_deletes_its_own_round_after_a_sync_has_taken_the_number() {
    for keys in ["enter", "v space", "x y"] {
        let mut rig = Rig::dealt(0);
        let steps = rig.lose().round().game.steps();
        rig.relaunch(Launch::Menu).press("h");
        rig.store().write_round_file(&earlier_round(), false).unwrap();
        for key in keys.split(' ') {
            rig.press(key).run_pending_coach_job();
        }
        if keys == "x y" {
            let rounds = rig.store().scores().into_rounds();
            assert_eq!(Vec::from_iter(rounds.iter().map(|round| round.name.as_str())), ["bob"]);
        } else {
            assert_eq!(rig.screen::<Replay>().length(), steps, "{keys}");
        }
    }
}

#[test]
fn the_selection_stays_on_its_round_when_that_gets_a_new_number() {
    let mut rig = Rig::dealt(0);
    let steps = rig.lose().round().game.steps();
    rig.relaunch(Launch::Menu).press("h tab home");
    rig.store().write_round_file(&earlier_round(), false).unwrap();
    rig.press("? esc").screen::<Lists>();
    assert_eq!(rig.press("enter").screen::<Replay>().length(), steps);
}

#[test]
fn deleting_the_round_drops_its_win_its_question_and_its_hint() {
    for keys in ["left", "down r", "down t"] {
        let mut rig = Rig::on_board(ONE_MOVE_FROM_A_WIN);
        // Do what the command `delete 1` does in line mode.
        rig.press(keys).run_pending_coach_job().app.cx.update_scores();
        rig.send(Event::Launch(Launch::Delete(1)));
        rig.press("y").screen::<Menu>();
        assert!(text(&rig).contains("Start a new round?"), "{keys}");
    }
}

#[test]
fn a_hint_in_a_replay_counts_only_on_the_live_board_of_an_unfinished_round() {
    let mut rig = with_an_unfinished_round();
    assert!(rig.press("h v").run_pending_coach_job().screen::<Replay>().is_review);
    assert_eq!(rig.press("space home t").run_pending_coach_job().stored(1).details.hints, 0);
    assert_eq!(
        rig.press("end t")
            .run_pending_coach_job()
            .press("t")
            .run_pending_coach_job()
            .stored(1)
            .details
            .hints,
        1
    );
    rig.screen::<Replay>();
    rig.press("esc esc esc y t").screen::<Play>();
    assert_eq!(rig.stored(1).details.hints, 1, "the same board is one hint");
}

#[test]
fn the_menus_best_is_for_the_shape_of_the_round_on_offer() {
    let mut rig = Rig::dealt(0);
    let score = rig.play(50).round().score();
    let five_by_five = Setup::dealt(Size::square(5), Tile::of_rank(11), 1);
    let menu = text(rig.relaunch(Launch::New(five_by_five)).play(2).press("esc"));
    assert!(menu.contains("Continue round 1?"), "{menu}");
    assert!(menu.contains(&format!("Best {score}")) && !menu.contains("5x5"), "{menu}");
}

#[test]
fn the_unassisted_score_is_the_score_at_the_first_assist() {
    for assist in ["t", "u"] {
        let mut rig = Rig::new(Launch::New(Setup::classic(0)), [lost_round(1, 1)]);
        let clean_score = rig.play(40).round().score();
        rig.press(assist).play(10).press("t u").lose();
        assert_eq!(rig.stored(2).summary().unassisted_score, Some(clean_score));
        let list = text(rig.press("enter f"));
        let has_it = |row: &str| row.split_whitespace().any(|word| word == clean_score.to_string());
        assert!(
            list.lines().any(has_it) && rig.screen::<Lists>().view.rows(&rig.app.cx).len() == 2,
            "{list}"
        );
    }
    let mut round = lost_round(1, 1);
    let finish = round.score();
    round.apply(&Change::Undo, round.details.last_change);
    assert_eq!(round.summary().unassisted_score, Some(finish));
}
