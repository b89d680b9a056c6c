//! Where each file lives.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use crate::rounds::stable_hash;

/// The folder that holds a file for each round.
pub const ROUNDS_FOLDER: &str = "rounds";
/// The folder that holds a journal for each round in play, or left open by a killed process.
pub const JOURNALS_FOLDER: &str = "open";
pub const DELETIONS_FOLDER: &str = "deleted";
pub const LEARNING_FOLDER: &str = "learning";
pub const PLAYERS_FOLDER: &str = "players";
/// Format 2 kept a second copy of each round here.
pub const OLD_BACKUPS_FOLDER: &str = "spare";

#[derive(Clone, Debug, Default)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
    /// The folder where this machine keeps its cache and lock files for `data`.
    cache: PathBuf,
}

impl Folders {
    /// Returns the platform's standard folders, or `None` if there is no home folder.
    pub fn platform_default() -> Option<Self> {
        let project = ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))?;
        let cache = project.cache_dir().join(cache_folder_name("", project.data_dir()));
        Some(Self { data: project.data_dir().into(), config: project.config_dir().into(), cache })
    }

    /// Keeps all files in `folder`. The cache may then be synced with the rest, so each machine
    /// gets its own subfolder of `cache/`.
    pub fn under_one_folder(folder: &Path) -> Self {
        let cache = folder
            .join("cache")
            .join(cache_folder_name(&whoami::hostname().unwrap_or_default(), folder));
        Self { data: folder.into(), config: folder.into(), cache }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn themes_folder(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub fn scores_file(&self) -> PathBuf {
        self.data_path("scores.json")
    }

    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    pub fn data_path(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub fn cache_path(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }
}

/// Returns a hash of the machine's name and the folder's path. Symlinks are resolved, even if the
/// folder does not exist yet, so that every path to the folder gives the same name.
fn cache_folder_name(machine: &str, folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let real = folder.ancestors().find_map(|ancestor| {
        let rest = folder.strip_prefix(ancestor).ok()?;
        Some(PathBuf::from_iter(fs::canonicalize(ancestor).ok()?.join(rest).components()))
    });
    format!(
        "{:016x}",
        stable_hash(format!("{machine} {}", real.unwrap_or(folder).display()).as_bytes())
    )
}
