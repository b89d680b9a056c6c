//! Where each file lives.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::files::{DRAFT_SUFFIX, stamp_of};
use super::old_formats::SPARES;
use crate::rounds::stable_hash;

/// A file for each round.
pub const ROUNDS: &str = "rounds";
/// A journal for each round in play, or that was in play when its window was killed.
pub const OPEN: &str = "open";
pub const DELETED: &str = "deleted";
pub const LEARNING: &str = "learning";

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
    /// For this machine's view of this data folder: indexes and locks.
    cache: PathBuf,
}

impl Folders {
    /// The system's usual places. `None` if there is no home folder.
    pub fn usual() -> Option<Self> {
        let project = ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))?;
        let cache = project.cache_dir().join(key("", project.data_dir()));
        Some(Self { data: project.data_dir().into(), config: project.config_dir().into(), cache })
    }

    /// The cache may be synced with the rest, so each machine has its own within it.
    pub fn all_in(folder: &Path) -> Self {
        let cache = folder.join("cache").join(key(&whoami::hostname().unwrap_or_default(), folder));
        Self { data: folder.into(), config: folder.into(), cache }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub fn scores(&self) -> PathBuf {
        self.data("scores.json")
    }

    pub fn root(&self) -> &Path {
        &self.data
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub fn cache(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }

    /// Whether anything has ever been played here.
    pub fn is_in_use(&self) -> bool {
        [ROUNDS, OPEN, DELETED, LEARNING, "scores.json", "learning.json", SPARES]
            .iter()
            .any(|name| self.data(name).exists())
    }
}

fn key(machine: &str, folder: &Path) -> String {
    let folder: PathBuf = std::path::absolute(folder).unwrap_or_default().components().collect();
    format!("{:016x}", stable_hash(format!("{machine} {}", folder.display()).as_bytes()))
}

/// A file in a folder.
pub struct Entry {
    pub name: String,
    found: fs::DirEntry,
}

/// Leaves out what is still being written: our drafts, and the hidden files of sync tools.
pub fn list(folder: &Path) -> Vec<Entry> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries =
        found.map(|found| Entry { name: found.file_name().to_string_lossy().into_owned(), found });
    entries
        .filter(|entry| !entry.name.starts_with(['.', '~']) && !entry.name.ends_with(DRAFT_SUFFIX))
        .collect()
}

/// The round's number with which a file's name begins.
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
}
