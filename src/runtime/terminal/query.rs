//! The queries that the game sends to the terminal. The answers arrive in the same order, mixed
//! with key presses.

use ratatui::layout::Position;

use crate::app::Environment;
use crate::runtime::environment::is_linux_console;

/// Asks for the device attributes (DA1). Every terminal answers, which shows that it has processed
/// all earlier output.
pub const DEVICE_ATTRIBUTES: &str = "\x1b[c";
/// Asks for the size of a character cell in pixels (XTWINOPS 16).
pub const CELL_SIZE: &str = "\x1b[16t";
/// Tests for graphics support with a one-pixel image. Some terminals print this query as text, so
/// it is sent only if the player has chosen pictures.
pub const GRAPHICS_SUPPORT: &str = "\x1b_Ga=q,i=1,s=1,v=1,f=24;AAAA\x1b\\";
/// Asks for the background colour (OSC 11).
const BACKGROUND_COLOR: &str = "\x1b]11;?\x1b\\";
/// Asks for the terminal's name and version (XTVERSION).
const TERMINAL_NAME: &str = "\x1b[>q";
/// Tests whether the terminal draws blocks and arrows at double width: writes three such characters
/// as hidden text, asks for the cursor position, and erases them. It uses row 2, because a position
/// report for row 1 is the same escape sequence as a modified F3 key.
const BLOCK_WIDTH: &str = "\x1b[2;1H\x1b[8m▄·←\x1b[6n\x1b[0m\x1b[2K";

pub fn startup_queries(environment: &Environment) -> Vec<&'static str> {
    let mut queries = Vec::from_iter((!environment.is_ascii_only).then_some(BLOCK_WIDTH));
    // Skip these queries on the Linux console. It supports none of them, and mistakes
    // `BACKGROUND_COLOR` for a command to change its palette.
    if !is_linux_console() {
        queries.extend([BACKGROUND_COLOR, TERMINAL_NAME, CELL_SIZE]);
    }
    queries
}

/// Returns whether block characters are double width, given the cursor position reported after
/// [`BLOCK_WIDTH`].
pub fn shows_wide_blocks(cursor: Position) -> bool {
    cursor.y == 1 && cursor.x > 3
}
