//! Things that the player should know but need not answer.

use super::Texts;
use super::text::printable;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NotSaving {
        cause: String,
    },
    /// Said on the way out, when saving still fails.
    NotSaved {
        cause: String,
    },
    SetAside {
        file: String,
        cause: String,
    },
    /// A file that is damaged but could not be moved, or that could not be read.
    Unusable {
        file: String,
        cause: String,
    },
    NewerFormat {
        file: String,
    },
    WrongSettings {
        names: Vec<String>,
    },
    RoundBusy(u64),
    NoSuchRound(u64),
}

impl Notice {
    pub fn message(&self, texts: &Texts) -> String {
        printable(&match self {
            Self::NotSaving { cause } => texts.fill("notice.not_saving", &[cause]),
            Self::NotSaved { cause } => texts.fill("notice.not_saved", &[cause]),
            Self::SetAside { file, cause } => texts.fill("notice.set_aside", &[file, cause]),
            Self::Unusable { file, cause } => texts.fill("notice.unusable", &[file, cause]),
            Self::NewerFormat { file } => texts.fill("notice.newer", &[file]),
            Self::WrongSettings { names } => texts.fill("notice.settings", &[&names.join(", ")]),
            Self::RoundBusy(number) => texts.fill("notice.busy", &[number]),
            Self::NoSuchRound(number) => texts.fill("notice.no_round", &[number]),
        })
    }
}
