//! Lists the rounds, or loads one round, by taking a snapshot of the files and making a plan.

use super::cache::{self, Start};
use super::files::{FileError, file_name};
use super::plan::{Branch, Plan, plan};
use super::scan::{FileRole, FileStatus, highest_number_in_names, scan};
use super::snapshot::{Snapshot, read_round};
use super::{Notice, Store};
use crate::learning::Update;
use crate::rounds::{Renames, Round, RoundRef, Scores, Summary};

impl Store {
    /// Lists every round that is currently on disk.
    pub fn scores(&mut self) -> Scores {
        let mut listed = Scores::default();
        self.list_rounds(|scores| listed = scores);
        listed
    }

    /// Lists every round, and passes the list to `deliver` before the slow work of compacting.
    pub fn list_rounds(&mut self, deliver: impl FnOnce(Scores)) {
        let start = self.read_startup_cache().unwrap_or_default();
        if !self.has_play_history() {
            if self.folders.root().is_file() {
                let file = file_name(self.folders.root());
                self.notify(Notice::Unusable { file, cause: "not a folder".into() });
            }
            return deliver(Scores::new(Vec::new(), start.last_number, Renames::default()));
        }
        let lock = self.lock_for_listing();
        let fingerprints = self.folder_fingerprints();
        let (snapshot, in_play) = (self.snapshot(), self.open_round_ids());
        let plan = plan(&snapshot);
        let last_number = plan.last_number.max(start.last_number).max(self.last_number_in_scores());
        let mut scores = self.scores_of(&snapshot, &plan, last_number);
        scores.busy.clone_from(&in_play);
        let leaders = Scores::new(scores.leaders(), last_number, scores.renames().clone());
        deliver(scores);

        // Without the lock the scores are still right, but compacting is left to a later listing.
        if lock.is_some() {
            // An error is ignored, since the next listing tries again.
            let _ = self.compact(&snapshot, &plan, &in_play);
            self.write_scores(&leaders, plan.last_number);
            // The fingerprints were taken before compacting, so if it changed any file, the next
            // launch lists the rounds again.
            let (renames, rounds) = (leaders.renames().clone(), leaders.into_rounds());
            self.write_cache(Start { fingerprints, last_number, rounds, renames }, &snapshot);
        } else {
            self.notify_of_errors(&snapshot);
        }
        drop(plan);
        self.catalog = snapshot.rounds;
    }

    /// Returns all stored learning updates, in order. Unreadable files are skipped, and the next
    /// listing reports them.
    pub fn learning(&self) -> Vec<Update> {
        let snapshot =
            Snapshot::take(&self.folders, Vec::new(), |file| file.role == FileRole::Learning);
        let mut updates = snapshot.learning.into_iter().flat_map(|file| file.updates).collect();
        Update::sort_and_dedup(&mut updates);
        updates
    }

    /// Returns whether anything has ever been played in this data folder.
    pub fn has_play_history(&self) -> bool {
        self.folders.scores().exists() || !scan(&self.folders).is_empty()
    }

    /// Takes a snapshot of all the files, reusing the cached rows of unchanged rounds.
    pub(super) fn snapshot(&mut self) -> Snapshot {
        let known = Some(std::mem::take(&mut self.catalog)).filter(|known| !known.is_empty());
        let known = known.or_else(|| cache::read(&self.folders.cache(cache::ROUND_CATALOG_FILE)));
        Snapshot::take(&self.folders, known.unwrap_or_default(), |_| true)
    }

    pub(super) fn notify_of_errors(&mut self, snapshot: &Snapshot) {
        for (file, error) in &snapshot.errors {
            self.notify(Notice::from_error(&self.folders.data(&file.path), error));
        }
    }

    fn scores_of(&self, snapshot: &Snapshot, plan: &Plan, last_number: u64) -> Scores {
        let row = |branch: &Branch| match branch.shares_finish.then(|| self.read_branch(branch)) {
            Some(Ok(round)) => round.summary(),
            _ => Summary { round: branch.number, ..branch.latest.summary.clone() },
        };
        let rows = plan.branches.iter().map(row).collect();
        let mut scores = Scores::new(rows, last_number, snapshot.renames.clone().into());
        scores.deletions.clone_from(&plan.deletions);
        scores
    }

    pub(super) fn read_branch(&self, branch: &Branch) -> Result<Round, FileError> {
        let replayed = read_round(&self.folders, &branch.latest.path, branch.latest.named)?;
        Ok(branch.applied_to(replayed.round))
    }

    /// Returns the latest state of a round, or a notice of why it cannot be read. Writes nothing.
    pub fn fetch(&mut self, round: &RoundRef) -> Result<Round, Notice> {
        self.find_round(round.number, |branch| round.matches(&branch.latest.summary))
    }

    /// Like [`Self::fetch`], but finds the round by a number that the player has typed.
    pub fn fetch_round(&mut self, number: u64) -> Result<Round, Notice> {
        self.find_round(number, |branch| branch.number == number)
    }

    /// Loads the branch that `is_wanted` accepts. The files named with `number` are tried first,
    /// since the round is usually there.
    fn find_round(
        &mut self,
        number: u64,
        is_wanted: impl Fn(&Branch) -> bool,
    ) -> Result<Round, Notice> {
        // If `rounds/` is unchanged since the last listing, its files with other numbers can be
        // skipped.
        if self
            .read_startup_cache()
            .is_some_and(|start| start.fingerprints[0] == self.folder_fingerprints()[0])
        {
            let few = Snapshot::take(&self.folders, Vec::new(), |file| match file.role {
                FileRole::Round => file.standing != FileStatus::Filed || file.number == number,
                role => role == FileRole::Deletion,
            });
            if let Ok(round) = self.round_in(&few, number, &is_wanted) {
                return Ok(round);
            }
        }
        let all = self.snapshot();
        self.round_in(&all, number, &is_wanted)
    }

    fn round_in(
        &self,
        snapshot: &Snapshot,
        number: u64,
        is_wanted: &impl Fn(&Branch) -> bool,
    ) -> Result<Round, Notice> {
        let notice =
            |path: &str, error: &FileError| Notice::from_error(&self.folders.data(path), error);
        let plan = plan(snapshot);
        let Some(branch) = plan.branches.iter().find(|branch| is_wanted(branch)) else {
            let unreadable = snapshot.errors.iter().find(|(file, _)| file.number == number);
            let cause = unreadable.map(|(file, error)| notice(&file.path, error));
            return Err(cause.unwrap_or(Notice::NoSuchRound(number)));
        };
        match &snapshot.last_read {
            Some((path, round)) if *path == branch.latest.path => {
                Ok(branch.applied_to(round.clone()))
            }
            _ => self.read_branch(branch).map_err(|error| notice(&branch.latest.path, &error)),
        }
    }

    /// Returns a number that no round has had on this machine.
    pub(super) fn next_number(&self) -> u64 {
        let remembered = self.read_startup_cache().map_or(0, |start| start.last_number);
        highest_number_in_names(&scan(&self.folders))
            .max(remembered)
            .max(self.last_number_in_scores())
            + 1
    }
}
