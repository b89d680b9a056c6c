use crate::app::screens::*;
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};

#[test]
fn a_hint_plays_nothing_and_counts_once_for_each_board() {
    let mut rig = Rig::dealt(0);
    assert!(matches!(
        rig.press("left t").run_pending_coach_job().press("t").screen::<Play>().mode,
        Mode::Hinted(_)
    ));
    assert_eq!((rig.stored(1).game.steps(), rig.stored(1).details.hints), (1, 1));
    assert!(matches!(rig.press("down").screen::<Play>().mode, Mode::Manual));
}

#[test]
fn an_answer_for_an_old_board_is_dropped() {
    let mut rig = Rig::dealt(0);
    let old = rig.press("t").job.take();
    rig.press("left t").job = old;
    assert!(matches!(rig.run_pending_coach_job().screen::<Play>().mode, Mode::AwaitingHint));
}

#[test]
fn only_the_first_autoplay_asks_and_yes_makes_the_round_practice() {
    let mut rig = Rig::dealt(0);
    assert_eq!(rig.press("p").screen::<Question>(), &Question::Autoplay);
    assert!(!rig.press("n").round().kind().is_practice());
    assert_eq!(rig.press("p y").run_pending_coach_job().round().game.steps(), 1);
    assert!(rig.stored(1).kind().is_practice());
    assert!(matches!(rig.press("p").screen::<Play>().mode, Mode::Manual));
    assert!(matches!(rig.press("p").screen::<Play>().mode, Mode::Auto { .. }));
    assert_eq!(rig.app.cx.best_score(), 0);
}

#[test]
fn autoplay_keeps_to_its_speed_and_a_move_key_takes_over() {
    let mut rig = Rig::dealt(0);
    assert_eq!(
        rig.press("p y")
            .run_pending_coach_job()
            .run_pending_coach_job()
            .pass(199)
            .round()
            .game
            .steps(),
        1
    );
    assert_eq!(rig.pass(1).round().game.steps(), 2);
    assert_eq!(
        rig.press("+ + + +")
            .run_pending_coach_job()
            .run_pending_coach_job()
            .run_pending_coach_job()
            .round()
            .game
            .steps(),
        5
    );
    assert!(matches!(rig.press("up").screen::<Play>().mode, Mode::Manual));
    assert_eq!(rig.job, None);
}

#[test]
fn autoplay_waits_at_the_win_and_goes_on_after_it() {
    let mut rig = Rig::on_board(ONE_MOVE_FROM_A_WIN);
    rig.press("p");
    while !rig.round().details.won {
        rig.run_pending_coach_job().pass(200);
    }
    rig.screen::<Win>();
    assert!(matches!(rig.press("y").screen::<Play>().mode, Mode::Auto { .. }));
}

#[test]
fn autoplay_stops_when_the_window_gets_too_small() {
    let mut rig = Rig::dealt(0);
    rig.press("p y").run_pending_coach_job().resize(20, 5).run_pending_coach_job().pass(1000);
    assert_eq!(rig.round().game.steps(), 1);
}
