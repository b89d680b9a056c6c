//! Property tests that drive the app with random input.

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Position;

use super::frame;
use crate::app::testing::Rig;
use crate::app::{Event, Input, Launch};
use crate::controls::Action;
use crate::game::Setup;
use crate::game::testing::{any_direction, any_size, board_of, seeded};
use crate::rounds::testing::lost_round;
use crate::settings::Setting;

const KEYS: &[&str] = &[
    "left",
    "right",
    "up",
    "down",
    "up",
    "down",
    "enter",
    "enter",
    "esc",
    "y",
    "n",
    "u",
    "ctrl-r",
    "r",
    "t",
    "p",
    "v",
    "h",
    "f",
    "e",
    "]",
    "tab",
    "o",
    "x",
    "m",
    "c",
    "2",
    "?",
    "+",
    "-",
    "space",
    "home",
    "end",
    "pgup",
    "pgdn",
    "backspace",
    "明",
];

#[derive(Clone, Debug)]
enum Happening {
    Key(&'static str),
    Other(Input),
    Click(u16, u16),
    Resize(u16, u16),
    Time(u64),
    Answer,
}

fn any_happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        24 => select(KEYS).prop_map(Happening::Key),
        1 => "(?s).{0,30}".prop_map(|text| Happening::Other(Input::Paste(text))),
        1 => any_direction().prop_map(|direction| Happening::Other(Input::Action(Action::Move(direction)))),
        1 => any_direction().prop_map(|direction| Happening::Other(Input::Action(Action::Select(direction)))),
        3 => (20..60_u16, 0..24_u16).prop_map(|(x, y)| Happening::Click(x, y)),
        1 => (0..50_u16, 0..16_u16).prop_map(|(x, y)| Happening::Resize(x, y)),
        3 => (40..140_u16, 12..45_u16).prop_map(|(x, y)| Happening::Resize(x, y)),
        3 => prop_oneof![0..120_u64, 0..200_000_000_u64].prop_map(Happening::Time),
        2 => Just(Happening::Answer),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_panics_and_the_store_keeps_up(
        start in prop::option::of(any_size().prop_flat_map(|size| board_of(size, 30))),
        happenings in prop::collection::vec(any_happening(), 200),
    ) {
        let setup = start.and_then(|board| Setup::new(None, None, 1, Some(board)).ok());
        let mut rig = Rig::new(setup.map_or(Launch::Menu, Launch::New), [lost_round(1, 0)]);
        rig.app.cx.set(Setting::Mouse(true));
        for happening in happenings {
            let overlay = frame(&rig).1;
            match happening {
                Happening::Key(key) => rig.press(key),
                Happening::Other(input) => rig.send(Event::Input(input)),
                Happening::Click(x, y) => {
                    let clicks = overlay.click_at(Position::new(x, y)).iter().copied().map(Input::Action);
                    clicks.map(Event::Input).fold(&mut rig, Rig::send)
                }
                Happening::Resize(columns, rows) => rig.resize(columns, rows),
                Happening::Time(milliseconds) => rig.pass(milliseconds),
                Happening::Answer => rig.think(),
            };
            if rig.app.cx.current.is_stored() {
                prop_assert_eq!(&rig.stored(rig.round().number), rig.round());
            }
        }
    }
}
