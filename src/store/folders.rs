//! Where each file lives.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use crate::rounds::stable_hash;

/// A file for each round.
pub const ROUNDS: &str = "rounds";
/// A journal for each round in play, or that was in play when its window was killed.
pub const OPEN: &str = "open";
pub const DELETED: &str = "deleted";
pub const LEARNING: &str = "learning";
pub const PLAYERS: &str = "players";
/// Format 2 kept a second copy of each round here.
pub const SPARES: &str = "spare";

#[derive(Clone, Debug, Default)]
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
}

/// The same by whatever links the folder is reached, even before it has been made.
fn key(machine: &str, folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let real = folder.ancestors().find_map(|made| {
        let rest = folder.strip_prefix(made).ok()?;
        Some(PathBuf::from_iter(fs::canonicalize(made).ok()?.join(rest).components()))
    });
    format!(
        "{:016x}",
        stable_hash(format!("{machine} {}", real.unwrap_or(folder).display()).as_bytes())
    )
}
