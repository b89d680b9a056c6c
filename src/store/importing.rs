//! Imports rounds from outside. An import only adds to the history, and never changes its source.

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

/// The data to import from one source: another data folder, or a single game.
#[derive(Default)]
pub struct Contents {
    pub rounds: Vec<Round>,
    learning: Vec<Update>,
    renames: BTreeSet<Rename>,
    /// Whether to import a round even if it was deleted from this folder.
    pub restores: bool,
}

/// A single game or board that the player asks for is imported even if it was once deleted.
impl From<Round> for Contents {
    fn from(round: Round) -> Self {
        Self { rounds: vec![round], restores: true, ..Self::default() }
    }
}

/// The outcome of importing one round.
#[derive(Debug, PartialEq)]
pub enum Imported {
    Added(u64),
    /// The round replaced an earlier state of itself in this folder.
    Updated(u64),
    AlreadyThere,
    /// The round had been deleted from this folder, and was not restored.
    LeftDeleted,
}

impl Store {
    /// Reads this folder as the source of an import, without writing to it. Each file that cannot
    /// be read produces a notice.
    pub fn contents(&mut self) -> Contents {
        let mut snapshot = self.snapshot();
        self.notify_of_errors(&snapshot);
        // Ignore deletions, since a backup may hold both a round and the record of its deletion.
        snapshot.deletions.clear();
        let read = |branch| self.read_branch(branch).ok();
        let rounds = plan(&snapshot).branches.iter().filter_map(read).collect();
        let learning = snapshot.learning_updates().cloned().collect();
        Contents { rounds, learning, renames: snapshot.renames, restores: false }
    }

    /// Imports the sources, and returns the outcome for each round of each source. The existing
    /// history is indexed once for all the sources.
    pub fn import(&mut self, sources: Vec<Contents>) -> io::Result<Vec<Vec<Imported>>> {
        let last_number = self.scores().last_number;
        let lock = self.lock_for_writing();
        let here = self.snapshot();
        let mut history = History::of(&here, self.next_number().max(last_number + 1));
        let mut learnt = HashSet::<String>::from_iter(here.learning_updates().map(Update::key));
        let mut outcomes = Vec::new();
        for Contents { rounds, mut learning, renames, restores } in sources {
            self.add_renames(&Vec::from_iter(renames.difference(&here.renames).cloned()))?;
            let added = rounds.into_iter().map(|round| history.import_round(round, restores, self));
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

/// A game's score, step count and last board. Two different games hardly ever share all three.
type Ending = (u64, u64, Box<[Tile]>);

fn final_state_key(row: &Summary) -> Ending {
    (row.score, row.steps, row.internal.last_tiles.clone())
}

/// An index of the rounds in this folder, so that each imported round is looked up in constant
/// time.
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
            history.add_to_index(&file.summary, branch.number, (file.path.clone(), file.named));
        }
        history
    }

    fn add_to_index(&mut self, row: &Summary, number: u64, file: (String, u64)) {
        let round = RoundRef { number, ..row.reference() };
        let states = self.by_id.entry(row.id()).or_default();
        states.retain(|earlier| !round.version.covers(&earlier.version));
        states.push(round);
        self.by_ending.entry(final_state_key(row)).or_default().push(file);
    }

    fn import_round(
        &mut self,
        mut round: Round,
        restores: bool,
        store: &Store,
    ) -> io::Result<Imported> {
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
            bump_version_past_deletion(&mut round);
        }
        round.number = earlier.unwrap_or(self.next_number);
        round.details.renumbered = 0;
        let path = format!("{ROUNDS}/{}", file_name(&store.write_round_file(&round, true)?));
        self.add_to_index(&round.summary(), round.number, (path, round.number));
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

    /// Returns whether `round` is an imported game with the same turns as a stored round, as
    /// happens when an export is imported again.
    fn has_same_game(&self, round: &Round, store: &Store) -> bool {
        if round.kind() != RoundKind::Imported || round.game.steps() == 0 {
            return false;
        }
        let mut candidates =
            self.by_ending.get(&final_state_key(&round.summary())).into_iter().flatten();
        candidates.any(|(path, named)| {
            read_round(&store.folders, path, *named).is_ok_and(|own| {
                own.round
                    .listed()
                    .game
                    .boards_and_moves_played()
                    .eq(round.game.boards_and_moves_played())
            })
        })
    }
}

/// Adds a revision to a round so that its deletion no longer covers it. The result is the same on
/// every machine.
fn bump_version_past_deletion(round: &mut Round) {
    let details = &mut round.details;
    let id = Session::derived_from(&format!("{:?}", details.sessions)).id;
    details.sessions.push(Session { from: details.revision, id });
    details.revision += 1;
}
