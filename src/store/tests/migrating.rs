//! Migration from formats 1 and 2. `tests/binary/formats.rs` checks the results for folders that
//! real releases wrote.

use super::syncing::{SYNC_BEHAVIORS, SyncBehavior, copy_folder};
use super::*;

fn folder_from_format_fixture(format: u64) -> TestFolder {
    let folder = TestFolder::with_rounds([]);
    let source = format!("{}/tests/formats/{format}/data", env!("CARGO_MANIFEST_DIR"));
    copy_folder(Path::new(&source), folder.root.path(), SyncBehavior::Replace);
    folder
}

fn folder_in_format_2(rounds: impl IntoIterator<Item = Round>) -> TestFolder {
    let folder = TestFolder::with_rounds([]);
    for round in rounds {
        folder.write_in_format_2(&round);
    }
    folder
}

#[test]
fn a_format_1_folder_that_is_synced_before_its_first_launch_keeps_its_rounds() {
    let old_rounds = folder_from_format_fixture(1).numbers_and_scores();
    for tool in SYNC_BEHAVIORS {
        let (here, there) = (
            TestFolder::with_rounds((1..=5).map(|number| lost_round(number, number))),
            folder_from_format_fixture(1),
        );
        let listed = here.sync_and_compare(&there, tool);
        assert_eq!(listed[..old_rounds.len()], old_rounds);
        assert_eq!(listed.len(), old_rounds.len() + 5);
    }
}

#[test]
fn a_migration_killed_at_any_point_comes_to_the_same_history() {
    // Removing a round's file leaves a spare, which the migration must rename.
    for (format, removed) in [(1, None), (2, None), (2, Some("rounds/000002.json"))] {
        let old_folder = || {
            let folder = folder_from_format_fixture(format);
            removed.inspect(|name| fs::remove_file(folder.path(name)).unwrap());
            folder
        };
        let whole = old_folder();
        let expected = (whole.numbers_and_scores(), whole.learning_progress());
        for changes in 0.. {
            let folder = old_folder();
            let was_killed = run_with_kill_after(changes, || _ = folder.numbers_and_scores());
            let history = (folder.numbers_and_scores(), folder.learning_progress());
            assert_eq!(history, expected, "format {format}, killed after {changes} changes");
            if !was_killed {
                assert!(changes >= 16);
                break;
            }
        }
    }
}

#[test]
fn a_damaged_round_comes_back_from_its_spare() {
    for name in ["000001.json", "000001.json.damaged"] {
        let folder = folder_in_format_2([lost_round(1, 1)]);
        fs::remove_file(folder.path("rounds/000001.json")).unwrap();
        fs::write(folder.path("rounds").join(name), "{").unwrap();
        assert_eq!(folder.numbers_and_scores(), [(1, lost_round(1, 1).score())]);
        folder.delete_round(1);
        assert_eq!(folder.numbers_and_scores(), []);
    }
}

#[test]
fn a_round_that_was_overwritten_comes_back_beside_the_one_that_took_its_file() {
    let (ours, theirs) = (lost_round(1, 1), Round { number: 1, ..lost_round(5, 2) });
    let folder = folder_in_format_2([ours.clone(), theirs.clone()]);
    assert_eq!(folder.numbers_and_scores(), [(1, theirs.score()), (2, ours.score())]);
}

#[test]
fn a_round_whose_file_the_player_removed_stays_away_when_its_number_comes_again() {
    let here = folder_in_format_2([lost_round(1, 1), lost_round(2, 2)]);
    fs::remove_dir_all(here.path("rounds")).unwrap();
    assert_eq!(here.numbers_and_scores(), []);
    let theirs = Round { number: 1, ..lost_round(5, 5) };
    here.copy_from(&folder_in_format_2([theirs.clone()]), SyncBehavior::Replace);
    assert_eq!(here.numbers_and_scores(), [(1, theirs.score())]);
}

#[test]
fn conflict_copies_become_rounds() {
    let (here, there) = (
        folder_in_format_2([lost_round(1, 1)]),
        folder_in_format_2([2, 3].map(|n| lost_round(n, n))),
    );
    let copies = [
        ("000002.json", "000001 (Ada's conflicted copy 2026-12-25).json"),
        ("000003.json", "000001.sync-conflict-20261225-120000-ABCDEFG.json"),
    ];
    for (source, name) in copies {
        fs::copy(there.path("rounds").join(source), here.path("rounds").join(name)).unwrap();
    }
    assert_eq!(
        here.numbers_and_scores(),
        [1, 2, 3].map(|number| (number, lost_round(number, number).score()))
    );
}

#[test]
fn a_journal_of_format_1_is_never_merged_into_a_later_round() {
    let folder = folder_in_format_2([round_with_one_step(1)]);
    files::write_atomically(
        &folder.path("open/000001.journal"),
        b"[2,\"2026-12-25T05:24:53Z\",\"hint\"]\n",
        false,
    )
    .unwrap();
    assert_eq!(folder.open_store().load_scores().rounds()[0].hints, 0);
    assert!(folder.path("open/000001.journal").exists());
}

#[test]
fn a_round_played_on_by_an_old_release_keeps_the_number_that_it_has_here() {
    let mut theirs = Round { number: 1, ..round_with_one_step(5) };
    let (here, there) =
        (TestFolder::with_rounds([lost_round(1, 1)]), folder_in_format_2([theirs.clone()]));
    for _ in 0..2 {
        here.copy_from(&there, SyncBehavior::Replace);
        assert_eq!(here.numbers_and_scores(), [(1, lost_round(1, 1).score()), (2, theirs.score())]);
        while play_any_move(&mut theirs, 0) {}
        there.write_in_format_2(&theirs);
    }
}

#[test]
fn an_assist_in_a_journal_of_format_3_still_leaves_no_unassisted_score() {
    let (folder, mut round) = (TestFolder::with_rounds([]), round_with_one_step(1));
    let mut window = folder.open_window();
    window.process_requests([begin_request(round.clone())]);
    apply_and_save(&mut window, &mut round, cycling_moves(20).chain([Change::Hint]));
    let unassisted =
        || folder.open_store().load_round_by_number(1).unwrap().summary().unassisted_score;
    assert_eq!(unassisted(), Some(round.score()));
    let journal = fs::read_to_string(folder.only_journal_path()).unwrap();
    fs::write(folder.only_journal_path(), journal.replacen("\"format\":5", "\"format\":3", 1))
        .unwrap();
    assert_eq!(unassisted(), None);
}
