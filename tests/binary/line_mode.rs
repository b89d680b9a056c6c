//! Tests the line mode (`--plain`) through pipes.

use crate::support::{KillOnDrop, TIMEOUT, TempHome, poll_until};

fn run_line_mode(home: &TempHome, arguments: &[&str], commands: &str) -> String {
    let outcome = home.run_with_input(&[&["--plain"], arguments].concat(), commands.as_bytes());
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""), "{outcome:?}");
    assert!(
        !outcome
            .stdout
            .contains(|c: char| (c.is_control() && c != '\n') || ('─'..='▟').contains(&c))
    );
    outcome.stdout
}

#[test]
fn a_move_is_told_in_brief_and_the_board_on_request() {
    let start = ["play", "--seed", "1", "--board", "2 2 0/0 0 0/0 0 8"];
    let output =
        run_line_mode(&TempHome::new(), &start, "row 3\ncolumn 1\nleft\nundo\nx\nrow 4\nhint\n");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines[1..4], ["Round 1", "Row 1: 2, 2, empty.", "Row 2: empty."]);
    assert_eq!(lines[5..7], ["Row 3: empty, empty, 8.", "Column 1: 2, empty, empty."]);
    assert!(
        lines[7].starts_with("Left. Made 4 at row 1, column 1. New ")
            && lines[7].ends_with(". Score 4."),
        "{output}"
    );
    assert_eq!(
        (lines[8], &lines[9..12], lines[12]),
        ("Took back left. Score 0.", &lines[2..5], lines[13])
    );
    assert!(lines[14].starts_with("Hint: "), "{output}");
}

#[test]
fn a_whole_round_plays_through_a_pipe_and_is_saved_reviewed_and_listed() {
    let home = TempHome::new();
    let round = "left\nw\ndown\nd\n".repeat(40);
    let first = run_line_mode(&home, &["play", "--seed", "0"], &format!("{round}review\nscores\n"));
    let score = &home.stored_rounds()[0]["score"];
    for words in
        ["Game over", "Rank 1 of 1", "Accuracy", "High scores", &format!("1. Score {score}")]
    {
        assert!(first.contains(words), "{words}:\n{first}");
    }
    let second = run_line_mode(&home, &[], "y\nscores\na\nd\nquit\nw\n");
    assert!(second.contains("Start a new round? (Y/N)\nRound 2\n"), "{second}");
    assert!(run_line_mode(&home, &[], "n\n").ends_with("Continue round 2? (Y/N)\n"));
    let third = run_line_mode(&home, &[], "new\nn\nnew\ny\n");
    assert!(third.contains("\nScore ") && third.contains("\nRound 3\n"), "{third}");
}

#[test]
fn drills_and_replays_are_read_out_too() {
    let home = TempHome::new();
    let answer = match home.run_json(&["drill", "--json"])[0]["answers"][0].as_str().unwrap() {
        "L" => "left",
        "R" => "right",
        "U" => "up",
        _ => "down",
    };
    assert!(run_line_mode(&home, &["drill"], &format!("{answer}\nnext\n")).contains("Correct!"));
    run_line_mode(&home, &["play", "--seed", "0"], "left\ndown\n");
    assert!(run_line_mode(&home, &["replay", "1"], "right\n").contains("1 of 2"));
}

/// The game is killed while it waits for its next line, so this test works on every platform.
#[test]
fn a_killed_game_has_saved_its_moves_and_let_go_of_its_round() {
    use std::io::Write;
    use std::process::Stdio;

    let home = TempHome::new();
    let mut command = home.game_command(&["play", "--plain", "--seed", "0"]);
    let transcript = home.root().join("said.txt");
    command.stdin(Stdio::piped()).stdout(std::fs::File::create(&transcript).unwrap());
    let mut game = KillOnDrop(command.spawn().unwrap());
    game.0.stdin.as_mut().unwrap().write_all(b"left\ndown\nright\n").unwrap();
    assert!(poll_until(TIMEOUT, || std::fs::read_to_string(&transcript)
        .unwrap()
        .contains("\nRight.")));
    assert!(run_line_mode(&home, &[], "").contains("Start a new round?"), "the round is locked");
    // Dropping `KillOnDrop` kills the process.
    drop(game);
    assert!(run_line_mode(&home, &[], "").contains("Continue round 1?"));
    assert_eq!(home.run_json(&["export"])["moves"], "LDR");
}

