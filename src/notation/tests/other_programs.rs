//! Tests of other programs' formats, both supported and unsupported.

use proptest::prelude::*;
use serde_json::json;

use super::{parse_board_text, parse_game_text, verse_sample};
use crate::game::testing::{any_direction, board, seeded_proptest_config};
use crate::game::{Direction, Game, Setup, Spawn, Tile};
use crate::notation::input::ReadError;
use crate::notation::{
    BoardOrGame, TileNotation, parse_file_bytes, read_board_or_game, read_board_or_game_leniently,
    read_game,
};

const OLD_VERSE_SAMPLE: &str = include_str!("../../../tests/samples/made-old-verse.txt");
const ANDROID_SAMPLE: &str = include_str!("../../../tests/samples/made-android.json");
const LOG_SAMPLE: &str = include_str!("../../../tests/samples/made-log.json");

fn parse_pasted_text(text: &str) -> Result<BoardOrGame, ReadError> {
    read_board_or_game(text, TileNotation::FaceValues)
}

#[test]
fn an_older_replay_and_a_shared_game_end_as_they_did_whether_saved_or_pasted() {
    for sample in [OLD_VERSE_SAMPLE, ANDROID_SAMPLE] {
        for text in [
            sample.to_owned(),
            format!("\n {sample}  \r\n"),
            format!("`{}`", sample.trim()),
            format!("My game\n{sample}"),
            format!("My game:\r```text\r{sample}\r```\rAny good?"),
        ] {
            let Ok(BoardOrGame::Game(imported)) = parse_pasted_text(&text) else {
                panic!("{text}")
            };
            let game = imported.game;
            assert_eq!((game.steps(), game.score()), (7, 20));
            assert_eq!(game.board(), &board("0 0 2 0/0 0 0 0/4 2 0 0/4 8 0 0"));
        }
    }
    assert_eq!(read_game(ANDROID_SAMPLE).unwrap().played_ms, 7000);
}

#[test]
fn spaces_backticks_and_tildes_in_an_older_replay_are_moves() {
    for body in ["./ ", "./ `", "./```", "./```d", "$(```", " !~~"] {
        for text in [format!("replay_{body}\n"), format!("```\nreplay_{body}\n```")] {
            assert_eq!(
                parse_game_text(&text).map(|game| game.steps()),
                Ok(body.len() - 2),
                "{text}"
            );
        }
    }
}

#[test]
fn a_shared_game_may_open_with_one_tile_and_be_of_another_size() {
    let place = |x, y| json!({"moves": [{"move": "place", "first": {"piece": 1, "square": {"x": x, "y": y}}}]});
    let header = json!({
        "note": "```",
        "finalBoard": {"pieces": [1, 0, 0, 0, 0, 1, 0, 0, 0]},
        "type": "org.andstatus.game2048:GameRecord:2",
    });
    let text = format!("{header:#}\n{}{}{}", place(1, 0), json!({"ply": "left"}), place(2, 1));
    assert_eq!(parse_game_text(&text).unwrap().board(), &board("2 0 0/0 0 2/0 0 0"));
}

