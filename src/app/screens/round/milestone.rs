//! A new largest tile above the target gets a ring and a word. It takes no key, and soon passes.

use std::time::Duration;

use crate::app::Context;
use crate::game::{Step, Tile};
use crate::widgets::board::Phase;

const LENGTH: Duration = Duration::from_secs(2);

pub fn note(step: &Step, cx: &mut Context) {
    let largest = cx.current.board().max_tile();
    if largest > step.before.max_tile().max(cx.current.setup().target()) {
        cx.current.milestone = Some((largest, cx.now.uptime + LENGTH));
    }
}

/// When the moment ends, if it is under way.
pub fn end(cx: &Context) -> Option<Duration> {
    cx.current.milestone.map(|(_, end)| end).filter(|&end| cx.now.uptime < end)
}

/// `None` once the moment is over, or an undo has taken the tile back.
pub fn tile(cx: &Context) -> Option<Tile> {
    let (tile, _) = cx.current.milestone?;
    (end(cx).is_some() && cx.current.board().max_tile() == tile).then_some(tile)
}

/// The cells to ring. A tile that is on its way has none yet.
pub fn cells(cx: &Context) -> Vec<usize> {
    let phase = cx.current.motion.map(|motion| motion.phase(cx.now.uptime));
    let ringed = tile(cx).filter(|_| !matches!(phase, Some(Phase::Sliding(_))));
    let tiles = cx.current.board().tiles();
    (0..tiles.len()).filter(|&cell| Some(tiles[cell]) == ringed).collect()
}
