//! Tests the `delete` command.

use std::path::Path;

use crate::support::{Home, copy_folder};

/// Returns a home folder that contains rounds 1 to 9.
fn played() -> Home {
    let home = Home::new();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/2/data"),
        &home.file(""),
    );
    home
}

fn numbers(home: &Home) -> Vec<u64> {
    home.rounds().iter().map(|round| round["round"].as_u64().unwrap()).collect()
}

#[test]
fn deleted_rounds_go_on_every_machine_that_syncs() {
    let (here, there) = (played(), played());
    assert_eq!(here.run(&["delete", "9", "2", "2"]).stdout, "Deleted 2 rounds.\n");
    for (from, to) in [(&there, &here), (&here, &there)] {
        copy_folder(&from.file(""), &to.file(""));
        assert_eq!(numbers(to), [1, 3, 4, 5, 6, 7, 8]);
    }
    assert!(
        there.run_with_input(&["import", "-"], b"2 0/0 8").stdout.ends_with("added round 10\n")
    );
}

#[test]
fn nothing_is_deleted_if_a_number_is_wrong_or_all_lacks_its_yes() {
    let home = played();
    let refusals = [
        (&["delete", "1", "77"][..], 1, "no round 77"),
        (&["delete", "--all"], 2, "9 rounds"),
        (&["delete"], 2, "ROUND"),
    ];
    for (arguments, status, words) in refusals {
        let outcome = home.run(arguments);
        assert!(outcome.status == Some(status) && outcome.stderr.contains(words), "{outcome:?}");
    }
    assert_eq!(numbers(&home).len(), 9);
    assert_eq!(home.run(&["delete", "--all", "--yes"]).stdout, "Deleted 9 rounds.\n");
    assert_eq!(numbers(&home).len(), 0);
}
