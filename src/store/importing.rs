//! Bringing in rounds from outside. The source is only ever read.

use std::collections::HashMap;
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
        self.read_changed_files(false);
        let (deletions, learning) = (self.deletions(false), self.read_updates(false).0);
        let plan = plan(&self.catalog.files, &deletions, self.catalog.last_named);
        let rounds =
            plan.branches.iter().filter_map(|branch| self.read_branch(branch).ok()).collect();
        Contents { rounds, deletions, learning, is_single: false }
    }

    pub fn import(&mut self, contents: Contents) -> io::Result<Vec<Imported>> {
        let scores = self.scores();
        let deleted_here = self.deletions(true);
        let mut known = HashMap::<u64, Vec<&Summary>>::new();
        for row in scores.rounds() {
            known.entry(row.id()).or_default().push(row);
        }
        let rows_of = |version: &Version| known.get(&version.round_id()).into_iter().flatten();
        let is_deleted = |round: &Round| {
            let version = round.version();
            deleted_here.iter().any(|deletion| {
                deletion.version.round_id() == version.round_id()
                    && deletion.version.covers(&version)
            })
        };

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
            if is_deleted(&round) && !contents.is_single {
                outcomes.push(Imported::LeftDeleted);
                continue;
            }
            while is_deleted(&round) {
                begin_anew(&mut round);
            }
            let earlier = rows_of(&version).find(|row| version.covers(&row.internal.version));
            round.number = earlier.map_or(next_number, |row| row.round);
            round.details.renumbered = 0;
            self.file_round(&round, true)?;
            outcomes.push(if earlier.is_some() {
                Imported::Updated(round.number)
            } else {
                Imported::Added(round.number)
            });
            next_number += u64::from(earlier.is_none());
        }
        drop(lock);

        let deleted_there = contents.deletions.iter().flat_map(|deletion| {
            rows_of(&deletion.version).filter(|row| deletion.version.covers(&row.internal.version))
        });
        let deletions: Vec<_> = deleted_there.map(|row| Deletion::of(row)).collect();
        self.delete(&deletions)?;
        outcomes.extend(deletions.iter().map(|deletion| Imported::Deleted(deletion.round)));
        if !contents.learning.is_empty() {
            self.add_learning(contents.learning)?;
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
                self.fetch_round(row.round)
                    .is_some_and(|own| own.listed().game.turns().eq(round.game.turns()))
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
