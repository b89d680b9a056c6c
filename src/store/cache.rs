//! A local cache that speeds up reading the data folder. It can be removed at any time.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{
    TEMP_SUFFIX, fingerprint, open_regular_file, remove_if_special_file, with_suffix,
};
use super::folders::{DELETIONS_FOLDER, JOURNALS_FOLDER, PLAYERS, ROUNDS};
use super::snapshot::Snapshot;
use crate::rounds::{Renames, Scores, ScoresLoadState, Summary};

/// The cache file that has a row for each file in `rounds/`.
pub const ROUND_CATALOG_FILE: &str = "catalog.jsonl";
/// The cache file that holds the few rounds which the menu needs.
pub const STARTUP_CACHE_FILE: &str = "start.jsonl";

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The fingerprints of the data subfolders when these rounds were listed.
    pub fingerprints: [u64; 4],
    /// The highest round number that this machine has ever seen.
    pub last_number: u64,
    pub rounds: Vec<Summary>,
    pub renames: Renames,
}

impl Store {
    pub(super) fn folder_fingerprints(&self) -> [u64; 4] {
        [ROUNDS, JOURNALS_FOLDER, DELETIONS_FOLDER, PLAYERS]
            .map(|folder| fingerprint(&self.folders.data(folder)))
    }

    pub(super) fn read_startup_cache(&self) -> Option<Start> {
        read(&self.folders.cache(STARTUP_CACHE_FILE))?.pop()
    }

    pub(super) fn write_cache(&self, start: Start, snapshot: &Snapshot) {
        if self.read_startup_cache().as_ref() != Some(&start) {
            let _ = write(&self.folders.cache(STARTUP_CACHE_FILE), [start]);
        }
        // Journals are not cached, because a round in play changes with every move.
        if snapshot.filed_rounds_changed {
            let filed = snapshot.rounds.iter().filter(|file| file.is_filed());
            let _ = write(&self.folders.cache(ROUND_CATALOG_FILE), filed);
        }
    }

    /// Returns the few rounds that the menu needs, at a cost that does not grow with the history.
    pub fn leaders(&mut self) -> Scores {
        /// Up to this many files, reading them all is quicker than a player could notice.
        const MAX_ROUNDS_TO_READ_AT_START: usize = 100;

        let start = self.read_startup_cache().unwrap_or_default();
        let is_current = start.fingerprints == self.folder_fingerprints()
            && start.last_number > 0
            && self.open_round_ids().is_empty();
        let has_few = || {
            fs::read_dir(self.folders.data(ROUNDS))
                .into_iter()
                .flatten()
                .nth(MAX_ROUNDS_TO_READ_AT_START)
                .is_none()
        };
        if !is_current && has_few() {
            return self.scores();
        }
        let mut leaders = Scores::new(start.rounds, start.last_number, start.renames);
        leaders.loaded =
            if is_current { ScoresLoadState::Leaders } else { ScoresLoadState::OutdatedLeaders };
        leaders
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
pub fn read<T: DeserializeOwned>(path: &Path) -> Option<Vec<T>> {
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
fn write<T: Serialize>(path: &Path, rows: impl IntoIterator<Item = T>) -> io::Result<()> {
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
    fs::rename(temp_file, path)
}
