use proptest::prelude::*;
use serde_json::Value;

use super::testing::{
    any_board, any_direction, any_game, board, long_game, seeded_proptest_config,
};
use super::*;
use crate::notation::Record;

fn load_fixture_cases(file: &str) -> Vec<Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn game_from_record(record: &str) -> Result<Game, String> {
    Record::parse(record).and_then(|record| record.to_game()).map_err(|error| error.to_string())
}

fn game_from_board(text: &str) -> Game {
    Game::new(Setup::new(None, None, 1, Some(board(text))).unwrap())
}

#[test]
fn slides_match_the_original_game() {
    let cases = load_fixture_cases(include_str!("../../tests/vectors/slides.jsonl"));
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
    let cases = load_fixture_cases(include_str!("../../tests/vectors/games.jsonl"));
    assert_eq!(cases.len(), 23);
    for case in cases {
        let game = game_from_record(&case["record"].to_string()).unwrap();
        let end = serde_json::json!({
            "board": game.board().to_string(),
            "score": game.score(),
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
    // The game has had 20,002 new tiles. Half the sum of the tiles counts each new 2 once and each
    // new 4 twice, so the excess is the number of fours.
    let fours = game.board().tile_sum() / 2 - 20_002;
    assert!((1_850..2_150).contains(&fours), "{fours}");
}

#[test]
fn a_blocked_move_changes_nothing() {
    let mut game = game_from_board("2 0 0/4 0 0/8 0 0");
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), None);
    assert_eq!(game, before);
}

#[test]
fn a_merge_wins_wherever_it_happens_and_a_given_tile_does_not() {
    for cell in (0..16).filter(|cell| cell % 4 < 3) {
        let half = Tile::from_rank(10);
        let start = Board::empty(Size::CLASSIC).with_tile(cell, half).with_tile(cell + 1, half);
        for direction in [Direction::Left, Direction::Right] {
            let mut game = game_from_board(&start.to_string());
            game.play(direction);
            assert!(game.has_won(), "{start} {direction:?}");
        }
    }
    let mut given = game_from_board("2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert!(given.play(Direction::Right).is_some() && !given.has_won());
}

#[test]
fn seeking_reaches_every_position_of_the_game() {
    let mut game = long_game(300);
    let (mut expected, moves) = (Position::opening(game.setup()), game.moves().to_vec());
    for (steps, direction) in moves.into_iter().enumerate() {
        game.seek(steps);
        assert_eq!(game.position(), &expected);
        expected.apply(direction, None);
    }
}

#[test]
fn another_move_drops_what_could_be_redone() {
    let mut game = long_game(130);
    game.seek(60);
    let undone = game.all_moves()[60];
    Direction::ALL
        .into_iter()
        .filter(|&direction| direction != undone)
        .find_map(|direction| game.play(direction))
        .unwrap();
    assert_eq!((game.all_moves().len(), game.redo()), (61, None));
    for direction in Direction::ALL.into_iter().cycle().take(40) {
        game.play(direction);
    }
    let reached = game.position().clone();
    game.seek(game.steps());
    assert_eq!(game.position(), &reached);
}

#[test]
fn a_wrong_target_is_refused_with_the_reason() {
    let error_message = |side: u64, target: u64| {
        let setup = |target| Setup::new(Some(Size::new(side, side)?), Some(target), 0, None);
        Tile::try_from(target).and_then(setup).err().map(|error| error.to_string())
    };
    assert_eq!(error_message(3, 1024), None);
    assert_eq!(error_message(4, 131_072), None);
    assert!(error_message(4, 1000).unwrap().contains("powers of two"));
    assert!(error_message(4, 2).unwrap().contains("too small"));
    assert!(error_message(3, 2048).unwrap().ends_with("its largest tile is 1024"));
}

/// A simple reference implementation of a slide, which reduces every move to a move to the left.
fn reference_slide(board: &Board, direction: Direction) -> (Vec<u64>, u64) {
    let transposed = |rows: Vec<Vec<u64>>| {
        Vec::from_iter((0..rows[0].len()).map(|x| Vec::from_iter(rows.iter().map(|row| row[x]))))
    };
    let values: Vec<u64> = board.tiles().iter().map(|tile| tile.value()).collect();
    let rows: Vec<_> = values.chunks(board.size().columns()).map(<[_]>::to_vec).collect();
    let is_vertical = matches!(direction, Direction::Up | Direction::Down);
    let is_reversed = matches!(direction, Direction::Right | Direction::Down);
    let (mut lines, mut points) = (if is_vertical { transposed(rows) } else { rows }, 0);
    for line in &mut lines {
        let length = line.len();
        line.retain(|&value| value != 0);
        if is_reversed {
            line.reverse();
        }
        let mut nth = 0;
        while nth + 1 < line.len() {
            if line[nth] == line[nth + 1] {
                line.remove(nth + 1);
                line[nth] *= 2;
                points += line[nth];
            }
            nth += 1;
        }
        line.resize(length, 0);
        if is_reversed {
            line.reverse();
        }
    }
    (if is_vertical { transposed(lines) } else { lines }.concat(), points)
}

proptest! {
    #![proptest_config(seeded_proptest_config(300))]

    #[test]
    fn a_slide_keeps_the_sum_of_the_tiles(board in any_board(), direction in any_direction()) {
        let after = board.slide(direction).map_or(board, |slide| slide.0);
        prop_assert_eq!(after.tile_sum(), board.tile_sum());
    }

    #[test]
    fn every_shape_slides_as_the_plain_rules_do(board in any_board(), direction in any_direction()) {
        let (after, points) = board.slide(direction).unwrap_or((board, 0));
        let values = after.tiles().iter().map(|tile| tile.value()).collect();
        prop_assert_eq!((values, points), reference_slide(&board, direction));
    }

    #[test]
    fn a_turned_move_on_a_turned_board_gives_the_turned_result(board in any_board(), direction in any_direction(), symmetry in 0..8_u8) {
        let expected = board.slide(direction).map(|(after, points)| (after.transformed(symmetry), points));
        prop_assert_eq!(board.transformed(symmetry).slide(direction.transformed(symmetry)), expected);
    }

    #[test]
    fn undo_and_the_same_move_give_the_same_position(mut game in any_game()) {
        let before = game.position().clone();
        if let Some(&last) = game.moves().last() {
            prop_assert!(game.undo());
            game.clear_redo_history();
            game.play(last);
        }
        prop_assert_eq!(game.position(), &before);
    }
}
