use proptest::prelude::*;
use serde_json::Value;

use super::testing::{any_board, any_direction, any_game, board, long_game, seeded};
use super::*;

fn cases(file: &str) -> Vec<Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn played(record: &str) -> Result<Game, String> {
    Record::parse(record).and_then(|record| record.play()).map_err(|error| error.to_string())
}

fn from_board(text: &str) -> Game {
    Game::new(Setup::new(None, None, 1, Some(board(text))).unwrap())
}

#[test]
fn slides_match_the_original_game() {
    let cases = cases(include_str!("../../tests/vectors/slides.jsonl"));
    assert_eq!(cases.len(), 408);
    for case in cases {
        let before = board(case["board"].as_str().unwrap());
        let direction = serde_json::from_value(case["move"].clone()).unwrap();
        let (after, points) = before.slide(direction).unwrap_or((before, 0));
        assert_eq!(case["after"], after.to_string(), "{case}");
        assert_eq!(case["points"], points, "{case}");
    }
}

#[test]
fn whole_games_match_the_original_game() {
    let cases = cases(include_str!("../../tests/vectors/games.jsonl"));
    assert_eq!(cases.len(), 23);
    for case in cases {
        let game = played(&case["record"].to_string()).unwrap();
        let end = serde_json::json!({
            "board": game.board().to_string(),
            "score": game.position().score,
            "steps": game.steps(),
            "max_tile": game.board().max_tile(),
            "over": game.is_over(),
        });
        assert_eq!(case["end"], end);
        assert_eq!(case["first"], Position::opening(game.setup()).board.to_string());
    }
}

#[test]
fn about_one_spawn_in_ten_is_a_four() {
    let game = long_game(20_000);
    // Each spawn adds 2 to the sum of the tiles, and a four adds 2 more.
    let fours = game.board().sum() / 2 - 20_002;
    assert!((1_850..2_150).contains(&fours), "{fours}");
}

#[test]
fn a_blocked_move_changes_nothing() {
    let mut game = from_board("2 0 0/4 0 0/8 0 0");
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), None);
    assert_eq!(game, before);
}

