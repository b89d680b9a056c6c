//! Folders that are copied and synced, during play and between sessions.

use std::collections::BTreeMap;
use std::io::Write;

use super::*;

/// How a sync tool treats a target file that already exists with different contents.
#[derive(Clone, Copy, Debug)]
pub(super) enum SyncBehavior {
    /// Overwrites the file, as `cp` does.
    OverwriteInPlace,
    /// Replaces the file with a new one, as `rsync` does.
    Replace,
    /// Adds a conflict copy, as Dropbox and Syncthing do.
    KeepBoth,
    /// Leaves the file alone, as `rsync --ignore-existing` does.
    KeepOld,
}

pub(super) fn copy_folder(from: &Path, to: &Path, tool: SyncBehavior) {
    fs::create_dir_all(to).unwrap();
    for source in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let target = to.join(source.file_name().unwrap());
        if source.is_dir() {
            copy_folder(&source, &target, tool);
            continue;
        }
        // Skip unreadable files. On Windows, a lock file cannot be read while it is locked.
        let Ok(bytes) = fs::read(&source) else { continue };
        let conflicts = fs::read(&target).is_ok_and(|old| old != bytes);
        let target = match tool {
            SyncBehavior::KeepOld if target.exists() => continue,
            SyncBehavior::Replace if conflicts => {
                fs::remove_file(&target).map(|()| target).unwrap()
            }
            SyncBehavior::KeepBoth if conflicts => {
                let extension = source.extension().unwrap().to_str().unwrap();
                target.with_extension(format!("sync-conflict-{}.{extension}", bytes.len()))
            }
            _ => target,
        };
        fs::write(target, bytes).unwrap();
    }
}

/// Partly copied files, each with the bytes that have yet to be written to it.
pub(super) type PartialCopies = Vec<(fs::File, Vec<u8>)>;

