mod other_programs;

use proptest::prelude::*;
use serde_json::Value;

use super::board_error::BoardTextError;
use super::*;
use crate::game::testing::{any_board, any_game, board, seeded_proptest_config};
use crate::game::{Board, Direction, Game, MOVE_LIMIT, Tile};

fn parse_game_text(text: &str) -> Result<Game, String> {
    read_game(text).map(|imported| imported.game).map_err(|error| error.to_string())
}

fn parse_board_text(text: &str) -> Result<Board, BoardTextError> {
    read_board(text, TileNotation::FaceValues)
}

fn verse_sample() -> String {
    include_bytes!("../../../tests/samples/made-4x4.vrs").iter().copied().map(char::from).collect()
}

#[test]
fn one_board_in_fifteen_spellings_is_the_same_board() {
    let samples = include_str!("../../../tests/samples/boards.jsonl").lines();
    let samples: Vec<Value> = samples.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(samples.len(), 15);
    for sample in samples {
        let read =
            parse_board_text(sample["text"].as_str().unwrap()).map(|board| board.to_string());
        assert_eq!(read.as_deref(), Ok(sample["board"].as_str().unwrap()), "{}", sample["name"]);
    }
}

#[test]
fn boards_as_people_type_them_equal_clean_ones() {
    for text in [
        "[[2,0,0],[0,4,0],[0,0,1024]]",
        "[[2. 0. 0.]\n [0. 4.0 0.]\n [0. 0. 1.024e+03]]",
        "\"2\",\"0\",\"0\"\n'0 4 0/0 0 1024'",
        "２，０，０／０，４，０／０，０，１０２４",
        "\u{feff}2\t.\t.\r\n\r\n_\t4\t_\r\n-\t-\t1,024\r\n",
        "| 2 | 0 | 0 |\n|---|---|---|\n| 0 | 4 | 0 |\n| 0 | 0 | **1024** |",
        "2;0;0 / 0;4;0 / 0;0;1024 /",
        "[\n [\n 2,\n 0,\n 0\n ],\n [\n 0,\n 4,\n 0\n ],\n [\n 0,\n 0,\n 1024\n ]\n]",
        "2,0,0,\n0,4,0,\n0,0,1024,\n",
        "2048\n2 0 0\n0 4 0\n0 0 1024\nScore: 16",
        "My board,,\n,,\na,b,c\n2,,\n,4,\n,,\"1,024\"\n",
        "Score: 16\n[np.int64(2), 0, 0, 0, 4, 0, 0, 0, 1024]",
        "+--+--+----+\n|  |  |    |\n| 2|  |    |\n+--+--+----+\n|  | 4|    |\n+--+--+----+\n|  |  |1024|\n+--+--+----+",
    ] {
        assert_eq!(
            parse_board_text(text).map(|b| b.to_string()).as_deref(),
            Ok("2 0 0/0 4 0/0 0 1024"),
            "{text:?}"
        );
    }
    assert_eq!(parse_board_text("2 3\n2 0 0\n0 4 0\n16\n").unwrap().to_string(), "2 0 0/0 4 0");
    assert_eq!(read_board("1 0/0 11", TileNotation::Exponents), Ok(board("2 0/0 2048")));
    assert_eq!(
        parse_board_text("https://example.org/p/B0000000000000g1").unwrap().to_string(),
        "2048 0 0 0/0 0 0 0/0 0 0 0/0 0 65536 2"
    );
}

