//! Listing the rounds, and then leaving just one file for each.

use std::collections::BTreeSet;
use std::io;

use super::cache::{self, Start};
use super::catalog::{Kind, Stored, holds_a_round};
use super::files::{FileError, file_name, remove_if_there, sync_file, sync_folder};
use super::folders::{OPEN, ROUNDS, leading_number, list};
use super::plan::{Branch, Plan, plan};
use super::{Deletion, Notice, Store, old_formats};
use crate::rounds::{Round, Scores, Summary};

impl Store {
    /// Every round, as the files are now.
    pub fn scores(&mut self) -> Scores {
        let mut listed = Scores::default();
        self.list_rounds(|scores| listed = scores);
        listed
    }

    /// The same, handed to `deliver` before the slow work of writing anything.
    pub fn list_rounds(&mut self, deliver: impl FnOnce(Scores)) {
        let start = self.cached_start().unwrap_or_default();
        if !self.folders.is_in_use() {
            if self.folders.root().is_file() {
                self.tell(Notice::Unusable {
                    file: file_name(self.folders.root()),
                    cause: "not a folder".into(),
                });
            }
            deliver(Scores::new(Vec::new(), start.last_number));
            return;
        }
        // Without it the scores is still right, and the files are left for another time.
        let lock = self.lock_for_listing();
        if self.catalog.files.is_empty() {
            self.catalog.files =
                cache::read(&self.folders.cache(cache::CATALOG)).unwrap_or_default();
        }
        let stamps = self.folder_stamps();
        self.read_changed_files(lock.is_some());
        let (deletions, in_play) = (self.deletions(lock.is_some()), self.ids_in_play());
        let files = std::mem::take(&mut self.catalog.files);
        let plan = plan(&files, &deletions, self.catalog.last_named);
        let last_round =
            plan.branches.last().map_or(0, |branch| branch.number).max(self.catalog.last_named);
        let last_number =
            last_round.max(start.last_number).max(self.last_number_in_scores().unwrap_or(0));
        let scores = self.scores_of(&plan, &deletions, &in_play, last_number);
        let leaders = Scores::new(scores.leaders(), last_number);
        deliver(scores);

        let has_changed = lock.is_some() && self.tidy(&plan, &in_play).unwrap_or(true);
        drop(plan);
        self.catalog.files = files;
        if lock.is_none() {
            return;
        }
        if has_changed {
            self.read_changed_files(true);
        }
        // Stamps from before the tidying make the next start list the rounds once more.
        let fresh = Start { stamps, last_number, rounds: leaders.rounds().to_vec() };
        if fresh != start {
            let _ = cache::write(&self.folders.cache(cache::START), [fresh]);
        }
        if self.catalog.is_unwritten {
            let filed = self.catalog.files.iter().filter(|file| file.kind() == Kind::Filed);
            self.catalog.is_unwritten =
                cache::write(&self.folders.cache(cache::CATALOG), filed).is_err();
        }
        self.write_scores(&leaders, last_round);
    }

    fn scores_of(
        &self,
        plan: &Plan,
        deletions: &[Deletion],
        in_play: &BTreeSet<u64>,
        last_number: u64,
    ) -> Scores {
        let row = |branch: &Branch| match branch.shares_finish.then(|| self.read_branch(branch)) {
            Some(Ok(round)) => round.summary(),
            _ => Summary { round: branch.number, ..branch.latest.summary.clone() },
        };
        let mut scores = Scores::new(plan.branches.iter().map(row).collect(), last_number);
        scores.deleted = deletions.iter().map(|deletion| deletion.version.round_id()).collect();
        for branch in &plan.branches {
            let id = branch.latest.summary.id();
            scores.deleted.remove(&id);
            scores.busy.extend(in_play.contains(&id).then_some(branch.number));
        }
        scores
    }

    pub(super) fn read_branch(&self, branch: &Branch) -> Result<Round, FileError> {
        self.read_stored(branch.latest.path.clone()).map(|(_, round)| branch.applied_to(round))
    }

