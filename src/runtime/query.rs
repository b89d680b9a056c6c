//! What the game asks of the terminal. The answers arrive among the keys, in the order asked.

use ratatui::layout::Position;

use crate::app::Environment;

/// DA1. Every terminal answers it, and so shows that it has read all that was sent before.
pub const DEVICE_ATTRIBUTES: &str = "\x1b[c";
/// XTWINOPS 16: the size of a cell in pixels.
pub const CELL_SIZE: &str = "\x1b[16t";
/// Offers a picture of one pixel. Some terminals print this, so it needs the player's say-so.
pub const GRAPHICS: &str = "\x1b_Ga=q,i=1,s=1,v=1,f=24;AAAA\x1b\\";
/// OSC 11.
const BACKGROUND_COLOR: &str = "\x1b]11;?\x1b\\";
/// XTVERSION.
const NAME: &str = "\x1b[>q";
/// Writes three characters of ambiguous width, unseen, on the second row, asks where the cursor has
/// got to, and wipes them. The first row would not do: its answer is also the key F3.
const BLOCK_WIDTH: &str = "\x1b[2;1H\x1b[8m▄·←\x1b[6n\x1b[0m\x1b[2K";

pub fn at_start(environment: &Environment) -> Vec<&'static str> {
    let mut queries = Vec::from_iter((!environment.ascii).then_some(BLOCK_WIDTH));
    // The Linux console knows none of these, and takes the first for a change of its palette.
    if !super::environment::is_linux_console() {
        queries.extend([BACKGROUND_COLOR, NAME, CELL_SIZE]);
    }
    queries
}

/// Takes the cursor's place after [`BLOCK_WIDTH`].
pub fn shows_wide_blocks(cursor: Position) -> bool {
    cursor.y == 1 && cursor.x > 3
}
