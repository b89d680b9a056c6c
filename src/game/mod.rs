//! The rules of 2048, as plain values. Nothing here knows of clocks, files or screens.

mod board;
mod board_text;
mod direction;
mod line;
mod position;
mod record;
mod setup;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Size, Tile, Travel};
pub use board_text::{BOARD_TEXT_LIMIT, half_width};
pub use direction::Direction;
pub use line::{Game, MOVE_LIMIT};
pub use position::{Position, Step};
pub use record::{RECORD_LIMIT, Record};
pub use setup::{Setup, SetupError};
