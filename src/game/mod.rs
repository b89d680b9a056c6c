//! The rules of 2048, as plain values. Nothing here knows of clocks, files or screens.

mod board;
mod board_text;
mod direction;

mod position;
mod record;
mod setup;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timeline;

pub use board::{Board, Size, Tile};
pub use board_text::{BOARD_TEXT_LIMIT, half_width};
pub use direction::Direction;
pub use position::{Position, Step};
pub use record::{RECORD_LIMIT, Record};
pub use setup::{Setup, SetupError};
pub use timeline::{Game, MOVE_LIMIT};
