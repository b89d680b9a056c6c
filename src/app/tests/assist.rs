use crate::app::screens::*;
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};

#[test]
fn a_hint_plays_nothing_and_counts_once_for_each_board() {
    let mut rig = Rig::with_seed(0);
    assert!(matches!(
        rig.press("left t").run_pending_coach_job().press("t").screen::<PlayScreen>().mode,
        PlayMode::ShowingHint(_)
    ));
    assert_eq!((rig.stored_round(1).game.steps(), rig.stored_round(1).metadata.hints), (1, 1));
    assert!(matches!(rig.press("down").screen::<PlayScreen>().mode, PlayMode::Manual));
}

#[test]
fn an_answer_for_an_old_board_is_dropped() {
    let mut rig = Rig::with_seed(0);
    let old = rig.press("t").pending_coach_job.take();
    rig.press("left t").pending_coach_job = old;
    assert!(matches!(
        rig.run_pending_coach_job().screen::<PlayScreen>().mode,
        PlayMode::AwaitingHint
    ));
}

#[test]
fn only_the_first_autoplay_asks_and_yes_makes_the_round_practice() {
    let mut rig = Rig::with_seed(0);
    assert_eq!(rig.press("p").screen::<RoundConfirmation>(), &RoundConfirmation::Autoplay);
    assert!(!rig.press("n").round().kind().is_practice());
    assert_eq!(rig.press("p y").run_pending_coach_job().round().game.steps(), 1);
    assert!(rig.stored_round(1).kind().is_practice());
    assert!(matches!(rig.press("p").screen::<PlayScreen>().mode, PlayMode::Manual));
    assert!(matches!(rig.press("p").screen::<PlayScreen>().mode, PlayMode::Autoplay { .. }));
    assert_eq!(rig.app.cx.standing().best_score(), 0);
}

#[test]
fn autoplay_keeps_to_its_speed_and_a_move_key_takes_over() {
    let mut rig = Rig::with_seed(0);
    assert_eq!(
        rig.press("p y")
            .run_pending_coach_job()
            .run_pending_coach_job()
            .advance_ms(199)
            .round()
            .game
            .steps(),
        1
    );
    assert_eq!(rig.advance_ms(1).round().game.steps(), 2);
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
    assert!(matches!(rig.press("up").screen::<PlayScreen>().mode, PlayMode::Manual));
    assert_eq!(rig.pending_coach_job, None);
}

#[test]
fn autoplay_waits_at_the_win_and_goes_on_after_it() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    rig.press("p");
    while !rig.round().metadata.won {
        rig.run_pending_coach_job().advance_ms(200);
    }
    rig.screen::<WinScreen>();
    assert!(matches!(rig.press("y").screen::<PlayScreen>().mode, PlayMode::Autoplay { .. }));
}

#[test]
fn autoplay_stops_when_the_window_gets_too_small() {
    let mut rig = Rig::with_seed(0);
    rig.press("p y").run_pending_coach_job().resize(20, 5).run_pending_coach_job().advance_ms(1000);
    assert_eq!(rig.round().game.steps(), 1);
}
