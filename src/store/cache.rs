//! A local cache that speeds up reading the data folder. It can be removed at any time.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{
    TEMP_SUFFIX, file_fingerprint, open_regular_file, remove_if_special_file, rename, with_suffix,
};
use super::folders::{DELETIONS_FOLDER, JOURNALS_FOLDER, PLAYERS_FOLDER, ROUNDS_FOLDER};
use super::snapshot::FolderSnapshot;
use crate::rounds::{Namings, RoundSummary, Scores};

/// The cache file that has a row for each file in `rounds/`.
pub const ROUND_CATALOG_FILE: &str = "catalog.jsonl";
/// The cache file that holds the few rounds which the menu needs.
pub const STARTUP_CACHE_FILE: &str = "start.jsonl";

/// How much of the history is loaded. To start quickly, the game first reads only the *leaders*:
/// the few rounds that the menu needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadState {
    OutdatedLeaders,
    Leaders,
    All,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct StartupCache {
    /// Hashes of the data subfolders' metadata when `rounds` was cached, used to detect changes.
    pub fingerprints: [u64; 4],
    /// The highest round number that this machine has ever seen.
    pub last_number: u64,
    pub rounds: Vec<RoundSummary>,
    pub namings: Namings,
}

impl Store {
    pub(super) fn folder_fingerprints(&self) -> [u64; 4] {
        [ROUNDS_FOLDER, JOURNALS_FOLDER, DELETIONS_FOLDER, PLAYERS_FOLDER]
            .map(|folder| file_fingerprint(&self.folders.data_path(folder)))
    }

    pub(super) fn read_startup_cache(&self) -> Option<StartupCache> {
        read_rows(&self.folders.cache_path(STARTUP_CACHE_FILE))?.pop()
    }

    pub(super) fn write_cache(&self, startup_cache: StartupCache, snapshot: &FolderSnapshot) {
        if self.read_startup_cache().as_ref() != Some(&startup_cache) {
            let _ = write_rows(&self.folders.cache_path(STARTUP_CACHE_FILE), [startup_cache]);
        }
        // Journals are not cached, because a round in play changes with every move.
        if snapshot.round_files_changed {
            let round_files = snapshot.rounds.iter().filter(|file| file.is_canonical_file());
            let _ = write_rows(&self.folders.cache_path(ROUND_CATALOG_FILE), round_files);
        }
    }

    /// Returns the few rounds that the menu needs, at a cost that does not grow with the history.
    pub fn load_leaders(&mut self) -> (Scores, LoadState) {
        /// With up to this many round files, reading them all causes no noticeable delay.
        const MAX_ROUNDS_TO_READ_AT_START: usize = 100;

        let cached = self.read_startup_cache().unwrap_or_default();
        let is_current = cached.fingerprints == self.folder_fingerprints()
            && cached.last_number > 0
            && self.open_round_ids().is_empty();
        let has_few_rounds = || {
            fs::read_dir(self.folders.data_path(ROUNDS_FOLDER))
                .into_iter()
                .flatten()
                .nth(MAX_ROUNDS_TO_READ_AT_START)
                .is_none()
        };
        if !is_current && has_few_rounds() {
            return (self.load_scores(), LoadState::All);
        }
        let state = if is_current { LoadState::Leaders } else { LoadState::OutdatedLeaders };
        (Scores::new(cached.rounds, cached.last_number, cached.namings), state)
    }
}

/// Returns a hasher seeded with the package version, so that a cache from another release, whose
/// rows may mean something else, fails its checksum.
fn new_checksum_hasher() -> DefaultHasher {
    let mut hasher = DefaultHasher::new();
    hasher.write(env!("CARGO_PKG_VERSION").as_bytes());
    hasher
}

/// Reads a cache file, which has a row on each line and a checksum on the last. Returns `None` if
/// the file is missing or invalid.
pub fn read_rows<T: DeserializeOwned>(path: &Path) -> Option<Vec<T>> {
    let (mut rows, mut sum) = (Vec::new(), new_checksum_hasher());
    for line in BufReader::new(open_regular_file(path).ok()?).lines() {
        let line = line.ok()?;
        if let Ok(stated) = line.parse::<u64>() {
            return (stated == sum.finish()).then_some(rows);
        }
        sum.write(line.as_bytes());
        rows.push(serde_json::from_str(&line).ok()?);
    }
    None
}

/// Writes a cache file one row at a time, since there may be a hundred thousand rows.
fn write_rows<T: Serialize>(path: &Path, rows: impl IntoIterator<Item = T>) -> io::Result<()> {
    let temp_file = with_suffix(path, TEMP_SUFFIX);
    remove_if_special_file(&temp_file)?;
    let (mut file, mut sum) = (BufWriter::new(File::create(&temp_file)?), new_checksum_hasher());
    for row in rows {
        let line = serde_json::to_string(&row)?;
        sum.write(line.as_bytes());
        writeln!(file, "{line}")?;
    }
    writeln!(file, "{}", sum.finish())?;
    drop(file.into_inner()?);
    rename(&temp_file, path)
}
