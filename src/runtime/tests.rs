//! Tests recovery from a panic or a hang. The real binary cannot be made to do either, so each test
//! runs a copy of itself on a pseudo-terminal.

#[allow(dead_code, reason = "it is shared with the tests of the real binary")]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

use std::env;
use std::path::Path;
use std::process::Command;

use ratatui::Frame;
use rustix::process::Signal;

use crate::app::testing::startup_data;
use crate::app::{Context, Launch, Outcome, Screen};
use crate::controls::{Action, Binding};
use crate::game::Direction;
use crate::rounds::Change;
use crate::store::{Folders, Store};
use crate::widgets::{FooterAreas, Overlay};

/// The environment variable that gives the child process its data folder. Unset in the parent.
const DATA_FOLDER_ENV_VAR: &str = "PANIC_TEST_FOLDER";

/// A screen that makes a move when Y is pressed, and then panics while drawing.
#[derive(Debug)]
struct PanickingScreen;

impl Screen for PanickingScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::yes("key-play")]
    }

    fn update(&mut self, _: Action, cx: &mut Context) -> Outcome {
        Direction::ALL.into_iter().find_map(|direction| {
            cx.play().apply_move(Change::Move(direction), crate::settings::Animation::Off)
        });
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterAreas {
        assert!(!cx.current.is_stored(), "a fault in a screen");
        frame.render_widget("Ready", frame.area());
        FooterAreas::default()
    }
}

/// A screen that hangs when Y is pressed.
#[derive(Debug)]
struct HangingScreen;

impl Screen for HangingScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::yes("key-play")]
    }

    fn update(&mut self, _: Action, _: &mut Context) -> Outcome {
        let _ = rustix::io::write(std::io::stdout(), b"Stuck");
        loop {
            std::thread::park();
        }
    }

    fn render(&self, frame: &mut Frame, _: &Context, _: &mut Overlay) -> FooterAreas {
        frame.render_widget("Ready", frame.area());
        FooterAreas::default()
    }
}

/// Reruns `test` in a child process on a pseudo-terminal. In the child, this function runs the game
/// with `screen` and never returns.
fn run_in_child_terminal(test: &str, screen: impl Screen, folder: &Path) -> terminal::Terminal {
    if let Some(folder) = env::var_os(DATA_FOLDER_ENV_VAR) {
        let mut store = Store::new(Folders::under_one_folder(Path::new(&folder)));
        super::run(Launch::Screen(Box::new(screen)), startup_data(&mut store), store).unwrap();
        std::process::exit(0);
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([test, "--nocapture"]).env(DATA_FOLDER_ENV_VAR, folder);
    terminal::Terminal::spawn(command)
}

#[test]
fn the_last_resort_after_a_signal_restores_the_whole_terminal() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut game = run_in_child_terminal("the_last_resort_after", HangingScreen, folder.path());
    game.wait_for("Ready")
        .send("y")
        .wait_until("the key", |game| game.count_in_output("Stuck") > 0);
    assert!(!game.send_signal(Signal::TERM).wait_for_exit().success() && game.is_restored());
}

#[test]
fn a_panic_restores_the_terminal_and_saves_the_round() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut game = run_in_child_terminal("a_panic_restores", PanickingScreen, folder.path());
    assert!(!game.wait_for("Ready").send("y").wait_for_exit().success());
    assert!(game.is_restored() && game.count_in_output("a fault in a screen") == 1);
    let scores = Store::new(Folders::under_one_folder(folder.path())).load_scores();
    assert_eq!(scores.rounds()[0].steps, 1);
}
