//! The contents of the game's files at one moment. Taking a snapshot writes nothing, and skips the
//! round files that have not changed since an earlier snapshot.

use std::collections::{BTreeSet, HashMap};
use std::{io, mem};

use serde::{Deserialize, Serialize};

use super::files::{FileError, STORED_FILE_LIMIT, read_regular_file};
use super::folders::{Folders, ROUNDS};
use super::journal::{self, ReplayedRound};
use super::learning::{self, LearningFile};
use super::scan::{FileRole, FileStatus, Found, highest_number_in_names, scan};
use super::{Deletion, deletions, old_formats, renames, round_file, scores_file};
use crate::learning::Update;
use crate::rounds::{Rename, Round, RoundMetadata, Summary, Version};

/// One file, which holds one state of one round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRound {
    pub path: String,
    pub standing: FileStatus,
    /// The round number in the file's name.
    pub named: u64,
    /// The file's fingerprint when it was read.
    pub fingerprint: u64,
    /// Whether the file is a journal that is truncated or has a damaged entry.
    pub is_damaged: bool,
    pub played_ms: u64,
    pub renumbered: u64,
    pub summary: Summary,
}

impl StoredRound {
    pub fn is_filed(&self) -> bool {
        self.standing == FileStatus::Filed
    }

    pub fn version(&self) -> &Version {
        &self.summary.internal.version
    }
}

#[derive(Default)]
pub struct Snapshot {
    pub rounds: Vec<StoredRound>,
    pub deletions: Vec<Deletion>,
    pub learning: Vec<LearningFile>,
    pub renames: BTreeSet<Rename>,
    /// The paths of files that can be removed: old locks and redundant score lists.
    pub leftovers: Vec<String>,
    /// The paths of format 2's spare copies of rounds that the player has deleted.
    pub unused_spares: Vec<String>,
    pub errors: Vec<(Found, FileError)>,
    pub highest_number_in_names: u64,
    /// Whether the round files in `rounds/` have changed since the earlier snapshot.
    pub filed_rounds_changed: bool,
    /// The last round that was read and its path, kept because a long round is slow to replay.
    pub last_read: Option<(String, Round)>,
}

impl Snapshot {
    /// Reads the files that `wanted` accepts. `known` holds the rounds of an earlier snapshot,
    /// which are reused if their files are unchanged.
    pub fn take(
        folders: &Folders,
        known: Vec<StoredRound>,
        wanted: impl Fn(&Found) -> bool,
    ) -> Self {
        let mut snapshot = Self { rounds: known, ..Self::default() };
        // An open journal is renamed on every move and may vanish before it is read, so retry.
        (0..5).any(|_| snapshot.refresh(folders, &wanted));
        snapshot
    }

    pub fn learning_updates(&self) -> impl Iterator<Item = &Update> {
        self.learning.iter().flat_map(|file| &file.updates)
    }

    /// Scans and reads the folder again. Returns false if a file vanished before it was read.
    fn refresh(&mut self, folders: &Folders, wanted: impl Fn(&Found) -> bool) -> bool {
        let (found, Self { rounds: mut known, filed_rounds_changed, .. }) =
            (scan(folders), mem::take(self));
        self.highest_number_in_names = highest_number_in_names(&found);
        let numbered = old_formats::numbers_of_old_round_files(&found);
        let index_by_path: HashMap<_, usize> = known.iter().map(|old| &old.path).zip(0..).collect();
        let (mut is_stale, mut is_complete) = (vec![true; known.len()], true);
        for file in found.into_iter().filter(wanted) {
            let is_unused = old_formats::is_unused_backup_copy(folders, &file, &numbered);
            match index_by_path.get(&file.path) {
                Some(&nth) if known[nth].fingerprint == file.fingerprint() => is_stale[nth] = false,
                _ => match self.load_file(folders, &file, is_unused) {
                    Err(FileError::Missing) => is_complete = false,
                    Err(error) if needs_notice(folders, &file) => self.errors.push((file, error)),
                    _ => {}
                },
            }
        }
        let mut is_stale = is_stale.into_iter();
        let gone = Vec::from_iter(known.extract_if(.., |_| is_stale.next() == Some(true)));
        self.filed_rounds_changed =
            filed_rounds_changed || gone.iter().chain(&self.rounds).any(StoredRound::is_filed);
        known.append(&mut self.rounds);
        self.rounds = known;
        is_complete
    }

    fn load_file(
        &mut self,
        folders: &Folders,
        file: &Found,
        is_unused: bool,
    ) -> Result<(), FileError> {
        let (path, full_path) = (file.path.clone(), folders.data(&file.path));
        match file.role {
            FileRole::Round => match self.read(folders, file)? {
                _ if is_unused => self.unused_spares.push(path),
                stored if stored.is_damaged && file.is_quarantined() => {}
                stored => self.rounds.push(stored),
            },
            FileRole::Deletion => self.deletions.extend(deletions::read(&full_path)?),
            FileRole::Learning => self.learning.push(learning::read(&full_path, file)?),
            FileRole::Rename => _ = self.renames.insert(renames::read(&full_path)?),
            FileRole::Lock => self.leftovers.push(read_regular_file(&full_path, 0).map(|_| path)?),
            FileRole::List => self
                .leftovers
                .push(scores_file::read_highest_round_number(&full_path).map(|_| path)?),
            FileRole::Stub => Err(io::Error::other("it is only in iCloud: download it"))?,
        }
        Ok(())
    }

    fn read(&mut self, folders: &Folders, file: &Found) -> Result<StoredRound, FileError> {
        // Take the fingerprint first, so that a file that changes meanwhile is read again next
        // time.
        let fingerprint = file.fingerprint();
        let (path, standing, named) = (file.path.clone(), file.standing, file.number);
        let ReplayedRound { round, is_damaged } = read_round(folders, &path, named)?;
        let (summary, &RoundMetadata { played_ms, renumbered, .. }) =
            (round.summary(), &round.details);
        self.last_read = Some((path.clone(), round));
        Ok(StoredRound {
            path,
            standing,
            named,
            fingerprint,
            is_damaged,
            played_ms,
            renumbered,
            summary,
        })
    }
}

/// Returns whether the player should be notified of an error in `file`. A quarantined file has
/// already produced a notice, and a file with an old-format name may belong to another program.
fn needs_notice(folders: &Folders, file: &Found) -> bool {
    let begins_like_ours = || {
        let text = read_regular_file(&folders.data(&file.path), STORED_FILE_LIMIT);
        text.is_ok_and(|text| text.starts_with("{\"format\":"))
    };
    !file.is_quarantined()
        && file.role != FileRole::List
        && (!file.has_old_format_name() || begins_like_ours())
}

/// Reads a round from a journal or a round file. `named` is the round number in the file's name.
pub fn read_round(folders: &Folders, path: &str, named: u64) -> Result<ReplayedRound, FileError> {
    if path.contains(".journal") {
        let filed = folders.data(ROUNDS).join(format!("{named:06}.json"));
        journal::replay(&folders.data(path), named, || round_file::read(&filed, named).ok())
    } else {
        Ok(ReplayedRound {
            round: round_file::read(&folders.data(path), named)?,
            is_damaged: false,
        })
    }
}
