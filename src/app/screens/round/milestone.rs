//! Milestones: a new largest tile above the target is briefly outlined and announced. The player
//! does not need to press a key to dismiss it.

use std::time::Duration;

use crate::app::Context;
use crate::game::Tile;
use crate::text::tr;
use crate::widgets::board::AnimationPhase;

fn current_tile_and_end_time(cx: &Context) -> Option<(Tile, Duration)> {
    cx.current
        .active_milestone(cx.clock.uptime())
        .filter(|&(tile, _)| tile > cx.current.setup().target())
}

/// Returns the time at which the current milestone stops being shown, if there is one.
pub fn end_time(cx: &Context) -> Option<Duration> {
    current_tile_and_end_time(cx).map(|(_, end)| end)
}

/// Returns the milestone's tile, or `None` once its time is up or the move has been undone.
fn current_tile(cx: &Context) -> Option<Tile> {
    current_tile_and_end_time(cx).map(|(tile, _)| tile)
}

/// Returns the milestone's message. A tile that the player has never made before is announced for
/// as long as it is the largest on the board.
pub fn message(cx: &Context) -> Option<String> {
    first_ever_tile_message(cx)
        .or_else(|| Some(tr!(cx.prefs.texts(), "game-made", tile = current_tile(cx)?)))
}

/// Formats the message for a tile that the player has never made before, such as `Your first 512!`.
pub fn first_ever_tile_message(cx: &Context) -> Option<String> {
    Some(tr!(cx.prefs.texts(), "game-first-ever", tile = cx.standing().new_record_tile()?))
}

/// Returns the cells to outline. There are none while the tiles are still sliding.
pub fn outlined_cells(cx: &Context) -> Vec<usize> {
    let phase = cx.current.motion().map(|motion| motion.phase(cx.clock.uptime()));
    let outlined_tile =
        current_tile(cx).filter(|_| !matches!(phase, Some(AnimationPhase::Sliding(_))));
    let tiles = cx.current.board().tiles();
    (0..tiles.len()).filter(|&cell| Some(tiles[cell]) == outlined_tile).collect()
}
