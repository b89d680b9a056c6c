//! Whether the terminal shows pictures, going by its answers.

use ratatui::layout::Size as Pixels;

use crate::app::Graphics;

/// Others take the protocol too, but draw a picture wrongly once it has been moved.
const TRUSTED_NAMES: [&str; 3] = ["kitty", "konsole", "ghostty"];

#[derive(Default)]
pub struct Support {
    is_trusted: bool,
    /// Whether it has said OK to the protocol's own query.
    pub takes_pictures: bool,
    pub has_been_queried: bool,
    cell: Option<Pixels>,
}

impl Support {
    /// Takes the answer to XTVERSION, such as `kitty(0.26.5)`.
    pub fn note_name(&mut self, name: &str) {
        let name = name.to_lowercase();
        self.is_trusted = TRUSTED_NAMES.iter().any(|trusted| name.starts_with(trusted));
    }

    pub fn note_cell(&mut self, cell: Pixels) {
        self.cell = Some(cell).filter(|cell| cell.width >= 2 && cell.height >= 2);
    }

    /// The size of a cell, unless the terminal is not to get pictures.
    pub fn cell(&self) -> Option<Pixels> {
        self.cell.filter(|_| self.is_trusted || self.takes_pictures)
    }

    /// It holds only once the terminal has caught up with the questions.
    pub fn graphics(&self) -> Graphics {
        match self.cell() {
            Some(_) if self.is_trusted => Graphics::Trusted,
            Some(_) => Graphics::Untried,
            None => Graphics::Absent,
        }
    }
}
