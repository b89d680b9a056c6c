//! The contents of the game's files at one moment. Taking a snapshot writes nothing, and skips the
//! round files that have not changed since an earlier snapshot.

use std::collections::{BTreeSet, HashMap};
use std::{io, mem};

use serde::{Deserialize, Serialize};

use super::files::{FileError, MAX_STORED_FILE_BYTES, read_regular_file};
use super::folders::{Folders, ROUNDS_FOLDER};
use super::journal::{self, ReplayedRound};
use super::learning::{self, LearningProgressFile};
use super::old_names::{OldNames, OldRename};
use super::scan::{FileRole, FileStatus, ScannedFile, highest_number_in_names, scan_data_folder};
use super::{Deletion, deletions, old_formats, players, round_file, scores_file};
use crate::learning::LearningUpdate;
use crate::rounds::{Naming, Round, RoundMetadata, RoundSummary, RoundVersion};

/// One file, which holds one state of one round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRound {
    pub path: String,
    pub standing: FileStatus,
    /// The round number in the file's name.
    pub named: u64,
    /// A hash of the file's metadata when it was read, used to tell whether it has changed since.
    pub fingerprint: u64,
    /// Whether the file is a journal that is truncated or has a damaged entry.
    pub is_damaged: bool,
    pub played_ms: u64,
    pub renumbered: u64,
    pub summary: RoundSummary,
}

impl StoredRound {
    pub fn is_canonical_file(&self) -> bool {
        self.standing == FileStatus::Filed
    }

    pub fn version(&self) -> &RoundVersion {
        &self.summary.internal.version
    }
}

#[derive(Default)]
pub struct FolderSnapshot {
    pub rounds: Vec<StoredRound>,
    pub deletions: Vec<Deletion>,
    pub learning_files: Vec<LearningProgressFile>,
    pub namings: BTreeSet<Naming>,
    old_renames: BTreeSet<OldRename>,
    /// The paths of files that can be removed: old formats' lock files and redundant score lists.
    pub obsolete_files: Vec<String>,
    /// The paths of format 2's backup copies of rounds that the player has deleted.
    pub unused_backups: Vec<String>,
    pub errors: Vec<(ScannedFile, FileError)>,
    pub highest_number_in_names: u64,
    /// Whether the round files in `rounds/` have changed since the earlier snapshot.
    pub round_files_changed: bool,
    /// The last round that was read and its path, kept because a long round is slow to replay.
    pub last_read_round: Option<(String, Round)>,
}

impl FolderSnapshot {
    /// Reads the files that `should_read` accepts. `cached_rounds` come from an earlier snapshot,
    /// and are reused if their files are unchanged.
    pub fn take(
        folders: &Folders,
        cached_rounds: Vec<StoredRound>,
        should_read: impl Fn(&ScannedFile) -> bool,
    ) -> Self {
        let mut snapshot = Self { rounds: cached_rounds, ..Self::default() };
        // The journal file of a round in play is renamed on every move, so it may vanish between
        // being found and being read. In that case, try again.
        (0..5).any(|_| snapshot.try_refresh(folders, &should_read));
        snapshot
    }

    pub fn old_names(&self) -> OldNames {
        OldNames::from_renames(&self.old_renames)
    }

    pub fn learning_updates(&self) -> impl Iterator<Item = &LearningUpdate> {
        self.learning_files.iter().flat_map(|file| &file.updates)
    }

