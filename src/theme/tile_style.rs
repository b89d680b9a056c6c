//! The three tile styles.

use serde::{Deserialize, Serialize};

/// How tiles are drawn. If the terminal or window cannot show a style, the next style listed here
/// is used instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TileStyle {
    /// Images, sent with kitty's graphics protocol.
    Pictures,
    /// Large digits made of block characters.
    #[default]
    Blocks,
    /// Ordinary digits on whole cells, with no block characters anywhere.
    Text,
}
