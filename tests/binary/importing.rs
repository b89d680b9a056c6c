//! Tests the `import` command.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::support::{TempHome, copy_folder};

fn fixture_path(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name).to_str().unwrap().to_owned()
}

fn read_all_files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .flat_map(|p| {
            if p.is_dir() { read_all_files(&p) } else { vec![(p.clone(), fs::read(p).unwrap())] }
        })
        .collect();
    files.sort();
    files
}

#[test]
fn a_game_from_elsewhere_is_practice_and_is_added_once() {
    let (home, replay) = (TempHome::new(), fixture_path("samples/made-4x4.vrs"));
    assert!(home.run(&["import", &replay]).stdout.ends_with("added round 1\n"));
    let exported = home.run(&["export", "1"]).stdout;
    for again in
        [home.run(&["import", &replay]), home.run_with_input(&["import", "-"], exported.as_bytes())]
    {
        assert!(again.stdout.ends_with("added nothing; already had 1 round\n"), "{again:?}");
    }
    let rounds = home.stored_rounds();
    assert_eq!(
        json!([rounds.len(), rounds[0]["score"], rounds[0]["practice"], rounds[0]["imported"]]),
        json!([1, 2496, true, true])
    );
    assert_eq!(
        home.run_json(&["review", "1", "--json"]),
        home.run_json(&["review", &replay, "--json"])
    );
}

#[test]
fn a_board_becomes_a_round_to_play() {
    let home = TempHome::new();
    for _ in 0..2 {
        assert_eq!(
            home.run_with_input(&["import", "--exponents", "-"], b"1 0 3\n0 7 0").status,
            Some(0)
        );
    }
    let rounds = home.stored_rounds();
    let round = ["size", "rows", "columns", "max_tile", "resumable"].map(|field| &rounds[0][field]);
    assert_eq!(json!([rounds.len(), round]), json!([1, [0, 2, 3, 128, true]]));
}

#[test]
fn an_illegal_step_is_named_and_nothing_is_stored() {
    let home = TempHome::new();
    let record = br#"{"format":2,"start":"2 0 0/0 0 2/0 0 0","moves":"LU","spawns":[[8,2],[0,2]]}"#;
    let outcome =
        home.run_with_input(&["import", &fixture_path("samples/made-4x4.vrs"), "-"], record);
    assert!(
        outcome.status == Some(1) && outcome.stderr.contains("standard input: move 2"),
        "{outcome:?}"
    );
    assert!(!home.data_path("").exists());
}

#[test]
fn another_data_folder_is_merged_with_its_ranks_and_left_as_it_was() {
    let (home, source) = (TempHome::new(), fixture_path("formats/1/data"));
    let before = read_all_files(Path::new(&source));
    assert!(home.run(&["import", &source]).stdout.ends_with("added 8 rounds, 1 to 8\n"));
    assert!(
        home.run(&["import", &source]).stdout.ends_with("added nothing; already had 8 rounds\n")
    );
    assert_eq!(read_all_files(Path::new(&source)), before);
    let listed: serde_json::Value =
        serde_json::from_slice(&fs::read(fixture_path("formats/1/listed.json")).unwrap()).unwrap();
    let score_and_practice = |rounds: &serde_json::Value| {
        Vec::from_iter(
            rounds.as_array().unwrap().iter().map(|r| json!([r["score"], r["practice"]])),
        )
    };
    assert_eq!(
        score_and_practice(&home.run_json(&["scores", "--all", "--json"])),
        score_and_practice(&listed)
    );
}

#[test]
fn every_command_reads_the_games_of_other_programs() {
    let (home, ending) = (TempHome::new(), "0 0 2 0/0 0 0 0/4 2 0 0/4 8 0 0");
    for sample in ["samples/made-old-verse.txt", "samples/made-android.json"].map(fixture_path) {
        assert_eq!(home.run_json(&["replay", &sample])["board"], ending);
        assert_eq!(home.run_json(&["review", &sample, "--json"])["steps"], 7);
        let hint = home.run_with_input(&["hint", "-", "--json"], &fs::read(&sample).unwrap());
        assert_eq!(hint.stdout_json()["board"], ending);
        assert_eq!(home.run(&["import", &sample]).status, Some(0));
    }
    // Both samples hold the same game, so only one round is added.
    let rounds = home.stored_rounds();
    assert_eq!(json!([rounds.len(), rounds[0]["score"]]), json!([1, 20]));
}

