//! Messages for the player about problems with the files.

use std::path::Path;

use super::files::{FileError, file_name};
use crate::text::{Texts, strip_unprintable, tr};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The reason why the last attempt to save failed. It is shown when the game exits.
    NotSaved(String),
    Quarantined {
        file: String,
        cause: String,
    },
    /// A file that is damaged but could not be moved, or that could not be read.
    Unusable {
        file: String,
        cause: String,
    },
    NewerFormat(String),
    InvalidSettings(Vec<String>),
    RoundOpenElsewhere(u64),
    NoSuchRound(u64),
}

impl Notice {
    /// Returns the notice for a file that cannot be used but is left where it is.
    pub(super) fn from_error(path: &Path, error: &FileError) -> Self {
        match error {
            FileError::NewerFormat => Self::NewerFormat(file_name(path)),
            _ => Self::Unusable { file: file_name(path), cause: error.to_string() },
        }
    }

    pub fn message(&self, texts: &Texts) -> String {
        strip_unprintable(&match self {
            Self::NotSaved(cause) => tr!(texts, "notice-not-saved", cause = cause),
            Self::Quarantined { file, cause } => {
                tr!(texts, "notice-set-aside", file = file, cause = cause)
            }
            Self::Unusable { file, cause } => {
                tr!(texts, "notice-unusable", file = file, cause = cause)
            }
            Self::NewerFormat(file) => tr!(texts, "notice-newer", file = file),
            Self::InvalidSettings(names) => {
                tr!(texts, "notice-settings", names = names.join(", "))
            }
            Self::RoundOpenElsewhere(number) => tr!(texts, "notice-busy", round = number),
            Self::NoSuchRound(number) => tr!(texts, "notice-no-round", round = number),
        })
    }
}
