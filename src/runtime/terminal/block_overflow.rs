//! Works around xterm drawing block characters a pixel into the cells on either side. When a block
//! is removed, its neighbours must be redrawn, or stray pixels remain.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

/// Remembers the position and contents of each cell that held a block character in the last frame.
#[derive(Default)]
pub struct BlockOverflowTracker(Vec<(Position, Cell)>);

impl BlockOverflowTracker {
    /// Records the blocks in the new frame, and returns the cells beside blocks that have changed
    /// or disappeared.
    pub fn cells_needing_redraw(&mut self, buf: &Buffer) -> Vec<(Position, Cell)> {
        let has_gone = |(place, old): &(Position, Cell)| buf.cell(*place) != Some(old);
        let gone = Vec::from_iter(self.0.drain(..).filter(has_gone).map(|(place, _)| place));
        let blocks = buf.area.positions().zip(&buf.content).filter(|(_, cell)| is_block(cell));
        self.0.extend(blocks.map(|(place, cell)| (place, cell.clone())));

        let runs = gone.chunk_by(|a, b| (a.x + 1, a.y) == (b.x, b.y));
        let beside = runs.flat_map(|run| {
            [run[0].x.wrapping_sub(1), run[run.len() - 1].x + 1].map(|x| Position::new(x, run[0].y))
        });
        // Skip the right half of a double-width character, since writing that cell alone would
        // erase the character.
        let is_half = |place: &Position| {
            buf.cell((place.x.wrapping_sub(1), place.y))
                .is_some_and(|left| left.symbol().width() > 1)
        };
        let whole = beside.filter(|place| !is_half(place));
        whole.filter_map(|place| Some((place, buf.cell(place)?.clone()))).collect()
    }
}

fn is_block(cell: &Cell) -> bool {
    cell.symbol().starts_with(|c| ('▀'..='▟').contains(&c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_beside_blocks_that_have_gone_are_written_again() {
        let mut tracker = BlockOverflowTracker::default();
        assert_eq!(tracker.cells_needing_redraw(&Buffer::with_lines(["a▄▄b c▄ 明▄"])), []);
        let to_redraw = tracker.cells_needing_redraw(&Buffer::with_lines(["a  b c▄ 明 "]));
        assert_eq!(Vec::from_iter(to_redraw.iter().map(|(_, cell)| cell.symbol())), ["a", "b"]);
    }
}
