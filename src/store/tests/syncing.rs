//! Folders that are copied and synced, during play and between sittings.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::game::testing::seeded;
use crate::game::{Game, Setup, Size};
use crate::rounds::Arrival;

/// How a copy treats a file that is already there, and differs.
#[derive(Clone, Copy, Debug)]
enum Tool {
    /// As `cp` does.
    OverwriteInPlace,
    /// As `rsync` does.
    Replace,
    /// As Dropbox and Syncthing do.
    KeepBoth,
}

fn copy(from: &Path, to: &Path, tool: Tool) {
    fs::create_dir_all(to).unwrap();
    for source in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let target = to.join(source.file_name().unwrap());
        if source.is_dir() {
            copy(&source, &target, tool);
            continue;
        }
        let bytes = fs::read(&source).unwrap();
        let conflicts = fs::read(&target).is_ok_and(|old| old != bytes);
        let target = match tool {
            Tool::Replace if conflicts => fs::remove_file(&target).map(|()| target).unwrap(),
            Tool::KeepBoth if conflicts => {
                let extension = source.extension().unwrap().to_str().unwrap();
                target.with_extension(format!("sync-conflict-{}.{extension}", bytes.len()))
            }
            _ => target,
        };
        fs::write(target, bytes).unwrap();
    }
}

impl Folder {
    fn receive(&self, other: &Self, tool: Tool) {
        copy(other.root.path(), self.root.path(), tool);
    }

    fn sorted_scores(&self) -> Vec<u64> {
        let mut scores: Vec<_> = self.scores().into_iter().map(|row| row.1).collect();
        scores.sort();
        scores
    }
}

#[test]
fn another_machines_round_1_copied_in_during_play_is_kept_beside_ours() {
    for more_moves in [0, 20] {
        let (theirs, here, mut ours) = (lost_round(1, 9), Folder::holding([]), begun(1));
        let there = Folder::holding([theirs.clone()]);
        let mut window = here.window();
        window.serve([begin(ours.clone())]);
        perform(&mut window, &mut ours, moves(20));
        fs::copy(there.folders.round(1), here.folders.round(1)).unwrap();
        perform(&mut window, &mut ours, moves(more_moves));
        window.serve([Request::Close]);
        assert_eq!(here.scores(), [(1, theirs.score()), (2, ours.score())]);
    }
}

#[test]
fn saving_goes_on_when_the_journal_or_the_whole_folder_is_replaced() {
    for whole_folder in [false, true] {
        let (folder, mut round) = (Folder::holding([]), begun(1));
        let mut window = folder.window();
        window.serve([begin(round.clone())]);
        perform(&mut window, &mut round, moves(8));
        let backup = Folder::holding([]);
        backup.receive(&folder, Tool::Replace);
        perform(&mut window, &mut round, moves(8));
        if whole_folder {
            fs::remove_dir_all(folder.root.path()).unwrap();
        }
        folder.receive(&backup, Tool::Replace);
        perform(&mut window, &mut round, moves(8));
        drop(window);
        assert_eq!(folder.scores(), [(1, round.score())]);
        assert_eq!(folder.store().load_round(1).unwrap(), round);
    }
}

#[test]
fn another_games_journal_becomes_a_round_of_its_own() {
    let ((there, theirs), ours) = (killed_round(), begun(5));
    let here = Folder::holding([ours.clone()]);
    fs::copy(there.folders.journal(1), here.folders.journal(1)).unwrap();
    assert_eq!(here.store().load_round(1).unwrap().game, ours.game);
    assert_eq!(here.scores(), [(1, ours.score()), (2, theirs.score())]);
}

#[test]
fn a_journal_of_format_1_is_never_merged_into_a_later_round() {
    let folder = Folder::holding([begun(1)]);
    fs::write(folder.folders.journal(1), "[2,\"2026-12-25T05:24:53Z\",\"hint\"]\n").unwrap();
    let mut store = folder.store();
    assert_eq!(store.ledger().rounds()[0].hints, 0);
    assert!(matches!(store.notices[..], [Notice::SetAside { .. }]));
}

