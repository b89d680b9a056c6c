//! Bringing in rounds from outside. The source is only ever read.

use std::collections::HashMap;
use std::io;

use super::Store;
use super::files::{FileError, file_name};
use super::folders::list;
use super::merging::read_stray;
use crate::rounds::{Round, Version};

/// What became of one round.
#[derive(Debug, PartialEq)]
pub enum Imported {
    Added(u64),
    /// The folder had an earlier state of it.
    Updated(u64),
    AlreadyThere,
}

impl Store {
    /// Every version of a round that this folder holds, and the files that could not be read.
    pub fn read_everything(&self) -> (Vec<Round>, Vec<(String, FileError)>) {
        let folders = &self.folders;
        let mut files: Vec<_> = [folders.rounds(), folders.open_rounds(), folders.spares()]
            .iter()
            .flat_map(|f| list(f))
            .collect();
        files.sort_by_cached_key(|file| {
            (file.exact_number(".json").is_none(), file.number(), file.path())
        });
        let (mut rounds, mut faults) = (Vec::new(), Vec::new());
        for file in files {
            let (path, number) = (file.path(), file.number().unwrap_or(0));
            let is_spare = path.starts_with(folders.spares());
            let read = match file.exact_number(".json") {
                Some(number) => self.load_round(number),
                // The spare of a round that was deleted stays asleep here too.
                None if is_spare && !folders.round(number).exists() => continue,
                None if file.is_copy_of(".json") => read_stray(&path, number),
                // One of format 1 cannot stand alone, and has been read with its round.
                None if let Ok(round) = read_stray(&path, number) => Ok(round),
                None => continue,
            };
            match read {
                Ok(round) => rounds.push(round),
                Err(fault) => faults.extend((!is_spare).then(|| (file_name(&path), fault))),
            }
        }
        (newest_versions(rounds), faults)
    }

    pub fn import(&mut self, rounds: Vec<Round>) -> io::Result<Vec<Imported>> {
        self.ledger();
        let turn = self.lock_folder()?;
        let mut outcomes = Vec::new();
        for round in rounds {
            let last_number = self.catalog.last_number;
            let number = if self.has_same_game(&round) { None } else { self.adopt(round, &turn)? };
            outcomes.push(match number {
                Some(number) if number > last_number => Imported::Added(number),
                Some(number) => Imported::Updated(number),
                None => Imported::AlreadyThere,
            });
        }
        drop(turn);
        self.ledger();
        Ok(outcomes)
    }

    /// A record may be the export of a round that is here already.
    fn has_same_game(&self, round: &Round) -> bool {
        let figures = (round.score(), round.game.steps() as u64);
        let mut alike = self.catalog.rows.values().filter(|row| (row.score, row.steps) == figures);
        round.details.imported
            && figures.1 > 0
            && alike.any(|row| {
                self.load_round(row.round)
                    .is_ok_and(|own| own.listed().game.turns().eq(round.game.turns()))
            })
    }
}

/// Drops each version that an earlier one in the list covers.
fn newest_versions(rounds: Vec<Round>) -> Vec<Round> {
    let mut seen = HashMap::<u64, Vec<Version>>::default();
    let mut is_new = |round: &Round| {
        let version = round.version();
        let known = seen.entry(version.round_id()).or_default();
        let is_new = !known.iter().any(|other| other.covers(&version));
        known.push(version);
        is_new
    };
    rounds.into_iter().filter(|round| is_new(round)).collect()
}
