//! Games shared from the Android app andstatus/game2048: a header, and then one JSON object for
//! each move and each new tile, with no commas between them.

use serde::Deserialize;
use serde_json::Deserializer;

use super::imported::{self, ImportedGame, MoveListError};
use crate::game::{Direction, Size, Spawn};

/// The prefix of the header's `type` field. The version number follows it.
const RECORD_TYPE_PREFIX: &str = "org.andstatus.game2048:GameRecord:";
const SUPPORTED_VERSION: &str = "2";

#[derive(Debug, thiserror::Error)]
pub enum AndroidGameError {
    #[error("only version 2 of the Android app's shared games is read")]
    UnsupportedVersion,
    #[error("the Android app's game is damaged or cut short: {0}")]
    Json(#[from] serde_json::Error),
    #[error("the last board has the wrong number of cells for a square board: {0}")]
    BadCellCount(usize),
    #[error("move {0} is not left, up, right or down")]
    NotAMove(usize),
    #[error("move {0} is not followed by exactly one new tile")]
    BadSpawnCount(usize),
    #[error("the moves do not lead to the game's last board, so the text may be cut short")]
    FinalBoardMismatch,
    #[error(transparent)]
    MoveList(#[from] MoveListError),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    final_board: FinalBoard,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FinalBoard {
    /// Each tile's exponent, in reading order.
    pieces: Vec<u8>,
    #[serde(default)]
    played_seconds: u32,
    /// When the final board was reached. A missing or invalid time does not fail the import.
    #[serde(default)]
    time: String,
}

/// One turn: either the player's move or the app's placing of a new tile.
#[derive(Deserialize)]
struct Turn {
    ply: Option<String>,
    #[serde(default)]
    moves: Vec<TileChange>,
}

/// A change to one tile. Only new tiles are read, since slides and merges follow from the moves.
#[derive(Deserialize)]
struct TileChange {
    #[serde(rename = "move")]
    kind: String,
    first: Option<PlacedTile>,
}

#[derive(Deserialize)]
struct PlacedTile {
    piece: u8,
    square: CellPosition,
}

#[derive(Deserialize)]
struct CellPosition {
    x: usize,
    y: usize,
}

/// Parses a shared game. Returns `None` if the text does not start with the Android app's header.
pub fn parse_shared_game(text: &str) -> Option<Result<ImportedGame, AndroidGameError>> {
    #[derive(Deserialize)]
    struct TypeField {
        r#type: String,
    }
    let mut objects = Deserializer::from_str(text).into_iter::<TypeField>();
    let header = objects.next()?.ok()?;
    let version = header.r#type.strip_prefix(RECORD_TYPE_PREFIX)?;
    Some(if version == SUPPORTED_VERSION {
        decode_and_play(text, objects.byte_offset())
    } else {
        Err(AndroidGameError::UnsupportedVersion)
    })
}

fn decode_and_play(text: &str, header_length: usize) -> Result<ImportedGame, AndroidGameError> {
    let (header, turns) = text.split_at(header_length);
    let FinalBoard { pieces, played_seconds, time } =
        serde_json::from_str::<Header>(header)?.final_board;
    let side = pieces.len().isqrt() as u64;
    let size = Size::new(side, side).ok().filter(|size| size.area() == pieces.len());
    let size = size.ok_or(AndroidGameError::BadCellCount(pieces.len()))?;

    let (mut opening, mut moves, mut spawns) = (Vec::new(), Vec::new(), Vec::new());
    for turn in Deserializer::from_str(turns).into_iter::<Turn>() {
        let turn = turn?;
        if let Some(name) = &turn.ply {
            if spawns.len() != moves.len() {
                break;
            }
            let direction = Direction::ALL.into_iter().find(|known| known.name() == name);
            moves.push(direction.ok_or(AndroidGameError::NotAMove(moves.len() + 1))?);
        }
        let tiles = if moves.is_empty() { &mut opening } else { &mut spawns };
        tiles.extend(turn.new_tiles(size));
    }
    if spawns.len() != moves.len() {
        return Err(AndroidGameError::BadSpawnCount(moves.len()));
    }
    let game = imported::game_from_moves(size, &opening, moves.into_iter().zip(spawns))?;
    if !game.board().tiles().iter().map(|tile| tile.rank()).eq(pieces) {
        return Err(AndroidGameError::FinalBoardMismatch);
    }
    Ok(ImportedGame { game, played_ms: u64::from(played_seconds) * 1000, date: time.parse().ok() })
}

impl Turn {
    fn new_tiles(self, size: Size) -> impl Iterator<Item = Spawn> {
        let placed = self.moves.into_iter().filter(|change| change.kind == "place");
        placed.filter_map(|change| change.first).map(move |PlacedTile { piece, square }| {
            imported::spawn_at(size, square.x, square.y, piece)
        })
    }
}
