//! A property test in which two machines play, review, rename, delete, get killed and copy their
//! folders both ways. The second machine may start on an old release. Copies may be truncated or
//! delayed, arrive while a list is open, or go through a backup folder where no game runs.
//! Unrelated files lie among the game's own.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::foreign::UNRELATED_FILE_NAMES;
use super::syncing::{
    SYNC_BEHAVIORS, SyncBehavior, Unfinished, finish_copying, write_partial_copies,
};
use super::*;
use crate::game::testing::seeded_proptest_config;
use crate::game::{Game, Setup};
use crate::rounds::Name;

/// One machine in the property test: its folder, and the window that is open on it.
struct Machine {
    folder: Folder,
    window: SimulatedWindow,
    round: Option<Round>,
    session: u64,
    /// The player name in this machine's settings. One person plays on both machines.
    name: Name,
    /// The highest round number taken while this machine runs a format 2 release, or else `None`.
    old_release: Option<u64>,
    /// The files that are still being copied into this machine's folder.
    unfinished: Unfinished,
    /// The unrelated files that the test has put in this machine's folder.
    foreign: Vec<&'static str>,
}

/// What the machines have done, to check their lists against.
#[derive(Default)]
struct EventLog {
    finishes: Vec<Round>,
    deletions: Vec<Deletion>,
    reviewed_ids: BTreeSet<u64>,
    has_truncated_files: bool,
    /// Whether there are format 2 files. They are rewritten in place, so a sync tool that never
    /// overwrites would miss their changes.
    has_old_files: bool,
}

#[derive(Clone, Debug)]
enum Event {
    Begin,
    /// Resumes a round. If a tool is given, it syncs between listing the round and resuming it.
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
    ReceivePart(usize, bool),
    BackUp,
    Scatter(&'static str),
}

fn any_event() -> impl Strategy<Value = Event> {
    let choice = || {
        (any::<prop::sample::Index>(), prop::option::of(prop::sample::select(&SYNC_BEHAVIORS[..])))
    };
    prop_oneof![
        2 => Just(Event::Begin),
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
        1 => (0..10_usize, any::<bool>()).prop_map(|(tenths, ends)| Event::ReceivePart(tenths, ends)),
        1 => Just(Event::BackUp),
        2 => prop::sample::select(&UNRELATED_FILE_NAMES[..]).prop_map(Event::Scatter),
    ]
}

impl Machine {
    fn new(is_old: bool) -> Self {
        let folder = Folder::holding([]);
        Self {
            window: folder.window(),
            folder,
            round: None,
            session: 0,
            name: "ada".into(),
            old_release: is_old.then_some(0),
            unfinished: Vec::new(),
            foreign: Vec::new(),
        }
    }

    fn begin(&mut self, seed: u64) {
        let setup = Setup::dealt(Size::SMALL, Setup::default_target(Size::SMALL), seed);
        let mut round = round_of(1, Game::new(setup));
        play_any_move(&mut round, 0);
        if self.old_release.is_none() {
            let scores = self.folder.store().scores();
            round.set_player(scores.renames().player_called(scores.renames().follow(&self.name)));
        }
        if let Some(last_number) = &mut self.old_release {
            *last_number += 1;
            round.number = *last_number;
            self.folder.write_in_format_2(&round);
        } else {
            self.window.serve([begin(round.clone())]);
        }
        self.session = round.version().tip().0;
        self.round = Some(round);
    }

    fn change(&mut self, changes: impl Iterator<Item = Change>, log: &mut EventLog) {
        let Some(round) = &mut self.round else { return };
        let before = round.details.revision;
        let arrival = Some(PlaySessionStart { at: at(0), session: self.session, after: 0 });
        let requests = apply_all(round, arrival, changes);
        if self.old_release.is_some() {
            self.folder.write_in_format_2(round);
        } else {
            self.window.serve(requests);
        }
        if round.is_finished() && round.details.revision > before {
            log.finishes.push(round.clone());
        }
    }

