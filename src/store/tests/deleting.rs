//! A deleted round stays deleted, and its number is not used again.

use super::syncing::{SYNC_BEHAVIORS, SyncBehavior};
use super::*;

fn folder_with_three_rounds() -> TestFolder {
    TestFolder::with_rounds([1, 2, 3].map(|number| lost_round(number, number)))
}

#[test]
fn a_deletion_reaches_the_other_machine_and_takes_the_rounds_drills() {
    for tool in SYNC_BEHAVIORS {
        let (here, there) = (folder_with_three_rounds(), TestFolder::with_rounds([]));
        here.open_store()
            .save_learning_updates(vec![review_with_drill(&lost_round(2, 2).summary(), 0)])
            .unwrap();
        here.sync_and_compare(&there, tool);
        assert_eq!(there.own_drill_round_numbers(), [2]);
        here.delete_round(2);
        here.sync_and_compare(&there, tool);
        assert_eq!((there.round_numbers(), there.own_drill_round_numbers()), (vec![1, 3], vec![]));
        assert_eq!(there.files_in("rounds").len(), 2);
    }
}

#[test]
fn a_deletion_spares_the_other_machines_round_of_that_number() {
    let theirs = Round { number: 1, ..lost_round(5, 5) };
    let (here, there) =
        (TestFolder::with_rounds([lost_round(1, 1)]), TestFolder::with_rounds([theirs.clone()]));
    here.delete_round(1);
    assert_eq!(here.sync_and_compare(&there, SyncBehavior::Replace), [(2, theirs.score())]);
}

#[test]
fn moves_made_elsewhere_since_keep_a_deleted_round() {
    let (here, there) =
        (TestFolder::with_rounds([round_with_one_step(1)]), TestFolder::with_rounds([]));
    here.sync_and_compare(&there, SyncBehavior::Replace);
    here.delete_round(1);
    let mut window = there.open_window();
    let mut round = resume_round(&mut window, 1).unwrap();
    apply_in_new_session(&mut window, &mut round, 7, [Change::Hint]);
    window.process_requests([Request::CloseRound]);
    assert_eq!(
        here.sync_and_compare(&there, SyncBehavior::Replace),
        [(1, round_with_one_step(1).score())]
    );
}

#[test]
fn a_number_is_never_used_twice_whatever_is_removed() {
    let removals: [&[&str]; 3] = [
        &["cache", "scores.json"],
        &["rounds", "deleted", "cache"],
        &["rounds", "deleted", "scores.json"],
    ];
    for removed in removals {
        let folder = folder_with_three_rounds();
        folder.delete_round(3);
        for path in removed.iter().map(|name| folder.path(name)) {
            fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).unwrap();
        }
        folder
            .open_window()
            .process_requests([begin_request(Round { number: 1, ..lost_round(9, 9) })]);
        assert_eq!(
            folder.numbers_and_scores().last(),
            Some(&(4, lost_round(9, 9).score())),
            "{removed:?}"
        );
    }
}

#[test]
fn an_import_deletes_nothing_and_brings_no_deleted_round_back() {
    let (here, there) = (folder_with_three_rounds(), TestFolder::with_rounds([]));
    here.sync_and_compare(&there, SyncBehavior::Replace);
    here.delete_round(1);
    there.delete_round(2);
    let outcomes =
        here.open_store().import(vec![there.open_store().read_as_import_source()]).unwrap();
    assert_eq!(outcomes, [[ImportOutcome::SkippedAsDeleted, ImportOutcome::AlreadyThere]]);
    assert_eq!((here.round_numbers(), here.files_in("deleted").len()), (vec![2, 3], 1));
}

#[test]
fn a_restored_round_outlasts_its_deletion_on_a_synced_machine() {
    let (here, there, backup) =
        (folder_with_three_rounds(), TestFolder::with_rounds([]), folder_with_three_rounds());
    here.delete_round(1);
    here.sync_and_compare(&there, SyncBehavior::Replace);
    let mut contents = backup.open_store().read_as_import_source();
    contents.restores_deleted = true;
    here.open_store().import(vec![contents]).unwrap();
    assert_eq!(
        here.sync_and_compare(&there, SyncBehavior::Replace).last(),
        Some(&(4, lost_round(1, 1).score()))
    );
}

#[test]
fn a_deleted_rounds_drills_leave_the_disk_and_do_not_block_a_later_rounds() {
    let folder = folder_with_three_rounds();
    let review = |number, nth| review_with_drill(&lost_round(number, number).summary(), nth);
    let answer = folder.learning_progress().update_for_answer(
        ada(),
        BUILT_IN_DRILLS[1].board,
        true,
        noon_plus_secs(0),
    );
    folder
        .open_store()
        .save_learning_updates(vec![review(1, 0), review(2, 1), review(3, 0), answer])
        .unwrap();
    let read_before = folder.open_store().load_learning_updates();
    folder.delete_round(1);
    folder.delete_round(2);
    let in_memory = LearningProgress::for_player(
        &"ada".into(),
        &read_before,
        &folder.open_store().load_scores(),
    );
    for learning in [in_memory, folder.learning_progress()] {
        assert_eq!(Vec::from_iter(learning.all_drills().filter_map(|drill| drill.round)), [3]);
    }
    let [file] = folder.files_in("learning").try_into().unwrap();
    assert!(!fs::read_to_string(file).unwrap().contains(&BUILT_IN_DRILLS[1].board.to_string()));
}

#[test]
fn a_deleted_continuation_takes_its_own_review_and_drills() {
    let (here, there) =
        (TestFolder::with_rounds([round_with_one_step(1)]), TestFolder::with_rounds([]));
    here.sync_and_compare(&there, SyncBehavior::Replace);
    for (nth, folder) in [&here, &there].into_iter().enumerate() {
        let mut window = folder.open_window();
        let mut round = resume_round(&mut window, 1).unwrap();
        apply_in_new_session(&mut window, &mut round, nth as u64, cycling_moves(8 + 8 * nth));
        window.process_requests([
            Request::SaveLearningUpdate(review_with_drill(&round.summary(), nth)),
            Request::CloseRound,
        ]);
    }
    here.sync_and_compare(&there, SyncBehavior::Replace);
    let drills = |folder: &TestFolder| {
        let learning = folder.learning_progress();
        let own = learning.all_drills().filter_map(|drill| Some((drill.round?, drill.board)));
        (Vec::from_iter(own), learning.reviews_for_size(Size::CLASSIC).len())
    };
    let (both, reviews) = drills(&here);
    assert!(reviews == 2 && both[0].0 != both[1].0, "{both:?}");
    here.delete_round(both[0].0);
    here.sync_and_compare(&there, SyncBehavior::Replace);
    assert_eq!([drills(&here), drills(&there)], [0; 2].map(|_| (vec![both[1]], 1)));
}