#[test]
fn a_game_from_the_android_app_keeps_its_date() {
    let home = TempHome::new();
    assert_eq!(home.run(&["import", &fixture_path("samples/made-android.json")]).status, Some(0));
    assert_eq!(home.stored_rounds()[0]["date"], "2026-01-01T10:01:00Z");
}

#[test]
fn every_command_says_which_forms_it_reads() {
    let home = TempHome::new();
    let log = fs::read(fixture_path("samples/made-log.json")).unwrap();
    for input in
        [fs::read(fixture_path("samples/made-fx.properties")).unwrap(), log.repeat(100), log]
    {
        for command in ["import", "replay", "review", "hint"] {
            let outcome = home.run_with_input(&[command, "-"], &input);
            let has_phrases =
                ["unknown form", "2048verse"].map(|words| outcome.stderr.contains(words));
            assert_eq!(
                (outcome.status, has_phrases),
                (Some(1), [true; 2]),
                "{command}: {outcome:?}"
            );
        }
    }
}

#[test]
fn a_stray_byte_in_a_title_does_no_harm() {
    let bytes = [&b"\xc9t\xe9 2026\n"[..], "2 ·\n· 1024\n".as_bytes()].concat();
    let hint = TempHome::new().run_with_input(&["hint", "-", "--json"], &bytes).stdout_json();
    assert_eq!(hint["board"], "2 0/0 1024");
}

#[test]
fn a_stray_byte_in_a_board_or_its_moves_is_named_as_the_cause() {
    let utf_16: Vec<u8> = "2 0\r\n0 1024".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (&b"2;0\n0;1\xa0024\n"[..], "not UTF-8"),
        (b"{\"seed\": 0, \"moves\": \"L\xffD\"}", "not UTF-8"),
        (b"{\"seed\": 0, \"moves\": \"L\0D\"}", "NUL"),
        (&utf_16, "UTF-16 with no byte-order mark"),
    ] {
        let outcome = TempHome::new().run_with_input(&["hint", "-"], bytes);
        assert!(outcome.status == Some(1) && outcome.stderr.contains(cause), "{outcome:?}");
    }
}

#[test]
fn hint_reads_a_file_and_says_if_there_is_none() {
    let home = TempHome::new();
    let file = home.root().join("board.txt");
    std::fs::write(&file, "2 0\n0 4\n").unwrap();
    assert_eq!(home.run_json(&["hint", file.to_str().unwrap(), "--json"])["board"], "2 0/0 4");
    assert!(home.run_with_input(&["hint", "none.txt"], b"").stderr.contains("there is no file"));
}

#[test]
fn import_only_adds_and_restore_brings_back_deleted_rounds_with_their_ranks() {
    let [here, there, backup] = [(); 3].map(|()| TempHome::new());
    for home in [&here, &there, &backup] {
        copy_folder(Path::new(&fixture_path("formats/3/data")), &home.data_path(""));
    }
    let high_scores = |home: &TempHome| {
        let rounds = home.run_json(&["scores", "--json"]);
        Vec::from_iter(rounds.as_array().unwrap().iter().map(|round| round["score"].clone()))
    };
    let all = high_scores(&here);
    assert_eq!(there.run(&["delete", "1"]).status, Some(0));
    here.run(&["import", there.data_path("").to_str().unwrap()]);
    assert_eq!(high_scores(&here), all);

    here.run(&["delete", "1"]);
    // Copying over the backup removes no files, so it then holds both round 1 and the marker that
    // records the round's deletion.
    copy_folder(&here.data_path(""), &backup.data_path(""));
    let backup = backup.data_path("");
    let refused = here.run(&["import", backup.to_str().unwrap()]).stdout;
    assert!(refused.contains("1 round") && refused.contains("--restore"), "{refused}");
    assert_eq!(high_scores(&here).len(), all.len() - 1);
    for _ in 0..2 {
        assert_eq!(here.run(&["import", "--restore", backup.to_str().unwrap()]).status, Some(0));
        assert_eq!(high_scores(&here), all);
    }
    here.write_data_file("settings.json", r#"{"format": 1, "name": "Player"}"#);
    let drills = here.run_json(&["drill", "--all", "--json"]);
    assert!(!drills[0]["round"].is_null());
}