    /// Closes the current round, and picks one of the listed rounds that `fits` accepts.
    fn close_and_pick_round(
        &mut self,
        which: prop::sample::Index,
        fits: fn(&Summary) -> bool,
    ) -> Option<Summary> {
        self.window.serve([Request::Close]);
        self.round = None;
        let mut rows = self.folder.store().scores().into_rounds();
        rows.retain(fits);
        (!rows.is_empty()).then(|| which.get(&rows).clone())
    }

    /// Copies `other` into this machine's folder, if a tool is given. Once any copy has been
    /// truncated, overwriting is unsafe, so `KeepOld` is used instead.
    fn receive(&mut self, other: &Folder, tool: Option<SyncBehavior>, log: &EventLog) {
        let Some(tool) = tool else { return };
        finish_copying(std::mem::take(&mut self.unfinished));
        self.folder
            .receive(other, if log.has_truncated_files { SyncBehavior::KeepOld } else { tool });
    }

    /// Sends a request for a listed round, and checks that the answer is that very round.
    fn request_listed_round(
        &mut self,
        row: &Summary,
        request: Request,
        log: &EventLog,
    ) -> Option<Round> {
        let round = round_in(self.window.serve([request]));
        let is_deleted = log.deletions.iter().any(|gone| gone.version.round_id() == row.id());
        let is_same_round = |round: &Round| round.version().covers(&row.internal.version);
        assert!(round.as_ref().map_or(is_deleted, is_same_round), "{row:?} gave {round:?}");
        round
    }

