//! Parsers for boards and games written by people or other programs. Every board or game that comes
//! from outside is read here.
//!
//! The modules are layered. `input` detects the format and calls a parser. Parsers of whole games
//! build on `imported`, `moves` and `boards`, and parsers of single boards build on `cells`.

mod android;
mod board_error;
mod boards;
mod cells;
mod fence;
mod imported;
mod input;
mod lists;
mod moves;
mod old_verse;
mod record;
mod saves;
mod screen;
mod tables;
#[cfg(test)]
mod tests;
mod unknown;
mod verse;

pub use boards::read_board;
pub use cells::{TileNotation, to_half_width};
pub use imported::ImportedGame;
pub use input::{
    BoardOrGame, parse_file_bytes, read_board_or_game, read_board_or_game_leniently, read_game,
};
pub use record::{MAX_RECORD_BYTES, Record, STORED_FORMAT_VERSION};
