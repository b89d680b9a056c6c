//! Tests the `delete` command.

use std::path::Path;

use crate::support::{TempHome, copy_folder};

/// Returns a home folder that contains rounds 1 to 9.
fn home_with_nine_rounds() -> TempHome {
    let home = TempHome::new();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/2/data"),
        &home.data_path(""),
    );
    home
}

fn round_numbers(home: &TempHome) -> Vec<u64> {
    home.stored_rounds().iter().map(|round| round["round"].as_u64().unwrap()).collect()
}

#[test]
fn deleted_rounds_go_on_every_machine_that_syncs() {
    let (here, there) = (home_with_nine_rounds(), home_with_nine_rounds());
    assert_eq!(here.run(&["delete", "9", "2", "2"]).stdout, "Deleted 2 rounds.\n");
    for (from, to) in [(&there, &here), (&here, &there)] {
        copy_folder(&from.data_path(""), &to.data_path(""));
        assert_eq!(round_numbers(to), [1, 3, 4, 5, 6, 7, 8]);
    }
    assert!(
        there.run_with_input(&["import", "-"], b"2 0/0 8").stdout.ends_with("added round 10\n")
    );
}

#[test]
fn nothing_is_deleted_if_a_number_is_wrong_or_all_lacks_its_yes() {
    let home = home_with_nine_rounds();
    let refusals = [
        (&["delete", "1", "77"][..], 1, "no round 77"),
        (&["delete", "--all"], 2, "9 rounds"),
        (&["delete"], 2, "ROUND"),
    ];
    for (arguments, status, message) in refusals {
        let outcome = home.run(arguments);
        assert!(outcome.status == Some(status) && outcome.stderr.contains(message), "{outcome:?}");
    }
    assert_eq!(round_numbers(&home).len(), 9);
    assert_eq!(home.run(&["delete", "--all", "--yes"]).stdout, "Deleted 9 rounds.\n");
    assert_eq!(round_numbers(&home).len(), 0);
}
