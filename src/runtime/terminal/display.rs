//! Turns what the app draws into the bytes of a frame: the cells that changed, and the pictures.

use std::io;

use ratatui::Frame;
use ratatui::layout::Size;

use super::backend::FrameBackend;
use super::block_overflow::BlockOverflowTracker;
use super::pictures::PictureRenderer;
use crate::widgets::Overlay;

/// The largest window size used, since a terminal may report any size and every cell costs memory.
const MAX_WINDOW_SIZE: Size = Size::new(1000, 500);

pub struct Display {
    terminal: ratatui::Terminal<FrameBackend>,
    block_overflow: BlockOverflowTracker,
    pictures: PictureRenderer,
}

impl Display {
    pub fn new() -> io::Result<Self> {
        let terminal = ratatui::Terminal::new(FrameBackend::new(measure_window()))?;
        Ok(Self { terminal, block_overflow: Default::default(), pictures: Default::default() })
    }

    pub fn window_size(&self) -> Size {
        self.terminal.backend().size
    }

    /// Makes the next frame send everything again, the pictures too.
    pub fn invalidate(&mut self) {
        self.resize();
        self.pictures = PictureRenderer::default();
    }

    /// Measures the window, and makes the next frame clear it and draw everything.
    pub fn resize(&mut self) {
        let size = measure_window();
        self.terminal.backend_mut().size = size;
        // In ratatui, resizing clears the screen and forces a full redraw, even at the same size.
        let _ = self.terminal.resize(size.into());
        self.block_overflow = BlockOverflowTracker::default();
        self.pictures.forget_placements();
    }

    /// Renders a frame, after any `codes`. Returns its overlay and its bytes, or no bytes if it
    /// changes nothing. Pictures are drawn only if the size of a cell is given.
    pub fn draw(
        &mut self,
        codes: &[u8],
        cell_pixels: Option<Size>,
        render: impl FnOnce(&mut Frame) -> Overlay,
    ) -> io::Result<(Overlay, Option<Vec<u8>>)> {
        self.terminal.backend_mut().frame_bytes_mut().extend(codes);
        let mut overlay = Overlay::default();
        let buffer = self.terminal.draw(|frame| overlay = render(frame))?.buffer;
        let to_redraw = self.block_overflow.cells_needing_redraw(buffer);
        let backend = self.terminal.backend_mut();
        backend.redraw_unwritten_cells(to_redraw)?;
        if let Some(cell) = cell_pixels {
            self.pictures.write_scene_updates(&overlay.scenes, cell, backend.frame_bytes_mut())?;
        }
        Ok((overlay, backend.take_frame()))
    }

    pub fn has_drawn(&mut self) -> bool {
        self.terminal.get_frame().count() > 0
    }
}

fn measure_window() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or((80, 24));
    Size::new(columns.min(MAX_WINDOW_SIZE.width), rows.min(MAX_WINDOW_SIZE.height))
}
