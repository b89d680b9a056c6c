//! The rules of 2048, as plain values. Nothing here knows of clocks, files or screens.

mod board;
mod direction;

mod position;
mod reading;
mod record;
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
pub use reading::{
    BOARD_TEXT_LIMIT, Found, Notation, half_width, read_board, read_board_or_game, read_game,
};
pub use record::{RECORD_LIMIT, Record, STORED_FORMAT};
pub use setup::{Setup, SetupError};
pub use size::Size;
pub use timeline::{Game, MOVE_LIMIT};