#[test]
fn a_merge_wins_wherever_it_happens_and_a_given_tile_does_not() {
    for cell in (0..16).filter(|cell| cell % 4 < 3) {
        let half = Tile::of_rank(10);
        let start = Board::empty(Size::CLASSIC).with(cell, half).with(cell + 1, half);
        for direction in [Direction::Left, Direction::Right] {
            let mut game = from_board(&start.to_string());
            game.play(direction);
            assert!(game.position().won, "{start} {direction:?}");
        }
    }
    let mut given = from_board("2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert!(given.play(Direction::Right).is_some() && !given.position().won);
}

#[test]
fn seeking_reaches_every_position_of_the_game() {
    let mut game = long_game(300);
    let (mut expected, moves) = (Position::opening(game.setup()), game.moves().to_vec());
    for (steps, direction) in moves.into_iter().enumerate() {
        game.seek(steps);
        assert_eq!(game.position(), &expected);
        expected.apply(direction);
    }
}

#[test]
fn another_move_drops_what_could_be_redone() {
    let mut game = long_game(130);
    game.seek(60);
    let undone = game.line()[60];
    Direction::ALL.into_iter().filter(|&way| way != undone).find_map(|way| game.play(way)).unwrap();
    assert_eq!((game.line().len(), game.redo()), (61, None));
    for direction in Direction::ALL.into_iter().cycle().take(40) {
        game.play(direction);
    }
    let reached = game.position().clone();
    game.seek(game.steps());
    assert_eq!(game.position(), &reached);
}

#[test]
fn a_wrong_target_is_refused_with_the_reason() {
    let refusal = |side: u64, target: u64| {
        let setup = |target| Setup::new(Some(side.try_into()?), Some(target), 0, None);
        Tile::try_from(target).and_then(setup).err().map(|error| error.to_string())
    };
    assert_eq!(refusal(3, 1024), None);
    assert_eq!(refusal(4, 131_072), None);
    assert!(refusal(4, 1000).unwrap().contains("powers of two"));
    assert!(refusal(4, 2).unwrap().contains("too small"));
    assert!(refusal(3, 2048).unwrap().ends_with("its largest tile is 1024"));
}

#[test]
fn boards_as_people_type_them_equal_clean_ones() {
    for text in [
        "[[2,0,0],[0,4,0],[0,0,0]]",
        "[[2. 0. 0.]\n [0. 4.0 0.]\n [0. 0. 0.]]",
        "\"2\",\"0\",\"0\"\n'0 4 0/0 0 0'",
        "２，０，０／０，４，０／０，０，０",
        "\u{feff}2\t.\t.\r\n\r\n_\t4\t_\r\n-\t-\t-\r\n",
        "| 2 | 0 | 0 |\n| 0 | 4 | 0 |\n| 0 | 0 | 0 |",
        "2;0;0 / 0;4;0 / 0;0;0 /",
        "[\n [\n 2,\n 0,\n 0\n ],\n [\n 0,\n 4,\n 0\n ],\n [\n 0,\n 0,\n 0\n ]\n]",
    ] {
        assert_eq!(board(text).to_string(), "2 0 0/0 4 0/0 0 0", "{text:?}");
    }
}

#[test]
fn a_wrong_board_is_refused_with_the_place() {
    for (text, expected) in [
        ("2 0/0 2", "but this has 2"),
        ("2 0 0/0 4/0 0 0", "row 2 has 2"),
        ("2 0 0/0 0 0/0 3 0", "row 3, column 2: \"3\""),
        ("\x1b[2J 0 0/0 0 0/0 0 0", "row 1 has 4"),
        ("2 0 \x07/0 0 0/0 0 0", "\"\\u{7}\" is not a tile"),
        ("2147483648 0 0/0 0 0/0 0 0", "limited to 2^30"),
        (&" ".repeat(65_537), "limited to 64 KiB"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn records_as_people_save_them_equal_clean_ones() {
    let clean = played(r#"{"format":1,"size":4,"target":2048,"seed":"0","moves":"LLDLD"}"#);
    assert_eq!(clean.as_ref().map(Game::steps), Ok(5));
    for record in [
        r#"{"seed": 0, "moves": "l, l, d, l, d", "by": {"name": "ada"}}"#,
        "{\"seed\": \"0\",\r\n\"moves\": \"LLD\r\nLD\"}",
        r#"{"seed": "0", "moves": "LL\nDL\nD"}"#,
    ] {
        assert_eq!(played(record), clean, "{record}");
    }
}

#[test]
fn a_wrong_record_is_refused_with_the_place() {
    let too_long = format!(r#"{{"seed":0,"moves":"{}"}}"#, "L".repeat(MOVE_LIMIT + 1));
    for (record, expected) in [
        (r#"{"seed":"0","moves":"LLX"}"#, "move 3 is 'X'"),
        (r#"{"seed":"0","start":"2 0 0/0 0 0/0 0 0","moves":"U"}"#, "move 1 (U) is blocked"),
        (r#"{"seed":"0","start":"2 0 0/0/0 0 0","moves":""}"#, "start: a board of 3 rows"),
        (r#"{"seed":-1,"moves":""}"#, "the seed must be"),
        (r#"{"moves":""}"#, "missing field `seed`"),
        (r#"{"size":9,"seed":0,"moves":""}"#, "size 9 is not between 3 and 8"),
        (r#"{"format":3,"seed":0,"moves":""}"#, "record format 3"),
        (&too_long, "limited to 10 million moves"),
    ] {
        let message = played(record).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

/// A quarter turn clockwise.
fn turned(board: &Board) -> Board {
    let side = board.size().side();
    let cells = board.tiles().iter().enumerate();
    cells
        .fold(*board, |turned, (n, &tile)| turned.with(n % side * side + side - 1 - n / side, tile))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_slide_keeps_the_sum_of_the_tiles(board in any_board(), direction in any_direction()) {
        let after = board.slide(direction).map_or(board, |slide| slide.0);
        prop_assert_eq!(after.sum(), board.sum());
    }

    #[test]
    fn the_four_directions_agree_under_rotation(board in any_board()) {
        use Direction::{Down, Left, Right, Up};
        for (way, turned_way) in [(Left, Up), (Up, Right), (Right, Down), (Down, Left)] {
            let expected = board.slide(way).map(|(after, points)| (turned(&after), points));
            prop_assert_eq!(turned(&board).slide(turned_way), expected);
        }
    }

    #[test]
    fn undo_and_the_same_move_give_the_same_position(mut game in any_game()) {
        let before = game.position().clone();
        if let Some(&last) = game.moves().last() {
            prop_assert!(game.undo());
            game.forget_redo();
            game.play(last);
        }
        prop_assert_eq!(game.position(), &before);
    }

    #[test]
    fn a_record_replays_to_its_game(game in any_game()) {
        let record = serde_json::to_string(&Record::of(&game)).unwrap();
        prop_assert_eq!(played(&record), Ok(game));
    }

    #[test]
    fn board_text_reads_back(original in any_board()) {
        prop_assert_eq!(board(&original.to_string()), original);
    }

    #[test]
    fn any_text_is_a_board_or_a_printable_error(text in "(?s)([0-48 /,\\[\\]\n]|.){0,60}") {
        match text.parse::<Board>() {
            Ok(parsed) => prop_assert_eq!(board(&parsed.to_string()), parsed),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