    /// Files each branch as the plan has it, and removes what is then outdated. Nothing is removed
    /// until all is on disk, so a kill at any point loses nothing. Returns whether it wrote anything.
    fn tidy(&mut self, plan: &Plan, in_play: &BTreeSet<u64>) -> io::Result<bool> {
        old_formats::retire(
            &old_formats::spares(&self.folders, &list(&self.folders.data(ROUNDS))).1,
        );
        let is_in_play = |file: &Stored| in_play.contains(&file.summary.id());
        let (mut keepers, mut outdated) = (Vec::new(), plan.deleted.clone());
        for branch in &plan.branches {
            let keeper = if is_in_play(branch.latest) {
                // Its window is still writing it. Only a new number cannot wait.
                if branch.differs_from_file() {
                    self.file_round(&self.read_branch(branch)?, true)?;
                }
                continue;
            } else if !branch.is_filed() {
                outdated.push(branch.latest);
                self.file_round(&self.read_branch(branch)?, false)?
            } else if !branch.earlier.is_empty() {
                self.folders.data(&branch.latest.path)
            } else {
                continue;
            };
            keepers.push(keeper);
            outdated.extend(&branch.earlier);
        }
        keepers.iter().try_for_each(|path| sync_file(path))?;
        if !keepers.is_empty() {
            sync_folder(&self.folders.data(ROUNDS));
        }
        // A journal of format 1 cannot be read without its round, so `open` goes before `rounds`.
        outdated.sort_by_key(|file| &file.path);
        let keepers = BTreeSet::from_iter(keepers);
        for file in &outdated {
            let path = self.folders.data(&file.path);
            if file.is_damaged {
                self.report_fault(&path, &FileError::damaged("a line is damaged"));
            } else if !keepers.contains(&path) {
                remove_if_there(&path)?;
            }
        }
        old_formats::remove_leftovers(&self.folders);
        self.remove_conflicting_lists();
        self.tidy_learning()?;
        Ok(!outdated.is_empty())
    }

    /// A round that the player asked for. If there is none to be had, the notices say why.
    pub fn fetch_round(&mut self, number: u64) -> Option<Round> {
        let deletions = self.deletions(false);
        if let Some(round) = self.read_by_name(number, &deletions) {
            return Some(round);
        }
        let told = self.notices.len();
        self.scores();
        let plan = plan(&self.catalog.files, &deletions, self.catalog.last_named);
        let branch = plan.branches.iter().find(|branch| branch.number == number);
        let round = branch.and_then(|branch| self.read_branch(branch).ok());
        if round.is_none() {
            let is_its_own =
                |notice: &Notice| notice.file().and_then(leading_number) == Some(number);
            // The reason comes last, where a command looks for it.
            let reason = self.notices[told..]
                .iter()
                .position(is_its_own)
                .map(|nth| self.notices.remove(told + nth));
            self.notices.push(reason.unwrap_or(Notice::NoSuchRound(number)));
        }
        round
    }

    /// Reads only the journals and the files that are named for this number. `None` if another file
    /// might hold more of the round, as one may until the next listing.
    fn read_by_name(&self, number: u64, deletions: &[Deletion]) -> Option<Round> {
        let [rounds_stamp, ..] = self.folder_stamps();
        self.cached_start().filter(|start| start.stamps[0] == rounds_stamp)?;
        let mut files = self.round_files();
        files.retain(|(folder, file)| {
            holds_a_round(file) && (*folder == OPEN || leading_number(&file.name) == Some(number))
        });
        let read = files
            .iter()
            .map(|(folder, file)| self.read_stored(format!("{folder}/{}", file.name)).ok());
        let (stored, rounds): (Vec<_>, Vec<_>) = read.collect::<Option<_>>()?;
        let plan = plan(&stored, deletions, number);
        let branch = plan.branches.iter().find(|branch| branch.number == number)?;
        let latest = stored.iter().zip(rounds).find(|(file, _)| file.path == branch.latest.path)?.1;
        (branch.number == branch.latest.summary.round).then(|| branch.applied_to(latest))
    }

    /// A number that no round has had on this machine.
    pub(super) fn next_number(&self) -> u64 {
        let remembered = self.cached_start().map_or(0, |start| start.last_number);
        self.last_named(&self.round_files())
            .max(remembered)
            .max(self.last_number_in_scores().unwrap_or(0))
            + 1
    }
}