#[test]
fn sprints_and_the_lists_work_by_words_and_by_commands() {
    let (home, clockwise_moves) = (TempHome::new(), "left\nup\nright\ndown\n".repeat(30));
    let first = run_line_mode(
        &home,
        &["play", "--sprint", "16", "--seed", "1"],
        &format!("hint\n{clockwise_moves}"),
    );
    assert!(
        first.contains("Sprint to 16. Your first move") && first.contains("\n16 at 0:0"),
        "{first}"
    );
    let lists = "scores sprint 16\nhistory\nstatistics\n";
    let second = run_line_mode(&home, &[], &format!("sprint 16\n{clockwise_moves}{lists}"));
    for words in [
        "High scores, 4x4 Sprint to 16\n1. Time 0:0",
        "\n2. Time 0:0",
        "History, 4x4\n1. ",
        "Statistics, 4x4\nNo 4x4 rounds yet.",
    ] {
        assert!(second.contains(words), "{words}:\n{second}");
    }

    let count = |options: &[&str]| {
        home.run_json(&[&["scores", "--json"], options].concat()).as_array().unwrap().len()
    };
    assert_eq!(
        [count(&[]), count(&["--all"]), count(&["--sprint"]), count(&["--all", "--name", "bo"])],
        [0, 2, 0, 0]
    );
    let sprints = home.run_json(&["scores", "--json", "--sprint", "16", "--name", "ada"]);
    assert!(
        sprints[0]["sprint"] == true
            && sprints[0]["win_ms"].as_u64().unwrap() <= sprints[1]["win_ms"].as_u64().unwrap()
    );

    let third = run_line_mode(&home, &[], "delete 9\ndelete 1\nn\ndelete 2\ny\n");
    assert!(
        third.contains("There is no round 9") && third.contains("Delete round 2? (Y/N)"),
        "{third}"
    );
    assert_eq!((home.stored_rounds().len(), &home.stored_rounds()[0]["round"]), (1, &1.into()));
}

#[test]
fn arrow_keys_move_and_nothing_is_said_twice_or_without_cause() {
    let start = ["play", "--seed", "1", "--board", "1024 1024 0/0 0 0/0 0 8", "--target", "2048"];
    let hinted = run_line_mode(&TempHome::new(), &start, "review\nhint\nnonsense\n");
    assert!(hinted.contains("no moves to review") && !hinted.contains("Accuracy"), "{hinted}");
    assert!(hinted.contains(": makes 2048. ") && hinted.ends_with("the commands.\n"), "{hinted}");
    let hint = hinted.split_once("Hint: ").unwrap().1.to_lowercase();
    assert_eq!([hint.matches("left").count(), hint.matches("right").count()], [1, 1], "{hint}");

    let home = TempHome::new();
    run_line_mode(&home, &["play", "--seed", "0"], "\x1b[D\n\x1b[B\x1bOC\n");
    assert_eq!(home.run_json(&["export"])["moves"], "LDR");
}

#[test]
fn the_round_in_play_can_be_deleted() {
    let home = TempHome::new();
    let output = run_line_mode(&home, &["play", "--seed", "0"], "left\ndelete 1\ny\n");
    assert!(
        output.contains("Delete round 1? (Y/N)") && home.stored_rounds().is_empty(),
        "{output}"
    );
}

#[test]
fn the_tutor_holds_back_a_command_and_the_rest_of_its_line_until_it_is_repeated() {
    let home = TempHome::new();
    home.write_data_file("settings.json", r#"{"format": 1, "tutor": true}"#);
    let board = "8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0";
    let play = |input: &str| {
        home.run_with_input(&["--plain", "play", "--board", board], input.as_bytes()).stdout
    };
    let stopped = play("\x1b[B\x1b[B\x1b[C\n");
    assert!(stopped.contains("Wait. Down: pulls 8192 out of its corner"), "{stopped}");
    assert!(
        stopped.contains("8192 at row 1, column 1") && !stopped.contains("blocked"),
        "{stopped}"
    );
    assert!(home.stored_rounds().is_empty());
    assert!(play("down\ndown\n").contains("Down. "));
    assert_eq!(home.stored_rounds()[0]["steps"], 1);
}
