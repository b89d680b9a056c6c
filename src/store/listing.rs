//! From the files to the scores, or to one round: scan and read, then plan.

use super::cache::{self, Start};
use super::files::{FileError, file_name};
use super::plan::{Branch, Plan, plan};
use super::scan::{Role, Standing, last_named, scan};
use super::snapshot::{Snapshot, read_round};
use super::{Notice, Store};
use crate::learning::Update;
use crate::rounds::{Renames, Round, RoundRef, Scores, Summary};

impl Store {
    /// Every round, as the files are now.
    pub fn scores(&mut self) -> Scores {
        let mut listed = Scores::default();
        self.list_rounds(|scores| listed = scores);
        listed
    }

    /// The same, handed to `deliver` before the slow work of compacting the files.
    pub fn list_rounds(&mut self, deliver: impl FnOnce(Scores)) {
        let start = self.cached_start().unwrap_or_default();
        if !self.is_in_use() {
            if self.folders.root().is_file() {
                let file = file_name(self.folders.root());
                self.notify(Notice::Unusable { file, cause: "not a folder".into() });
            }
            return deliver(Scores::new(Vec::new(), start.last_number, Renames::default()));
        }
        let lock = self.lock_for_listing();
        let fingerprints = self.folder_stamps();
        let (snapshot, in_play) = (self.snapshot(), self.ids_in_play());
        let plan = plan(&snapshot);
        let last_number = plan.last_number.max(start.last_number).max(self.last_number_in_scores());
        let mut scores = self.scores_of(&snapshot, &plan, last_number);
        scores.busy.clone_from(&in_play);
        let leaders = Scores::new(scores.leaders(), last_number, scores.renames().clone());
        deliver(scores);

        // Without the lock the scores are still right, and the files are left for another time.
        if lock.is_some() {
            // What the disk refuses now, the next listing tries again.
            let _ = self.compact(&snapshot, &plan, &in_play);
            self.write_scores(&leaders, plan.last_number);
            // Stamps from before the compacting make the next start list the rounds once more.
            let (renames, rounds) = (leaders.renames().clone(), leaders.into_rounds());
            self.write_cache(Start { fingerprints, last_number, rounds, renames }, &snapshot);
        } else {
            self.notify_of_errors(&snapshot);
        }
        drop(plan);
        self.catalog = snapshot.rounds;
    }

    /// What cannot be read is left out. A listing tells of it.
    pub fn learning(&self) -> Vec<Update> {
        let snapshot =
            Snapshot::take(&self.folders, Vec::new(), |file| file.role == Role::Learning);
        let mut updates = snapshot.learning.into_iter().flat_map(|file| file.updates).collect();
        Update::put_in_order(&mut updates);
        updates
    }

    /// Whether anything has ever been played here.
    pub fn is_in_use(&self) -> bool {
        self.folders.scores().exists() || !scan(&self.folders).is_empty()
    }

    /// Of all the files.
    pub(super) fn snapshot(&mut self) -> Snapshot {
        let known = Some(std::mem::take(&mut self.catalog)).filter(|known| !known.is_empty());
        let known = known.or_else(|| cache::read(&self.folders.cache(cache::CATALOG)));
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

    /// The latest state of a round, or why it cannot be read. It writes nothing.
    pub fn fetch(&mut self, round: &RoundRef) -> Result<Round, Notice> {
        self.find_round(round.number, |branch| round.matches(&branch.latest.summary))
    }

    /// The same for a number that the player has typed.
    pub fn fetch_round(&mut self, number: u64) -> Result<Round, Notice> {
        self.find_round(number, |branch| branch.number == number)
    }

    /// Looks under `number` first, since that is where the round usually is.
    fn find_round(
        &mut self,
        number: u64,
        is_wanted: impl Fn(&Branch) -> bool,
    ) -> Result<Round, Notice> {
        // Unless `rounds` has changed since the last listing, few files can hold any of it.
        if self.cached_start().is_some_and(|start| start.fingerprints[0] == self.folder_stamps()[0])
        {
            let few = Snapshot::take(&self.folders, Vec::new(), |file| match file.role {
                Role::Round => file.standing != Standing::Filed || file.number == number,
                role => role == Role::Deletion,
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
            let faulty = snapshot.errors.iter().find(|(file, _)| file.number == number);
            let cause = faulty.map(|(file, error)| notice(&file.path, error));
            return Err(cause.unwrap_or(Notice::NoSuchRound(number)));
        };
        match &snapshot.last_read {
            Some((path, round)) if *path == branch.latest.path => {
                Ok(branch.applied_to(round.clone()))
            }
            _ => self.read_branch(branch).map_err(|error| notice(&branch.latest.path, &error)),
        }
    }

    /// A number that no round has had on this machine.
    pub(super) fn next_number(&self) -> u64 {
        let remembered = self.cached_start().map_or(0, |start| start.last_number);
        last_named(&scan(&self.folders)).max(remembered).max(self.last_number_in_scores()) + 1
    }
}
