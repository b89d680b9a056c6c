use crate::app::screens::*;
use crate::app::testing::Rig;
use crate::app::*;
use crate::game::testing::long_game;
use crate::rounds::Change;
use crate::rounds::testing::{fresh_round, lost_round, noon_plus_secs, play_any_move};

fn replay_screen(rig: &Rig) -> &Replay {
    rig.screen()
}

fn rig_showing_replay(steps: usize) -> Rig {
    Rig::new(Launch::Screen(Box::new(Replay::new(long_game(steps), None))), [])
}

#[test]
fn the_high_scores_open_on_the_round_just_played_and_can_hide_assisted_ones() {
    let mut rig = Rig::new(Launch::ContinueOrStart, [lost_round(1, 1), lost_round(2, 2)]);
    rig.press("left right u").lose().press("tab");
    assert_eq!(rig.screen::<ListsScreen>().selection.round.as_ref().unwrap().number, 3);
    rig.press("f");
    let rows = rig.screen::<ListsScreen>().view.rows(&rig.app.cx);
    assert_eq!(rows.iter().map(|row| row.round).collect::<Vec<_>>(), [2, 1]);
    rig.press("esc").screen::<GameOver>();
}

#[test]
fn enter_resumes_an_unfinished_round_and_replays_a_finished_one() {
    let mut unfinished = fresh_round(1, 1);
    (0..20).for_each(|turn| _ = play_any_move(&mut unfinished, turn));
    let mut rig = Rig::new(Launch::Menu, [unfinished.clone(), lost_round(2, 2)]);
    assert_eq!(replay_screen(rig.press("h enter")).round.as_ref().unwrap().number, 2);
    rig.press("esc down enter").screen::<PlayScreen>();
    assert_eq!(rig.round(), &unfinished);
}

#[test]
fn a_reopened_round_replays_its_best_finish_and_resumes_from_the_history() {
    let mut round = lost_round(1, 2);
    let steps = round.game.steps();
    (0..5).for_each(|_| _ = round.apply(&Change::Undo, noon_plus_secs(0)));
    let mut rig = Rig::new(Launch::Menu, [round]);
    assert_eq!(replay_screen(rig.press("h enter")).total_steps(), steps);
    assert_eq!(rig.press("esc tab enter").round().game.steps(), steps - 5);
}

#[test]
fn the_viewer_steps_jumps_and_stops_at_the_ends() {
    let mut rig = rig_showing_replay(200);
    let seen = ["left", "right right right", "left", "pgdn", "end", "right", "pgup", "home"]
        .map(|keys| replay_screen(rig.press(keys)).game.steps());
    assert_eq!(seen, [0, 3, 2, 12, 200, 200, 190, 0]);
}

#[test]
fn a_replay_plays_at_its_speed_pauses_and_ends() {
    let mut rig = rig_showing_replay(200);
    assert_eq!(replay_screen(rig.press("space").advance_ms(200).advance_ms(200)).game.steps(), 3);
    assert_eq!(replay_screen(rig.press("space").advance_ms(1000)).game.steps(), 3);
    rig.press("+ + + + space");
    while rig.app.next_tick_time().is_some() {
        rig.advance_ms(20);
    }
    assert_eq!((replay_screen(&rig).game.steps(), replay_screen(&rig).next_step_time), (200, None));
}

#[test]
fn taking_over_makes_a_practice_round_and_leaves_the_old_one_alone() {
    let old = lost_round(1, 2);
    let mut rig = Rig::new(Launch::Menu, [old.clone()]);
    rig.press("h enter right right right enter right");
    assert_eq!(rig.stored_round(1), old);
    let new = rig.stored_round(2);
    assert_eq!((new.kind().is_practice(), new.game.setup()), (true, old.game.setup()));
    assert_eq!((new.game.steps(), &new.game.moves()[..3]), (4, &old.game.moves()[..3]));
}

#[test]
fn v_reviews_the_selected_round_in_either_list() {
    for keys in ["h v", "h tab v"] {
        let mut rig = Rig::new(Launch::Menu, [lost_round(1, 2)]);
        assert!(rig.press(keys).run_pending_coach_job().screen::<Replay>().shows_lesson());
    }
}

#[test]
fn a_review_can_be_cancelled_and_leads_to_the_board_before_a_mistake() {
    let mut rig = Rig::with_seed(0);
    rig.lose().press("v esc").screen::<GameOver>();
    assert_eq!(rig.pending_coach_job, None);
    let mistake = replay_screen(rig.press("v").run_pending_coach_job().press("down"))
        .current_mistake()
        .unwrap()
        .clone();
    assert_eq!(replay_screen(rig.press("right right left")).game.steps(), mistake.step);
    assert_eq!(replay_screen(rig.press("left")).current_mistake(), Some(&mistake));
    assert_eq!(rig.press("enter").round().game.board(), &mistake.advice.board);
}
