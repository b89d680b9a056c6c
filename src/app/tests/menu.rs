//! Checks that the menu describes what `Y` will do, and offers the round that the player expects.

use jiff::SignedDuration;

use super::drawing::screen_text;
use crate::app::Launch;
use crate::app::testing::{KEYS_TO_CUSTOM_GAME, KEYS_TO_DAILY, Rig};
use crate::game::{Setup, Size};
use crate::settings::Setting;

fn rig_at_menu_after_50_steps() -> Rig {
    let mut rig = Rig::with_seed(0);
    rig.play_steps(50).press("esc");
    rig
}

#[test]
fn a_round_that_was_left_is_offered_with_its_score_after_others_are_finished() {
    let mut rig = rig_at_menu_after_50_steps();
    let score = rig.round().score();
    rig.press(KEYS_TO_DAILY).lose().press("y").lose().press("n");
    for _ in ["at once", "after a relaunch"] {
        let menu = screen_text(&rig);
        assert!(menu.contains("Continue round 1? (Y/N)"), "{menu}");
        assert!(
            menu.contains(&format!("4x4 · Score {score} · ")) && menu.contains("today"),
            "{menu}"
        );
        rig.relaunch(Launch::Menu);
    }
    assert_eq!(rig.press("y").round().score(), score);
}

#[test]
fn a_short_round_is_offered_only_until_another_is_played() {
    let mut rig = rig_at_menu_after_50_steps();
    assert_eq!(rig.press("r").play_steps(8).press("esc").continuable_round_number(), Some(2));
    assert_eq!(rig.relaunch(Launch::Menu).continuable_round_number(), Some(2));
    assert_eq!(rig.press("r").play_steps(25).press("esc").continuable_round_number(), Some(3));
    assert_eq!(rig.press("y").lose().press("n").continuable_round_number(), Some(1));
    assert_eq!(rig.press("y").lose().press("n").continuable_round_number(), None);
}

#[test]
fn a_round_that_is_open_in_another_window_gives_way_to_the_next() {
    let mut rig = rig_at_menu_after_50_steps();
    rig.press("r").play_steps(25);
    assert_eq!(rig.another_window(Launch::Menu).continuable_round_number(), Some(1));
}

#[test]
fn the_menu_names_what_y_deals_and_r_leads_back_to_4x4() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(KEYS_TO_CUSTOM_GAME).press("up up left left enter");
    rig.lose();
    let menu = screen_text(rig.relaunch(Launch::Menu));
    let lines: Vec<_> = menu.lines().map(str::trim).collect();
    assert!(
        lines.windows(2).any(|pair| pair == ["Start a new round? (Y/N)", "2x2 to 16"]),
        "{menu}"
    );
    assert!(
        lines.iter().any(|line| line.starts_with("New round") && line.ends_with("4x4 to 2048"))
    );
    assert_eq!(rig.press("y").round().game.setup().size(), Size::square(2));
    let setup = *rig.press("esc r").round().game.setup();
    assert_eq!(setup, Setup::classic(setup.seed()));
}

#[test]
fn a_new_round_is_offered_once() {
    assert_eq!(
        screen_text(&Rig::new(Launch::Menu, [])).to_lowercase().matches("new round").count(),
        1
    );
    assert!(screen_text(&rig_at_menu_after_50_steps()).contains("New round"));
}

#[test]
fn the_menu_and_the_result_show_the_daily_and_its_streak() {
    let daily_row = |rig: &Rig| {
        let row = screen_text(rig)
            .lines()
            .find(|row| row.contains("Daily challenge"))
            .unwrap()
            .to_owned();
        row.replace("Daily challenge", "").trim().to_owned()
    };
    let mut rig = Rig::new(Launch::Menu, []);
    assert_eq!(daily_row(&rig), "new today");
    assert_eq!(daily_row(rig.press(KEYS_TO_DAILY).press("left down esc")), "unfinished · Streak 1");
    assert!(screen_text(rig.press("y").lose()).contains("Streak 1"));
    assert_eq!(daily_row(rig.press("n")), "played · Streak 1");
    rig.shift_wall_clock(SignedDuration::from_hours(24)).relaunch(Launch::Menu);
    assert_eq!(daily_row(&rig), "new today · Streak 1");
    assert!(
        screen_text(rig.press(KEYS_TO_DAILY).lose().press("n").press(KEYS_TO_DAILY))
            .contains("Streak 2")
    );
}

#[test]
fn the_clock_never_goes_back() {
    let mut rig = Rig::with_seed(0);
    rig.app.cx.prefs.save(Setting::Clock(true), &mut rig.app.cx.outbox);
    rig.press("left");
    let detours = [("esc y", "0:06"), ("? esc", "0:12"), ("r n", "0:18")];
    for (keys, time) in detours {
        assert!(screen_text(rig.advance_ms(6000).press(keys)).contains(time), "{keys}");
    }
    assert!(screen_text(rig.advance_ms(6000).relaunch(Launch::ContinueOrStart)).contains("0:24"));
    assert!(screen_text(rig.advance_ms(6000).relaunch(Launch::ContinueOrStart)).contains("0:30"));
    assert!(screen_text(rig.advance_ms(600_000).press("down")).contains("2:30"));
}

#[test]
fn ending_the_daily_is_warned_of() {
    let mut rig = Rig::new(Launch::Daily, []);
    for keys in ["left r", "n p"] {
        assert!(screen_text(rig.press(keys)).contains("This ends today's only"));
    }
    assert!(!screen_text(Rig::with_seed(0).press("left r")).contains("ranked try"));
}
