//! The rules of 2048, as plain values. Nothing here knows of clocks, files or screens.
//!
//! ```
//! use tui_2048::game::{Board, Direction};
//!
//! let board: Board = "2 2 4/0 0 0".parse()?;
//! let (after, points) = board.slide(Direction::Left).expect("the move is not blocked");
//! assert_eq!((after.to_string().as_str(), points), ("4 4 0/0 0 0", 4));
//! assert_eq!(board.slide(Direction::Up), None);
//! # Ok::<(), tui_2048::game::NotABoard>(())
//! ```

mod board;
mod direction;
mod parsing;
mod position;
mod setup;
mod size;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod timeline;

pub use board::{Board, Tile};
pub use direction::Direction;
pub use parsing::NotABoard;
pub use position::Step;
pub(crate) use position::{Position, Spawn};
pub use setup::{Setup, SetupError};
pub use size::Size;
pub use timeline::Game;
pub(crate) use timeline::{MAX_MOVE_MS, MOVE_LIMIT};
