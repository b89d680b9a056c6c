//! A property test in which two machines play, review, rename, delete, get killed and copy their
//! folders both ways. The second machine may start on an old release. Copies may be truncated or
//! delayed, arrive between listing a round and opening it, or go through a backup folder where no
//! game runs. Unrelated files lie among the game's own.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::foreign::UNRELATED_FILE_NAMES;
use super::syncing::{
    PartialCopies, SYNC_BEHAVIORS, SyncBehavior, finish_copying, write_partial_copies,
};
use super::*;
use crate::game::testing::seeded_proptest_config;
use crate::game::{Game, Setup};
use crate::players::Rename;

/// One machine in the property test: its data folder, and the instance of the game that uses it.
struct Machine {
    folder: TestFolder,
    window: SimulatedWindow,
    round: Option<Round>,
    session: u64,
    /// The highest round number used so far if this machine runs an old (format 2) release, or
    /// `None` if it runs the current one.
    old_release_last_number: Option<u64>,
    /// The files that are still being copied into this machine's folder.
    partial_copies: PartialCopies,
    /// The unrelated files that the test has put in this machine's folder.
    unrelated_files: Vec<&'static str>,
}

/// A record of what the machines have done, against which their lists of rounds are checked.
#[derive(Default)]
struct EventLog {
    finished_rounds: Vec<Round>,
    deletions: Vec<Deletion>,
    reviewed_ids: BTreeSet<u64>,
    has_truncated_files: bool,
    /// Whether there are format 2 files. They are rewritten in place, so a sync tool that never
    /// overwrites would miss their changes.
    has_old_files: bool,
}