/// Simulates a sync in progress, by copying only the first bytes of each file that `to` lacks.
pub(super) fn write_partial_copies(
    from: &TestFolder,
    to: &TestFolder,
    bytes_to_copy: impl Fn(&Path, usize) -> usize,
) -> PartialCopies {
    let start_copy = |source: PathBuf| {
        let target = to.root.path().join(source.strip_prefix(from.root.path()).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        let (mut file, mut bytes) =
            (fs::File::create_new(target).ok()?, fs::read(&source).unwrap());
        let rest = bytes.split_off(bytes_to_copy(&source, bytes.len()));
        file.write_all(&bytes).unwrap();
        Some((file, rest))
    };
    list_files_recursively(from.root.path()).into_iter().filter_map(start_copy).collect()
}

pub(super) fn finish_copying(unfinished: PartialCopies) {
    for (mut file, rest) in unfinished {
        file.write_all(&rest).unwrap();
    }
}

impl TestFolder {
    pub(super) fn copy_from(&self, other: &Self, tool: SyncBehavior) {
        copy_folder(other.root.path(), self.root.path(), tool);
    }

    /// Copies both ways, asserts that both folders list the same scores, and returns those scores.
    pub(super) fn sync_and_compare(&self, other: &Self, tool: SyncBehavior) -> Vec<(u64, u64)> {
        self.copy_from(other, tool);
        other.copy_from(self, tool);
        assert_eq!(self.numbers_and_scores(), other.numbers_and_scores());
        self.numbers_and_scores()
    }
}

pub(super) const SYNC_BEHAVIORS: [SyncBehavior; 3] =
    [SyncBehavior::OverwriteInPlace, SyncBehavior::Replace, SyncBehavior::KeepBoth];

#[test]
fn of_two_rounds_with_one_number_the_earlier_keeps_it_on_both_machines() {
    let (earlier, later) = (lost_round(1, 1), Round { number: 1, ..lost_round(5, 2) });
    for tool in SYNC_BEHAVIORS {
        let (here, there) =
            (TestFolder::with_rounds([later.clone()]), TestFolder::with_rounds([earlier.clone()]));
        for _ in 0..2 {
            assert_eq!(
                here.sync_and_compare(&there, tool),
                [(1, earlier.score()), (2, later.score())]
            );
        }
    }
}

#[test]
fn another_machines_round_1_copied_in_during_play_is_kept_beside_ours() {
    for more_moves in [0, 20] {
        let (theirs, mut ours) = (lost_round(1, 9), Round { number: 1, ..round_with_one_step(5) });
        let (here, there) =
            (TestFolder::with_rounds([]), TestFolder::with_rounds([theirs.clone()]));
        let mut window = here.open_window();
        window.process_requests([begin_request(ours.clone())]);
        apply_and_save(&mut window, &mut ours, cycling_moves(20));
        here.copy_from(&there, SyncBehavior::Replace);
        window.process_requests([Request::ListRounds]);
        apply_and_save(&mut window, &mut ours, cycling_moves(more_moves));
        window.process_requests([Request::CloseRound]);
        assert_eq!(here.numbers_and_scores(), [(1, theirs.score()), (2, ours.score())]);
    }
}

#[test]
fn a_round_killed_on_each_machine_survives_on_both() {
    for tool in SYNC_BEHAVIORS {
        let ((here, ours), there, mut theirs) = (
            round_left_by_killed_window(),
            TestFolder::with_rounds([]),
            Round { number: 1, ..round_with_one_step(5) },
        );
        let mut window = there.open_window();
        window.process_requests([begin_request(theirs.clone())]);
        apply_and_save(&mut window, &mut theirs, cycling_moves(30));
        drop(window);
        assert_eq!(here.sync_and_compare(&there, tool), [(1, ours.score()), (2, theirs.score())]);
    }
}

#[test]
fn drills_and_their_answers_add_up_and_follow_a_round_to_its_new_number() {
    let rounds = [lost_round(1, 1), Round { number: 1, ..lost_round(5, 2) }];
    let [here, there] = [0, 1].map(|nth| {
        let folder = TestFolder::with_rounds([rounds[nth].clone()]);
        let answer = folder.learning_progress().update_for_answer(
            ada(),
            BUILT_IN_DRILLS[nth].board,
            true,
            noon_plus_secs(0),
        );
        folder.open_window().process_requests(
            [review_with_drill(&rounds[nth].summary(), nth), answer]
                .map(Request::SaveLearningUpdate),
        );
        folder
    });
    let imported = TestFolder::with_rounds([rounds[0].clone()]);
    imported.open_store().import(vec![there.open_store().read_as_import_source()]).unwrap();
    assert_eq!(imported.own_drill_round_numbers(), [2]);

    here.sync_and_compare(&there, SyncBehavior::Replace);
    assert_eq!(here.learning_progress(), there.learning_progress());
    let learning = here.learning_progress();
    let own = learning.all_drills().take(2).map(|drill| (drill.round, drill.board));
    assert_eq!(
        own.collect::<BTreeMap<_, _>>(),
        [(Some(1), BUILT_IN_DRILLS[0].board), (Some(2), BUILT_IN_DRILLS[1].board)].into()
    );
    assert_eq!(learning.count_own_due_drills(noon_plus_secs(1)), 0);
}

#[test]
fn many_answers_are_joined_into_one_file_and_count_once_if_they_come_back() {
    let (here, there) = (TestFolder::with_rounds([]), TestFolder::with_rounds([]));
    for second in 0..70 {
        let answer = LearningProgress::for_player(
            &ada().name,
            &here.open_store().load_learning_updates(),
            &Default::default(),
        )
        .update_for_answer(ada(), BUILT_IN_DRILLS[0].board, true, noon_plus_secs(second));
        here.open_store().save_learning_updates(vec![answer]).unwrap();
    }
    there.copy_from(&here, SyncBehavior::Replace);
    let progress = here.learning_progress();
    assert_eq!(here.files_in("learning").len(), 1);
    here.copy_from(&there, SyncBehavior::Replace);
    assert_eq!(here.learning_progress(), progress);
}

#[test]
fn a_sync_with_no_play_since_the_last_rewrites_nothing() {
    let (here, there) =
        (TestFolder::with_rounds([lost_round(1, 1)]), TestFolder::with_rounds([lost_round(2, 2)]));
    for _ in 0..2 {
        here.sync_and_compare(&there, SyncBehavior::KeepBoth);
    }
    let names = |folder: &TestFolder| {
        Vec::from_iter(
            list_files_recursively(folder.root.path()).iter().map(|path| files::file_name(path)),
        )
    };
    assert_eq!((names(&here).len(), names(&here)), (3, names(&there)));
    assert_eq!(
        fs::read(here.folders.scores_file()).unwrap(),
        fs::read(there.folders.scores_file()).unwrap()
    );

    here.copy_from(&there, SyncBehavior::Replace);
    let fingerprints = || {
        Vec::from_iter(
            list_files_recursively(here.root.path())
                .iter()
                .map(|path| files::file_fingerprint(path)),
        )
    };
    let before = fingerprints();
    here.numbers_and_scores();
    assert_eq!(fingerprints(), before);
}

#[test]
fn a_damaged_conflict_copy_is_set_aside_and_reported_once() {
    let folder = TestFolder::with_rounds([lost_round(1, 1)]);
    fs::write(
        folder.path("rounds/000001-0123456789abcdef.sync-conflict-20261225-120000-ABCDEFG.json"),
        "{",
    )
    .unwrap();
    let mut stores = [folder.open_store(), folder.open_store()];
    for store in &mut stores {
        assert_eq!(store.load_scores().rounds().len(), 1);
    }
    assert!(
        matches!(stores.map(|store| store.notices), [first, second] if matches!(first[..], [Notice::Quarantined { .. }]) && second.is_empty())
    );
}

#[test]
fn saving_goes_on_when_the_journal_or_the_whole_folder_is_replaced() {
    // The whole-folder case is Unix only, since Windows cannot remove a folder with an open file.
    for whole_folder in [false, cfg!(unix)] {
        let (folder, mut round) = (TestFolder::with_rounds([]), round_with_one_step(1));
        let mut window = folder.open_window();
        window.process_requests([begin_request(round.clone())]);
        apply_and_save(&mut window, &mut round, cycling_moves(8));
        let backup = TestFolder::with_rounds([]);
        backup.copy_from(&folder, SyncBehavior::Replace);
        apply_and_save(&mut window, &mut round, cycling_moves(8));
        if whole_folder {
            fs::remove_dir_all(folder.root.path()).unwrap();
        }
        folder.copy_from(&backup, SyncBehavior::Replace);
        apply_and_save(&mut window, &mut round, cycling_moves(8));
        drop(window);
        assert_eq!(folder.numbers_and_scores(), [(1, round.score())]);
        assert_eq!(folder.open_store().load_round_by_number(1).unwrap(), round);
    }
}

#[test]
fn a_conflict_copy_of_a_round_counts_once() {
    let folder = TestFolder::with_rounds([lost_round(1, 1)]);
    let source = folder.files_in("rounds").remove(0);
    let stem = source.with_extension("");
    for mark in [
        " (Ada's conflicted copy 2026-12-25)",
        "_conflict-20261225-120000",
        ".sync-conflict-20261225-120000-ABCDEFG",
    ] {
        fs::copy(&source, files::with_suffix(&stem, &format!("{mark}.json"))).unwrap();
    }
    assert_eq!(folder.numbers_and_scores(), [(1, lost_round(1, 1).score())]);
    assert_eq!(folder.files_in("rounds"), [source]);
}

#[test]
fn a_file_that_was_caught_half_copied_counts_once_it_is_whole() {
    let (source, round) = round_left_by_killed_window();
    source.open_store().write_round_file(&lost_round(2, 2), false).unwrap();
    source
        .open_store()
        .save_learning_updates(vec![review_with_drill(&lost_round(2, 2).summary(), 0)])
        .unwrap();
    source.open_store().write_round_file(&lost_round(3, 3), false).unwrap();
    source
        .open_store()
        .record_deletions(&[Deletion::from_summary(&lost_round(3, 3).summary())])
        .unwrap();
    for tenths in [0, 5, 9] {
        let here = TestFolder::with_rounds([]);
        let unfinished = write_partial_copies(&source, &here, |_, length| length * tenths / 10);
        assert!(!here.round_numbers().contains(&2));
        finish_copying(unfinished);
        assert_eq!(here.numbers_and_scores(), [(1, round.score()), (2, lost_round(2, 2).score())]);
        assert_eq!(
            (here.open_store().load_round_by_number(1).unwrap(), here.own_drill_round_numbers()),
            (round.clone(), vec![2])
        );
    }
}

#[test]
fn a_damaged_file_that_every_sync_brings_back_is_kept_once() {
    let (here, backup) = (TestFolder::with_rounds([]), TestFolder::with_rounds([lost_round(1, 1)]));
    fs::write(&backup.files_in("rounds")[0], "{").unwrap();
    for _ in 0..4 {
        here.copy_from(&backup, SyncBehavior::KeepOld);
        assert_eq!(here.numbers_and_scores(), []);
    }
    assert_eq!(here.files_in("rounds").len(), 1);
}

#[test]
fn reviews_grow_in_step_with_what_was_learnt_even_beside_a_backup() {
    let (here, backup) = (TestFolder::with_rounds([]), TestFolder::with_rounds([]));
    let bytes = |folder: &TestFolder| -> u64 {
        folder.files_in("learning").iter().map(|path| fs::metadata(path).unwrap().len()).sum()
    };
    let mut written_bytes = 0;
    for number in 1..=160 {
        let review = review_with_drill(&fresh_round(number, number).summary(), 0);
        written_bytes +=
            fs::metadata(here.open_store().save_learning_updates(vec![review]).unwrap())
                .unwrap()
                .len();
        backup.copy_from(&here, SyncBehavior::KeepOld);
        here.copy_from(&backup, SyncBehavior::KeepOld);
        here.numbers_and_scores();
    }
    assert!(
        bytes(&here) <= written_bytes && bytes(&backup) <= 2 * written_bytes,
        "{written_bytes} {}",
        bytes(&backup)
    );
    assert!(here.files_in("learning").len() < 64);
    assert_eq!(here.learning_progress().reviews_for_size(Size::CLASSIC).len(), 160);
}

#[test]
fn a_reopened_round_played_on_two_machines_lists_its_finish_once() {
    let mut round = lost_round(1, 1);
    let finish = round.score();
    for _ in 0..40 {
        round.apply(&Change::Undo, noon_plus_secs(0));
    }
    let (here, there) = (TestFolder::with_rounds([round]), TestFolder::with_rounds([]));
    there.copy_from(&here, SyncBehavior::Replace);
    for (session, folder) in [(1, &here), (2, &there)] {
        let mut window = folder.open_window();
        let mut round = resume_round(&mut window, 1).unwrap();
        apply_in_new_session(&mut window, &mut round, session, [Change::Undo]);
        window.process_requests([Request::CloseRound]);
    }
    let listed = here.sync_and_compare(&there, SyncBehavior::Replace);
    assert!(
        matches!(listed[..], [(1, best), (2, other)] if other < finish && best == finish),
        "{listed:?}"
    );
}
