//! Where each file lives.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::files::{DRAFT_SUFFIX, stamp_of};
use crate::rounds::Version;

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

    pub fn learning(&self) -> PathBuf {
        self.data.join("learning.json")
    }

    pub fn folder_lock(&self) -> PathBuf {
        self.data.join("folder.lock")
    }

    pub fn lists_lock(&self) -> PathBuf {
        self.data.join("lists.lock")
    }

    pub fn spares(&self) -> PathBuf {
        self.data.join("spare")
    }

    pub fn spare(&self, number: u64, version: &Version) -> PathBuf {
        let (sitting, revision) = version.tip();
        self.spares().join(format!("{number:06}-{sitting:x}-{revision}.json"))
    }

    pub fn unnumbered(&self, version: &Version) -> PathBuf {
        self.open_rounds().join(format!("unnumbered-{:x}.journal", version.tip().0))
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

/// A file in one of the folders of rounds.
pub struct Entry {
    name: String,
    found: fs::DirEntry,
}

/// Leaves out hidden files, which is how sync tools name what they are still writing.
pub fn list(folder: &Path) -> Vec<Entry> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries =
        found.map(|found| Entry { name: found.file_name().to_string_lossy().into_owned(), found });
    entries.filter(|entry| !entry.name.starts_with(['.', '~'])).collect()
}

pub fn leading_number(name: &str) -> Option<u64> {
    let digits = name.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse::<u32>().ok().map(u64::from)
}

impl Entry {
    pub fn path(&self) -> PathBuf {
        self.found.path()
    }

    pub fn stamp(&self) -> u64 {
        // Asking the folder is quicker than following the whole path, but does not follow a link.
        let direct =
            self.found.metadata().ok().filter(|metadata| cfg!(unix) && !metadata.is_symlink());
        direct.or_else(|| fs::metadata(self.path()).ok()).as_ref().map_or(0, stamp_of)
    }

    pub fn number(&self) -> Option<u64> {
        leading_number(&self.name)
    }

    /// Its number, if it has just the name that the game gives to a file of this kind.
    pub fn exact_number(&self, suffix: &str) -> Option<u64> {
        let digits = self.name.strip_suffix(suffix)?;
        self.number().filter(|number| format!("{number:06}") == digits)
    }

    /// Whether it is of this kind under another name, such as `000001 (conflicted copy).json`.
    pub fn is_copy_of(&self, suffix: &str) -> bool {
        self.name.ends_with(suffix) && self.exact_number(suffix).is_none()
    }

    /// A draft that a kill left behind never was a round.
    pub fn is_draft(&self) -> bool {
        self.name.ends_with(DRAFT_SUFFIX)
    }
}
