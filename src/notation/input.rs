//! Detects the format of external text and passes the text to that format's parser.

use super::android::{self, AndroidGameError};
use super::board_error::BoardTextError;
use super::boards;
use super::cells::TileNotation;
use super::fence::strip_code_fence;
use super::imported::ImportedGame;
use super::old_verse;
use super::record::{Record, RecordError};
use super::unknown::{SUPPORTED_FORMATS_MESSAGE, looks_like_board, looks_like_record};
use super::verse::{self, VerseReplayError};
use crate::game::Board;
use crate::text::decoding::{NOT_UTF_8_MESSAGE, NUL_BYTE_MESSAGE};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("unknown form. {SUPPORTED_FORMATS_MESSAGE}")]
    UnknownFormat,
    /// The text has field names from this game's JSON format, but may be another program's log.
    #[error("{0}. {SUPPORTED_FORMATS_MESSAGE}")]
    NotARecord(RecordError),
    #[error("{NUL_BYTE_MESSAGE}")]
    NulByte,
    #[error("{NOT_UTF_8_MESSAGE} ({0})")]
    NotUtf8(Box<ReadError>),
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
    let (text, _, has_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
    parse(&text).map_err(|error| match error {
        _ if text.contains('\0') => ReadError::NulByte,
        error if has_invalid_bytes => ReadError::NotUtf8(error.into()),
        error => error,
    })
}

/// Parses pasted or imported text, which may be either a board or a game.
pub fn read_board_or_game(text: &str, notation: TileNotation) -> Result<BoardOrGame, ReadError> {
    let parsed = match try_parse_game(text) {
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
            if !mentions_spawns(text) =>
        {
            boards::read_board(text, notation).map(BoardOrGame::Board).or(Err(error))
        }
        _ => Err(error),
    })
}

/// Parses a game. Returns `None` if the text is not a game, and so might be a board.
fn try_parse_game(text: &str) -> Option<Result<ImportedGame, ReadError>> {
    // Strip a Markdown code fence, unless the text is JSON, which could have one inside a string.
    let text =
        if text.trim_start().starts_with('{') { text } else { strip_code_fence(text) }.trim();
    if let Some(replay) = verse::parse_replay(text) {
        return Some(replay.map_err(ReadError::from));
    }
    let (title, json) = text.split_at(text.find('{')?);
    if let Some(shared) = android::parse_shared_game(json) {
        return Some(shared.map_err(ReadError::from));
    }
    let error = match Record::parse(json).and_then(|record| record.to_game()) {
        Ok(game) => return Some(Ok(game.into())),
        Err(error) => error,
    };
    let is_unparsed = matches!(error, RecordError::Json(_));
    // This is no valid game record, but if it may be a board, leave it to the board parser.
    let may_be_board =
        !title.is_empty() || (is_unparsed && (json.contains("\"grid\"") || !json.contains('"')));
    if may_be_board && !mentions_spawns(json) {
        return None;
    }
    Some(Err(match error {
        RecordError::Json(_) if looks_like_record(json) => ReadError::NotARecord(error),
        RecordError::Json(_) => ReadError::UnknownFormat,
        error => error.into(),
    }))
}

/// Detects a game record's `spawns` field, whose list of pairs could pass for a two-column board.
fn mentions_spawns(text: &str) -> bool {
    text.contains("spawns")
}

fn parse_board(text: &str, notation: TileNotation) -> Result<Board, ReadError> {
    boards::read_board(text, notation).map_err(|error| match error {
        BoardTextError::BadRowCount(0) if text.trim().is_empty() => ReadError::Empty,
        error if looks_like_board(text, &error) => ReadError::Board(error),
        _ => ReadError::UnknownFormat,
    })
}