    /// Scans and reads the folder again. Returns false if a file vanished before it was read.
    fn try_refresh(
        &mut self,
        folders: &Folders,
        should_read: impl Fn(&ScannedFile) -> bool,
    ) -> bool {
        let (found, Self { rounds: mut known, round_files_changed, .. }) =
            (scan_data_folder(folders), mem::take(self));
        self.highest_number_in_names = highest_number_in_names(&found);
        let old_file_numbers = old_formats::numbers_of_old_round_files(&found);
        let index_by_path: HashMap<_, usize> = known.iter().map(|old| &old.path).zip(0..).collect();
        let (mut is_stale, mut is_complete) = (vec![true; known.len()], true);
        for file in found.into_iter().filter(should_read) {
            let is_unused = old_formats::is_unused_backup_copy(folders, &file, &old_file_numbers);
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
        self.round_files_changed = round_files_changed
            || gone.iter().chain(&self.rounds).any(StoredRound::is_canonical_file);
        known.append(&mut self.rounds);
        self.rounds = known;
        is_complete
    }

    fn load_file(
        &mut self,
        folders: &Folders,
        file: &ScannedFile,
        is_unused: bool,
    ) -> Result<(), FileError> {
        let (path, full_path) = (file.path.clone(), folders.data_path(&file.path));
        match file.role {
            FileRole::Round => match self.read_round_file(folders, file)? {
                _ if is_unused => self.unused_backups.push(path),
                stored if stored.is_damaged && file.is_quarantined() => {}
                stored => self.rounds.push(stored),
            },
            FileRole::Deletion => self.deletions.extend(deletions::read(&full_path)?),
            FileRole::LearningProgress => {
                self.learning_files.push(learning::read(&full_path, file)?)
            }
            FileRole::Naming => _ = self.namings.insert(players::read(&full_path)?),
            FileRole::OldRename => _ = self.old_renames.insert(players::read(&full_path)?),
            FileRole::OldLock => {
                self.obsolete_files.push(read_regular_file(&full_path, 0).map(|_| path)?)
            }
            FileRole::RedundantScoreList => self
                .obsolete_files
                .push(scores_file::read_highest_round_number(&full_path).map(|_| path)?),
            FileRole::ICloudPlaceholder => {
                Err(io::Error::other("it is only in iCloud: download it"))?
            }
        }
        Ok(())
    }

    fn read_round_file(
        &mut self,
        folders: &Folders,
        file: &ScannedFile,
    ) -> Result<StoredRound, FileError> {
        // Take the fingerprint first, so that a file that changes meanwhile is read again next
        // time.
        let fingerprint = file.fingerprint();
        let (path, standing, number_in_name) =
            (file.path.clone(), file.status, file.number_in_name);
        let ReplayedRound { round, is_damaged } = read_round(folders, &path, number_in_name)?;
        let (summary, &RoundMetadata { played_ms, renumbered, .. }) =
            (round.summary(), &round.metadata);
        self.last_read_round = Some((path.clone(), round));
        Ok(StoredRound {
            path,
            standing,
            named: number_in_name,
            fingerprint,
            is_damaged,
            played_ms,
            renumbered,
            summary,
        })
    }
}

/// Returns whether the player should be notified of an error in `file`. A file already renamed to
/// `*.damaged` was reported then, and a file with an old-format name may belong to another program.
fn needs_notice(folders: &Folders, file: &ScannedFile) -> bool {
    let begins_like_ours = || {
        let text = read_regular_file(&folders.data_path(&file.path), MAX_STORED_FILE_BYTES);
        text.is_ok_and(|text| text.starts_with("{\"format\":"))
    };
    !file.is_quarantined()
        && file.role != FileRole::RedundantScoreList
        && (!file.has_old_format_name() || begins_like_ours())
}

/// Reads a round from a journal or a round file.
pub fn read_round(
    folders: &Folders,
    path: &str,
    number_in_name: u64,
) -> Result<ReplayedRound, FileError> {
    if path.contains(".journal") {
        let old_round_path =
            folders.data_path(ROUNDS_FOLDER).join(format!("{number_in_name:06}.json"));
        journal::replay(&folders.data_path(path), number_in_name, || {
            round_file::read(&old_round_path, number_in_name).ok()
        })
    } else {
        Ok(ReplayedRound {
            round: round_file::read(&folders.data_path(path), number_in_name)?,
            is_damaged: false,
        })
    }
}
