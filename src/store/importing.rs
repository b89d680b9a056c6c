//! Imports rounds from outside. An import only adds to the history, and never changes its source.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use super::files::file_name;
use super::folders::ROUNDS_FOLDER;
use super::history::resolve_history;
use super::snapshot::{FolderSnapshot, read_round};
use super::{Deletion, Store};
use crate::game::Tile;
use crate::learning::LearningUpdate;
use crate::rounds::{Rename, Round, RoundKind, RoundRef, RoundSummary, RoundVersion, Session};

/// The data to import from one source: another data folder, or a single game.
#[derive(Default)]
pub struct ImportSource {
    pub rounds: Vec<Round>,
    learning_updates: Vec<LearningUpdate>,
    renames: BTreeSet<Rename>,
    /// Whether to import a round even if it was deleted from this folder.
    pub restores_deleted: bool,
}

/// Wraps one round that the player explicitly asked to import, so it is added even if once deleted.
impl From<Round> for ImportSource {
    fn from(round: Round) -> Self {
        Self { rounds: vec![round], restores_deleted: true, ..Self::default() }
    }
}

/// The outcome of importing one round.
#[derive(Debug, PartialEq)]
pub enum ImportOutcome {
    Added(u64),
    /// The round replaced an earlier state of itself in this folder.
    Updated(u64),
    AlreadyThere,
    /// The round had been deleted from this folder, and was not restored.
    SkippedAsDeleted,
}

impl Store {
    /// Reads this folder as the source of an import, without writing to it. Each file that cannot
    /// be read produces a notice.
    pub fn read_as_import_source(&mut self) -> ImportSource {
        let mut snapshot = self.take_snapshot();
        self.notify_of_errors(&snapshot);
        // Ignore deletions, since a backup may hold both a round and the record of its deletion.
        snapshot.deletions.clear();
        let read = |branch| self.read_branch(branch).ok();
        let rounds = resolve_history(&snapshot).branches.iter().filter_map(read).collect();
        let learning_updates = snapshot.learning_updates().cloned().collect();
        ImportSource {
            rounds,
            learning_updates,
            renames: snapshot.renames,
            restores_deleted: false,
        }
    }

    /// Imports the sources, and returns the outcome for each round of each source. The existing
    /// history is indexed once for all the sources.
    pub fn import(&mut self, sources: Vec<ImportSource>) -> io::Result<Vec<Vec<ImportOutcome>>> {
        let last_number = self.load_scores().last_number;
        let lock = self.lock_for_writing();
        let existing = self.take_snapshot();
        let mut history =
            HistoryIndex::from_snapshot(&existing, self.next_round_number().max(last_number + 1));
        let mut known_update_keys = HashSet::<String>::from_iter(
            existing.learning_updates().map(LearningUpdate::identity_key),
        );
        let mut outcomes = Vec::new();
        for ImportSource { rounds, learning_updates: mut learning, renames, restores_deleted } in
            sources
        {
            self.save_renames(&Vec::from_iter(renames.difference(&existing.renames).cloned()))?;
            let added =
                rounds.into_iter().map(|round| history.import_round(round, restores_deleted, self));
            outcomes.push(added.collect::<io::Result<_>>()?);
            learning.retain(|update| known_update_keys.insert(update.identity_key()));
            if !learning.is_empty() {
                self.save_learning_updates(learning)?;
            }
        }
        drop(lock);
        self.load_scores();
        Ok(outcomes)
    }
}

/// A game's score, step count and last board. Two different games hardly ever share all three.
type FinalStateKey = (u64, u64, Box<[Tile]>);

fn final_state_key(row: &RoundSummary) -> FinalStateKey {
    (row.score, row.steps, row.internal.last_tiles.clone())
}

