//! 2048 for the terminal. `docs/architecture.md` is the map of this code.

mod app;
mod cli;
mod coach;
mod controls;
mod game;
mod learning;
mod notation;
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

pub fn run() -> ExitCode {
    match cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => cli::report(&error),
    }
}
