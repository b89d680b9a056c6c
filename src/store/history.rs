//! Works out the history of rounds from a set of files. The result depends only on those files, so
//! two machines with the same files list the same rounds under the same numbers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Deletion;
use super::scan::FileStatus;
use super::snapshot::{FolderSnapshot, StoredRound};
use crate::rounds::{Round, RoundVersion};

pub struct ResolvedHistory<'a> {
    /// The entries in the list of past rounds, sorted by round number.
    pub branches: Vec<Branch<'a>>,
    pub deleted_files: Vec<&'a StoredRound>,
    /// Maps a round's id to the state that it had when it was deleted. There can be several states,
    /// since two machines may each delete their own copy.
    pub deletions: BTreeMap<u64, Vec<RoundVersion>>,
    /// The highest round number in the history, or in any file's name.
    pub last_number: u64,
}

/// One copy of a round, with its earlier states. A round has a single branch unless it was
/// continued separately in two places, such as on two machines.
pub struct Branch<'a> {
    pub latest_file: &'a StoredRound,
    /// The files that `latest_file` makes redundant: its earlier states and its duplicates.
    pub redundant_files: Vec<&'a StoredRound>,
    pub number: u64,
    pub renumber_count: u64,
    /// Whether this branch was reopened by undo from a finished game whose result another branch of
    /// the round already lists. That result must appear in the scores only once.
    pub shares_finish: bool,
    status: FileStatus,
}

impl<'a> Branch<'a> {
    fn from_latest_file(latest_file: &'a StoredRound) -> Self {
        let StoredRound { renumbered: renumber_count, standing: status, .. } = *latest_file;
        let (number, redundant_files) = (latest_file.summary.round, Vec::new());
        Self { latest_file, redundant_files, number, renumber_count, shares_finish: false, status }
    }

    fn add_earlier_version(&mut self, file: &'a StoredRound) {
        // An earlier file may hold the correct round number, since play may have been continued by
        // another running instance, or an old release, that did not know of a renumbering.
        if (file.renumbered, file.standing) > (self.renumber_count, self.status) {
            (self.renumber_count, self.status) = (file.renumbered, file.standing);
            self.number = file.summary.round;
        }
        self.redundant_files.push(file);
    }

    /// Returns whether the latest file is properly named in `rounds/` and needs no rewriting.
    pub fn has_up_to_date_file(&self) -> bool {
        self.latest_file.is_canonical_file() && !self.needs_renumbering()
    }

    pub fn needs_renumbering(&self) -> bool {
        (self.number, self.renumber_count)
            != (self.latest_file.summary.round, self.latest_file.renumbered)
    }

    /// Gives `round`, as read from the latest file, this branch's round number. Also drops the
    /// result it had before an undo reopened it, if another branch already lists that result.
    pub fn apply_number_and_finish(&self, mut round: Round) -> Round {
        round.number = self.number;
        round.metadata.renumbered = self.renumber_count;
        if self.shares_finish {
            round.best_finish = None;
            round.metadata.unassisted_score = None;
        }
        if let Some(finish) = &mut round.best_finish {
            finish.number = self.number;
        }
        round
    }
}

pub fn resolve_history(snapshot: &FolderSnapshot) -> ResolvedHistory<'_> {
    let FolderSnapshot { rounds: files, deletions, highest_number_in_names, .. } = snapshot;
    let mut deletions_of = BTreeMap::<u64, Vec<RoundVersion>>::new();
    for deletion in deletions {
        deletions_of.entry(deletion.version.round_id()).or_default().push(deletion.version.clone());
    }
    let (deleted_files, mut kept): (Vec<_>, Vec<_>) = files.iter().partition(|file| {
        let mut own = deletions_of.get(&file.summary.id()).into_iter().flatten();
        own.any(|deleted| deleted.equals_or_continues(file.version()))
    });
    kept.sort_by_cached_key(|file| file.summary.id());
    let mut branches = Vec::with_capacity(kept.len());
    for copies in kept.chunk_by_mut(|a, b| a.summary.id() == b.summary.id()) {
        branches.extend(branches_of_one_round(copies));
    }
    resolve_number_clashes(&mut branches, deletions, *highest_number_in_names);
    let last_number = branches.last().map_or(0, |last| last.number).max(*highest_number_in_names);
    ResolvedHistory { branches, deleted_files, deletions: deletions_of, last_number }
}

fn branches_of_one_round<'a>(copies: &mut [&'a StoredRound]) -> Vec<Branch<'a>> {
    // Sort the most advanced state first, since only a later state can continue an earlier one.
    let progress = |f: &StoredRound| (f.version().revision, f.played_ms, f.renumbered, f.standing);
    copies.sort_by_key(|file| (Reverse(progress(file)), file.summary.round, &file.path));
    let mut branches: Vec<Branch> = Vec::new();
    for &file in copies.iter() {
        let covers =
            |branch: &&mut Branch| branch.latest_file.version().equals_or_continues(file.version());
        match branches.iter_mut().find(covers) {
            Some(branch) => branch.add_earlier_version(file),
            None => branches.push(Branch::from_latest_file(file)),
        }
    }
    if branches.len() > 1 {
        branches
            .sort_by_cached_key(|branch| Reverse(branch.latest_file.version().branch_sort_key()));
        let mut finishes = BTreeSet::new();
        for branch in &mut branches {
            let finish = branch.latest_file.summary.internal.earlier_finish;
            branch.shares_finish = finish.is_some_and(|finish| !finishes.insert(finish));
            // A branch that shares its finished result with another is rewritten without it. Raise
            // `renumber_count` so that the rewritten file takes priority over the old one.
            branch.renumber_count =
                branch.renumber_count.saturating_add(branch.shares_finish.into());
        }
    }
    branches
}

/// Gives each branch (an entry in the list of rounds) a unique round number. If several claim one
/// number, the one begun first keeps it. A branch also gets a new number if its number belonged to
/// a different round that was deleted.
fn resolve_number_clashes(
    branches: &mut [Branch],
    deletions: &[Deletion],
    highest_number_in_names: u64,
) {
    // The sort is stable, so the branches of one round stay in their order.
    branches.sort_by_key(|branch| {
        (
            branch.number,
            branch.status == FileStatus::Stray,
            branch.latest_file.summary.internal.begun,
        )
    });
    let deleted: BTreeSet<_> =
        deletions.iter().map(|deletion| (deletion.round, deletion.version.round_id())).collect();
    let mut last = branches.last().map_or(0, |branch| branch.number).max(highest_number_in_names);
    let mut previous_number = 0;
    for branch in branches.iter_mut() {
        let (number, id) = (branch.number, branch.latest_file.summary.id());
        let clashes_with_deleted =
            deleted.range((number, 0)..=(number, u64::MAX)).any(|deleted| deleted.1 != id);
        if number == previous_number || clashes_with_deleted {
            last += 1;
            branch.number = last;
            branch.renumber_count = branch.renumber_count.saturating_add(1);
        }
        previous_number = number;
    }
    branches.sort_by_key(|branch| branch.number);
}