#[test]
fn an_overwritten_round_is_listed_afresh_and_the_old_one_comes_back() {
    let (ours, theirs) = (lost_round(1, 1), lost_round(1, 2));
    let (here, there) = (Folder::holding([ours.clone()]), Folder::holding([theirs.clone()]));
    fs::copy(there.folders.round(1), here.folders.round(1)).unwrap();
    assert_eq!(here.scores(), [(1, theirs.score()), (2, ours.score())]);
}

#[test]
fn a_round_that_the_player_deletes_stays_deleted() {
    let folder = Folder::holding([lost_round(1, 1), lost_round(2, 2)]);
    fs::remove_file(folder.folders.round(1)).unwrap();
    assert_eq!(folder.scores(), [(2, lost_round(2, 2).score())]);
}

#[test]
fn conflict_copies_become_rounds_and_twins_count_once() {
    let (here, there) =
        (Folder::holding([lost_round(1, 1)]), Folder::holding([2, 3].map(|n| lost_round(n, n))));
    let copies = [
        (there.folders.round(1), "000001 (Ada's conflicted copy 2026-12-25).json"),
        (there.folders.round(2), "000001.sync-conflict-20261225-120000-ABCDEFG.json"),
        (here.folders.round(1), "000001 2.json"),
        (here.folders.round(1), "000007.json"),
    ];
    for (source, name) in copies {
        fs::copy(source, here.folders.rounds().join(name)).unwrap();
    }
    let expected =
        [(1, 1), (8, 2), (9, 3)].map(|(number, seed)| (number, lost_round(1, seed).score()));
    assert_eq!(scores(here.store().leaders().0.rounds()), expected);
    assert_eq!(here.scores(), expected);
}

#[test]
fn a_reopened_round_played_on_two_machines_lists_its_finish_once() {
    let mut round = lost_round(1, 1);
    let finish = round.score();
    (0..40).for_each(|_| _ = round.apply(&Change::Undo, at(0)));
    let (here, there) = (Folder::holding([round]), Folder::holding([]));
    there.receive(&here, Tool::Replace);
    for (sitting, folder) in [(1, &here), (2, &there)] {
        let mut window = folder.window();
        resume(&mut window, 1);
        let arrival = Some(Arrival { at: at(0), sitting, after: 0 });
        window.serve([Request::Apply(arrival, Change::Undo, at(0)), Request::Close]);
    }
    here.receive(&there, Tool::Replace);
    assert!(matches!(here.sorted_scores()[..], [other, best] if other < finish && best == finish));
}

/// One machine in the property test: its folder, and the window that is open on it.
struct Machine {
    folder: Folder,
    window: Window,
    round: Option<Round>,
    sitting: u64,
}

#[derive(Clone, Debug)]
enum Happening {
    Begin,
    Resume(prop::sample::Index),
    Play(usize),
    Undo(usize),
    Quit,
    Kill,
    ReceiveCopy(Tool),
}

fn any_happening() -> impl Strategy<Value = Happening> {
    let tools = vec![Tool::OverwriteInPlace, Tool::Replace, Tool::KeepBoth];
    prop_oneof![
        2 => Just(Happening::Begin),
        3 => any::<prop::sample::Index>().prop_map(Happening::Resume),
        5 => prop_oneof![1..12_usize, Just(500)].prop_map(Happening::Play),
        3 => (1..9_usize).prop_map(Happening::Undo),
        1 => Just(Happening::Quit),
        1 => Just(Happening::Kill),
        3 => prop::sample::select(tools).prop_map(Happening::ReceiveCopy),
    ]
}

impl Machine {
    fn new() -> Self {
        let folder = Folder::holding([]);
        Self { window: folder.window(), folder, round: None, sitting: 0 }
    }

