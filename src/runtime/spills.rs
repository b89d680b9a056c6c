//! In xterm a block character spills a pixel into the cell at its left. When the block goes, that
//! cell must be written again, or a scratch stays there.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

/// The block characters of the last frame.
#[derive(Default)]
pub struct Spills(Vec<(Position, Cell)>);

impl Spills {
    /// Takes the next frame, and returns the cells that it leaves scratched.
    pub fn scratched(&mut self, buf: &Buffer) -> Vec<(Position, Cell)> {
        let has_gone = |(place, old): &(Position, Cell)| buf.cell(*place) != Some(old);
        let gone = Vec::from_iter(self.0.drain(..).filter(has_gone).map(|(place, _)| place));
        let blocks = buf.area.positions().zip(&buf.content).filter(|(_, cell)| is_block(cell));
        self.0.extend(blocks.map(|(place, cell)| (place, cell.clone())));

        let left_of = |place: Position| Some(Position { x: place.x.checked_sub(1)?, ..place });
        let is_wide = |place| buf.cell(place).is_some_and(|cell| cell.symbol().width() > 1);
        let neighbours =
            gone.chunk_by(|a, b| left_of(*b) == Some(*a)).filter_map(|run| left_of(run[0]));
        // The second half of a wide character must not be written by itself.
        let whole = neighbours.filter(|&place| !left_of(place).is_some_and(is_wide));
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
    fn the_cell_left_of_blocks_that_have_gone_is_written_again() {
        let mut spills = Spills::default();
        assert_eq!(spills.scratched(&Buffer::with_lines(["▄a▄▄ b▄ 明▄"])), []);
        let scratched = spills.scratched(&Buffer::with_lines([" a   b▄ 明 "]));
        assert_eq!(scratched, [(Position::new(1, 0), Cell::new("a"))]);
    }
}
