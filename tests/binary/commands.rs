//! The commands that need no terminal.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{TempHome, run_to_end};

const BOARD_WITH_LOSING_MOVE: &str = "512 256 2 128/32 64 128 16/16 32 16 4/2 2 8 2";

fn run_bot_games(home: &TempHome, options: &[&str]) -> Vec<Value> {
    let outcome = home.run(&[&["bot", "--json", "--level", "fast"], options].concat());
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn replay_prints_how_a_game_ends() {
    let case: Value =
        serde_json::from_str(include_str!("../vectors/games.jsonl").lines().next().unwrap())
            .unwrap();
    let mut expected = case["end"].clone();
    expected["won"] = false.into();
    let (home, record) = (TempHome::new(), format!("{:#}", case["record"]));
    let from_windows = format!("\u{feff}{}", record.to_lowercase().replace('\n', "\r\n"));
    let utf_16: Vec<u8> = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [record.as_bytes(), from_windows.as_bytes(), &utf_16] {
        std::fs::write(home.root().join("game.json"), bytes).unwrap();
        assert_eq!(home.run_json(&["replay", "game.json", "--json"]), expected);
        assert_eq!(home.run_with_input(&["replay", "-"], bytes).stdout_json(), expected);
    }
}

#[test]
fn hint_ranks_the_legal_moves() {
    let home = TempHome::new();
    let hint = home.run_json(&["hint", BOARD_WITH_LOSING_MOVE, "--json"]);
    assert_eq!(
        json!([hint["best"], hint["board"], hint["goal"], hint["moves"][0]["value"]]),
        json!(["L", BOARD_WITH_LOSING_MOVE, 2048, 1.0])
    );
    assert!(hint["moves"][1]["move"] == "R" && hint["moves"][1]["value"].as_f64() < Some(0.5));
    let [best, other] = [0, 1].map(|nth| &hint["moves"][nth]);
    assert!(
        best["chance"].as_f64() > other["chance"].as_f64() && other["risk"].as_f64() >= Some(0.9)
    );
    assert_eq!(
        home.run_json(&["hint", BOARD_WITH_LOSING_MOVE, "--target", "512", "--json"])["goal"],
        1024
    );
    let typed = BOARD_WITH_LOSING_MOVE.replace(' ', ";").replace('/', "\r\n");
    assert_eq!(
        home.run_with_input(&["--lang", "zh", "hint", "-", "--json"], typed.as_bytes())
            .stdout_json(),
        hint
    );
    let stuck = home.run_json(&["hint", "2 4 2/4 2 4/2 4 2", "--json"]);
    assert_eq!(json!([stuck["best"], stuck["moves"]]), json!([null, []]));
    assert!(home.run(&["hint", BOARD_WITH_LOSING_MOVE]).stdout.starts_with("Best move: left"));
}

#[test]
fn review_names_the_costly_move() {
    let record = json!({"seed": 1, "start": BOARD_WITH_LOSING_MOVE, "moves": "R"}).to_string();
    let review =
        TempHome::new().run_with_input(&["review", "-", "--json"], record.as_bytes()).stdout_json();
    let mistake = &review["mistakes"][0];
    let fields = ["step", "played", "best", "grade"].map(|field| mistake[field].clone());
    assert_eq!(
        json!([review["steps"], review["accuracy"], fields]),
        json!([1, 0.0, [1, "R", "L", "blunder"]])
    );
    let [cost, played, best] =
        ["cost", "chance_played", "chance_best"].map(|f| mistake[f].as_f64().unwrap());
    assert!(cost > 0.0 && (best - played - cost).abs() < 0.001);
    assert_eq!(
        json!([mistake["kind"], review["goals"], review["chances"]]),
        json!(["no_room", [2048], [played]])
    );
}

#[test]
fn review_counts_one_step_and_gives_no_accuracy_for_none() {
    let home = TempHome::new();
    let review = |moves, options: &[&str]| {
        let record =
            json!({"seed": 1, "start": BOARD_WITH_LOSING_MOVE, "moves": moves}).to_string();
        home.run_with_input(&[&["review", "-"], options].concat(), record.as_bytes())
    };
    assert!(review("L", &[]).stdout.starts_with("Accuracy 100% over 1 step\n"));
    assert_eq!(review("", &[]).stdout, "There are no moves to review.\n");
    assert_eq!(review("", &["--json"]).stdout_json()["accuracy"], 100.0);
}

#[test]
fn a_reviewed_round_adds_drills_that_come_before_the_built_in_ones() {
    let home = TempHome::new();
    let record = json!({"seed": 1, "start": BOARD_WITH_LOSING_MOVE, "moves": "R"}).to_string();
    home.run_with_input(&["import", "-"], record.as_bytes());
    assert!(
        home.run_json(&["drill", "--json"])
            .as_array()
            .unwrap()
            .iter()
            .all(|drill| drill["round"].is_null())
    );
    home.run_json(&["review", "1", "--json"]);
    let first = &home.run_json(&["drill", "--all", "--json"])[0];
    assert_eq!(
        json!([first["board"], first["answers"], first["kind"], first["round"]]),
        json!([BOARD_WITH_LOSING_MOVE, ["L"], "no_room", 1])
    );
}

#[test]
fn bot_plays_the_same_true_games_on_any_number_of_threads_and_stores_nothing() {
    let home = TempHome::new();
    let play_on_threads = |threads| {
        run_bot_games(&home, &["--games", "5", "--seed", "8", "--size", "3", "--threads", threads])
    };
    let played = play_on_threads("1");
    assert_eq!(played, play_on_threads("4"));
    for (game, seed) in played.iter().zip(["8", "9", "10", "11", "12"]) {
        let end = home.run_with_input(&["replay", "-"], game.to_string().as_bytes()).stdout_json();
        assert_eq!(
            [&game["seed"], &game["score"], &json!(true)],
            [&json!(seed), &end["score"], &end["over"]]
        );
    }
    assert_eq!(
        run_bot_games(&home, &["--games", "1", "--size", "8", "--max-steps", "9"])[0]["steps"],
        9
    );
    assert!(!home.data_path("").exists());
}

#[test]
fn bot_ends_with_its_totals() {
    let home = TempHome::new();
    let options = ["--games", "2", "--size", "3"];
    let scores: Vec<_> =
        run_bot_games(&home, &options).iter().map(|game| game["score"].as_u64().unwrap()).collect();
    let (mean, error) = ((scores[0] + scores[1]) / 2, scores[0].abs_diff(scores[1]) / 2);
    let totals = home.run(&[&["bot", "--level", "fast"], &options[..]].concat()).stdout;
    assert!(totals.contains(&format!("Mean score {mean}, standard error {error}\n")), "{totals}");
    assert!(totals.contains("in 100.0%") && totals.ends_with("moves a second\n"), "{totals}");
}

#[test]
fn an_error_is_named_with_the_right_exit_status() {
    let home = TempHome::new();
    std::fs::write(home.root().join("blocked.json"), r#"{"seed": 0, "moves": "LU\u001b"}"#)
        .unwrap();
    std::fs::File::create(home.root().join("huge.json")).unwrap().set_len(17 << 20).unwrap();
    let error_cases: [(&[&str], i32, &str); 16] = [
        (&["--bogus"], 2, "--bogus"),
        (&["--lang", "tlh"], 2, "'tlh'"),
        (&["--theme", "plaid"], 2, "no theme \"plaid\""),
        (&["play", "--size", "4x11"], 2, "between 2 and 10"),
        (&["play", "--target", "1000"], 2, "powers of two"),
        (&["play", "--size", "3", "--target", "2048"], 2, "cannot reach"),
        (&["play", "--board", "2 0 0/0 0/0 0 0"], 2, "row 2"),
        (&["play", "--daily", "--seed", "1"], 2, "--seed"),
        (&["hint", "2 0 0/0 5 0/0 0 0"], 2, "row 2, column 2"),
        (&[], 1, "needs a terminal, but standard output is not a terminal (--plain"),
        (&["export"], 1, "no round has been played"),
        (&["export", "7"], 1, "no round 7"),
        (&["replay", "missing.json"], 1, "missing.json"),
        (&["replay", "-"], 1, "standard input: there is no text to read\n"),
        (&["review", "blocked.json"], 1, "blocked.json: move 3"),
        (&["replay", "huge.json"], 1, "limit of 16 MiB"),
    ];
    for (arguments, status, cause) in error_cases {
        let outcome = home.run(arguments);
        assert!(
            outcome.status == Some(status) && outcome.stderr.contains(cause),
            "{arguments:?}: {outcome:?}"
        );
        assert!(outcome.stdout.is_empty() && !outcome.stderr.contains('\x1b'), "{outcome:?}");
    }
    assert!(
        home.run_with_input(&["hint", "-"], &[b' '; 70_000]).stderr.contains("limited to 64 KiB")
    );
}

#[test]
fn a_usage_error_echoes_no_control_or_direction_character() {
    let home = TempHome::new();
    let unprintable = "a\x1b]0;b\x07\r\nforged\u{9b}\u{202e}\u{2066}\u{61c}";
    let option = format!("--{unprintable}");
    for arguments in [
        &[unprintable][..],
        &[&option],
        &["replay", &option],
        &["help", unprintable],
        &["--lang", unprintable],
        &["--theme", unprintable],
        &["play", "--size", unprintable],
        &["play", "--board", unprintable],
        &["hint", &format!("2 0 0/0 4 0/0 0 {unprintable}")],
    ] {
        // Force colours on, as in a terminal. Otherwise clap strips all escape codes from its
        // output, which would hide any that the program failed to escape.
        let outcome = run_to_end(
            home.game_command(arguments).env("CLICOLOR_FORCE", "1").stderr(Stdio::piped()),
            b"",
        );
        let message = outcome.stderr;
        assert_eq!(outcome.status, Some(2), "{message:?}");
        for echo in ["\x1b]", "\x07", "\r", "\nforged", "\u{9b}", "\u{202e}", "\u{2066}", "\u{61c}"]
        {
            assert!(!message.contains(echo), "{message:?}");
        }
    }
}

#[test]
fn a_reader_that_has_gone_ends_any_command_quietly() {
    let home = TempHome::new();
    let bot = ["bot", "--json", "--size", "3", "--games", "1000000"];
    for arguments in [&["scores"][..], &["man"], &["completions", "zsh"], &["--help"], &bot] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome =
            run_to_end(home.game_command(arguments).stdout(writer).stderr(Stdio::piped()), b"");
        assert!(
            outcome.status == Some(0) && outcome.stderr.is_empty(),
            "{arguments:?}: {outcome:?}"
        );
    }
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    let home = TempHome::new();
    for arguments in [&["--help"][..], &["man"], &["completions", "bash"], &["completions", "fish"]]
    {
        let text = home.run(arguments).stdout;
        for word in ["play", "scores", "export", "replay", "hint", "review", "bot", "ascii"] {
            assert!(text.contains(word), "{arguments:?} lacks {word}");
        }
    }
    assert!(home.run(&["--help"]).stdout.contains("Examples:"));
    assert_eq!(
        home.run(&["--version"]).stdout,
        format!("tui-2048 {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn bot_plays_one_stage_from_a_board_to_a_tile() {
    let (home, start) = (TempHome::new(), "64 32 16 8/0 0 0 4/0 0 0 0");
    let games = home.run(&[
        "bot", "--games", "2", "--level", "fast", "--board", start, "--target", "256", "--json",
    ]);
    assert!(games.stderr.contains("Reached 256 in 100.0%"), "{games:?}");
    for line in games.stdout.lines() {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!((&game["start"], &game["max_tile"]), (&start.into(), &256.into()));
        assert_eq!(
            home.run_with_input(&["replay", "-", "--json"], line.as_bytes()).stdout_json()["won"],
            true
        );
    }
    assert_eq!(home.run(&["bot", "--board", start, "--size", "4"]).status, Some(2));
}

#[test]
fn a_hints_line_replays_as_a_record_and_makes_its_tile() {
    let (home, board) = (TempHome::new(), "2 0 0 0/8 2 0 0/2 4 256 2/1024 512 256 8");
    let line = &home.run_json(&["hint", board, "--json"])["line"];
    assert_eq!((&line["moves"], &line["makes"]), (&json!("DLL"), &json!(2048)));
    let record =
        json!({"format": 2, "start": board, "moves": line["moves"], "spawns": line["spawns"]});
    let ending = home.run_with_input(&["replay", "-"], record.to_string().as_bytes()).stdout_json();
    assert_eq!(ending["won"], true);
}

#[test]
fn a_review_lists_habits_with_examples_and_gives_each_mistake_its_line() {
    let game = include_bytes!("../bench/sloppy-game.json");
    let review = TempHome::new().run_with_input(&["review", "-", "--json"], game).stdout_json();
    let habit = &review["habits"][0];
    assert!(habit["kind"].is_string() && habit["count"].as_u64() <= habit["out_of"].as_u64());
    assert!(habit["steps"][0].as_u64().is_some_and(|step| step <= 1_000));
    let mistake = &review["mistakes"][0];
    assert!(
        mistake["line"]["moves"].as_str().unwrap().starts_with(mistake["best"].as_str().unwrap())
    );
}
