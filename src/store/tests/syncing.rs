//! Folders that are copied and synced, during play and between sittings.

use std::fs;
use std::path::Path;

use super::*;
use crate::rounds::Arrival;

/// How a copy treats a file that is already there, and differs.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows lets no tool copy a round in play"))]
pub(super) enum Tool {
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
    pub(super) fn receive(&self, other: &Self, tool: Tool) {
        copy(other.root.path(), self.root.path(), tool);
    }

    pub(super) fn sorted_scores(&self) -> Vec<u64> {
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
    // Windows lets nobody remove a folder with an open file in it.
    for whole_folder in [false, cfg!(unix)] {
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
