//! The history that a set of files comes to. It depends on nothing but those files, so two machines
//! that have the same ones list the same rounds under the same numbers.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::Deletion;
use super::catalog::{Kind, Stored};
use crate::rounds::Round;

pub struct Plan<'a> {
    /// One for each row of the history, by number.
    pub lines: Vec<Line<'a>>,
    pub deleted: Vec<&'a Stored>,
}

/// A line of play. A round has one, unless it was played on from two places at once.
pub struct Line<'a> {
    pub latest: &'a Stored,
    /// The files that hold nothing which `latest` lacks.
    pub earlier: Vec<&'a Stored>,
    pub number: u64,
    pub renumbered: u64,
    /// Whether the finish that it lists is listed by another line of the round.
    pub shares_finish: bool,
    kind: Kind,
}

impl Line<'_> {
    /// Whether its file is just as it should be.
    pub fn is_filed(&self) -> bool {
        self.latest.kind() == Kind::Filed && !self.differs_from_file()
    }

    pub fn differs_from_file(&self) -> bool {
        (self.number, self.renumbered) != (self.latest.summary.round, self.latest.renumbered)
    }

    /// Makes the round from the latest file what the plan says that it is.
    pub fn applied_to(&self, mut round: Round) -> Round {
        round.number = self.number;
        round.details.renumbered = self.renumbered;
        if self.shares_finish {
            round.best_finish = None;
            round.details.unassisted_finish = None;
        }
        if let Some(finish) = &mut round.best_finish {
            finish.number = self.number;
        }
        round
    }
}

/// `last_named` is the highest number in any file's name.
pub fn plan<'a>(files: &'a [Stored], deletions: &[Deletion], last_named: u64) -> Plan<'a> {
    let mut deletions_of = HashMap::<u64, Vec<&Deletion>>::new();
    for deletion in deletions {
        deletions_of.entry(deletion.version.round_id()).or_default().push(deletion);
    }
    let (deleted, mut kept): (Vec<_>, Vec<_>) = files.iter().partition(|file| {
        let mut own = deletions_of.get(&file.summary.id()).into_iter().flatten();
        own.any(|deletion| deletion.version.covers(file.version()))
    });
    kept.sort_by_cached_key(|file| file.summary.id());
    let mut lines = Vec::with_capacity(kept.len());
    for copies in kept.chunk_by_mut(|a, b| a.summary.id() == b.summary.id()) {
        lines.extend(lines_of_one_round(copies));
    }
    settle_numbers(&mut lines, deletions, last_named);
    Plan { lines, deleted }
}

fn lines_of_one_round<'a>(copies: &mut [&'a Stored]) -> Vec<Line<'a>> {
    // The furthest on comes first, since only such a state can continue another.
    copies.sort_by_key(|file| {
        (
            Reverse((file.version().revision, file.played_ms, file.renumbered, file.kind())),
            file.summary.round,
            &file.path,
        )
    });
    let mut lines: Vec<Line> = Vec::new();
    for &file in copies.iter() {
        let (number, renumbered, kind) = (file.summary.round, file.renumbered, file.kind());
        let Some(line) = lines.iter_mut().find(|line| line.latest.version().covers(file.version()))
        else {
            lines.push(Line {
                latest: file,
                earlier: Vec::new(),
                number,
                renumbered,
                shares_finish: false,
                kind,
            });
            continue;
        };
        // It may have been played on by a window or a release that did not know its right number.
        if (renumbered, kind) > (line.renumbered, line.kind) {
            line.number = number;
            line.renumbered = renumbered;
            line.kind = kind;
        }
        line.earlier.push(file);
    }
    if lines.len() > 1 {
        lines.sort_by_cached_key(|line| Reverse(line.latest.version().seniority()));
        let mut finishes = BTreeSet::new();
        for line in &mut lines {
            line.shares_finish = line
                .latest
                .summary
                .internal
                .earlier_finish
                .is_some_and(|finish| !finishes.insert(finish));
            // This makes the file without that finish the one that counts.
            line.renumbered = line.renumbered.saturating_add(line.shares_finish.into());
        }
    }
    lines
}

/// Of the lines that claim one number, the one begun first keeps it. The others get new numbers, and
/// so does one that has the number of a deleted round.
fn settle_numbers(lines: &mut [Line], deletions: &[Deletion], last_named: u64) {
    // The sort is stable, so the lines of one round stay in their order.
    lines.sort_by_key(|line| {
        (line.number, line.kind == Kind::Stray, line.latest.summary.internal.begun)
    });
    let deleted: BTreeSet<_> =
        deletions.iter().map(|deletion| (deletion.round, deletion.version.round_id())).collect();
    let mut last = lines.last().map_or(0, |line| line.number).max(last_named);
    let mut taken = 0;
    for line in lines.iter_mut() {
        let (number, id) = (line.number, line.latest.summary.id());
        let was_anothers =
            deleted.range((number, 0)..=(number, u64::MAX)).any(|deleted| deleted.1 != id);
        if number == taken || was_anothers {
            last += 1;
            line.number = last;
            line.renumbered = line.renumbered.saturating_add(1);
        }
        taken = number;
    }
    lines.sort_by_key(|line| line.number);
}
