//! The rules of 2048, as plain values. Nothing here knows of clocks, files or screens.

mod board;
mod direction;
mod parsing;
mod position;
mod setup;
mod size;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timeline;

pub use board::{Board, Tile};
pub use direction::Direction;
pub use position::{Position, Spawn, Step};

pub use setup::{Setup, SetupError};
pub use size::Size;
pub use timeline::{Game, MOVE_LIMIT};
