//! Bringing in rounds from outside. The source is only ever read.

use std::collections::{HashMap, HashSet};
use std::io;

use super::plan::plan;
use super::{Deletion, Store};
use crate::learning::Update;
use crate::rounds::{Round, RoundKind, Session, Summary, Version};

/// All that another data folder holds.
#[derive(Default)]
pub struct Contents {
    pub rounds: Vec<Round>,
    deletions: Vec<Deletion>,
    learning: Vec<Update>,
    /// A game or a board that is asked for by name comes in even if it was once deleted.
    is_single: bool,
}

impl From<Round> for Contents {
    fn from(round: Round) -> Self {
        Self { rounds: vec![round], is_single: true, ..Self::default() }
    }
}

/// What became of one round.
#[derive(Debug, PartialEq)]
pub enum Imported {
    Added(u64),
    /// The folder had an earlier state of it.
    Updated(u64),
    AlreadyThere,
    /// It had been deleted here, and stays so.
    LeftDeleted,
    /// It had been deleted there, and now is here too.
    Deleted(u64),
}

impl Store {
    /// Writes nothing. The notices name the files that could not be read.
    pub fn contents(&mut self) -> Contents {
        let snapshot = self.snapshot();
        self.tell_of_faults(&snapshot);
        let read = |branch| self.read_branch(branch).ok();
        let rounds = plan(&snapshot).branches.iter().filter_map(read).collect();
        let (learning, deletions) = (snapshot.updates().cloned().collect(), snapshot.deletions);
        Contents { rounds, deletions, learning, is_single: false }
    }

    pub fn import(&mut self, contents: Contents) -> io::Result<Vec<Imported>> {
        let scores = self.scores();
        let here = self.snapshot();
        let mut known = HashMap::<u64, Vec<&Summary>>::new();
        for row in scores.rounds() {
            known.entry(row.id()).or_default().push(row);
        }
        let rows_of = |version: &Version| known.get(&version.round_id()).into_iter().flatten();
        let row_within =
            |later: &Version| rows_of(later).find(|row| later.covers(&row.internal.version));
        let is_deleted =
            |version: &Version| here.deletions.iter().any(|old| old.version.covers(version));

        let lock = self.lock_for_writing();
        let mut next_number = self.next_number().max(scores.last_number + 1);
        let mut outcomes = Vec::new();
        for mut round in contents.rounds {
            let version = round.version();
            if rows_of(&version).any(|row| row.internal.version.covers(&version))
                || self.has_same_game(&round, scores.rounds())
            {
                outcomes.push(Imported::AlreadyThere);
                continue;
            }
            if is_deleted(&version) && !contents.is_single {
                outcomes.push(Imported::LeftDeleted);
                continue;
            }
            while is_deleted(&round.version()) {
                begin_anew(&mut round);
            }
            let earlier = row_within(&version);
            round.number = earlier.map_or(next_number, |row| row.round);
            round.details.renumbered = 0;
            self.file_round(&round, true)?;
            outcomes.push(
                earlier.map_or(Imported::Added(next_number), |row| Imported::Updated(row.round)),
            );
            next_number += u64::from(earlier.is_none());
        }
        drop(lock);

        // Even a deletion of a round that was never here is kept, or a third folder would bring it.
        let mut deletions = contents.deletions;
        deletions.retain(|deletion| !is_deleted(&deletion.version));
        for deletion in &mut deletions {
            let own = row_within(&deletion.version);
            deletion.round = own.map_or(0, |row| row.round);
            outcomes.extend(own.map(|row| Imported::Deleted(row.round)));
        }
        self.delete(&deletions)?;
        let learnt_here = HashSet::<String>::from_iter(here.updates().map(Update::key));
        let mut learning = contents.learning;
        learning.retain(|update| !learnt_here.contains(&update.key()));
        if !learning.is_empty() {
            self.add_learning(learning)?;
        }
        self.scores();
        Ok(outcomes)
    }

    /// A record may be the export of a round that is here already.
    fn has_same_game(&mut self, round: &Round, rows: &[Summary]) -> bool {
        let figures = (round.score(), round.game.steps() as u64);
        let mut alike = rows.iter().filter(|row| (row.score, row.steps) == figures);
        round.kind() == RoundKind::Imported
            && figures.1 > 0
            && alike.any(|row| {
                self.fetch(&row.reference())
                    .is_ok_and(|own| own.listed().game.turns().eq(round.game.turns()))
            })
    }
}

/// Takes a round one revision past its deletion.
fn begin_anew(round: &mut Round) {
    let details = &mut round.details;
    let id = Session::derived_from(&format!("{:?}", details.sessions)).id;
    details.sessions.push(Session { from: details.revision, id });
    details.revision += 1;
}
