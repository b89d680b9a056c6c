//! Tests for sprints, which are timed races to a target tile.

use std::time::Duration;

use jiff::SignedDuration;

use super::drawing::screen_text;
use crate::app::screens::*;
use crate::app::testing::{KEYS_TO_SPRINT, Rig};
use crate::app::*;
use crate::game::{Setup, Size, Tile};
use crate::rounds::{RoundKind, RoundSummary};
use crate::text::{format_time_gap, format_time_with_tenths};

pub fn launch_sprint_to_128() -> Launch {
    Launch::Sprint(Setup::with_random_start(Size::CLASSIC, Tile::from_rank(7), 1))
}

fn stored_summaries(rig: &Rig) -> Vec<RoundSummary> {
    rig.open_store().load_scores().into_rounds()
}

#[test]
fn a_second_race_has_splits_against_the_first_and_both_are_listed_in_order() {
    let mut rig = Rig::new(launch_sprint_to_128(), []);
    let slow = rig.play_until_finished(500).round().summary();
    let [to_64, to_128_ms] =
        [6, 7].map(|rank| slow.ms_to_make_tile(Tile::from_rank(rank)).unwrap());
    assert!(
        screen_text(rig.advance_ms(1000))
            .contains(&format!("64  {}", format_time_with_tenths(to_64)))
    );
    assert!(
        screen_text(rig.relaunch(launch_sprint_to_128()))
            .contains(&format!("Best {}", format_time_with_tenths(to_128_ms)))
    );

    let shown = screen_text(rig.play_until_finished(200).advance_ms(1000));
    for (tile, slow_ms) in [(64, to_64), (128, to_128_ms)] {
        let own_ms = slow_ms * 2 / 5;
        let split = format!(
            "{tile} {} -{}",
            format_time_with_tenths(own_ms),
            format_time_gap((slow_ms - own_ms) / 100)
        );
        assert!(
            Vec::from_iter(shown.split_whitespace()).join(" ").contains(&split),
            "{split}\n{shown}"
        );
    }
    assert!(shown.contains("A new best!"));
    assert!(
        screen_text(rig.relaunch(launch_sprint_to_128()).play_until_finished(300).advance_ms(1000))
            .contains("Rank 2 of 3")
    );

    rig.relaunch(Launch::Menu).press("h right");
    let rows = rig.screen::<ListsScreen>().view.rows(&rig.app.cx);
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.round)), [2, 3, 1]);
}

#[test]
fn the_clock_starts_at_the_first_move_and_never_pauses() {
    let mut rig = Rig::new(launch_sprint_to_128(), []);
    assert_eq!(rig.advance_ms(60_000).app.next_tick_time(), None);
    rig.press("left up down right").advance_ms(1050);
    assert_eq!(rig.app.next_tick_time(), Some(Duration::from_millis(61_100)));
    rig.press("?")
        .advance_ms(600_000)
        .shift_wall_clock(SignedDuration::from_hours(-5))
        .press("esc");
    assert!(screen_text(&rig).contains("10:01.0"));
    assert_eq!(rig.play_until_finished(0).advance_ms(2000).app.next_tick_time(), None);
    assert_eq!(stored_summaries(&rig)[0].ms_to_win(), Some(601_050));
}

#[test]
fn there_is_no_help_and_a_try_that_is_abandoned_or_lost_leaves_no_row() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(KEYS_TO_SPRINT).press("left right u t p");
    let steps = rig.round().game.steps();
    assert!(steps > 0 && !rig.round().is_assisted() && rig.pending_coach_job.is_none());
    rig.press("r").screen::<SprintScreen>();
    assert_eq!(
        (rig.round().number, rig.round().game.steps(), rig.app.next_tick_time()),
        (1, 0, None)
    );
    assert!(!rig.lose().round().metadata.won);
    rig.press("u").screen::<GameOver>();
    rig.press("y left right esc").relaunch(Launch::Menu);
    assert_eq!(stored_summaries(&rig), []);
}

#[test]
fn sprints_stay_out_of_the_scores_the_statistics_and_what_the_menu_deals() {
    let mut rig = Rig::new(launch_sprint_to_128(), []);
    rig.play_until_finished(100).press("esc");
    assert_eq!(rig.app.cx.standing().best_score(), 0);
    assert!(screen_text(rig.press("h left")).contains("No 4x4 rounds yet"));
    assert!(screen_text(rig.press("tab")).contains("sprint"));
    assert!(screen_text(rig.press("tab")).contains("No 4x4 rounds yet"));
    let round = rig.press("esc y").round();
    assert_eq!((round.kind(), round.game.setup().target().value()), (RoundKind::Standard, 2048));
}

#[test]
fn q_and_esc_ask_first_while_the_clock_runs_on() {
    for (key, quits) in [("q", true), ("esc", false)] {
        let mut rig = Rig::new(launch_sprint_to_128(), []);
        let shown = screen_text(rig.press("left up").press(key).press("q left").advance_ms(3000));
        assert!(shown.contains("(Y/N)") && shown.contains("0:03.0"), "{shown}");
        assert_eq!(rig.press("n").unhandled_effects, []);
        assert_eq!(rig.press("right").round().game.steps(), 3);
        rig.press(key).press("y");
        assert_eq!(rig.unhandled_effects == [Effect::Quit], quits);
        assert_eq!(screen_text(&rig).contains("Start a new round?"), !quits);
    }
}

#[test]
fn ctrl_c_quits_a_sprint_at_once_and_so_does_q_before_the_first_move() {
    for keys in ["left up ctrl-c", "left up q ctrl-c", "q"] {
        assert_eq!(
            Rig::new(launch_sprint_to_128(), []).press(keys).unhandled_effects,
            [Effect::Quit],
            "{keys}"
        );
    }
}

#[test]
fn q_in_the_help_leads_back_to_the_race() {
    let mut rig = Rig::new(launch_sprint_to_128(), []);
    rig.press("left up ? q").screen::<SprintScreen>();
    assert_eq!(rig.unhandled_effects, []);
}

#[test]
fn the_menu_starts_the_last_sprint_at_once_and_c_changes_it_only_before_the_first_move() {
    let target = |rig: &Rig| rig.round().game.setup().target().value();
    let mut rig = Rig::new(launch_sprint_to_128(), []);
    rig.play_until_finished(100).relaunch(Launch::Menu);
    assert!(screen_text(&rig).contains("128 in 0:0"));
    rig.press(KEYS_TO_SPRINT).screen::<SprintScreen>();
    assert_eq!(target(&rig), 128);
    assert_eq!(target(rig.press("c + enter")), 256);
    rig.press("left up c").screen::<SprintScreen>();
    assert_eq!(target(rig.press("esc y").press(KEYS_TO_SPRINT)), 256);
}

#[test]
fn a_sprint_gives_the_recent_average_and_its_time_in_the_history() {
    let sprint = || Launch::Sprint(Setup::with_random_start(Size::CLASSIC, Tile::from_rank(5), 1));
    let mut rig = Rig::new(sprint(), []);
    let first = rig.play_until_finished(100).round().metadata.played_ms;
    let second = rig.relaunch(sprint()).play_until_finished(300).round().metadata.played_ms;
    assert!(
        screen_text(&rig)
            .contains(&format!("last 2: {}", format_time_with_tenths((first + second) / 2)))
    );
    assert!(screen_text(rig.press("tab tab")).contains(&format_time_with_tenths(first)));
}
