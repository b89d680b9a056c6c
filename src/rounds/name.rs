//! The name that a round is listed under.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::text::{clip_to_width, strip_unprintable};

/// A player's name: at most 20 columns, and safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub const MAX_COLUMNS: usize = 20;
    /// The length limit in bytes, needed because combining accents take up no columns.
    const MAX_BYTES: usize = 160;

    pub fn is_within_limits(text: &str) -> bool {
        text.len() <= Self::MAX_BYTES && strip_unprintable(text).width() <= Self::MAX_COLUMNS
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for PlayerName {
    fn from(text: &str) -> Self {
        let text = strip_unprintable(&text[..text.floor_char_boundary(Self::MAX_BYTES)]);
        Self(clip_to_width(text.trim(), Self::MAX_COLUMNS).to_owned())
    }
}

impl From<String> for PlayerName {
    fn from(text: String) -> Self {
        // Fast path: loading the history can parse ten thousand names, nearly all short ASCII.
        let is_plain =
            text.len() <= Self::MAX_COLUMNS && text.bytes().all(|b| b.is_ascii_graphic());
        if is_plain { Self(text) } else { Self::from(text.as_str()) }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_control_codes_and_stops_at_twenty_columns() {
        assert_eq!(PlayerName::from("\x1b]0;x\x07ada").as_str(), "]0;xada");
        assert_eq!(PlayerName::from("明".repeat(11)).as_str(), "明".repeat(10));
    }
}