#[test]
fn a_wrong_or_doubtful_board_is_refused_with_the_reason() {
    for (text, expected) in [
        ("2 0 2", "2 to 10 rows, separated by / or line ends, but this has 1"),
        ("2 0 0/0 4/0 0 0", "row 2 has 2"),
        ("2 0 0/0 0 0/0 300 0", "row 3, column 2: \"300\" is not a tile (2"),
        ("1 0 0/0 7 0/0 3 0", "give --exponents"),
        ("128 l6 2 0\n64 8 4 0\n2 4 4 0\n0 0 0 0", "row 1, column 2: \"l6\""),
        ("#DIV/0!,16,2,0\n64,8,4,0\n2,4,4,0\n0,0,0,0", "row 1, column 1: \"#DIV/0!\""),
        ("x x x x\n64 8 4 0\n2 4 4 0\n2 0 0 0", "row 1, column 1: \"x\""),
        ("2048\n64 8 4 0\n2 4 4 0\n0 0 0 0", "could be a title, or a row"),
        ("128,16,2,\n64,8,4,\n2,4,4,\n", "3x4 if its blank edge is empty cells, and 3x3 if not"),
        ("[[n/a, 0], [0, 4]]", "row 1, column 1: \"n/a\""),
        ("[2, 0, 0, 0, 4, 0]", "6 cells has no one shape"),
        ("[[2, 0, 0], [0, 4, 0], [0, 0", "never closed"),
        ("2 0 \x07/0 0 0/0 0 0", "\"\\u{7}\" is not a tile"),
        ("2147483648 0 0/0 0 0/0 0 0", "limited to 2^30"),
        (&" ".repeat(65_537), "limited to 64 KiB"),
    ] {
        let message = parse_board_text(text).map_err(|error| error.to_string());
        assert!(
            message.as_ref().is_err_and(|message| message.contains(expected)),
            "{text:?}: {message:?}"
        );
    }
}

#[test]
fn text_that_could_be_two_boards_is_refused() {
    let rows = "0 4 16 2\n8 128 32 4\n2 64 8 2\n4 2 16 4\n";
    let csv = rows.replace(' ', ",");
    let list = "[[0, 4, 16], [8, 128, 32], [2, 64, 8]]";
    let screen = "  2   ·   4\n\n  ·   8   ·\n\n  4   ·   2\n\nU undo  ? help\n";
    for text in [
        format!("{rows}\n{rows}"),
        format!("{rows} \n{rows}").replace('\n', "\r\n"),
        format!("{rows}\n{rows}").replace('\n', "\n\n"),
        format!("Before:\n{rows}\nAfter:\n{rows}"),
        format!("{rows}-------\n{rows}"),
        format!("```\n{rows}```\nbecomes\n```\n{rows}```"),
        format!("{csv},,,\n{csv}"),
        format!("{list}\n{list}"),
        screen.repeat(2),
        "2 0/0 4\n\n0 2/0 4".to_owned(),
    ] {
        let read = read_board_or_game(&text, TileNotation::FaceValues);
        assert!(read.is_err_and(|error| error.to_string().contains("two boards")), "{text}");
    }
}

#[test]
fn a_board_may_be_double_spaced_or_all_on_one_line() {
    for text in [
        "Mine\n0 4 16 2\n\n8 128 32 4\n\n2 64 8 2\n\n4 2 16 4\n\n",
        "[0, 4, 16, 2]\n\n[8, 128, 32, 4]\n\n[2, 64, 8, 2]\n\n[4, 2, 16, 4]",
        "0,4,16,2,8,128,32,4,2,64,8,2,4,2,16,4",
        "My board\n0, 4, 16, 2, 8, 128, 32, 4, 2, 64, 8, 2, 4, 2, 16, 4,\n",
        ",,,\n0,4,16,2,8,128,32,4,2,64,8,2,4,2,16,4\n,,,\n",
        ". 4 16 2 8 128 32 4 2 64 8 2 4 2 16 4",
    ] {
        let expected = board("0 4 16 2/8 128 32 4/2 64 8 2/4 2 16 4");
        assert_eq!(parse_board_text(text), Ok(expected), "{text}");
    }
    assert!(parse_board_text("0,4,16,2,8,128,32,4,2,64,8,2,4,2,16,").is_err());
}