    /// Applies one event to this machine. `fresh` is an unused number, for a seed or a session id.
    fn apply_event(
        &mut self,
        event: Event,
        fresh: u64,
        [other, backup]: [&Folder; 2],
        log: &mut EventLog,
    ) {
        let turn = fresh as usize % 4;
        match event {
            Event::Begin => self.begin(fresh),
            Event::Play(count) => self.change(moves(turn + count).skip(turn), log),
            Event::Undo(count) => self.change(std::iter::repeat_n(Change::Undo, count), log),
            Event::ReceiveCopy(tool) => self.receive(other, Some(tool), log),
            Event::ReceivePart(..) | Event::BackUp if log.has_old_files => {}
            Event::ReceivePart(tenths, ends) => {
                let is_ours =
                    |path: &Path| !UNRELATED_FILE_NAMES.iter().any(|name| path.ends_with(name));
                let cut =
                    |path: &Path, length| if is_ours(path) { length * tenths / 10 } else { length };
                let unfinished = write_partial_copies(other, &self.folder, cut);
                self.unfinished.extend(unfinished.into_iter().filter(|_| ends));
                log.has_truncated_files = true;
            }
            Event::BackUp => {
                backup.receive(&self.folder, SyncBehavior::KeepOld);
                self.folder.receive(backup, SyncBehavior::KeepOld);
            }
            Event::Scatter(name) => {
                self.folder.write_unrelated_file(name);
                self.foreign.push(name);
            }
            Event::Upgrade if self.old_release.take().is_some() => self.round = None,
            _ if self.old_release.is_some() => {}
            Event::Resume(which, copy) => {
                let Some(row) = self.close_and_pick_round(which, |row| row.resumable) else {
                    return;
                };
                self.receive(other, copy, log);
                self.session = fresh;
                self.round = self.request_listed_round(&row, Request::Resume(row.reference()), log);
            }
            Event::Review(which, copy) => {
                let Some(row) = self.close_and_pick_round(which, |_| true) else { return };
                self.receive(other, copy, log);
                if let Some(round) =
                    self.request_listed_round(&row, Request::Fetch(row.reference()), log)
                {
                    let review = review_of(&round.summary(), fresh as usize);
                    self.window.serve([Request::Learn(review)]);
                    log.reviewed_ids.insert(row.id());
                }
            }
            Event::Delete(which, copy) => {
                let Some(row) = self.close_and_pick_round(which, |_| true) else { return };
                self.receive(other, copy, log);
                log.deletions.push(Deletion::of(&row));
                self.window.serve([Request::Delete(vec![Deletion::of(&row)])]);
            }
            Event::Rename(name) => {
                let scores = self.folder.store().scores();
                let rename =
                    scores.renames().rename(scores.renames().follow(&self.name), &name.into());
                self.name = name.into();
                self.window.serve([Request::Rename(rename)]);
            }
            Event::Quit | Event::Upgrade => {
                self.window.serve([Request::Close]);
                self.round = None;
            }
            Event::Kill => {
                self.window = self.folder.window();
                self.round = None;
            }
        }
    }
}

fn assert_folder_matches_log(folder: &Folder, log: &EventLog) -> Vec<Summary> {
    let mut store = folder.store();
    let rows = store.scores().into_rounds();
    assert_eq!(store.notices, []);
    let rounds: Vec<_> = rows.iter().map(|row| store.fetch_round(row.round).unwrap()).collect();
    assert!(rows.iter().all(|row| row.name == rows[0].name), "the player was split: {rows:?}");
    let mut listed = BTreeSet::new();
    for (row, round) in rows.iter().zip(&rounds) {
        let game = Record::of(&round.listed().game).play().unwrap();
        let replayed = (game.score(), game.steps() as u64, game.has_won(), game.is_over());
        assert_eq!((row.score, row.steps, row.won, row.finished), replayed);
        assert!(listed.insert(round.listed().version().tip()), "round {} is doubled", row.round);
        assert!(!log.deletions.iter().any(|deletion| deletion.version.covers(&round.version())));
    }
    for finish in &log.finishes {
        let (version, id) = (finish.version(), finish.version().round_id());
        if log.deletions.iter().any(|deletion| deletion.version.round_id() == id) {
            continue;
        }
        // An undo may have reopened the round since, and a better finish then replaces this one.
        let is_continued = rounds.iter().any(|round| round.version().covers(&version));
        let is_listed = rows.iter().any(|row| row.id() == id && row.score >= finish.score());
        assert!(is_continued && is_listed, "{finish:?} is missing");
    }
    let learning = folder.learning();
    let reviews = learning.reviews_of(Size::CLASSIC);
    let was_deleted = |id| log.deletions.iter().any(|deletion| deletion.version.round_id() == id);
    for row in
        rows.iter().filter(|row| log.reviewed_ids.contains(&row.id()) && !was_deleted(row.id()))
    {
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
        let backup = Folder::holding([]);
        for (fresh, (is_first, event)) in (1..).zip(events) {
            let (here, there) = if is_first { (&mut first, &second) } else { (&mut second, &first) };
            here.apply_event(event, fresh, [&there.folder, &backup], &mut log);
        }
        finish_copying(first.unfinished.into_iter().chain(second.unfinished).collect());
        drop((first.window, second.window));
        let foreign = [first.foreign, second.foreign].concat();
        let (first, second) = (first.folder, second.folder);
        let tool = if log.has_truncated_files { SyncBehavior::KeepOld } else { SyncBehavior::Replace };
        if log.has_truncated_files {
            // A complete file can replace a truncated one only after a listing has quarantined it.
            for (here, there) in [(&first, &second), (&second, &first)].repeat(2) {
                here.scores();
                here.receive(there, tool);
            }
            second.scores();
        }
        let settled = first.sync(&second, tool);
        prop_assert!(foreign.iter().all(|name| first.is_unrelated_file_intact(name) && second.is_unrelated_file_intact(name)));
        prop_assert_eq!(assert_folder_matches_log(&first, &log), assert_folder_matches_log(&second, &log));
        prop_assert_eq!(first.learning(), second.learning());
        prop_assert_eq!(first.sync(&second, tool), settled);
        let [ours, theirs] = [&first, &second].map(|folder| fs::read_to_string(folder.folders.scores()).ok());
        prop_assert_eq!(ours, theirs);
    }
}
