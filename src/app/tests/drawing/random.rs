//! Property tests that drive the app with random input.

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Position;

use super::render_frame;
use crate::app::testing::Rig;
use crate::app::{Event, Input, Launch};
use crate::controls::Action;
use crate::game::Setup;
use crate::game::testing::{any_board_of_size, any_direction, any_size, seeded_proptest_config};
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
enum RandomEvent {
    Key(&'static str),
    Input(Input),
    Click(u16, u16),
    Resize(u16, u16),
    AdvanceMs(u64),
    RunCoachJob,
}

fn any_random_event() -> impl Strategy<Value = RandomEvent> {
    prop_oneof![
        24 => select(KEYS).prop_map(RandomEvent::Key),
        1 => "(?s).{0,30}".prop_map(|text| RandomEvent::Input(Input::Paste(text))),
        1 => any_direction().prop_map(|direction| RandomEvent::Input(Input::Action(Action::Move(direction)))),
        1 => any_direction().prop_map(|direction| RandomEvent::Input(Input::Action(Action::Select(direction)))),
        3 => (20..60_u16, 0..24_u16).prop_map(|(x, y)| RandomEvent::Click(x, y)),
        1 => (0..50_u16, 0..16_u16).prop_map(|(x, y)| RandomEvent::Resize(x, y)),
        3 => (40..140_u16, 12..45_u16).prop_map(|(x, y)| RandomEvent::Resize(x, y)),
        3 => prop_oneof![0..120_u64, 0..200_000_000_u64].prop_map(RandomEvent::AdvanceMs),
        2 => Just(RandomEvent::RunCoachJob),
    ]
}

proptest! {
    #![proptest_config(seeded_proptest_config(60))]

    #[test]
    fn nothing_panics_and_the_store_keeps_up(
        start in prop::option::of(any_size().prop_flat_map(|size| any_board_of_size(size, 30))),
        events in prop::collection::vec(any_random_event(), 200),
    ) {
        let setup = start.and_then(|board| Setup::new(None, None, 1, Some(board)).ok());
        let mut rig = Rig::new(setup.map_or(Launch::Menu, Launch::NewRound), [lost_round(1, 0)]);
        rig.app.cx.prefs.apply(Setting::Mouse(true));
        for event in events {
            let overlay = render_frame(&rig).1;
            match event {
                RandomEvent::Key(key) => rig.press(key),
                RandomEvent::Input(input) => rig.send(Event::Input(input)),
                RandomEvent::Click(x, y) => {
                    let clicks = overlay.click_actions_at(Position::new(x, y)).iter().copied().map(Input::Action);
                    clicks.map(Event::Input).fold(&mut rig, Rig::send)
                }
                RandomEvent::Resize(columns, rows) => rig.resize(columns, rows),
                RandomEvent::AdvanceMs(milliseconds) => rig.advance_ms(milliseconds),
                RandomEvent::RunCoachJob => rig.run_pending_coach_job(),
            };
            if rig.app.cx.current.is_stored() {
                prop_assert_eq!(&rig.stored_round(rig.round().number), rig.round());
            }
        }
    }
}
