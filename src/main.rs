//! 2048 for the terminal. `docs/architecture.md` is the map of this code.

mod app;
mod cli;
mod coach;
mod game;
mod player;
mod runtime;
mod store;
mod ui;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => cli::report(&error),
    }
}
