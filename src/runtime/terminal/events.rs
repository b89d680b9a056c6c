//! Turns the bytes that the terminal sends into the app's events.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Terminal, query};
use crate::app::{Event, Input, PictureSupport};
use crate::runtime::environment::is_over_ssh;
use crate::runtime::input::{InputDecoder, MouseTracker, TerminalInput};

#[derive(Default)]
pub struct Incoming {
    decoder: InputDecoder,
    /// Input waits here until the app has had all earlier events, which can turn the mouse off.
    decoded: VecDeque<TerminalInput>,
    pub events: VecDeque<Event>,
    /// When to report an Esc that nothing has followed.
    pub hold_deadline: Option<Duration>,
    mouse: MouseTracker,
    reported_support: Option<PictureSupport>,
}

impl Terminal {
    /// Decodes `bytes` for [`Self::next_event`]. Replies to queries are recorded at once.
    /// Otherwise, shutdown would wait for a reply that is already queued behind a quit key.
    pub fn receive(&mut self, bytes: &[u8]) {
        let now = self.opened.elapsed();
        for input in self.incoming.decoder.feed(bytes) {
            if input == TerminalInput::DeviceAttributes {
                self.pacer.record_answer(now);
            }
            self.incoming.decoded.push_back(input);
        }
        let expects_answer = self.pacer.answer_deadline(now).is_some();
        let timeout = self.incoming.decoder.hold_time(expects_answer, is_over_ssh());
        self.incoming.hold_deadline = timeout.map(|timeout| now + timeout);
    }

    /// Reports the keys that the decoder holds, if their time has run out.
    pub fn release_held_keys(&mut self) {
        if self.incoming.hold_deadline.take_if(|due| *due <= self.opened.elapsed()).is_some() {
            self.incoming.decoded.extend(self.incoming.decoder.release_held_keys());
        }
    }

    pub fn next_event(&mut self, uses_mouse: bool) -> Option<Event> {
        while self.incoming.events.is_empty() {
            let input = self.incoming.decoded.pop_front()?;
            self.interpret(input, uses_mouse);
        }
        self.incoming.events.pop_front()
    }

    fn interpret(&mut self, input: TerminalInput, uses_mouse: bool) {
        let events = &mut self.incoming.events;
        match input {
            TerminalInput::Key(key) => events.push_back(Event::Input(Input::Key(key))),
            TerminalInput::Paste(text) => events.push_back(Event::Input(Input::Paste(text))),
            TerminalInput::Mouse(mouse) if uses_mouse => {
                let actions = self.incoming.mouse.actions_for_event(mouse, &self.frames.overlay);
                events.extend(actions.into_iter().map(Input::Action).map(Event::Input));
            }
            TerminalInput::BackgroundColor { is_light } => {
                events.push_back(Event::BackgroundDetected { is_light });
            }
            TerminalInput::CursorPosition(place) if query::shows_wide_blocks(place) => {
                events.push_back(Event::WideBlocksDetected);
                self.redraw_everything();
            }
            TerminalInput::TerminalName(name) => self.graphics.record_terminal_name(&name),
            TerminalInput::GraphicsSupported => self.graphics.accepted_graphics_query = true,
            TerminalInput::CellSize(cell) => {
                self.graphics.record_cell_pixel_size(cell);
                self.request_frame();
            }
            // This reply comes last, so the terminal has answered all that it can.
            TerminalInput::DeviceAttributes => {
                let support = self.graphics.support_level();
                if self.incoming.reported_support.replace(support) != Some(support) {
                    events.push_back(Event::PictureSupportDetected(support));
                }
                // Redo the layout, and draw the first frame without more delay.
                if !self.display.has_drawn() {
                    events.push_back(Event::Resize(self.display.window_size()));
                    self.frames.not_before = Duration::ZERO;
                }
            }
            TerminalInput::Mouse(_) | TerminalInput::CursorPosition(_) => {}
        }
    }
}
