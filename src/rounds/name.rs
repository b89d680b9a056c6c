//! The name that a round is listed under.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::text::{clipped, printable};

/// A player's name: at most 20 columns, and safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const COLUMNS: usize = 20;
    /// Accents take no columns, so their number needs a bound of its own.
    const BYTES: usize = 160;

    pub fn fits(text: &str) -> bool {
        text.len() <= Self::BYTES && printable(text).width() <= Self::COLUMNS
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        let text = printable(&text[..text.floor_char_boundary(Self::BYTES)]);
        Self(clipped(text.trim(), Self::COLUMNS).to_owned())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        // Ten thousand of these are read for the history, and nearly all are plain.
        let is_plain = text.len() <= Self::COLUMNS && text.bytes().all(|b| b.is_ascii_graphic());
        if is_plain { Self(text) } else { Self::from(text.as_str()) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_control_codes_and_stops_at_twenty_columns() {
        assert_eq!(Name::from("\x1b]0;x\x07ada").as_str(), "]0;xada");
        assert_eq!(Name::from("明".repeat(11)).as_str(), "明".repeat(10));
    }
}
