//! Decides from the terminal's answers to queries whether it can show pictures.

use ratatui::layout::Size as Pixels;

use crate::app::Graphics;

/// The terminals known to show pictures correctly. Others accept the protocol too, but draw a
/// picture wrongly once it has been moved.
const PICTURE_CAPABLE_TERMINALS: [&str; 3] = ["kitty", "konsole", "ghostty"];

#[derive(Default)]
pub struct GraphicsSupportDetector {
    is_trusted: bool,
    /// Whether the terminal answered OK to the graphics query.
    pub supports_pictures: bool,
    pub has_been_queried: bool,
    cell: Option<Pixels>,
}

impl GraphicsSupportDetector {
    /// Records the terminal's answer to the name query (XTVERSION), such as `kitty(0.26.5)`.
    pub fn record_terminal_name(&mut self, name: &str) {
        let name = name.to_lowercase();
        self.is_trusted = PICTURE_CAPABLE_TERMINALS.iter().any(|trusted| name.starts_with(trusted));
    }

    pub fn record_cell_pixel_size(&mut self, cell: Pixels) {
        self.cell = Some(cell).filter(|cell| cell.width >= 2 && cell.height >= 2);
    }

    /// Returns the cell size in pixels, or `None` if it is unknown or pictures are unsupported.
    pub fn cell(&self) -> Option<Pixels> {
        self.cell.filter(|_| self.is_trusted || self.supports_pictures)
    }

    /// Returns the level of picture support. Only valid once the terminal has answered all queries.
    pub fn graphics(&self) -> Graphics {
        match self.cell() {
            Some(_) if self.is_trusted => Graphics::Trusted,
            Some(_) => Graphics::Untried,
            None => Graphics::Absent,
        }
    }
}
