//! The menu says what `Y` will do, and offers the round that its player expects.

use super::drawing::text;
use crate::app::Launch;
use crate::app::testing::{Rig, TO_CUSTOM_GAME, TO_THE_DAILY};
use crate::game::{Setup, Size};
use crate::settings::Setting;

fn left_well_begun() -> Rig {
    let mut rig = Rig::dealt(0);
    rig.play(50).press("esc");
    rig
}

#[test]
fn a_round_that_was_left_is_offered_with_its_score_after_others_are_finished() {
    let mut rig = left_well_begun();
    let score = rig.round().score();
    rig.press(TO_THE_DAILY).lose().press("y").lose().press("n");
    for _ in ["at once", "after a relaunch"] {
        let menu = text(&rig);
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
fn a_stub_never_takes_its_place_but_a_later_round_of_some_length_does() {
    let mut rig = left_well_begun();
    assert_eq!(rig.press("r").play(3).press("esc").on_offer(), Some(1));
    assert_eq!(rig.relaunch(Launch::Menu).on_offer(), Some(1));
    assert_eq!(rig.press("r").play(25).press("esc").on_offer(), Some(3));
    assert_eq!(rig.press("y").lose().press("n").on_offer(), Some(1));
    assert_eq!(rig.press("y").lose().press("n").on_offer(), None);
}

#[test]
fn a_round_that_is_open_in_another_window_gives_way_to_the_next() {
    let mut rig = left_well_begun();
    rig.press("r").play(25);
    assert_eq!(rig.another_window(Launch::Menu).on_offer(), Some(1));
}

#[test]
fn the_menu_names_what_y_deals_and_r_leads_back_to_4x4() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(TO_CUSTOM_GAME).press("up up left left enter");
    rig.lose();
    let menu = text(rig.relaunch(Launch::Menu));
    let lines: Vec<_> = menu.lines().map(str::trim).collect();
    assert!(
        lines.windows(2).any(|pair| pair == ["Start a new game? (Y/N)", "2x2 to 16"]),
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
fn each_name_continues_its_own_round() {
    let mut rig = left_well_begun();
    let rename = |rig: &mut Rig, name: &str| {
        let typed = Vec::from_iter(name.chars().map(String::from)).join(" ");
        rig.press("up enter down down down down down enter ctrl-u")
            .press(&typed)
            .press("enter esc down");
    };
    rename(&mut rig, "bob");
    assert_eq!(rig.on_offer(), None);
    assert_eq!(rig.press("y").play(5).relaunch(Launch::Menu).on_offer(), Some(2));
    rename(&mut rig, "ada");
    assert_eq!(rig.on_offer(), Some(1));
    assert_eq!([1, 2].map(|number| rig.stored(number).details.name.to_string()), ["ada", "bob"]);
}

#[test]
fn the_clock_never_goes_back() {
    let mut rig = Rig::dealt(0);
    rig.app.cx.save_setting(Setting::Clock(true));
    rig.press("left");
    let detours = [("esc y", "0:06"), ("? esc", "0:12"), ("r n", "0:18")];
    for (keys, time) in detours {
        assert!(text(rig.pass(6000).press(keys)).contains(time), "{keys}");
    }
    assert!(text(rig.pass(6000).relaunch(Launch::Continue)).contains("0:24"));
    assert!(text(rig.pass(6000).relaunch(Launch::Continue)).contains("0:30"));
    assert!(text(rig.pass(600_000).press("down")).contains("2:30"));
}

#[test]
fn ending_the_daily_is_warned_of() {
    let mut rig = Rig::new(Launch::Daily, []);
    for keys in ["left r", "n p"] {
        assert!(text(rig.press(keys)).contains("today's only ranked try"));
    }
    assert!(!text(Rig::dealt(0).press("left r")).contains("ranked try"));
}
