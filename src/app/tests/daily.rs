//! The daily challenge: its day, its streak and its calendar.

use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::{Date, date};
use jiff::tz::{self, TimeZone};

use super::drawing::screens::rig_after_three_dailies;
use super::drawing::{render_frame, screen_text};
use crate::app::Launch;
use crate::app::screens::{DailyCalendar, PlayScreen, Replay};
use crate::app::testing::Rig;
use crate::game::Direction::{Left, Right};
use crate::rounds::RoundKind;
use crate::rounds::testing::lost_round;

/// Leads to a day on which the first move can be to the right.
const A_DAY: SignedDuration = SignedDuration::from_hours(24);

fn los_angeles() -> TimeZone {
    TimeZone::posix("PST8PDT,M3.2.0,M11.1.0").unwrap()
}

fn tokyo() -> TimeZone {
    TimeZone::fixed(tz::offset(9))
}

/// Plays the daily challenge at each of `times`, and returns the seeds of those rounds.
fn play_daily_at_times(rig: &mut Rig, times: &[&str], zone: fn() -> TimeZone) -> Vec<u64> {
    let play = |time: &&str| {
        rig.relaunch_at_time(time, zone).press("d").lose().round().game.setup().seed()
    };
    times.iter().map(play).collect()
}

fn streak(rig: &Rig) -> usize {
    rig.app.cx.records.results().daily_attempts().current_streak(rig.app.cx.clock.today())
}

fn selected_date(rig: &Rig) -> Date {
    rig.screen::<DailyCalendar>().selected_date
}

#[test]
fn monday_morning_and_tuesday_evening_in_los_angeles_are_a_streak() {
    let mut rig = Rig::new(Launch::Menu, []);
    let seeds = play_daily_at_times(
        &mut rig,
        &["2026-12-21T08:00-08:00", "2026-12-22T22:00-08:00"],
        los_angeles,
    );
    assert_eq!((seeds, streak(&rig)), (vec![20261221, 20261222], 2));
    assert_eq!(streak(rig.relaunch_at_time("2026-12-23T23:59-08:00", los_angeles)), 2);
    assert_eq!(streak(rig.relaunch_at_time("2026-12-24T00:00-08:00", los_angeles)), 0);
}

#[test]
fn a_streak_outlasts_both_changes_of_daylight_saving() {
    let spring = ["2026-03-07T23:30-08:00", "2026-03-08T23:30-07:00", "2026-03-09T00:10-07:00"];
    let autumn = ["2026-10-31T00:10-07:00", "2026-11-01T23:50-08:00", "2026-11-02T23:50-08:00"];
    for times in [spring, autumn] {
        let mut rig = Rig::new(Launch::Menu, []);
        play_daily_at_times(&mut rig, &times, los_angeles);
        assert_eq!(streak(&rig), 3, "{times:?}");
    }
}

#[test]
fn a_change_of_zone_keeps_the_streak_and_gives_no_second_try() {
    let mut rig = Rig::new(Launch::Menu, []);
    play_daily_at_times(&mut rig, &["2026-12-21T09:00+09:00", "2026-12-22T06:00+09:00"], tokyo);
    // Ten hours later, it is still the 21st in Los Angeles.
    rig.relaunch_at_time("2026-12-21T23:00-08:00", los_angeles).press("d");
    assert_eq!((selected_date(&rig), streak(&rig)), (date(2026, 12, 21), 2));
    assert_eq!(selected_date(rig.press("right right")), date(2026, 12, 22));
    rig.relaunch_at_time("2026-12-22T10:00-08:00", los_angeles)
        .press("d")
        .screen::<DailyCalendar>();
    play_daily_at_times(&mut rig, &["2026-12-23T20:00-08:00"], los_angeles);
    play_daily_at_times(&mut rig, &["2026-12-24T23:00+09:00"], tokyo);
    assert_eq!(streak(&rig), 4);
}

/// Returns a rig that shows the calendar on the 25th, with the 20th, 21st, 22nd and 25th played.
fn rig_on_daily_calendar() -> Rig {
    let mut rig = Rig::new(Launch::Menu, []);
    let times = [20, 21, 22, 25].map(|day| format!("2026-12-{day}T22:00+09:00"));
    play_daily_at_times(&mut rig, &times.each_ref().map(String::as_str), tokyo);
    rig.press("m");
    rig
}

#[test]
fn the_calendar_has_the_figures_and_each_played_day_in_its_tiles_colour() {
    let rig = rig_on_daily_calendar();
    let rounds = rig.open_store().load_scores().into_rounds();
    let average = rounds.iter().map(|round| round.score).sum::<u64>() / 4;
    let shown = Vec::from_iter(screen_text(&rig).split_whitespace()).join(" ");
    let score = format!("Score {}", rig.round().score());
    for words in [
        &score,
        "Streak 1",
        "Longest streak 3",
        &format!("Average {average}"),
        "in 2 h",
        "December 2026",
    ] {
        assert!(shown.contains(words), "{words}\n{}", screen_text(&rig));
    }
    let (buffer, tile_color) = (
        render_frame(&rig).0,
        rig.app.cx.prefs.palette().tile_colors(rig.round().game.board().max_tile()).0,
    );
    assert_eq!(buffer.content.iter().find(|cell| cell.symbol() == "[").unwrap().bg, tile_color);
}

