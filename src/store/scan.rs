//! Decides from its name whether each file in the data folder belongs to the game. Other files are
//! never opened.
//!
//! A file belongs to the game if its name matches a pattern in `FILE_NAME_PATTERNS`, or is the name
//! of a copy of such a file. Old-format names, such as `history.json`, could be another program's,
//! so those files count as the game's only if they parse.

use std::fs::{self, DirEntry};

use serde::{Deserialize, Serialize};

use super::files::{QUARANTINE_SUFFIX, metadata_fingerprint};
use super::folders::{
    DELETIONS_FOLDER, Folders, JOURNALS_FOLDER, LEARNING_FOLDER, OLD_BACKUPS_FOLDER,
    PLAYERS_FOLDER, ROUNDS_FOLDER,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileRole {
    Round,
    Deletion,
    LearningProgress,
    Naming,
    /// A rename of format 4.
    OldRename,
    /// An old format's `history.json`, or a copy of `scores.json`.
    RedundantScoreList,
    OldLock,
    /// The placeholder that iCloud leaves for a file that it has moved off this machine.
    ICloudPlaceholder,
}

/// How far a file is trusted when several files hold the same round, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FileStatus {
    /// A backup or other copy of an old-format file. Its round number may belong to another round.
    Stray,
    Old,
    /// A journal, a sync tool's conflict copy, or a file that has been renamed to `*.damaged`.
    Unfiled,
    Filed,
}

/// The game's file names, as folder, pattern, extension, role and status. In a pattern, `N` is a
/// round's number, `H` a hash, and `X` any hexadecimal or decimal number. Journals are scanned
/// first, so that a round that moves from `open/` to `rounds/` during the scan is still found.
const FILE_NAME_PATTERNS: [(&str, &str, &str, FileRole, FileStatus); 13] = [
    (JOURNALS_FOLDER, "N-H-X", ".journal", FileRole::Round, FileStatus::Unfiled),
    (JOURNALS_FOLDER, "N", ".journal", FileRole::Round, FileStatus::Old),
    (JOURNALS_FOLDER, "N", ".lock", FileRole::OldLock, FileStatus::Old),
    (ROUNDS_FOLDER, "N-H", ".json", FileRole::Round, FileStatus::Filed),
    (ROUNDS_FOLDER, "N", ".json", FileRole::Round, FileStatus::Old),
    (OLD_BACKUPS_FOLDER, "N-X-X", ".json", FileRole::Round, FileStatus::Stray),
    (DELETIONS_FOLDER, "N-H", ".json", FileRole::Deletion, FileStatus::Filed),
    (LEARNING_FOLDER, "learnt-H", ".json", FileRole::LearningProgress, FileStatus::Filed),
    (PLAYERS_FOLDER, "renamed-H", ".json", FileRole::OldRename, FileStatus::Filed),
    (PLAYERS_FOLDER, "named-H", ".json", FileRole::Naming, FileStatus::Filed),
    ("", "learning", ".json", FileRole::LearningProgress, FileStatus::Old),
    ("", "history", ".json", FileRole::RedundantScoreList, FileStatus::Old),
    ("", "scores", ".json", FileRole::RedundantScoreList, FileStatus::Old),
];

/// What Syncthing, ownCloud, and Nextcloud or Dropbox put in the name of a conflict copy.
const CONFLICT_COPY_MARKERS: [&str; 3] = [".sync-conflict-", "_conflict-", "conflicted copy"];

pub struct ScannedFile {
    /// The path relative to the data folder, such as `rounds/000012-….json`.
    pub path: String,
    pub role: FileRole,
    pub status: FileStatus,
    /// The round number in the file's name, or 0 if the name has none.
    pub number_in_name: u64,
    entry: DirEntry,
}

impl ScannedFile {
    pub fn has_old_format_name(&self) -> bool {
        self.status <= FileStatus::Old
    }

    pub fn is_quarantined(&self) -> bool {
        self.path.contains(QUARANTINE_SUFFIX)
    }

    /// Returns a number that changes when the file does, or 0 if the file is missing.
    pub fn fingerprint(&self) -> u64 {
        // `DirEntry::metadata` is quicker than `fs::metadata`, but does not follow symlinks.
        let direct =
            self.entry.metadata().ok().filter(|metadata| cfg!(unix) && !metadata.is_symlink());
        direct
            .or_else(|| fs::metadata(self.entry.path()).ok())
            .as_ref()
            .map_or(0, metadata_fingerprint)
    }
}

