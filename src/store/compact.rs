//! Compaction, the only step that renames or removes the files that a scan has found. It leaves one
//! file for each round.

use std::collections::BTreeSet;
use std::io;

use super::files::{FileError, remove_if_exists, sync_file, sync_folder};
use super::folders::{OLD_BACKUPS_FOLDER, ROUNDS_FOLDER};
use super::history::ResolvedHistory;
use super::scan::may_be_user_made_copy;
use super::snapshot::FolderSnapshot;
use super::{Notice, Store, learning, old_formats};
use crate::learning::ReviewedRounds;

impl Store {
    /// Tidies the files to match `history`. A file is removed only once its replacement is on disk,
    /// so killing the process at any point loses nothing.
    pub(super) fn compact_files(
        &mut self,
        snapshot: &FolderSnapshot,
        history: &ResolvedHistory,
        open_round_ids: &BTreeSet<u64>,
    ) -> io::Result<()> {
        for (file, error) in &snapshot.errors {
            let path = self.folders.data_path(&file.path);
            if file.has_old_format_name() || may_be_user_made_copy(&file.path) {
                self.notify(Notice::from_error(&path, error));
            } else {
                self.quarantine_if_damaged(&path, error);
            }
        }
        for backup in snapshot.unused_backups.iter().filter(|path| !may_be_user_made_copy(path)) {
            old_formats::mark_backup_as_unused(&self.folders.data_path(backup))?;
        }
        self.compact_rounds(history, open_round_ids)?;
        let rows = history.branches.iter().map(|branch| &branch.latest_file.summary);
        let rounds = ReviewedRounds::new(rows, &history.deletions);
        let (joined, outdated) = learning::plan_compaction(&snapshot.learning_files, &rounds);
        let joined =
            (!joined.is_empty()).then(|| self.save_learning_updates(joined)).transpose()?;
        let redundant = outdated.into_iter().chain(&snapshot.obsolete_files);
        redundant
            .filter(|path| !may_be_user_made_copy(path))
            .map(|path| self.folders.data_path(path))
            .filter(|path| Some(path) != joined.as_ref())
            .try_for_each(|path| remove_if_exists(&path))
    }

    fn compact_rounds(
        &mut self,
        history: &ResolvedHistory,
        open_round_ids: &BTreeSet<u64>,
    ) -> io::Result<()> {
        let (mut kept_paths, mut outdated) = (BTreeSet::new(), history.deleted_files.clone());
        for branch in &history.branches {
            if open_round_ids.contains(&branch.latest_file.summary.id()) {
                // This round is still being played, so write a file only to renumber it.
                if branch.needs_renumbering() {
                    self.write_round_file(&self.read_branch(branch)?, true)?;
                }
                continue;
            }
            if !branch.has_up_to_date_file() {
                kept_paths.insert(self.write_round_file(&self.read_branch(branch)?, false)?);
                outdated.push(branch.latest_file);
            } else if !branch.redundant_files.is_empty() {
                kept_paths.insert(self.folders.data_path(&branch.latest_file.path));
            }
            outdated.extend(&branch.redundant_files);
        }
        kept_paths.iter().try_for_each(|path| sync_file(path))?;
        if !kept_paths.is_empty() {
            sync_folder(&self.folders.data_path(ROUNDS_FOLDER));
        }
        outdated.retain(|file| !may_be_user_made_copy(&file.path));
        // A journal of format 1 cannot be read without its round's file, so sort by path to remove
        // files from `open/` before files from `rounds/`.
        outdated.sort_by_key(|file| &file.path);
        for file in &outdated {
            let path = self.folders.data_path(&file.path);
            if file.is_damaged {
                self.quarantine_if_damaged(
                    &path,
                    &FileError::damaged("it is cut short or damaged"),
                );
            } else if !kept_paths.contains(&path) {
                remove_if_exists(&path)?;
            }
        }
        if outdated.iter().any(|file| file.path.starts_with(OLD_BACKUPS_FOLDER)) {
            // `remove_dir` fails, as it should, if the folder still holds other files.
            let _ = std::fs::remove_dir(self.folders.data_path(OLD_BACKUPS_FOLDER));
        }
        Ok(())
    }
}
