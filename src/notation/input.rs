//! Detects the format of external text and passes the text to that format's parser.

use super::android::{self, AndroidGameError};
use super::board_error::BoardTextError;
use super::boards;
use super::cells::TileNotation;
use super::fence::strip_code_fence;
use super::imported::ImportedGame;
use super::old_verse;
use super::record::{Record, RecordError};
use super::unknown::{JsonKind, SUPPORTED_FORMATS_MESSAGE, looks_like_board};
use super::verse::{self, VerseReplayError};
use crate::game::Board;
use crate::text::decoding::{EncodingError, decode_text};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("unknown form. {SUPPORTED_FORMATS_MESSAGE}")]
    UnknownFormat,
    /// The text has field names from this game's JSON format, but may be another program's log.
    #[error("{0}. {SUPPORTED_FORMATS_MESSAGE}")]
    NotARecord(RecordError),
    #[error(transparent)]
    Encoding(EncodingError),
    /// Bad bytes may or may not have caused the second error, so both are reported.
    #[error("{0} ({1})")]
    WithBadBytes(EncodingError, Box<ReadError>),
    #[error("there is no text to read")]
    Empty,
    #[error("this is a board, not a game: hint and import take a board")]
    OnlyABoard,
    #[error(transparent)]
    Board(BoardTextError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Verse(#[from] VerseReplayError),
    #[error(transparent)]
    Android(#[from] AndroidGameError),
}

#[derive(Debug)]
pub enum BoardOrGame {
    Board(Board),
    Game(Box<ImportedGame>),
}

/// Decodes `bytes` and parses the text with `parse`. Invalid UTF-8 is reported only if parsing
/// fails, so a bad byte in a title does no harm.
pub fn parse_file_bytes<T>(
    bytes: &[u8],
    parse: impl Fn(&str) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    if let Some(replay) = verse::decode_replay_file(bytes) {
        return parse(&replay);
    }
    let (text, fault) = decode_text(bytes);
    parse(&text).map_err(|error| match fault {
        Some(fault @ EncodingError::NulByte) => ReadError::Encoding(fault),
        Some(fault) => ReadError::WithBadBytes(fault, error.into()),
        None => error,
    })
}

/// Reads one format of game. Returns `None` if the text is not in that format.
type GameReader = fn(&str) -> Option<Result<ImportedGame, ReadError>>;

/// The first reader that recognises a text decides it. A text that none recognises is a board.
const GAME_READERS: [GameReader; 3] = [
    |text| Some(verse::parse_replay(text)?.map_err(ReadError::from)),
    |text| Some(android::parse_shared_game(&text[text.find('{')?..])?.map_err(ReadError::from)),
    read_record,
];

/// Parses pasted or imported text, which may be either a board or a game.
pub fn read_board_or_game(text: &str, notation: TileNotation) -> Result<BoardOrGame, ReadError> {
    // Strip a Markdown code fence, unless the text is JSON, which could have one inside a string.
    let bare = if text.trim_start().starts_with('{') { text } else { strip_code_fence(text) };
    let parsed = match GAME_READERS.iter().find_map(|read| read(bare.trim())) {
        Some(game) => game.map(|game| BoardOrGame::Game(Box::new(game))),
        None => parse_board(text, notation).map(BoardOrGame::Board),
    };
    // Try 2048verse's old `replay_...` format last, since a title line could also start that way.
    parsed.or_else(|error| {
        Ok(BoardOrGame::Game(Box::new(old_verse::parse_replay(text).ok_or(error)??)))
    })
}

pub fn read_game(text: &str) -> Result<ImportedGame, ReadError> {
    match read_board_or_game(text, TileNotation::FaceValues) {
        Ok(BoardOrGame::Game(game)) => Ok(*game),
        Ok(BoardOrGame::Board(_)) => Err(ReadError::OnlyABoard),
        Err(ReadError::Board(_)) => Err(ReadError::UnknownFormat),
        Err(error) => Err(error),
    }
}

/// Like [`read_board_or_game`], but also accepts a board that is the only list in a JSON object.
pub fn read_board_or_game_leniently(
    text: &str,
    notation: TileNotation,
) -> Result<BoardOrGame, ReadError> {
    read_board_or_game(text, notation).or_else(|error| match error {
        ReadError::UnknownFormat
        | ReadError::NotARecord(_)
        | ReadError::Record(RecordError::NoSeedOrSpawns)
            if JsonKind::of(text) != JsonKind::RecordWithSpawns =>
        {
            boards::read_board(text, notation).map(BoardOrGame::Board).or(Err(error))
        }
        _ => Err(error),
    })
}

/// Reads a record, which may follow a title. A faulty one is recognised by its [`JsonKind`].
fn read_record(text: &str) -> Option<Result<ImportedGame, ReadError>> {
    let (title, json) = text.split_at(text.find('{')?);
    let error = match Record::parse(json).and_then(|record| record.to_game()) {
        Ok(game) => return Some(Ok(game.into())),
        Err(error) => error,
    };
    Some(Err(match (JsonKind::of(json), error) {
        // After other text, braces may just be part of a board's caption.
        (kind, _) if !title.is_empty() && kind != JsonKind::RecordWithSpawns => return None,
        (JsonKind::Board, RecordError::Json(_)) => return None,
        (JsonKind::Other, RecordError::Json(_)) => ReadError::UnknownFormat,
        (_, error @ RecordError::Json(_)) => ReadError::NotARecord(error),
        (_, error) => error.into(),
    }))
}

fn parse_board(text: &str, notation: TileNotation) -> Result<Board, ReadError> {
    boards::read_board(text, notation).map_err(|error| match error {
        BoardTextError::BadRowCount(0) if text.trim().is_empty() => ReadError::Empty,
        error if looks_like_board(text, &error) => ReadError::Board(error),
        _ => ReadError::UnknownFormat,
    })
}
