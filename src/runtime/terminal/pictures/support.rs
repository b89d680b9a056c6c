//! Decides from the terminal's answers to queries whether it can show pictures.

use ratatui::layout::Size as Pixels;

use crate::app::PictureSupport;

/// The terminals known to show pictures correctly. Some others accept kitty's graphics protocol
/// too, but draw a picture wrongly once it has been moved.
const PICTURE_CAPABLE_TERMINALS: [&str; 3] = ["kitty", "konsole", "ghostty"];

#[derive(Default)]
pub struct GraphicsSupportDetector {
    is_known_capable: bool,
    /// Whether the terminal answered OK to the graphics query.
    pub accepted_graphics_query: bool,
    pub has_sent_graphics_query: bool,
    cell_size: Option<Pixels>,
}

impl GraphicsSupportDetector {
    /// Records the terminal's answer to the name query (XTVERSION), such as `kitty(0.26.5)`.
    pub fn record_terminal_name(&mut self, name: &str) {
        let name = name.to_lowercase();
        self.is_known_capable =
            PICTURE_CAPABLE_TERMINALS.iter().any(|trusted| name.starts_with(trusted));
    }

    pub fn record_cell_pixel_size(&mut self, cell: Pixels) {
        self.cell_size = Some(cell).filter(|cell| cell.width >= 2 && cell.height >= 2);
    }

    /// Returns the cell size in pixels, or `None` if it is unknown or pictures are unsupported.
    pub fn cell_size_if_supported(&self) -> Option<Pixels> {
        self.cell_size.filter(|_| self.is_known_capable || self.accepted_graphics_query)
    }

    /// Returns the level of picture support. Only valid once the terminal has answered all queries.
    pub fn support_level(&self) -> PictureSupport {
        match self.cell_size_if_supported() {
            Some(_) if self.is_known_capable => PictureSupport::Trusted,
            Some(_) => PictureSupport::NeedsOptIn,
            None => PictureSupport::Unsupported,
        }
    }
}