#[derive(Clone, Debug)]
enum Event {
    BeginRound,
    /// Resumes a round. If a `SyncBehavior` is given, a sync happens after the round is picked from
    /// the list and before it is resumed.
    Resume(prop::sample::Index, Option<SyncBehavior>),
    Play(usize),
    Undo(usize),
    Quit,
    Kill,
    Review(prop::sample::Index, Option<SyncBehavior>),
    Delete(prop::sample::Index, Option<SyncBehavior>),
    Rename(&'static str),
    Upgrade,
    ReceiveCopy(SyncBehavior),
    /// Copies this many tenths of each file. The flag says whether the rest arrives later.
    ReceivePartialCopy(usize, bool),
    SyncWithBackup,
    AddUnrelatedFile(&'static str),
}

fn any_event() -> impl Strategy<Value = Event> {
    let choice = || {
        (any::<prop::sample::Index>(), prop::option::of(prop::sample::select(&SYNC_BEHAVIORS[..])))
    };
    prop_oneof![
        2 => Just(Event::BeginRound),
        3 => choice().prop_map(|(which, copy)| Event::Resume(which, copy)),
        5 => prop_oneof![1..12_usize, Just(500)].prop_map(Event::Play),
        3 => (1..9_usize).prop_map(Event::Undo),
        1 => Just(Event::Quit),
        1 => Just(Event::Kill),
        1 => choice().prop_map(|(which, copy)| Event::Review(which, copy)),
        1 => choice().prop_map(|(which, copy)| Event::Delete(which, copy)),
        2 => prop::sample::select(&["ada", "bob", "cy"][..]).prop_map(Event::Rename),
        1 => Just(Event::Upgrade),
        3 => prop::sample::select(&SYNC_BEHAVIORS[..]).prop_map(Event::ReceiveCopy),
        1 => (0..10_usize, any::<bool>()).prop_map(|(tenths, ends)| Event::ReceivePartialCopy(tenths, ends)),
        1 => Just(Event::SyncWithBackup),
        2 => prop::sample::select(&UNRELATED_FILE_NAMES[..]).prop_map(Event::AddUnrelatedFile),
    ]
}

impl Machine {
    fn new(is_old: bool) -> Self {
        let folder = TestFolder::with_rounds([]);
        Self {
            window: folder.open_window(),
            folder,
            round: None,
            session: 0,

            old_release_last_number: is_old.then_some(0),
            partial_copies: Vec::new(),
            unrelated_files: Vec::new(),
        }
    }

    fn begin_round(&mut self, seed: u64) {
        let setup = Setup::with_random_start(
            Size::THREE_BY_THREE,
            Setup::default_target(Size::THREE_BY_THREE),
            seed,
        );
        let mut round = round_from_game(1, Game::new(setup));
        play_any_move(&mut round, 0);
        if self.old_release_last_number.is_none() {
            round.set_player(self.folder.open_store().load_scores().namings().apply_to(ada()));
        }
        if let Some(last_number) = &mut self.old_release_last_number {
            *last_number += 1;
            round.number = *last_number;
            self.folder.write_in_format_2(&round);
        } else {
            self.window.process_requests([begin_request(round.clone())]);
        }
        self.session = round.version().session_and_revision().0;
        self.round = Some(round);
    }

    fn apply_changes(&mut self, changes: impl Iterator<Item = Change>, log: &mut EventLog) {
        let Some(round) = &mut self.round else { return };
        let before = round.metadata.revision;
        let session_start =
            Some(PlaySessionStart { at: noon_plus_secs(0), session: self.session, after: 0 });
        let requests = apply_and_build_requests(round, session_start, changes);
        if self.old_release_last_number.is_some() {
            self.folder.write_in_format_2(round);
        } else {
            self.window.process_requests(requests);
        }
        if round.is_finished() && round.metadata.revision > before {
            log.finished_rounds.push(round.clone());
        }
    }

    /// Closes the current round, and picks one of the listed rounds that `is_eligible` accepts.
    fn close_and_pick_round(
        &mut self,
        which: prop::sample::Index,
        is_eligible: fn(&RoundSummary) -> bool,
    ) -> Option<RoundSummary> {
        self.window.process_requests([Request::CloseRound]);
        self.round = None;
        let mut rows = self.folder.open_store().load_scores().into_rounds();
        rows.retain(is_eligible);
        (!rows.is_empty()).then(|| which.get(&rows).clone())
    }

    /// Copies `other` into this machine's folder, if a tool is given. Once any copy has been
    /// truncated, overwriting is unsafe, so `KeepOld` is used instead.
    fn maybe_copy_from(&mut self, other: &TestFolder, tool: Option<SyncBehavior>, log: &EventLog) {
        let Some(tool) = tool else { return };
        finish_copying(std::mem::take(&mut self.partial_copies));
        self.folder
            .copy_from(other, if log.has_truncated_files { SyncBehavior::KeepOld } else { tool });
    }

    /// Sends `request` for the round in `row`, and checks that the same round is returned.
    fn request_listed_round(
        &mut self,
        row: &RoundSummary,
        request: Request,
        log: &EventLog,
    ) -> Option<Round> {
        let round = round_from_replies(self.window.process_requests([request]));
        let is_deleted = log.deletions.iter().any(|gone| gone.version.round_id() == row.id());
        let is_same_round =
            |round: &Round| round.version().equals_or_continues(&row.internal.version);
        assert!(round.as_ref().map_or(is_deleted, is_same_round), "{row:?} gave {round:?}");
        round
    }

    /// Applies one event to this machine. `unused_number` serves as a seed or a session id.
    fn apply_event(
        &mut self,
        event: Event,
        unused_number: u64,
        [other, backup]: [&TestFolder; 2],
        log: &mut EventLog,
    ) {
        let first_direction = unused_number as usize % 4;
        match event {
            Event::BeginRound => self.begin_round(unused_number),
            Event::Play(count) => self
                .apply_changes(cycling_moves(first_direction + count).skip(first_direction), log),
            Event::Undo(count) => self.apply_changes(std::iter::repeat_n(Change::Undo, count), log),
            Event::ReceiveCopy(tool) => self.maybe_copy_from(other, Some(tool), log),
            Event::ReceivePartialCopy(..) | Event::SyncWithBackup if log.has_old_files => {}
            Event::ReceivePartialCopy(tenths, ends) => {
                let is_ours =
                    |path: &Path| !UNRELATED_FILE_NAMES.iter().any(|name| path.ends_with(name));
                let cut =
                    |path: &Path, length| if is_ours(path) { length * tenths / 10 } else { length };
                let unfinished = write_partial_copies(other, &self.folder, cut);
                self.partial_copies.extend(unfinished.into_iter().filter(|_| ends));
                log.has_truncated_files = true;
            }
            Event::SyncWithBackup => {
                backup.copy_from(&self.folder, SyncBehavior::KeepOld);
                self.folder.copy_from(backup, SyncBehavior::KeepOld);
            }
            Event::AddUnrelatedFile(name) => {
                self.folder.write_unrelated_file(name);
                self.unrelated_files.push(name);
            }
            Event::Upgrade if self.old_release_last_number.take().is_some() => self.round = None,
            _ if self.old_release_last_number.is_some() => {}
            Event::Resume(which, copy) => {
                let Some(row) = self.close_and_pick_round(which, |row| row.resumable) else {
                    return;
                };
                self.maybe_copy_from(other, copy, log);
                self.session = unused_number;
                self.round =
                    self.request_listed_round(&row, Request::ResumeRound(row.reference()), log);
            }
            Event::Review(which, copy) => {
                let Some(row) = self.close_and_pick_round(which, |_| true) else { return };
                self.maybe_copy_from(other, copy, log);
                if let Some(round) =
                    self.request_listed_round(&row, Request::LoadRound(row.reference()), log)
                {
                    let review = review_with_drill(&round.summary(), unused_number as usize);
                    self.window.process_requests([Request::SaveLearningUpdate(review)]);
                    log.reviewed_ids.insert(row.id());
                }
            }
            Event::Delete(which, copy) => {
                let Some(row) = self.close_and_pick_round(which, |_| true) else { return };
                self.maybe_copy_from(other, copy, log);
                log.deletions.push(Deletion::from_summary(&row));
                self.window
                    .process_requests([Request::DeleteRounds(vec![Deletion::from_summary(&row)])]);
            }
            Event::Rename(name) => {
                let scores = self.folder.open_store().load_scores();
                let player = scores.namings().apply_to(ada());
                let rename = Rename::plan([&player.name, &name.into()], &player, &scores, &[]);
                self.window.process_requests([Request::SaveNaming(rename.naming)]);
            }
            Event::Quit | Event::Upgrade => {
                self.window.process_requests([Request::CloseRound]);
                self.round = None;
            }
            Event::Kill => {
                self.window = self.folder.open_window();
                self.round = None;
            }
        }
    }
}

fn assert_folder_matches_log(folder: &TestFolder, log: &EventLog) -> Vec<RoundSummary> {
    let mut store = folder.open_store();
    let rows = store.load_scores().into_rounds();
    assert_eq!(store.notices, []);
    let rounds: Vec<_> =
        rows.iter().map(|row| store.load_round_by_number(row.round).unwrap()).collect();
    // A rename takes only the rounds of an old release that it knows of, so leave those out.
    let names = BTreeSet::from_iter(
        rows.iter().filter(|row| row.player_id() == ada().id).map(|row| &row.name),
    );
    assert!(names.len() <= 1, "the player was split: {rows:?}");
    let mut listed = BTreeSet::new();
    for (row, round) in rows.iter().zip(&rounds) {
        let game = Record::for_export(&round.state_for_score_lists().game).to_game().unwrap();
        let replayed = (game.score(), game.steps() as u64, game.has_won(), game.is_over());
        assert_eq!((row.score, row.steps, row.won, row.finished), replayed);
        assert!(
            listed.insert(round.state_for_score_lists().version().session_and_revision()),
            "round {} is doubled",
            row.round
        );
        assert!(
            !log.deletions
                .iter()
                .any(|deletion| deletion.version.equals_or_continues(&round.version()))
        );
    }
    for finish in &log.finished_rounds {
        let (version, id) = (finish.version(), finish.version().round_id());
        if log.deletions.iter().any(|deletion| deletion.version.round_id() == id) {
            continue;
        }
        // The round may since have been reopened by undo and finished with a higher score, so
        // accept a later version and a higher score too.
        let is_continued = rounds.iter().any(|round| round.version().equals_or_continues(&version));
        let is_listed = rows.iter().any(|row| row.id() == id && row.score >= finish.score());
        assert!(is_continued && is_listed, "{finish:?} is missing");
    }
    let (scores, updates) = (store.load_scores(), store.load_learning_updates());
    let was_deleted = |id| log.deletions.iter().any(|deletion| deletion.version.round_id() == id);
    for row in
        rows.iter().filter(|row| log.reviewed_ids.contains(&row.id()) && !was_deleted(row.id()))
    {
        let learning = LearningProgress::for_player(&row.name, &updates, &scores);
        let reviews = learning.reviews_for_size(Size::CLASSIC);
        let review = reviews.iter().find(|review| review.round_id == row.id()).unwrap();
        assert!(rows.iter().any(|row| (row.id(), row.round) == (review.round_id, review.round)));
    }
    rows
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 300, ..seeded_proptest_config(60) })]

    #[test]
    fn two_machines_that_copy_both_ways_lose_nothing_and_end_with_equal_lists(
        begins_old: bool,
        events in prop::collection::vec((any::<bool>(), any_event()), 60),
    ) {
        let (mut first, mut second) = (Machine::new(false), Machine::new(begins_old));
        let mut log = EventLog { has_old_files: begins_old, ..EventLog::default() };
        let backup = TestFolder::with_rounds([]);
        for (fresh, (is_first, event)) in (1..).zip(events) {
            let (here, there) = if is_first { (&mut first, &second) } else { (&mut second, &first) };
            here.apply_event(event, fresh, [&there.folder, &backup], &mut log);
        }
        finish_copying(first.partial_copies.into_iter().chain(second.partial_copies).collect());
        drop((first.window, second.window));
        let foreign = [first.unrelated_files, second.unrelated_files].concat();
        let (first, second) = (first.folder, second.folder);
        let tool = if log.has_truncated_files { SyncBehavior::KeepOld } else { SyncBehavior::Replace };
        if log.has_truncated_files {
            // `KeepOld` never overwrites, so a truncated file would block its complete copy.
            // Reading the scores moves truncated files aside.
            for (here, there) in [(&first, &second), (&second, &first)].repeat(2) {
                here.numbers_and_scores();
                here.copy_from(there, tool);
            }
            second.numbers_and_scores();
        }
        let settled = first.sync_and_compare(&second, tool);
        prop_assert!(foreign.iter().all(|name| first.is_unrelated_file_intact(name) && second.is_unrelated_file_intact(name)));
        prop_assert_eq!(assert_folder_matches_log(&first, &log), assert_folder_matches_log(&second, &log));
        prop_assert_eq!(first.learning_progress(), second.learning_progress());
        prop_assert_eq!(first.sync_and_compare(&second, tool), settled);
        let [ours, theirs] = [&first, &second].map(|folder| fs::read_to_string(folder.folders.scores_file()).ok());
        prop_assert_eq!(ours, theirs);
    }
}
