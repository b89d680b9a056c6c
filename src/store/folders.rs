//! Where each file lives.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::files::DRAFT_SUFFIX;

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// The system's usual places. `None` if there is no home folder.
    pub fn usual() -> Option<Self> {
        let project = ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))?;
        Some(Self { data: project.data_dir().into(), config: project.config_dir().into() })
    }

    pub fn all_in(folder: &Path) -> Self {
        Self { data: folder.into(), config: folder.into() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.json")
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history.json")
    }

    pub fn folder_lock(&self) -> PathBuf {
        self.data.join("folder.lock")
    }

    pub fn rounds(&self) -> PathBuf {
        self.data.join("rounds")
    }

    pub fn round(&self, number: u64) -> PathBuf {
        self.rounds().join(format!("{number:06}.json"))
    }

    /// Holds a lock and a journal for each round that is open, or was when its window was killed.
    pub fn open_rounds(&self) -> PathBuf {
        self.data.join("open")
    }

    pub fn round_lock(&self, number: u64) -> PathBuf {
        self.open_rounds().join(format!("{number:06}.lock"))
    }

    pub fn journal(&self, number: u64) -> PathBuf {
        self.open_rounds().join(format!("{number:06}.journal"))
    }
}

/// The round numbers in a folder's file names, each with whether the rest is just `extension`.
pub fn numbered_files(folder: &Path, extension: &str) -> Vec<(u64, bool)> {
    let numbered = |entry: fs::DirEntry| {
        let name = entry.file_name();
        let (digits, rest) = name.to_str()?.split_once('.')?;
        // A draft that a kill left behind never was a round.
        let number = digits.parse::<u32>().ok().filter(|_| !rest.ends_with(DRAFT_SUFFIX))?;
        Some((u64::from(number), rest == extension))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(numbered).collect()
}
