//! A local cache that speeds up reading the data folder. It can be removed at any time.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{TEMP_SUFFIX, fingerprint, open_regular_file, remove_if_special, with_suffix};
use super::folders::{DELETED, OPEN, PLAYERS, ROUNDS};
use super::snapshot::Snapshot;
use crate::rounds::{Loaded, Renames, Scores, Summary};

/// The cache file that has a row for each file in `rounds/`.
pub const CATALOG: &str = "catalog.jsonl";
/// The cache file that holds the few rounds which the menu needs.
pub const START: &str = "start.jsonl";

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
        [ROUNDS, OPEN, DELETED, PLAYERS].map(|folder| fingerprint(&self.folders.data(folder)))
    }

    pub(super) fn cached_start(&self) -> Option<Start> {
        read(&self.folders.cache(START))?.pop()
    }

    pub(super) fn write_cache(&self, start: Start, snapshot: &Snapshot) {
        if self.cached_start().as_ref() != Some(&start) {
            let _ = write(&self.folders.cache(START), [start]);
        }
        // Journals are not cached, because a round in play changes with every move.
        if snapshot.filed_rounds_changed {
            let filed = snapshot.rounds.iter().filter(|file| file.is_filed());
            let _ = write(&self.folders.cache(CATALOG), filed);
        }
    }

    /// Returns the few rounds that the menu needs, at a cost that does not grow with the history.
    pub fn leaders(&mut self) -> Scores {
        /// Up to this many files, reading them all is quicker than a player could notice.
        const FEW_ROUNDS: usize = 100;

        let start = self.cached_start().unwrap_or_default();
        let is_current = start.fingerprints == self.folder_fingerprints()
            && start.last_number > 0
            && self.ids_in_play().is_empty();
        let has_few = || {
            fs::read_dir(self.folders.data(ROUNDS)).into_iter().flatten().nth(FEW_ROUNDS).is_none()
        };
        if !is_current && has_few() {
            return self.scores();
        }
        let mut leaders = Scores::new(start.rounds, start.last_number, start.renames);
        leaders.loaded = if is_current { Loaded::Leaders } else { Loaded::OutdatedLeaders };
        leaders
    }
}

/// Returns a hasher seeded with the package version, so that a cache from another release, whose
/// rows may mean something else, fails its checksum.
fn checksum() -> DefaultHasher {
    let mut hasher = DefaultHasher::new();
    hasher.write(env!("CARGO_PKG_VERSION").as_bytes());
    hasher
}

/// Reads a cache file, which has a row on each line and a checksum on the last. Returns `None` if
/// the file is missing or invalid.
pub fn read<T: DeserializeOwned>(path: &Path) -> Option<Vec<T>> {
    let (mut rows, mut sum) = (Vec::new(), checksum());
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
    remove_if_special(&temp_file)?;
    let (mut file, mut sum) = (BufWriter::new(File::create(&temp_file)?), checksum());
    for row in rows {
        let line = serde_json::to_string(&row)?;
        sum.write(line.as_bytes());
        writeln!(file, "{line}")?;
    }
    writeln!(file, "{}", sum.finish())?;
    drop(file.into_inner()?);
    fs::rename(temp_file, path)
}