#[test]
fn the_arrows_cross_days_and_months_but_stop_at_today() {
    let mut rig = rig_on_daily_calendar();
    let days = ["right", "left", "up up up up", "pgup", "pgdn pgdn down"]
        .map(|keys| selected_date(rig.press(keys)));
    let expected = [(12, 25), (12, 24), (11, 26), (10, 26), (12, 25)];
    assert_eq!(days, expected.map(|(month, day)| date(2026, month, day)));
}

#[test]
fn a_played_day_is_replayed_and_reviewed_and_a_missed_one_is_practice() {
    let mut rig = rig_on_daily_calendar();
    assert_eq!(rig.press("left left left enter").screen::<Replay>().game.setup().seed(), 20261222);
    assert!(rig.press("esc v").screen::<Replay>().is_review);
    rig.press("esc right enter").screen::<PlayScreen>();
    assert_eq!(rig.round().kind(), RoundKind::Practice(Some(date(2026, 12, 23))));
    assert!(screen_text(rig.lose().press("m")).contains("Not played"));
    assert_eq!(rig.app.cx.records.results().daily_attempts().longest_streak(), 3);
}

#[test]
fn the_result_and_the_calendar_list_every_player_and_mark_assists() {
    let mut rig = rig_after_three_dailies();
    for shown in [screen_text(&rig), screen_text(rig.press("m"))] {
        let row_of = |name| shown.lines().find(|line| line.contains(name)).unwrap();
        assert_eq!(
            ["ada", "sam", "mei"].map(|name| row_of(name).contains('*')),
            [false, true, false]
        );
        assert!(shown.contains("* 2 undos"), "{shown}");
    }
}

#[test]
fn a_daily_is_ranked_among_that_days_results_alone() {
    let mut rig = Rig::new(Launch::Menu, (1..=5).map(|number| lost_round(number, number)));
    assert!(!screen_text(rig.press("d").lose()).contains("Rank"));
    assert!(
        screen_text(rig.press("n").switch_player("sam").press("d").lose()).contains("Rank 2 of 2")
    );
}

#[test]
fn the_menu_and_the_calendar_wake_at_midnight() {
    let mut rig = rig_on_daily_calendar();
    for keys in ["", "esc esc"] {
        let wait = rig.press(keys).app.next_tick_time().unwrap() - rig.app.cx.clock.uptime();
        assert_eq!(rig.app.cx.clock.wall() + wait, "2026-12-26T00:00+09:00".parse().unwrap());
    }
    assert!(screen_text(rig.advance_ms(2 * 3_600_000)).contains("new today"));
    assert!(
        rig.app.next_tick_time().unwrap() - rig.app.cx.clock.uptime() > Duration::from_hours(23)
    );
}

#[test]
fn holding_d_in_the_menu_plays_no_move() {
    for (delay, interval) in [(0, 0), (30, 30), (250, 33), (660, 40), (500, 90)] {
        let mut rig = Rig::new(Launch::Menu, []);
        rig.shift_wall_clock(A_DAY).press("d").advance_ms(delay);
        (0..30).for_each(|_| _ = rig.press("d").advance_ms(interval));
        assert_eq!(rig.advance_ms(200).round().game.steps(), 0, "{delay} {interval}");
        assert_eq!(rig.press("d").round().game.moves(), [Right]);
    }
}

#[test]
fn a_second_press_of_the_key_that_opened_a_screen_counts() {
    let mut rig = Rig::new(Launch::Menu, []);
    assert_eq!(
        rig.shift_wall_clock(A_DAY)
            .press("d")
            .advance_ms(400)
            .press("d")
            .advance_ms(150)
            .round()
            .game
            .moves(),
        [Right]
    );
    let mut rig = Rig::new(Launch::Menu, []);
    assert_eq!(
        rig.shift_wall_clock(A_DAY).press("d").advance_ms(400).press("d left").round().game.moves(),
        [Right, Left]
    );
}

#[test]
fn practising_a_day_leaves_its_unfinished_ranked_try_alone() {
    let mut rig = Rig::new(Launch::Daily, []);
    rig.play_steps(5).relaunch_at_time("2026-12-26T12:00Z", || TimeZone::UTC);
    rig.press("d").lose().press("m left r");
    assert_eq!(
        (rig.round().kind(), rig.round().game.steps()),
        (RoundKind::Practice(Some(date(2026, 12, 25))), 0)
    );
    assert_eq!(rig.press("esc d left enter").round().kind(), RoundKind::Daily(date(2026, 12, 25)));
}