#[test]
fn a_damaged_game_is_refused_with_the_reason() {
    let before = |last: &str| ANDROID_SAMPLE[..ANDROID_SAMPLE.rfind(last).unwrap()].to_owned();
    let with_last_new_tile = |rank: u8| {
        before("\"piece\"") + &format!(r#""piece":{rank},"square":{{"x":2,"y":0}}}}}}]}}"#)
    };
    for (text, expected) in [
        ("replay_$".to_owned(), "cut short"),
        ("replay_$$".to_owned(), "each opening tile"),
        ("replay_$*Ã©".to_owned(), "re-encoded"),
        ("replay_ ! ~".to_owned(), "move 1 (U) is followed"),
        (before("\"square\""), "damaged or cut short"),
        (before("{\"seconds\":0"), "move 7 is not followed by exactly one new tile"),
        (before("{\"seconds\":7"), "do not lead to the game's last board"),
        (ANDROID_SAMPLE.replace("\"right\"", "\"back\""), "move 4 is not left"),
        (with_last_new_tile(200), "move 7 (D) is followed by an impossible tile"),
        (ANDROID_SAMPLE.replace("Record:2", "Record:3"), "only version 2"),
        (ANDROID_SAMPLE.replace("[0,0,1,", "["), "square board: 13"),
        (ANDROID_SAMPLE.replace("\"y\":0", &format!("\"y\":{}", usize::MAX)), "each opening tile"),
    ] {
        let message = parse_game_text(&text).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn a_frame_may_have_slanted_corners() {
    let sample = include_str!("../../../tests/samples/slanted-corners.txt");
    assert_eq!(parse_board_text(sample), Ok(board("8 0 2/0 32 0/4 0 128")));
    assert_eq!(
        parse_board_text("Score 4\n/-----\\\n|  | 2|\n|  |  |\n\\-----/"),
        Ok(board("0 2/0 0"))
    );
    assert_eq!(parse_board_text("2 4\n/ --- --- /\n4 2"), Ok(board("2 4/0 0/4 2")));
}

#[test]
fn an_unknown_form_is_called_that_with_the_forms_that_are_read() {
    for text in [
        LOG_SAMPLE,
        include_str!("../../../tests/samples/made-fx.properties"),
        &LOG_SAMPLE.repeat(100),
        &"2,0,0,4,2,0,0,0,2\n".repeat(5000),
        r#"{"boards": [[0, 2, 0, 0], [2, 0, 2, 0]]}"#,
        r#"{"grid": [[0, 2]], "history": []}"#,
        "Dear Ada,\nhere is my game.",
        "<svg width=\"4\"></svg>",
    ] {
        assert!(matches!(parse_pasted_text(text), Err(ReadError::UnknownFormat)), "{text:.80}");
        assert!(matches!(read_game(text), Err(ReadError::UnknownFormat)), "{text:.80}");
    }
    let message = parse_game_text(r#"{"moves": [{"direction": "left"}]}"#).unwrap_err();
    assert!(message.starts_with("not a record") && message.contains("2048verse"), "{message}");
}

#[test]
fn a_board_with_a_slip_is_not_an_unknown_form() {
    for text in ["2 0 2", "Score 4\n2 . .\n. 4\n. . .", "2 x/0 4", "[[2, 0], [0", "1 3/0 7"] {
        assert!(matches!(parse_pasted_text(text), Err(ReadError::Board(_))), "{text}");
    }
    assert!(matches!(read_game("2 0/0 4"), Err(ReadError::OnlyABoard)));
}

#[test]
fn a_board_is_not_taken_for_a_game_by_its_title_or_its_braces() {
    for text in ["replay_notes\n2 0\n0 4", "{{2, 0}, {0, 4}}", r#"{"board": [[2, 0], [0, 4]]}"#] {
        let found = read_board_or_game_leniently(text, TileNotation::FaceValues);
        assert!(
            matches!(found, Ok(BoardOrGame::Board(read)) if read == board("2 0/0 4")),
            "{text}"
        );
    }
}

#[test]
fn the_spawns_of_a_record_are_never_taken_for_a_board() {
    let record = r#"{"start": "2 0 0/0 0 2/0 0 0", "moves": "LU", "spawns": [[8, 2], [4, 4]]}"#;
    assert_eq!(parse_game_text(&format!("// My game\n{record}")).map(|game| game.steps()), Ok(2));
    for text in [record.replace("]}", "],}"), format!("Mine: {}", record.replace("LU", "LX"))] {
        assert!(read_board_or_game_leniently(&text, TileNotation::FaceValues).is_err(), "{text}");
    }
}

#[test]
fn a_replay_reads_as_it_was_saved_and_as_utf_8() {
    for text in [verse_sample(), OLD_VERSE_SAMPLE.to_owned()] {
        let saved: Vec<u8> = text.chars().map(|c| c as u8).collect();
        for bytes in [&saved, text.as_bytes()] {
            assert_eq!(
                parse_file_bytes(bytes, read_game).unwrap().game,
                read_game(&text).unwrap().game
            );
        }
    }
}

/// Encodes one entry of an old-style 2048verse replay.
fn encode_old_verse_entry(direction: Direction, spawn: Spawn) -> char {
    let order = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let nth = order.iter().position(|&other| other == direction).unwrap();
    let four = if spawn.tile == Tile::FOUR { 16 } else { 0 };
    let mut characters = (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars());
    characters.nth(32 * nth + four + 4 * (spawn.cell % 4) + spawn.cell / 4).unwrap()
}

proptest! {
    #![proptest_config(seeded_proptest_config(200))]

    #[test]
    fn any_game_reads_back_as_an_older_replay(seed: u64, moves in prop::collection::vec(any_direction(), 0..200)) {
        let mut game = Game::new(Setup::classic(seed));
        let mut text = "replay_".to_owned();
        for (cell, &tile) in game.board().tiles().iter().enumerate() {
            text.extend((!tile.is_empty()).then(|| encode_old_verse_entry(Direction::Up, Spawn { cell, tile })));
        }
        for direction in moves {
            game.play(direction);
        }
        text.extend(game.moves().iter().zip(game.spawns()).map(|(&direction, spawn)| encode_old_verse_entry(direction, spawn)));
        let read = parse_game_text(&text).unwrap();
        prop_assert_eq!((read.board(), read.moves()), (game.board(), game.moves()));
    }
}
