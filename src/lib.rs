//! 2048 for the terminal, as a library: its [rules](game), a [widget] that draws the board, and
//! the [whole program](run).
//!
//! ```
//! use tui_2048::game::{Direction, Game, Setup};
//!
//! let mut game = Game::new(Setup::classic(0));
//! game.play(Direction::Left);
//! assert_eq!(game.score(), 4);
//! ```
//!
//! `examples/minimal.rs` is a complete game on one page, and `docs/architecture.md` leads from
//! there to the rest of this code.

#![deny(missing_docs)]

pub mod game;
#[path = "public_widget.rs"]
pub mod widget;

mod app;
mod cli;
mod coach;
mod controls;
mod learning;
mod notation;
mod players;
mod rounds;
mod runtime;
mod settings;
mod solver;
mod store;
mod text;
mod theme;
#[cfg(any(test, feature = "train"))]
#[cfg_attr(not(feature = "train"), allow(unused, reason = "only its tests use it"))]
mod train;
mod widgets;

use std::process::ExitCode;

/// Runs the program `tui-2048` on this process's arguments and terminal. Exits the process if the
/// arguments are invalid, or after printing `--help` or `--version`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     tui_2048::run()
/// }
/// ```
pub fn run() -> ExitCode {
    match cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => cli::report_error(&error),
    }
}
