//! Tests the real binary, through its command line and on a pseudo-terminal.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

mod commands;
mod deleting;
mod formats;
mod importing;
mod line_mode;

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
mod graphics_model;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod journeys;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod pictures;
mod players;
#[cfg(unix)]
mod queries;
#[cfg(unix)]
mod restoring;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod sharing;
#[cfg(windows)]
mod windows;

/// Returns keys that lose a 4x4 game with seed 0 after [`STEPS_UNTIL_LOSS`] steps. Blocked moves do
/// not count as steps.
#[cfg(unix)]
fn losing_keys() -> String {
    "awsd".repeat(500)
}
#[cfg(unix)]
const STEPS_UNTIL_LOSS: u64 = 82;
