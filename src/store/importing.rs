//! Bringing in rounds from outside. An import only ever adds, and only reads its source.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use super::files::file_name;
use super::folders::ROUNDS;
use super::plan::plan;
use super::snapshot::{Snapshot, read_round};
use super::{Deletion, Store};
use crate::game::Tile;
use crate::learning::Update;
use crate::rounds::{Rename, Round, RoundKind, RoundRef, Session, Summary, Version};

/// All that one source holds: another data folder, or a single game.
#[derive(Default)]
pub struct Contents {
    pub rounds: Vec<Round>,
    learning: Vec<Update>,
    renames: BTreeSet<Rename>,
    /// Whether a round comes in even if it was deleted here.
    pub restores: bool,
}

/// A game or a board that is asked for by name comes in even if it was once deleted.
impl From<Round> for Contents {
    fn from(round: Round) -> Self {
        Self { rounds: vec![round], restores: true, ..Self::default() }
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
}

impl Store {
    /// Writes nothing. The notices name the files that could not be read.
    pub fn contents(&mut self) -> Contents {
        let mut snapshot = self.snapshot();
        self.notify_of_errors(&snapshot);
        // A backup may hold both a round and the note of its deletion.
        snapshot.deletions.clear();
        let read = |branch| self.read_branch(branch).ok();
        let rounds = plan(&snapshot).branches.iter().filter_map(read).collect();
        let learning = snapshot.updates().cloned().collect();
        Contents { rounds, learning, renames: snapshot.renames, restores: false }
    }

    /// Returns what became of the rounds of each source. It reads the history once for all of them.
    pub fn import(&mut self, sources: Vec<Contents>) -> io::Result<Vec<Vec<Imported>>> {
        let last_number = self.scores().last_number;
        let lock = self.lock_for_writing();
        let here = self.snapshot();
        let mut history = History::of(&here, self.next_number().max(last_number + 1));
        let mut learnt = HashSet::<String>::from_iter(here.updates().map(Update::key));
        let mut outcomes = Vec::new();
        for Contents { rounds, mut learning, renames, restores } in sources {
            self.add_renames(&Vec::from_iter(renames.difference(&here.renames).cloned()))?;
            let added = rounds.into_iter().map(|round| history.add(round, restores, self));
            outcomes.push(added.collect::<io::Result<_>>()?);
            learning.retain(|update| learnt.insert(update.key()));
            if !learning.is_empty() {
                self.add_learning(learning)?;
            }
        }
        drop(lock);
        self.scores();
        Ok(outcomes)
    }
}

/// The score, the steps and the last board. Two games that differ hardly ever share all three.
type Ending = (u64, u64, Box<[Tile]>);

fn ending(row: &Summary) -> Ending {
    (row.score, row.steps, row.internal.last_tiles.clone())
}

/// An index of the rounds that are here, so that an import takes the same time for each round.
#[derive(Default)]
struct History<'a> {
    by_id: HashMap<u64, Vec<RoundRef>>,
    deletions: HashMap<u64, Vec<&'a Deletion>>,
    /// The path of each round's file, and the number in its name.
    by_ending: HashMap<Ending, Vec<(String, u64)>>,
    next_number: u64,
}

impl<'a> History<'a> {
    fn of(snapshot: &'a Snapshot, next_number: u64) -> Self {
        let mut history = Self { next_number, ..Self::default() };
        for deletion in &snapshot.deletions {
            history.deletions.entry(deletion.version.round_id()).or_default().push(deletion);
        }
        for branch in plan(snapshot).branches {
            let file = branch.latest;
            history.enter(&file.summary, branch.number, (file.path.clone(), file.named));
        }
        history
    }

    fn enter(&mut self, row: &Summary, number: u64, file: (String, u64)) {
        let round = RoundRef { number, ..row.reference() };
        let states = self.by_id.entry(row.id()).or_default();
        states.retain(|earlier| !round.version.covers(&earlier.version));
        states.push(round);
        self.by_ending.entry(ending(row)).or_default().push(file);
    }

    fn add(&mut self, mut round: Round, restores: bool, store: &Store) -> io::Result<Imported> {
        let version = round.version();
        let known = || self.by_id.get(&round.id()).into_iter().flatten();
        if known().any(|own| own.version.covers(&version)) || self.has_same_game(&round, store) {
            return Ok(Imported::AlreadyThere);
        }
        if self.is_deleted(&version) && !restores {
            return Ok(Imported::LeftDeleted);
        }
        let earlier = known().find(|own| version.covers(&own.version)).map(|own| own.number);
        while self.is_deleted(&round.version()) {
            pass_deletion(&mut round);
        }
        round.number = earlier.unwrap_or(self.next_number);
        round.details.renumbered = 0;
        let path = format!("{ROUNDS}/{}", file_name(&store.file_round(&round, true)?));
        self.enter(&round.summary(), round.number, (path, round.number));
        if earlier.is_some() {
            return Ok(Imported::Updated(round.number));
        }
        self.next_number += 1;
        Ok(Imported::Added(round.number))
    }

    fn is_deleted(&self, version: &Version) -> bool {
        let mut deletions = self.deletions.get(&version.round_id()).into_iter().flatten();
        deletions.any(|deletion| deletion.version.covers(version))
    }

    /// A record may be the export of a round that is here already.
    fn has_same_game(&self, round: &Round, store: &Store) -> bool {
        if round.kind() != RoundKind::Imported || round.game.steps() == 0 {
            return false;
        }
        let mut alike = self.by_ending.get(&ending(&round.summary())).into_iter().flatten();
        alike.any(|(path, named)| {
            read_round(&store.folders, path, *named)
                .is_ok_and(|own| own.round.listed().game.turns().eq(round.game.turns()))
        })
    }
}

/// Takes a round one revision past its deletion, in the same way on every machine.
fn pass_deletion(round: &mut Round) {
    let details = &mut round.details;
    let id = Session::derived_from(&format!("{:?}", details.sessions)).id;
    details.sessions.push(Session { from: details.revision, id });
    details.revision += 1;
}
