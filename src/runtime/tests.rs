//! A panic cannot be asked of the real binary, so this test runs itself on a pseudo-terminal.

#[allow(dead_code, reason = "it is shared with the tests of the real binary")]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

use std::env;
use std::path::Path;
use std::process::Command;

use ratatui::Frame;

use crate::app::testing::start;
use crate::app::{Context, Launch, Outcome, Screen};
use crate::controls::{Action, Binding};
use crate::game::Direction;
use crate::rounds::Change;
use crate::store::{Folders, Store};
use crate::widgets::{FooterRows, Overlay};

/// Set for the copy of the test that plays the game.
const FOLDER: &str = "PANIC_TEST_FOLDER";

/// Makes a move on Y, and then panics while drawing.
#[derive(Debug)]
struct Faulty;

impl Screen for Faulty {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::yes("key-play")]
    }

    fn update(&mut self, _: Action, cx: &mut Context) -> Outcome {
        Direction::ALL.into_iter().find_map(|way| cx.perform(Change::Move(way)));
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterRows {
        assert!(!cx.session.is_stored, "a fault in a screen");
        frame.render_widget("Ready", frame.area());
        FooterRows::default()
    }
}

#[test]
fn a_panic_restores_the_terminal_and_saves_the_round() {
    if let Some(folder) = env::var_os(FOLDER) {
        let mut store = Store::new(Folders::all_in(Path::new(&folder)));
        super::run(Launch::Screen(Box::new(Faulty)), start(&mut store), store).unwrap();
        return;
    }
    let folder = tempfile::TempDir::new().unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]).env(FOLDER, folder.path());
    let mut game = terminal::Terminal::spawn(command);
    assert!(!game.wait_for("Ready").send("y").wait_for_exit().success());
    assert!(game.is_restored() && game.count("a fault in a screen") == 1);
    let ledger = Store::new(Folders::all_in(folder.path())).ledger();
    assert_eq!(ledger.rounds()[0].steps, 1);
}