    /// Returns the round if this has finished it.
    fn change(&mut self, changes: impl Iterator<Item = Change>) -> Option<Round> {
        let round = self.round.as_mut()?;
        let (before, arrival) =
            (round.details.revision, Some(Arrival { at: at(0), sitting: self.sitting, after: 0 }));
        let possible = changes.filter(|change| round.apply_after(arrival, change, at(0)).is_some());
        self.window.serve(possible.map(|change| Request::Apply(arrival, change, at(0))));
        (round.is_finished() && round.details.revision > before).then(|| round.clone())
    }

    /// `fresh` is a number that has not been used before.
    fn undergo(&mut self, happening: Happening, fresh: u64, other: &Folder) -> Option<Round> {
        match happening {
            Happening::Begin => {
                let mut round = round_of(
                    1,
                    Game::new(Setup::dealt(Size::SMALL, Setup::default_target(Size::SMALL), fresh)),
                );
                play_any_move(&mut round, 0);
                self.window.serve([begin(round.clone())]);
                (self.sitting, self.round) = (round.version().tip().0, Some(round));
            }
            Happening::Resume(which) => {
                self.window.serve([Request::Close]);
                let mut rows = self.folder.store().ledger().into_rounds();
                rows.retain(|row| row.resumable);
                let number = (!rows.is_empty()).then(|| which.get(&rows).round);
                (self.sitting, self.round) =
                    (fresh, number.and_then(|n| resume(&mut self.window, n)));
            }
            Happening::Play(count) => {
                return self.change(moves(fresh as usize % 4 + count).skip(fresh as usize % 4));
            }
            Happening::Undo(count) => return self.change(std::iter::repeat_n(Change::Undo, count)),
            Happening::Quit | Happening::Kill => {
                if matches!(happening, Happening::Quit) {
                    self.window.serve([Request::Close]);
                }
                (self.window, self.round) = (self.folder.window(), None);
            }
            Happening::ReceiveCopy(tool) => self.folder.receive(other, tool),
        }
        None
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 300, ..seeded(40) })]

    // Windows forbids reading a file that is locked, so there a copy needs the game to be closed.
    #[test]
    #[cfg(unix)]
    fn two_machines_that_copy_both_ways_lose_and_double_no_finished_round(
        happenings in prop::collection::vec((any::<bool>(), any_happening()), 50),
    ) {
        let (mut first, mut second) = (Machine::new(), Machine::new());
        let mut finishes = Vec::new();
        for (fresh, (is_first, happening)) in (1..).zip(happenings) {
            let (here, there) = if is_first { (&mut first, &second) } else { (&mut second, &first) };
            finishes.extend(here.undergo(happening, fresh, &there.folder));
        }
        drop((first.window, second.window));
        for (here, there) in [(&first.folder, &second.folder), (&second.folder, &first.folder)] {
            here.receive(there, Tool::Replace);
            let (mut store, mut listed) = (here.store(), BTreeSet::new());
            let rows = store.ledger().into_rounds();
            prop_assert_eq!(&store.notices, &[]);
            let rounds: Vec<_> = rows.iter().map(|row| store.load_round(row.round).unwrap()).collect();
            for (row, round) in rows.iter().zip(&rounds) {
                let game = Record::of(&round.listed().game).play().unwrap();
                let replayed = (game.position().score, game.steps() as u64, game.position().won, game.is_over());
                prop_assert_eq!((row.score, row.steps, row.won, row.finished), replayed);
                prop_assert!(listed.insert(round.listed().version().tip()), "round {} is doubled", row.round);
            }
            for finish in &finishes {
                // An undo may have reopened it since, and a better finish then takes its place.
                let is_continued = rounds.iter().any(|round| round.version().covers(&finish.version()));
                let mut same_round = rows.iter().filter(|row| row.id() == finish.version().round_id());
                prop_assert!(is_continued && same_round.any(|row| row.score >= finish.score()), "{finish:?} is missing");
            }
        }
        prop_assert_eq!(first.folder.sorted_scores(), second.folder.sorted_scores());
    }
}
