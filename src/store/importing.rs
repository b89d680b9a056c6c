//! Imports rounds from outside. An import only adds to the history, and never changes its source.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io;

use super::files::file_name;
use super::folders::ROUNDS_FOLDER;
use super::history::resolve_history;
use super::old_names::OldNames;
use super::snapshot::{FolderSnapshot, read_round};
use super::{Deletion, Store};
use crate::game::Tile;
use crate::learning::LearningUpdate;
use crate::rounds::{Naming, Round, RoundKind, RoundRef, RoundSummary, RoundVersion, Session};

/// The data to import from one source: another data folder, or a single game.
#[derive(Default)]
pub struct ImportSource {
    pub rounds: Vec<Round>,
    learning_updates: Vec<LearningUpdate>,
    namings: BTreeSet<Naming>,
    old_names: OldNames,
    /// Whether to import a round even if it was deleted from this folder.
    pub restores_deleted: bool,
}

/// Wraps one round that the player explicitly asked to import, so it is added even if once deleted.
impl From<Round> for ImportSource {
    fn from(round: Round) -> Self {
        Self { rounds: vec![round], restores_deleted: true, ..Self::default() }
    }
}

impl ImportSource {
    /// Returns namings that keep the source's names for its rounds and answers from before format
    /// 5. Its old renames cannot be copied instead, since they would apply to any player here with
    /// the same name. `own_names` are the old renames of the importing folder.
    fn namings_for_old_players(
        &self,
        own_names: &OldNames,
        is_new: impl Fn(&Round) -> bool,
    ) -> Vec<Naming> {
        let both = [&self.old_names, own_names];
        let new_rounds = self.rounds.iter().filter(|round| is_new(round));
        let of_rounds =
            new_rounds.map(|round| both.map(|names| Some(names.player_of_round(round))));
        let of_answers = self
            .learning_updates
            .iter()
            .map(|update| both.map(|names| names.player_of_answer(update)));
        let mut ids_by_name = BTreeMap::<String, BTreeSet<_>>::new();
        for [there, here] in of_rounds.chain(of_answers) {
            if let Some(player) = there.filter(|there| Some(there) != here.as_ref()) {
                ids_by_name.entry(player.name.to_string()).or_default().insert(player.id);
            }
        }
        ids_by_name.into_iter().map(|(name, ids)| Naming::initial(name, ids)).collect()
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
            old_names: snapshot.old_names(),
            namings: snapshot.namings,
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
        let (mut outcomes, old_names) = (Vec::new(), existing.old_names());
        for mut source in sources {
            source
                .learning_updates
                .retain(|update| known_update_keys.insert(update.identity_key()));
            let restores_deleted = source.restores_deleted;
            let mut namings = source.namings_for_old_players(&old_names, |round| {
                !history.by_id.contains_key(&round.id())
                    && (restores_deleted || !history.is_deleted(&round.version()))
            });
            namings.extend(source.namings.difference(&existing.namings).cloned());
            self.save_namings(&namings)?;
            let added = source
                .rounds
                .into_iter()
                .map(|round| history.import_round(round, restores_deleted, self));
            outcomes.push(added.collect::<io::Result<_>>()?);
            if !source.learning_updates.is_empty() {
                self.save_learning_updates(source.learning_updates)?;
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
        let continued = known().find_map(|own| {
            let (as_played, restorations) = split_off_restorations(&own.version);
            version.equals_or_continues(&as_played).then_some((own, restorations))
        });
        let earlier = continued.map(|(own, _)| own.number);
        if let Some((own, restorations)) = continued
            && !version.equals_or_continues(&own.version)
        {
            // Repeat the earlier state's restorations, so that the round continues that state.
            restorations.iter().for_each(|session| add_restoration(&mut round, session.id));
        }
        while self.is_deleted(&round.version()) {
            let id = restoration_id(&round.metadata.sessions);
            add_restoration(&mut round, id);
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

/// Adds an empty session, called a restoration, which makes a deleted round count as newer than
/// the version in its deletion record.
fn add_restoration(round: &mut Round, id: u64) {
    let metadata = &mut round.metadata;
    metadata.sessions.push(Session { from: metadata.revision, id });
    metadata.revision += 1;
}

/// Returns the id for a restoration after these sessions. It is the same on every machine.
fn restoration_id(sessions: &[Session]) -> u64 {
    Session::from_text_hash(&serde_json::to_string(sessions).unwrap_or_default()).id
}

/// Returns `version` as it was last played, and the restorations that have been added since.
fn split_off_restorations(version: &RoundVersion) -> (RoundVersion, &[Session]) {
    let mut as_played = version.clone();
    while let Some((&last, earlier)) = as_played.sessions.split_last()
        && (1..=earlier.len()).any(|count| restoration_id(&earlier[..count]) == last.id)
    {
        as_played.sessions.pop();
        as_played.revision = last.from;
    }
    let restorations = &version.sessions[as_played.sessions.len()..];
    (as_played, restorations)
}
