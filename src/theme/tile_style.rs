//! The three grades of tile.

use serde::{Deserialize, Serialize};

/// How tiles are drawn. A grade that the terminal or the window cannot hold gives way to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TileStyle {
    /// Real pixels, through kitty's graphics protocol.
    Pictures,
    /// Large digits made of block characters.
    #[default]
    Blocks,
    /// The terminal's own digits on whole cells, with no block character anywhere.
    Text,
}
