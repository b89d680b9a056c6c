//! Compaction, the only step that renames or removes the files that a scan has found. It leaves one
//! file for each round.

use std::collections::BTreeSet;
use std::io;

use super::files::{FileError, remove_if_there, sync_file, sync_folder};
use super::folders::{OLD_BACKUPS_FOLDER, ROUNDS};
use super::plan::Plan;
use super::scan::may_be_user_made_copy;
use super::snapshot::Snapshot;
use super::{Notice, Store, learning, old_formats};
use crate::learning::ReviewedRounds;

impl Store {
    /// Tidies the files to match `plan`. A file is removed only once its replacement is on disk, so
    /// killing the process at any point loses nothing.
    pub(super) fn compact(
        &mut self,
        snapshot: &Snapshot,
        plan: &Plan,
        in_play: &BTreeSet<u64>,
    ) -> io::Result<()> {
        for (file, error) in &snapshot.errors {
            let path = self.folders.data(&file.path);
            if file.has_old_format_name() || may_be_user_made_copy(&file.path) {
                self.notify(Notice::from_error(&path, error));
            } else {
                self.quarantine_if_damaged(&path, error);
            }
        }
        for spare in snapshot.unused_spares.iter().filter(|path| !may_be_user_made_copy(path)) {
            old_formats::mark_spare_as_unused(&self.folders.data(spare))?;
        }
        self.compact_rounds(plan, in_play)?;
        let rows = plan.branches.iter().map(|branch| &branch.latest.summary);
        let rounds = ReviewedRounds::new(rows, &plan.deletions);
        let (joined, outdated) = learning::plan(&snapshot.learning, &rounds);
        let joined = (!joined.is_empty()).then(|| self.add_learning(joined)).transpose()?;
        let redundant = outdated.into_iter().chain(&snapshot.leftovers);
        redundant
            .filter(|path| !may_be_user_made_copy(path))
            .map(|path| self.folders.data(path))
            .filter(|path| Some(path) != joined.as_ref())
            .try_for_each(|path| remove_if_there(&path))
    }

    fn compact_rounds(&mut self, plan: &Plan, in_play: &BTreeSet<u64>) -> io::Result<()> {
        let (mut kept_paths, mut outdated) = (BTreeSet::new(), plan.deleted.clone());
        for branch in &plan.branches {
            if in_play.contains(&branch.latest.summary.id()) {
                // A window is still writing this round, so write a file only to renumber it.
                if branch.differs_from_file() {
                    self.write_round_file(&self.read_branch(branch)?, true)?;
                }
                continue;
            }
            if !branch.is_filed() {
                kept_paths.insert(self.write_round_file(&self.read_branch(branch)?, false)?);
                outdated.push(branch.latest);
            } else if !branch.earlier.is_empty() {
                kept_paths.insert(self.folders.data(&branch.latest.path));
            }
            outdated.extend(&branch.earlier);
        }
        kept_paths.iter().try_for_each(|path| sync_file(path))?;
        if !kept_paths.is_empty() {
            sync_folder(&self.folders.data(ROUNDS));
        }
        outdated.retain(|file| !may_be_user_made_copy(&file.path));
        // A journal of format 1 cannot be read without its round's file, so sort by path to remove
        // files from `open/` before files from `rounds/`.
        outdated.sort_by_key(|file| &file.path);
        for file in &outdated {
            let path = self.folders.data(&file.path);
            if file.is_damaged {
                self.quarantine_if_damaged(
                    &path,
                    &FileError::damaged("it is cut short or damaged"),
                );
            } else if !kept_paths.contains(&path) {
                remove_if_there(&path)?;
            }
        }
        if outdated.iter().any(|file| file.path.starts_with(OLD_BACKUPS_FOLDER)) {
            // `remove_dir` fails, as it should, if the folder still holds other files.
            let _ = std::fs::remove_dir(self.folders.data(OLD_BACKUPS_FOLDER));
        }
        Ok(())
    }
}