pub fn scan_data_folder(folders: &Folders) -> Vec<ScannedFile> {
    let mut files = Vec::new();
    for names in FILE_NAME_PATTERNS.chunk_by(|a, b| a.0 == b.0) {
        let folder = names[0].0;
        let entries = fs::read_dir(folders.data_path(folder)).into_iter().flatten().flatten();
        files.extend(entries.filter_map(|entry| classify_dir_entry(folder, entry)));
    }
    files
}

/// Returns the highest round number in any current-format file name, even if the file is
/// unreadable.
pub fn highest_number_in_names(files: &[ScannedFile]) -> u64 {
    files
        .iter()
        .filter(|file| !file.has_old_format_name())
        .map(|file| file.number_in_name)
        .max()
        .unwrap_or(0)
}

fn classify_dir_entry(folder: &str, entry: DirEntry) -> Option<ScannedFile> {
    let whole_name = entry.file_name().into_string().ok()?;
    let icloud_name = whole_name.strip_prefix('.').and_then(|name| name.strip_suffix(".icloud"));
    let name = icloud_name.unwrap_or(&whole_name);
    let (usual_name, copy) = name.split_once(QUARANTINE_SUFFIX).unwrap_or((name, ""));
    let (full_stem, _) = usual_name.rsplit_once('.')?;
    let (stem, extension) = (original_stem(full_stem), &usual_name[full_stem.len()..]);
    let is_match = |known: &&(_, _, _, _, _)| {
        (known.0, known.2) == (folder, extension) && stem_matches_pattern(known.1, stem)
    };
    let &(_, pattern, _, role, status) = FILE_NAME_PATTERNS.iter().find(is_match)?;
    if usual_name == "scores.json" || copy.contains(|c: char| c != '-' && !c.is_ascii_digit()) {
        return None;
    }
    let status = match status {
        _ if name.len() == stem.len() + extension.len() => status,
        FileStatus::Filed | FileStatus::Unfiled => FileStatus::Unfiled,
        FileStatus::Old | FileStatus::Stray => FileStatus::Stray,
    };
    let number = stem.split('-').next().filter(|_| pattern.starts_with('N'));
    Some(ScannedFile {
        role: if icloud_name.is_some() { FileRole::ICloudPlaceholder } else { role },
        path: if folder.is_empty() { whole_name.clone() } else { format!("{folder}/{whole_name}") },
        status,
        number_in_name: number.and_then(|digits| digits.parse().ok()).unwrap_or(0),
        entry,
    })
}

/// Returns whether a file may be a copy that the player made, such as `scores (copy).json` or
/// `scores 2.json`. iCloud and Google Drive name their conflict copies in the same way, so such a
/// file is read, but never renamed or removed.
pub fn may_be_user_made_copy(path: &str) -> bool {
    let is_conflict_copy = CONFLICT_COPY_MARKERS.iter().any(|mark| path.contains(mark));
    path.contains(' ') && !is_conflict_copy
}

/// Returns a file stem without the suffix that marks a copy, such as ` 2` or `.sync-conflict-…`.
fn original_stem(stem: &str) -> &str {
    let before = |mark| stem.split_once(mark).map(|(original, _)| original);
    let numbered = stem.rsplit_once(' ').filter(|(_, copy)| copy.parse::<u8>().is_ok());
    (before(".sync-conflict-").or(before("_conflict-")))
        .or(before(" (").filter(|_| stem.ends_with(')')))
        .or(numbered.map(|(original, _)| original))
        .unwrap_or(stem)
}

fn stem_matches_pattern(pattern: &str, stem: &str) -> bool {
    let is_hex = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_hexdigit());
    let part_matches = |(wanted, part): (&str, &str)| match wanted {
        "N" => part.parse::<u32>().is_ok_and(|number| format!("{number:06}") == part),
        "H" => part.len() == 16 && is_hex(part),
        "X" => is_hex(part),
        word => word == part,
    };
    pattern.split('-').count() == stem.split('-').count()
        && pattern.split('-').zip(stem.split('-')).all(part_matches)
}
