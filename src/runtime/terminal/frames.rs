//! Decides when to draw a frame, and sends it.

use std::io;
use std::time::Duration;

use ratatui::Frame;

use super::modes::{self, MouseReporting};
use super::{Terminal, query};
use crate::widgets::Overlay;

/// The minimum time between frames. Events that arrive faster are drawn in one frame.
const MIN_FRAME_INTERVAL: Duration = Duration::from_millis(12);
/// How long the first frame waits for the terminal to report its background colour.
const BACKGROUND_QUERY_TIMEOUT: Duration = Duration::from_millis(18);

#[derive(Default)]
pub struct Frames {
    is_requested: bool,
    pub not_before: Duration,
    /// The length in bytes of the frame being sent, and the time when drawing it began.
    in_transit: Option<(usize, Duration)>,
    /// The last frame's overlay, which says what a click lands on.
    pub overlay: Overlay,
    pub mouse_reporting: MouseReporting,
}

impl Terminal {
    pub fn request_frame(&mut self) {
        self.frames.is_requested = true;
    }

    /// Briefly holds back the first frame, whose colours depend on the terminal's background.
    pub fn wait_for_background_color(&mut self) {
        self.frames.not_before = BACKGROUND_QUERY_TIMEOUT;
    }

    /// Returns when to draw, or `None` if no frame is requested or none can be sent yet.
    pub(super) fn next_frame_time(&self) -> Option<Duration> {
        let can_send = modes::is_in_full_screen_mode() && self.output.is_empty();
        let paced = self.pacer.earliest_next_frame_time(self.opened.elapsed());
        (self.frames.is_requested && can_send).then_some(paced.max(self.frames.not_before))
    }

    /// Calls `render` and queues the frame, if one is due.
    pub fn draw_if_due(
        &mut self,
        mouse: MouseReporting,
        wants_pictures: bool,
        render: impl FnOnce(&mut Frame) -> Overlay,
    ) -> io::Result<()> {
        let began = self.opened.elapsed();
        if self.next_frame_time().is_none_or(|due| began < due) {
            return Ok(());
        }
        // Ask once, in case a terminal that is not recognised by name can show pictures.
        if wants_pictures && !std::mem::replace(&mut self.graphics.has_sent_graphics_query, true) {
            self.send_queries(&[query::GRAPHICS_SUPPORT]);
            // Redraw everything, since some terminals print the query as text.
            self.display.invalidate();
        }
        let codes = self.frames.mouse_reporting.switch_to(mouse);
        let cell_pixels = self.graphics.cell_size_if_supported();
        let (overlay, bytes) = self.display.draw(&codes, cell_pixels, render)?;
        (self.frames.overlay, self.frames.is_requested) = (overlay, false);
        if let Some(bytes) = bytes {
            self.output.push(&bytes);
            self.frames.in_transit = Some((bytes.len(), began));
        }
        Ok(())
    }

    /// Sends as much output as the terminal will take now. Fails only if the terminal has closed.
    pub fn send_output(&mut self) -> io::Result<()> {
        self.output.write_pending()?;
        if let Some((bytes, began)) = self.frames.in_transit.take_if(|_| self.output.is_empty()) {
            // If the frame was slow to send, wait as long again (at most a second) before the next
            // frame, so that the connection can catch up.
            let took = self.opened.elapsed().saturating_sub(began);
            self.frames.not_before =
                began + MIN_FRAME_INTERVAL.max(2 * took).min(took + Duration::from_secs(1));
            self.pacer.record_frame_sent(bytes, began);
            if self.pacer.should_send_latency_query() {
                self.send_queries(&[]);
            }
        }
        Ok(())
    }
}
