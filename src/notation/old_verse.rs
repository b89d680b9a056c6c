//! Parses the 2048verse website's older, 4x4-only replays. After `replay_`, the first two
//! characters encode the opening tiles, and each later one encodes a move and its new tile.

use super::imported::{self, ImportedGame};
use super::verse::{OLD_REPLAY_PREFIX, VerseReplayError};
use crate::game::{Direction, Size, Spawn};

const DIRECTIONS_BY_CODE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The characters that encode the numbers 127 to 159, continuing from `~` (126).
const NON_ASCII_CODE_CHARS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// Parses an old-style replay. Returns `None` if no line starts with `replay_`.
pub fn parse_replay(text: &str) -> Option<Result<ImportedGame, VerseReplayError>> {
    let body = extract_replay_body(text)?;
    // A space encodes a move, but trailing spaces may be padding, so try with one and then with
    // none. Two in a row are never both moves, as they would put two new tiles in the same cell.
    let unpadded = body.trim_end_matches(' ');
    let with_space = body.get(..=unpadded.len()).and_then(|body| decode_and_play(body).ok());
    Some(with_space.map_or_else(|| decode_and_play(unpadded), Ok))
}

/// Splits a replay's first line into the backticks before `replay_` and the text after it.
fn split_first_line(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let (backticks, rest) = line.split_at(line.len() - line.trim_start_matches('`').len());
    Some((backticks, rest.strip_prefix(OLD_REPLAY_PREFIX)?))
}

/// Returns the characters after `replay_`, without line breaks or a Markdown code fence. Backticks
/// and tildes also encode moves, so they count as a closing fence only if a fence was opened.
fn extract_replay_body(text: &str) -> Option<String> {
    let mut lines = text.split(['\n', '\r']);
    let mut fence = None;
    let (backticks, first) = lines.find_map(|line| {
        let opening = split_first_line(line);
        let mark = ["```", "~~~"].into_iter().find(|mark| line.trim_start().starts_with(mark));
        if opening.is_none() && mark.is_some() {
            fence = fence.xor(mark);
        }
        opening
    })?;
    let rest = lines.take_while(|line| Some(line.trim()) != fence);
    let body: String = [first].into_iter().chain(rest).collect();
    let inline = body.trim_end().strip_suffix(backticks).filter(|_| !backticks.is_empty());
    Some(inline.unwrap_or(body.trim_end_matches('\t')).to_owned())
}

fn decode_and_play(body: &str) -> Result<ImportedGame, VerseReplayError> {
    let numbers: Vec<u8> = body.chars().map(decode_char).collect::<Result<_, _>>()?;
    let [first, second, moves @ ..] = &numbers[..] else { return Err(VerseReplayError::Truncated) };
    let steps =
        moves.iter().map(|&n| (DIRECTIONS_BY_CODE[usize::from(n / 32 - 1)], decode_spawn(n)));
    let game = imported::game_from_moves(
        Size::CLASSIC,
        &[decode_spawn(*first), decode_spawn(*second)],
        steps,
    )?;
    Ok(game.into())
}

/// Decodes a replay character to its number, from 32 to 159.
fn decode_char(c: char) -> Result<u8, VerseReplayError> {
    let meant = match c {
        ' '..='~' => return Ok(c as u8),
        // Web pages preserve a space by turning it into a no-break space.
        '\u{a0}' => return Ok(b' '),
        // A Windows-1252 file stores `ƒ` as the byte 0x83, which was decoded here as U+0083.
        '\u{83}' => 'ƒ',
        _ => c,
    };
    let place = NON_ASCII_CODE_CHARS.chars().position(|known| known == meant);
    place.map(|place| 127 + place as u8).ok_or(VerseReplayError::BadCharacter(c))
}

fn decode_spawn(number: u8) -> Spawn {
    let rank = if number % 32 >= 16 { 2 } else { 1 };
    imported::spawn_at(Size::CLASSIC, usize::from(number % 16 / 4), usize::from(number % 4), rank)
}
