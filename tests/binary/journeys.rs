//! End-to-end tests of what a player does, from launch to quit.

use crate::support::TempHome;
use crate::support::terminal::*;
use crate::{STEPS_UNTIL_LOSS, losing_keys};

#[test]
fn from_the_menu_to_the_high_scores_after_a_relaunch() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&[]);
    game.wait_for("Start a new round? (Y/N)").send("y").wait_for("Steps 0");
    assert!(game.screen_text().contains("Round 1"));
    game.send(&[LEFT, UP, RIGHT, DOWN].concat().repeat(2000))
        .wait_for("Game over")
        .wait_for("Rank 1 of 1");
    let [score, steps] = ["Score", "Steps"].map(|label| game.number_after(label).unwrap());
    game.send("y").wait_for("Round 2").wait_for_number("Best", score);
    assert!(game.send("q").wait_for_exit().success());

    let mut game = home.open_in_terminal(&[]);
    let table = game.wait_for("Start a new round?").send("h").wait_for("O order").screen_text();
    let row: Vec<_> =
        table.lines().find(|line| line.contains("today")).unwrap().split_whitespace().collect();
    assert_eq!([row[0], row[1], row[3]], ["1", &score.to_string(), &steps.to_string()]);
    assert_eq!(home.run_json(&["replay", "1", "--json"])["score"], score);
}

#[test]
fn through_a_win_and_on_past_it() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--seed", "0", "--target", "16"]);
    let steps = game.send(&losing_keys()).wait_for("You win").number_after("Steps").unwrap();
    assert!(steps < STEPS_UNTIL_LOSS);
    game.send("y").send(&losing_keys()).wait_for("Game over").quit();
    let round = &home.stored_rounds()[0];
    assert_eq!([&round["won"], &round["finished"]], [true, true]);
    assert!(round["steps"].as_u64().unwrap() > steps);
}

#[test]
fn from_the_menu_through_a_win_and_a_loss_to_the_high_scores() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&[]);
    game.send(&[DOWN, DOWN, DOWN, ENTER, "-------"].concat()).wait_for("Goal 16").send(ENTER);
    game.send(&losing_keys()).wait_for("You win!").wait_for("Keep going? (Y/N)").send("y");
    let score = game
        .send(&losing_keys().repeat(4))
        .wait_for("Start a new round? (Y/N)")
        .number_after("Score")
        .unwrap();
    game.send("\t").wait_for("High scores").wait_for(&score.to_string());
}

#[test]
fn a_round_left_is_offered_again_with_its_redo() {
    let home = TempHome::new();
    home.open_in_terminal(&["play", "--seed", "0"])
        .send("asd")
        .wait_for("Steps 3")
        .send("uu")
        .wait_for("Steps 1")
        .quit();
    let mut game = home.open_in_terminal(&[]);
    game.wait_for("Continue round 1? (Y/N)").send("y").wait_for_number("Steps", 1);
    game.send("\x12\x12").wait_for_number("Steps", 3).quit();
    assert_eq!(home.run_json(&["export"])["moves"], "LDR");
}

#[test]
fn lose_review_take_over_before_the_worst_move_and_play_on() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--seed", "0"]);
    game.send(&losing_keys()).wait_for("Game over").send("v").wait_for("Find");
    let review = home.run_json(&["review", "1", "--json"]);
    let step = review["lesson"]["steps"][0].as_u64().unwrap();
    game.wait_for(&format!("step {step}"))
        .send(DOWN)
        .wait_for("Better")
        .send(ENTER)
        .wait_for("Practice")
        .wait_for_number("Steps", step - 1);
    let mut record = home.run_json(&["export", "1"]);
    record["moves"] = record["moves"].as_str().unwrap()[..step as usize - 1].into();
    home.write_data_file("moment.json", record.to_string());
    let position =
        home.run_json(&["hint", home.data_path("moment.json").to_str().unwrap(), "--json"]);
    let better = [LEFT, UP, DOWN, RIGHT]["LUDR".find(position["best"].as_str().unwrap()).unwrap()];
    game.send(better).wait_for_number("Steps", step).wait_for("Round 2").quit();

    let rounds = home.stored_rounds();
    assert_eq!([&rounds[0]["steps"], &rounds[1]["steps"]], [STEPS_UNTIL_LOSS, step]);
    assert_eq!([&rounds[0]["practice"], &rounds[1]["practice"]], [false, true]);
}

#[test]
fn a_hint_then_autoplay_flat_out_to_the_win() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--seed", "1", "--target", "128"]);
    game.send("t")
        .wait_for("marked")
        .send("p")
        .wait_for("(Y/N)")
        .send("y+++++")
        .wait_for("You win")
        .quit();
    assert_eq!(home.run_json(&["scores", "--json"]), serde_json::json!([]));
    assert_eq!(home.stored_rounds()[0]["hints"], 1);
}

#[test]
fn the_daily_challenge_is_resumed() {
    let home = TempHome::new();
    home.open_in_terminal(&["play", "--daily"]).send("adad").quit();
    let seed = home.run_json(&["export"])["seed"].as_str().unwrap().to_owned();
    assert_eq!(home.stored_rounds()[0]["daily"].as_str().unwrap().replace('-', ""), seed);
    let mut game = home.open_in_terminal(&["play"]);
    game.wait_for("Round 1").send(&losing_keys()).wait_for("Game over");
}

#[test]
fn a_record_from_a_pipe_opens_in_the_viewer() {
    let home = TempHome::new();
    let mut shell = home.command_for_program("sh");
    let script = r#"echo '{"seed": 0, "moves": "LDR"}' | "$0" replay -"#;
    shell.args(["-c", script, crate::support::BINARY_PATH]);
    Terminal::spawn(shell).wait_for("0 of 3").send(" ").wait_for("The end").quit();
}

#[test]
fn settings_are_saved_and_a_wrong_one_is_named() {
    let home = TempHome::new();
    let settings = "\u{feff}{\"bell\": \"loud\",\r\n\"keys\": {\"undo\": \"x\"}}";
    home.write_data_file(
        "settings.json",
        settings.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let mut game = home.open_in_terminal(&["--theme", "light"]);
    game.wait_for("Wrong in settings.json, and ignored: bell");
    game.send(&[UP, ENTER, DOWN, DOWN, DOWN, DOWN, LEFT, LEFT].concat()).wait_for("设置").quit();
    home.open_in_terminal(&["play"]).wait_for("X 撤销");
    let saved = std::fs::read_to_string(home.data_path("settings.json")).unwrap();
    assert!(!saved.contains("light"), "an option holds for one run: {saved}");
}

#[test]
fn the_locale_picks_the_language() {
    let home = TempHome::new();
    let mut command = home.game_command(&["play"]);
    command.env("LANG", "zh_CN.UTF-8");
    Terminal::spawn(command).wait_for("步数 0");
}

#[test]
fn the_daily_challenge_has_the_date_of_the_players_time_zone() {
    // These two zones are 26 hours apart, so they never have the same date.
    let dates = ["<+14>-14", "<-12>12"].map(|zone| {
        let home = TempHome::new();
        let mut command = home.game_command(&["play", "--daily"]);
        command.env("TZ", zone);
        Terminal::spawn(command).wait_for("Steps 0").send("adws").quit();
        home.stored_rounds()[0]["daily"].as_str().unwrap().to_owned()
    });
    assert!(dates[0] > dates[1], "{dates:?}");
}