#[test]
fn a_2048verse_replay_ends_as_it_did_whether_saved_or_pasted() {
    for text in [verse_sample(), format!("My game:\n```\n{}\n```", verse_sample())] {
        let game = parse_game_text(&text).unwrap();
        let ending = (game.steps(), game.score(), game.board().to_string());
        assert_eq!(ending, (200, 2496, "0 0 0 2/0 0 2 0/0 8 16 8/64 256 64 16".to_owned()));
    }
    let cut: String = verse_sample().chars().take(100).collect();
    assert!(parse_game_text(&cut).unwrap_err().contains("cut short"));
}

#[test]
fn records_as_people_save_them_equal_clean_ones() {
    let clean =
        parse_game_text(r#"{"format":1,"size":4,"target":2048,"seed":"0","moves":"LLDLD"}"#);
    assert_eq!(clean.as_ref().map(Game::steps), Ok(5));
    for record in [
        r#"{"seed": 0, "moves": "l, l, d, l, d", "by": {"name": "ada"}}"#,
        "{\"seed\": \"0\",\r\n\"moves\": \"LLD\r\nLD\"}",
        r#"{"seed": "0", "moves": "LL\nDL\nD"}"#,
        "Look:\n```json\n{\"format\": \"1\", \"size\": 4.0, \"target\": \"2048\", \"seed\": 0.0, \"moves\": \"LLDLD\"}\n```",
        r#"{"format": 2, "rows": 4, "columns": 4, "seed": "0", "moves": "LLDLD"}"#,
    ] {
        assert_eq!(parse_game_text(record), clean, "{record}");
    }
}

#[test]
fn the_start_of_a_record_may_be_typed_loosely() {
    for start in ["2,.,. / .,4,.", "[[2, 0, 0], [0, 4, 0]]", "2 _ _\n_ 4 _\n"] {
        let record = serde_json::json!({"seed": 0, "start": start, "moves": ""});
        assert_eq!(parse_game_text(&record.to_string()).unwrap().board(), &board("2 0 0/0 4 0"));
    }
}

#[test]
fn a_wrong_record_is_refused_with_the_place() {
    let too_long = format!(r#"{{"seed":0,"moves":"{}"}}"#, "L".repeat(MOVE_LIMIT + 1));
    let record_with_spawns = |format, spawns| {
        format!(
            r#"{{"format":{format},"start":"2 0 0/0 0 2/0 0 0","moves":"LU","spawns":{spawns}}}"#
        )
    };
    assert_eq!(
        parse_game_text(&record_with_spawns(2, "[[8,2],[4,4]]")).unwrap().board(),
        &board("4 0 2/0 4 0/0 0 0")
    );
    for (record, expected) in [
        (r#"{"seed":"0","moves":"LLX"}"#, "move 3 is 'X'"),
        (r#"{"seed":"0","start":"2 0 0/0 0 0/0 0 0","moves":"U"}"#, "move 1 (U) is blocked"),
        (r#"{"seed":"0","start":"2 0 0/0/0 0 0","moves":""}"#, "start: the rows differ"),
        (r#"{"seed":-1,"moves":""}"#, "the seed must be"),
        (r#"{"seed":1e19,"moves":""}"#, "the seed must be"),
        (r#"{"moves":""}"#, "missing field `seed`"),
        (r#"{"size":11,"seed":0,"moves":""}"#, "size 11 is not between 2 and 10"),
        (r#"{"size":4,"rows":3,"seed":0,"moves":""}"#, "does not agree"),
        (r#"{"format":99,"seed":0,"moves":""}"#, "record format 99"),
        (&record_with_spawns(1, "[[8,2],[4,4]]"), "must be of format 2"),
        (&record_with_spawns(2, "[[8,2]]"), "`moves` has 2 and `spawns` has 1"),
        (&record_with_spawns(2, "[[8,2],[0,2]]"), "move 2 (U) is followed by an impossible tile"),
        (&record_with_spawns(2, "[[9,2],[4,2]]"), "move 1 (L) is followed"),
        (&record_with_spawns(2, "[[8,8],[4,2]]"), "move 1 (L) is followed by an impossible tile"),
        (&too_long, "limited to 10 million moves"),
    ] {
        let message = parse_game_text(record).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_listed_game_that_is_taken_over_keeps_its_past_and_gets_fresh_tiles() {
    let mut game = parse_game_text(&verse_sample()).unwrap();
    game.seek(100);
    let ends = [1, 2].map(|seed| {
        let mut own = game.with_reseeded_future_spawns(seed);
        assert_eq!((own.board(), own.moves()), (game.board(), game.moves()));
        Direction::ALL.into_iter().cycle().take(20).for_each(|direction| _ = own.play(direction));
        for record in [Record::for_export(&own), Record::for_storing(&own)] {
            assert_eq!(record.to_game().unwrap().board(), own.board());
        }
        *own.board()
    });
    assert_ne!(ends[0], ends[1]);
}

fn format_with_separators(
    board: &Board,
    between: &str,
    around: (&str, &str),
    empty: &str,
) -> String {
    let word = |tile: &Tile| if tile.is_empty() { empty.to_owned() } else { tile.to_string() };
    let rows = board.tiles().chunks(board.size().columns());
    rows.map(|row| {
        format!("{}{}{}\n", around.0, Vec::from_iter(row.iter().map(word)).join(between), around.1)
    })
    .collect()
}

#[test]
fn a_game_has_the_identity_that_it_was_imported_under_in_1_3() {
    let text =
        r#"{"format":1,"size":4,"rows":4,"columns":4,"target":2048,"seed":"0","moves":"LD"}"#;
    assert_eq!(Record::text_for_round_id(&parse_game_text(text).unwrap()), text);
}

proptest! {
    #![proptest_config(seeded_proptest_config(300))]

    #[test]
    fn an_export_is_format_2_and_replays_to_its_game(game in any_game()) {
        let record = serde_json::to_value(Record::for_export(&game)).unwrap();
        prop_assert_eq!(&record["format"], 2);
        prop_assert_eq!(parse_game_text(&record.to_string()), Ok(game));
    }

    #[test]
    fn a_board_of_any_shape_reads_back_in_every_spelling(original in any_board()) {
        for text in [
            original.to_string(),
            format!("Score 4\n{original:#}"),
            format!("[{}]", format_with_separators(&original, ", ", ("[", "],"), "None")),
            format!("+---+\n{}+---+", format_with_separators(&original, " | ", ("| ", " |"), "")),
            format_with_separators(&original, ":0,", ("", ":0,"), "0").replace(":0,\n", ":0\n"),
        ] {
            prop_assert_eq!(parse_board_text(&text), Ok(original), "{}", text);
        }
    }

    #[test]
    fn blank_cells_or_a_dropped_one_never_pass_as_another_board(original in any_board(), cut: prop::sample::Index) {
        let with_blanks = parse_board_text(&format_with_separators(&original, "\t", ("", ""), ""));
        prop_assert!(with_blanks.is_err() || with_blanks == Ok(original));
        let whole = original.to_string().replace('/', " / ");
        let mut words: Vec<_> = whole.split(' ').collect();
        let cells: Vec<_> = (0..words.len()).filter(|&nth| words[nth] != "/").collect();
        words.remove(*cut.get(&cells));
        prop_assert!(parse_board_text(&words.join(" ")).is_err(), "{}", words.join(" "));
    }

    #[test]
    fn any_text_is_read_or_gets_a_printable_error(text in "(?s)([0-48 /,|\t\\[\\]\n·]|.){0,60}") {
        match read_board_or_game(&text, TileNotation::FaceValues) {
            Ok(BoardOrGame::Board(parsed)) => prop_assert_eq!(board(&parsed.to_string()), parsed),
            Ok(BoardOrGame::Game(_)) => {}
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
