//! A new largest tile above the target gets a ring and a word. It takes no key, and soon passes.

use std::time::Duration;

use crate::app::Context;
use crate::game::Tile;
use crate::text::tr;
use crate::widgets::board::Phase;

fn current(cx: &Context) -> Option<(Tile, Duration)> {
    cx.current.milestone(cx.now.uptime).filter(|&(tile, _)| tile > cx.current.setup().target())
}

/// When the moment ends, if it is under way.
pub fn end(cx: &Context) -> Option<Duration> {
    current(cx).map(|(_, end)| end)
}

/// `None` once the moment is over, or an undo has taken the tile back.
fn tile(cx: &Context) -> Option<Tile> {
    current(cx).map(|(tile, _)| tile)
}

/// A tile that the player has never made before is named for as long as it is the largest.
pub fn words(cx: &Context) -> Option<String> {
    first_ever(cx).or_else(|| Some(tr!(cx.texts, "game-made", tile = tile(cx)?)))
}

/// `Your first 512!`
pub fn first_ever(cx: &Context) -> Option<String> {
    Some(tr!(cx.texts, "game-first-ever", tile = cx.first_ever_tile()?))
}

/// The cells to ring. A tile that is on its way has none yet.
pub fn cells(cx: &Context) -> Vec<usize> {
    let phase = cx.current.motion().map(|motion| motion.phase(cx.now.uptime));
    let ringed = tile(cx).filter(|_| !matches!(phase, Some(Phase::Sliding(_))));
    let tiles = cx.current.board().tiles();
    (0..tiles.len()).filter(|&cell| Some(tiles[cell]) == ringed).collect()
}
