//! Checks that the score lists and the menu show correct information.

use crate::store::Reply;
use jiff::SignedDuration;

use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};
use crate::app::*;
use crate::game::{Setup, Size, Tile};
use crate::rounds::testing::{lost_round, noon_plus_secs};
use crate::rounds::{Change, RoundRef};

fn launch_with_daily_seed(target_rank: u8) -> Launch {
    Launch::NewRound(Setup::with_random_start(
        Size::CLASSIC,
        Tile::from_rank(target_rank),
        20261225,
    ))
}

fn practice_flags(rig: &Rig) -> Vec<bool> {
    let mut rounds = rig.open_store().load_scores().into_rounds();
    rounds.sort_by_key(|round| round.round);
    rounds.iter().map(|round| round.practice).collect()
}

#[test]
fn a_loss_is_not_listed_as_won_after_autoplay_wins() {
    let mut rig = Rig::new(
        Launch::NewRound(Setup::with_random_start(Size::CLASSIC, Tile::from_rank(9), 1)),
        [],
    );
    let score = rig.lose().round().score();
    rig.press(&"u ".repeat(60)).press("p y");
    while !rig.round().metadata.won {
        rig.run_pending_coach_job().advance_ms(200);
    }
    let row = rig.stored_round(1).summary();
    assert_eq!((row.score, row.won, row.practice), (score, false, false));
}

#[test]
fn a_repeat_of_an_old_daily_is_practice_whatever_its_rank_or_target() {
    let first = Rig::new(Launch::Daily, []).press("left right r y").stored_round(1);
    for target in [11, 9] {
        let better = (2..15).map(|number| lost_round(number, number));
        let mut rig = Rig::new(Launch::Menu, better.chain([first.clone()]));
        for _ in 0..6 {
            rig.advance_ms(2 * 86_400_000).relaunch(Launch::Daily).press("left right");
        }
        assert!(
            rig.relaunch(launch_with_daily_seed(target))
                .press("left right")
                .round()
                .kind()
                .is_practice()
        );
    }
}

#[test]
fn the_shared_command_is_the_daily_on_its_day() {
    let mut rig = Rig::new(launch_with_daily_seed(11), []);
    assert!(rig.press("left").round().kind().daily_date().is_some());
    assert_eq!(rig.relaunch(launch_with_daily_seed(11)).round().game.steps(), 1);
    rig.lose().relaunch(launch_with_daily_seed(11)).press("left");
    assert_eq!(practice_flags(&rig), [false, true]);
}

#[test]
fn of_two_daily_challenges_dealt_at_once_the_second_to_move_is_practice() {
    let mut first = Rig::new(Launch::Daily, []);
    let mut second = first.another_window(Launch::Daily);
    first.press("left");
    assert!(second.advance_ms(10).press("left").round().kind().is_practice());
    assert_eq!((second.round().number, practice_flags(&first)), (2, vec![false, true]));
}

#[test]
fn a_round_played_with_the_clock_ahead_hides_no_later_one() {
    let year = SignedDuration::from_hours(24 * 365);
    let mut rig = Rig::new(Launch::Menu, []);
    rig.shift_wall_clock(year).relaunch(Launch::Daily).lose().shift_wall_clock(-year);
    rig.relaunch(Launch::Daily).lose().relaunch(Launch::Daily).press("left");
    assert_eq!(practice_flags(&rig), [false, false, true]);
    rig.relaunch(Launch::NewRound(Setup::classic(5))).press("left right").relaunch(Launch::Menu);
    assert_eq!(rig.continuable_round_number(), Some(4));
    assert_eq!(rig.open_store().load_scores().last_played().unwrap().round, 4);
}

#[test]
fn time_away_from_the_board_is_not_play() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.advance_ms(30_000).press("y").advance_ms(2000).press("left right esc").advance_ms(30_000);
    rig.press("y")
        .advance_ms(3000)
        .press("up down ?")
        .advance_ms(30_000)
        .press("esc")
        .advance_ms(1000)
        .press("left right");
    assert_eq!(rig.stored_round(1).metadata.played_ms, 6000);
}

#[test]
fn practice_is_offered_only_until_another_round_is_played() {
    let mut rig = Rig::with_seed(0);
    let practice =
        || Launch::NewRound(Setup::new(None, None, 1, ONE_MOVE_FROM_A_WIN.parse().ok()).unwrap());
    rig.press("left").relaunch(practice()).press("down esc");
    assert_eq!(rig.continuable_round_number(), Some(2));
    assert_eq!(rig.relaunch(Launch::ContinueOrStart).round().number, 2);
    assert_eq!(rig.press("esc r").lose().press("n").continuable_round_number(), None);
}

#[test]
fn the_menus_best_follows_another_window_when_it_comes_back_into_view() {
    let mut menu = Rig::new(Launch::Menu, []);
    let score = menu.another_window(Launch::NewRound(Setup::classic(0))).lose().round().score();
    assert_eq!(menu.press("down").app.cx.standing().best_score(), 0, "a mere key lists no folder");
    assert_eq!(menu.press("? esc").app.cx.standing().best_score(), score);
}

#[test]
fn a_long_history_with_no_lists_shows_the_menu_first_and_y_waits_for_them() {
    let mut rounds: Vec<_> = (1..=120).map(|number| lost_round(number, 1)).collect();
    rounds[119].apply(&Change::Undo, noon_plus_secs(9000));
    let rig = Rig::new(Launch::Menu, rounds);
    let (mut store, cx) = (rig.open_store(), &rig.app.cx);
    std::fs::remove_dir_all(rig.data_folder.path().join("cache")).unwrap();
    let (mut app, _) = App::new(
        Launch::ContinueOrStart,
        testing::startup_data(&mut store),
        cx.window_size,
        cx.clock.now(),
    );
    assert!(!app.has_no_pending_request() && !app.is_loading_next_screen());
    let effects = app.update(Event::Store(Reply::Scores(store.load_scores())), cx.clock.now());
    assert!(matches!(
        effects[..],
        [.., Effect::Store(Request::ResumeRound(RoundRef { number: 120, .. }))]
    ));
}

#[test]
fn a_clock_that_was_once_a_year_fast_does_not_change_which_daily_counts() {
    let year = SignedDuration::from_hours(24 * 365);
    let mut here = Rig::with_seed(1);
    here.shift_wall_clock(year)
        .play_steps(2)
        .shift_wall_clock(-year)
        .relaunch(Launch::Daily)
        .play_steps(3);
    let mut there = Rig::new(Launch::Menu, []);
    there.advance_ms(60_000).relaunch(Launch::Menu).relaunch(Launch::Daily).play_steps(5);
    let second_try = crate::rounds::Round { number: 3, ..there.stored_round(1) };
    here.open_store().write_round_file(&second_try, false).unwrap();
    let scores = here.open_store().load_scores();
    assert_eq!([2, 3].map(|number| scores.find_by_number(number).unwrap().practice), [false, true]);
}

#[test]
fn the_round_in_play_takes_a_new_number_when_a_sync_brings_an_earlier_one_with_its_own() {
    let mut rig = Rig::with_seed(1);
    rig.play_steps(2).open_store().write_round_file(&lost_round(1, 9), false).unwrap();
    rig.press("esc h esc y").play_steps(2);
    assert_eq!((rig.round().number, rig.stored_round(2).game.steps()), (2, 4));
    assert_eq!(rig.stored_round(1).score(), lost_round(1, 9).score());
}
