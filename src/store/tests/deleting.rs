//! A deleted round stays deleted, and its number is not used again.

use super::syncing::{SYNC_BEHAVIORS, SyncBehavior};
use super::*;

fn three_rounds() -> Folder {
    Folder::holding([1, 2, 3].map(|number| lost_round(number, number)))
}

#[test]
fn a_deletion_reaches_the_other_machine_and_takes_the_rounds_drills() {
    for tool in SYNC_BEHAVIORS {
        let (here, there) = (three_rounds(), Folder::holding([]));
        here.store().add_learning(vec![review_of(&lost_round(2, 2).summary(), 0)]).unwrap();
        here.sync(&there, tool);
        assert_eq!(there.own_drill_round_numbers(), [2]);
        here.delete(2);
        here.sync(&there, tool);
        assert_eq!((there.numbers(), there.own_drill_round_numbers()), (vec![1, 3], vec![]));
        assert_eq!(there.files("rounds").len(), 2);
    }
}

#[test]
fn a_deletion_spares_the_other_machines_round_of_that_number() {
    let theirs = Round { number: 1, ..lost_round(5, 5) };
    let (here, there) = (Folder::holding([lost_round(1, 1)]), Folder::holding([theirs.clone()]));
    here.delete(1);
    assert_eq!(here.sync(&there, SyncBehavior::Replace), [(2, theirs.score())]);
}

#[test]
fn moves_made_elsewhere_since_keep_a_deleted_round() {
    let (here, there) = (Folder::holding([begun(1)]), Folder::holding([]));
    here.sync(&there, SyncBehavior::Replace);
    here.delete(1);
    let mut window = there.window();
    let mut round = resume(&mut window, 1).unwrap();
    continue_in_session(&mut window, &mut round, 7, [Change::Hint]);
    window.serve([Request::Close]);
    assert_eq!(here.sync(&there, SyncBehavior::Replace), [(1, begun(1).score())]);
}

#[test]
fn a_number_is_never_used_twice_whatever_is_removed() {
    let removals: [&[&str]; 3] = [
        &["cache", "scores.json"],
        &["rounds", "deleted", "cache"],
        &["rounds", "deleted", "scores.json"],
    ];
    for removed in removals {
        let folder = three_rounds();
        folder.delete(3);
        for path in removed.iter().map(|name| folder.path(name)) {
            fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).unwrap();
        }
        folder.window().serve([begin(Round { number: 1, ..lost_round(9, 9) })]);
        assert_eq!(folder.scores().last(), Some(&(4, lost_round(9, 9).score())), "{removed:?}");
    }
}

#[test]
fn an_import_deletes_nothing_and_brings_no_deleted_round_back() {
    let (here, there) = (three_rounds(), Folder::holding([]));
    here.sync(&there, SyncBehavior::Replace);
    here.delete(1);
    there.delete(2);
    let outcomes = here.store().import(vec![there.store().contents()]).unwrap();
    assert_eq!(outcomes, [[Imported::LeftDeleted, Imported::AlreadyThere]]);
    assert_eq!((here.numbers(), here.files("deleted").len()), (vec![2, 3], 1));
}

#[test]
fn a_restored_round_outlasts_its_deletion_on_a_synced_machine() {
    let (here, there, backup) = (three_rounds(), Folder::holding([]), three_rounds());
    here.delete(1);
    here.sync(&there, SyncBehavior::Replace);
    let mut contents = backup.store().contents();
    contents.restores = true;
    here.store().import(vec![contents]).unwrap();
    assert_eq!(
        here.sync(&there, SyncBehavior::Replace).last(),
        Some(&(4, lost_round(1, 1).score()))
    );
}

#[test]
fn a_deleted_rounds_drills_leave_the_disk_and_do_not_block_a_later_rounds() {
    let folder = three_rounds();
    let review = |number, nth| review_of(&lost_round(number, number).summary(), nth);
    let answer = folder.learning().answer(BUILT_IN[1].board, true, at(0));
    folder.store().add_learning(vec![review(1, 0), review(2, 1), review(3, 0), answer]).unwrap();
    let read_before = folder.store().learning();
    folder.delete(1);
    folder.delete(2);
    let in_memory = Learning::of(&"ada".into(), &read_before, &folder.store().scores());
    for learning in [in_memory, folder.learning()] {
        assert_eq!(Vec::from_iter(learning.drills().filter_map(|drill| drill.round)), [3]);
    }
    let [file] = folder.files("learning").try_into().unwrap();
    assert!(!fs::read_to_string(file).unwrap().contains(&BUILT_IN[1].board.to_string()));
}

#[test]
fn a_deleted_continuation_takes_its_own_review_and_drills() {
    let (here, there) = (Folder::holding([begun(1)]), Folder::holding([]));
    here.sync(&there, SyncBehavior::Replace);
    for (nth, folder) in [&here, &there].into_iter().enumerate() {
        let mut window = folder.window();
        let mut round = resume(&mut window, 1).unwrap();
        continue_in_session(&mut window, &mut round, nth as u64, moves(8 + 8 * nth));
        window.serve([Request::Learn(review_of(&round.summary(), nth)), Request::Close]);
    }
    here.sync(&there, SyncBehavior::Replace);
    let drills = |folder: &Folder| {
        let learning = folder.learning();
        let own = learning.drills().filter_map(|drill| Some((drill.round?, drill.board)));
        (Vec::from_iter(own), learning.reviews_of(Size::CLASSIC).len())
    };
    let (both, reviews) = drills(&here);
    assert!(reviews == 2 && both[0].0 != both[1].0, "{both:?}");
    here.delete(both[0].0);
    here.sync(&there, SyncBehavior::Replace);
    assert_eq!([drills(&here), drills(&there)], [0; 2].map(|_| (vec![both[1]], 1)));
}