/// An index of the rounds in this folder, so that each imported round is looked up in constant
/// time.
#[derive(Default)]
struct HistoryIndex<'a> {
    by_id: HashMap<u64, Vec<RoundRef>>,
    deletions: HashMap<u64, Vec<&'a Deletion>>,
    /// The path of each round's file, and the round number in the file's name.
    by_final_state: HashMap<FinalStateKey, Vec<(String, u64)>>,
    next_number: u64,
}

impl<'a> HistoryIndex<'a> {
    fn from_snapshot(snapshot: &'a FolderSnapshot, next_number: u64) -> Self {
        let mut history = Self { next_number, ..Self::default() };
        for deletion in &snapshot.deletions {
            history.deletions.entry(deletion.version.round_id()).or_default().push(deletion);
        }
        for branch in resolve_history(snapshot).branches {
            let file = branch.latest_file;
            history.add_to_index(&file.summary, branch.number, (file.path.clone(), file.named));
        }
        history
    }

    fn add_to_index(&mut self, row: &RoundSummary, number: u64, file: (String, u64)) {
        let round = RoundRef { number, ..row.reference() };
        let states = self.by_id.entry(row.id()).or_default();
        states.retain(|earlier| !round.version.equals_or_continues(&earlier.version));
        states.push(round);
        self.by_final_state.entry(final_state_key(row)).or_default().push(file);
    }

    fn import_round(
        &mut self,
        mut round: Round,
        restores_deleted: bool,
        store: &Store,
    ) -> io::Result<ImportOutcome> {
        let version = round.version();
        let known = || self.by_id.get(&round.id()).into_iter().flatten();
        if known().any(|own| own.version.equals_or_continues(&version))
            || self.has_same_game(&round, store)
        {
            return Ok(ImportOutcome::AlreadyThere);
        }
        if self.is_deleted(&version) && !restores_deleted {
            return Ok(ImportOutcome::SkippedAsDeleted);
        }
        let earlier =
            known().find(|own| version.equals_or_continues(&own.version)).map(|own| own.number);
        while self.is_deleted(&round.version()) {
            bump_version_past_deletion(&mut round);
        }
        round.number = earlier.unwrap_or(self.next_number);
        round.metadata.renumbered = 0;
        let path = format!("{ROUNDS_FOLDER}/{}", file_name(&store.write_round_file(&round, true)?));
        self.add_to_index(&round.summary(), round.number, (path, round.number));
        if earlier.is_some() {
            return Ok(ImportOutcome::Updated(round.number));
        }
        self.next_number += 1;
        Ok(ImportOutcome::Added(round.number))
    }

    fn is_deleted(&self, version: &RoundVersion) -> bool {
        let mut deletions = self.deletions.get(&version.round_id()).into_iter().flatten();
        deletions.any(|deletion| deletion.version.equals_or_continues(version))
    }

    /// Returns whether `round` is an imported game with the same boards and moves as a stored
    /// round, as happens when an exported game is imported again.
    fn has_same_game(&self, round: &Round, store: &Store) -> bool {
        if round.kind() != RoundKind::Imported || round.game.steps() == 0 {
            return false;
        }
        let mut candidates =
            self.by_final_state.get(&final_state_key(&round.summary())).into_iter().flatten();
        candidates.any(|(path, number_in_name)| {
            read_round(&store.folders, path, *number_in_name).is_ok_and(|own| {
                own.round
                    .state_for_score_lists()
                    .game
                    .boards_and_moves_played()
                    .eq(round.game.boards_and_moves_played())
            })
        })
    }
}

/// Makes a deleted round count as a newer version than the one in its deletion record, so that the
/// round can be restored. The result is the same on every machine.
fn bump_version_past_deletion(round: &mut Round) {
    let metadata = &mut round.metadata;
    let sessions = serde_json::to_string(&metadata.sessions).unwrap_or_default();
    let id = Session::from_text_hash(&sessions).id;
    metadata.sessions.push(Session { from: metadata.revision, id });
    metadata.revision += 1;
}
