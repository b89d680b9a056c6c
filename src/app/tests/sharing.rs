//! A round's card, and copying it.

use super::drawing::screen_text;
use crate::app::screens::{GameOver, PlayScreen, ShareScreen};
use crate::app::testing::Rig;
use crate::app::{Effect, Event, Launch};

fn copied_text(rig: &mut Rig) -> String {
    match rig.press("c").unhandled_effects.pop() {
        Some(Effect::CopyToClipboard(text)) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_card_has_the_result_the_help_the_board_and_the_command() {
    let mut rig = Rig::with_board("1024 1024 0 0/512 128 32 0/8 2 0 0/0 0 0 0");
    rig.press("down u t left");
    let card = copied_text(&mut rig);
    let lines = Vec::from_iter(card.lines());
    assert_eq!(
        lines[..2],
        ["2048 · 4x4 · Practice · Won", "2048 points · 2048 · 1 step · 1 undo · 1 hint"]
    );
    assert!(
        lines[2].starts_with('🟩')
            && lines[3].starts_with("🟪🟥🟧")
            && lines[4].starts_with("🟨⬜")
    );
    assert!(lines[6].starts_with("tui-2048 play --board \"1024 1024 0 0/"), "{card}");
}

#[test]
fn the_result_the_calendar_and_the_lists_copy_one_card() {
    let mut rig = Rig::new(Launch::Daily, []);
    let card = copied_text(rig.lose());
    assert!(card.starts_with("2048 daily · Dec 25\n") && card.ends_with("play --seed 20261225"));
    for keys in ["esc m", "esc esc tab", "esc tab"] {
        assert!(screen_text(rig.press(keys)).contains("C share"), "{keys}");
        assert_eq!(copied_text(&mut rig), card);
    }
}

#[test]
fn copied_is_said_only_once_it_is_known() {
    let mut rig = Rig::with_seed(0);
    let card = copied_text(rig.lose());
    let shown = screen_text(rig.send(Event::Copied("an earlier card".into())));
    assert!(
        !shown.contains("Copied")
            && card.lines().all(|line| shown.lines().any(|row| row.trim_end() == line)),
        "{shown}"
    );
    assert!(screen_text(rig.send(Event::Copied(card))).contains("Copied"));
    rig.screen::<ShareScreen>();
    rig.press("esc").screen::<GameOver>();
    rig.press("enter").screen::<PlayScreen>();
}
