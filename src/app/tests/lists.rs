//! The four tabs: choosing, deleting, and what the figures mean.

use ratatui::layout::Position;

use super::drawing::{frame, text};
use crate::app::screens::*;
use crate::app::testing::Rig;
use crate::app::*;
use crate::controls::{Control, Key};
use crate::game::{Direction, Setup, Size, Tile};
use crate::rounds::testing::{fresh_round, lost_round, play_any_move};
use crate::rounds::{Order, Statistics};
use crate::settings::Setting;

fn with_three_rounds() -> Rig {
    Rig::new(Launch::Menu, [1, 2, 3].map(|number| lost_round(number, number)))
}

fn listed(rig: &Rig) -> Vec<u64> {
    rig.screen::<Lists>().view.rows(&rig.app.cx).iter().map(|row| row.round).collect()
}

fn stored(rig: &Rig) -> Vec<u64> {
    let mut numbers: Vec<_> = rig.store().scores().rounds().iter().map(|row| row.round).collect();
    numbers.sort_unstable();
    numbers
}

/// Clicks where these words begin, at 80x24.
fn click<'a>(rig: &'a mut Rig, words: &str) -> &'a mut Rig {
    let shown = text(rig);
    let (y, before) = (0..)
        .zip(shown.lines())
        .find_map(|(y, line)| Some((y, line.split_once(words)?.0)))
        .unwrap();
    let overlay = frame(rig).1;
    for &action in overlay.click_at(Position::new(before.chars().count() as u16, y)) {
        rig.send(Event::Input(Input::Action(action)));
    }
    rig
}

#[test]
fn the_tabs_share_the_shape() {
    let mut rig = with_three_rounds();
    rig.relaunch(Launch::New(Setup::dealt(Size::SMALL, Tile::of_rank(8), 1))).lose().press("enter");
    assert_eq!(listed(&rig), [4]);
    assert_eq!(listed(rig.press("right tab")), [3, 2, 1]);
    assert_eq!(listed(rig.press("tab left tab tab")), [4]);
}

#[test]
fn a_choice_of_player_and_of_assists_appears_only_once_it_matters() {
    let mut rig = with_three_rounds();
    let shown = text(rig.press("h")) + &text(rig.press("tab tab"));
    assert!(["everyone", "assist"].iter().all(|word| !shown.contains(word)), "{shown}");
    rig.app.cx.set(Setting::Name("Bo".into()));
    let shown = text(rig.press("esc y left right u").lose().press("enter"));
    assert!(
        ["P everyone", "F with assists", "Unassisted best"].iter().all(|word| shown.contains(word)),
        "{shown}"
    );
    assert_eq!(listed(rig.press("p")), [4]);
    assert_eq!(listed(rig.press("p tab")), [3, 2, 1]);
}

#[test]
fn x_deletes_the_selected_round_only_after_a_yes_and_selects_the_next() {
    let mut rig = with_three_rounds();
    assert!(text(rig.press("h tab down x")).contains("Delete round 2? (Y/N)"));
    assert_eq!(listed(rig.press("enter x n x esc")), [3, 2, 1]);
    assert_eq!(listed(rig.press("x y")), [3, 1]);
    assert!(text(rig.press("x")).contains("Delete round 1?"));
    assert_eq!(stored(&rig), [1, 3]);
}

#[test]
fn deleting_the_round_just_played_leads_back_to_the_menu_and_spends_its_number() {
    for finishes in [true, false] {
        let mut rig = Rig::dealt(1);
        if finishes {
            rig.lose().press("enter")
        } else {
            rig.play(30).press("esc h")
        };
        rig.press("x y esc").screen::<Menu>();
        assert_eq!((rig.on_offer(), stored(&rig)), (None, vec![]));
        assert_eq!(rig.relaunch(Launch::Continue).play(1).round().number, 2);
    }
}

#[test]
fn clearing_the_history_says_how_many_rounds_go_and_spares_another_windows() {
    let mut rig = with_three_rounds();
    let mut other = rig.another_window(Launch::Continue);
    other.play(3);
    assert!(
        text(rig.relaunch(Launch::Menu).press("up enter up enter"))
            .contains("Delete all 3 rounds? (Y/N)")
    );
    rig.press("y").screen::<SettingsScreen>();
    assert_eq!(stored(&rig), [4]);
}

#[test]
fn a_letter_that_the_player_has_bound_keeps_its_meaning() {
    let mut rig = with_three_rounds();
    rig.app.cx.settings.keys.assign(Control::Move(Direction::Down), &[Key::Char('x')]);
    assert!(text(rig.press("h tab x")).contains("Z delete"));
    assert_eq!(rig.screen::<Lists>().selection.round.as_ref().unwrap().number, 2);
}

#[test]
fn the_mouse_reaches_the_tabs_the_order_and_deleting() {
    let mut rig = with_three_rounds();
    click(rig.press("h"), "by score");
    assert_eq!(rig.screen::<Lists>().view.order(), Order::Tile);
    for words in ["History", "X delete", "Y  Delete"] {
        click(&mut rig, words);
    }
    assert_eq!(listed(&rig), [2, 1]);
}

#[test]
fn rounds_that_were_given_up_stay_out_of_the_mean() {
    let mut rig = Rig::dealt(1);
    for _ in 0..12 {
        rig.play(4).press("r y");
    }
    let score = rig.lose().round().score();
    rig.press("enter tab tab");
    let statistics = Statistics::of(&rig.screen::<Lists>().view.rows(&rig.app.cx)).unwrap();
    assert_eq!((statistics.rounds, statistics.given_up, statistics.mean), (13, 12, Some(score)));
}

#[test]
fn a_seed_played_before_gives_no_unassisted_result_and_stored_rounds_keep_theirs() {
    let mut twin = fresh_round(2, 1);
    play_any_move(&mut twin, 0);
    let mut rig = Rig::new(Launch::Continue, [lost_round(1, 1), twin]);
    rig.relaunch(Launch::Menu).press("h tab enter").lose();
    for (name, seed) in [("ada", 1), ("ada", 2), ("Bo", 1)] {
        rig.app.cx.save_setting(Setting::Name(name.into()));
        rig.relaunch(Launch::New(Setup::classic(seed))).lose();
    }
    let scores = rig.store().scores();
    assert_eq!(
        [1, 2, 3, 4, 5].map(|number| scores.find(number).unwrap().is_unassisted()),
        [true, true, false, true, true]
    );
}
