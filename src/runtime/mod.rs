//! The event loop, which owns the terminal, the clock and the threads. It feeds the app events from
//! a single channel, carries out the app's effects, and draws.

mod backend;
mod block_overflow;
mod coach_thread;
pub mod environment;
mod input;
pub mod line_mode;
mod output_queue;
mod pacing;
mod pictures;
mod query;
mod store_thread;
mod system;
mod terminal;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::app::{App, CurrentTime, Effect, Event, Input, Launch, StartupData};
use crate::store::{Notice, Store};
use crate::theme::TileStyle;
use crate::widgets::Overlay;
use coach_thread::CoachThread;
use input::{InputDecoder, MouseTracker, TerminalInput};
use pacing::FramePacer;
use store_thread::StoreThread;
use terminal::{Display, MouseReporting};

/// The minimum time between frames. Events that arrive faster are drawn in one frame.
const MIN_FRAME_INTERVAL: Duration = Duration::from_millis(12);
/// How long the first frame waits for the terminal to report its background colour.
const BACKGROUND_QUERY_TIMEOUT: Duration = Duration::from_millis(18);
/// How long quitting or suspending may wait for saves and for the terminal's replies to queries.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(1500);

/// Everything that can wake the main thread.
#[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
enum Message {
    Event(Event),
    Bytes(Vec<u8>),
    Resized,
    Suspend,
    Continued,
    /// The game must quit because of a signal, a closed window, or a panic on another thread.
    Stop,
}

/// Runs the game until it quits. Returns any warnings from the final save, for the caller to print.
pub fn run(launch: Launch, start: StartupData, store: Store) -> io::Result<Vec<Notice>> {
    let (sender, inbox) = mpsc::channel();
    system::wait_for_foreground();
    // Catch signals before changing the terminal's modes, so that a signal cannot skip the cleanup.
    let signals = system::Signals::catch()?;
    terminal::install_panic_hook(sender.clone());
    let mut display = Display::open()?;
    display.send_queries(&query::startup_queries(&start.environment));
    system::spawn_input_reader(sender.clone());
    let started = Instant::now();
    let (app, effects) = App::new(launch, start, display.window_size(), read_clocks(started));
    let first_frame_time = if app.cx.prefs.uses_terminal_background() {
        BACKGROUND_QUERY_TIMEOUT
    } else {
        Duration::ZERO
    };
    let mut runtime = Runtime {
        app,
        display,
        store: StoreThread::spawn(store, sender.clone()),
        coach: CoachThread::new(sender.clone()),
        inbox,
        sender: sender.clone(),
        decoder: InputDecoder::default(),
        pending_input: VecDeque::new(),
        sequence_deadline: None,
        is_over_ssh: environment::is_over_ssh(),
        mouse_tracker: MouseTracker::default(),
        pacer: FramePacer::default(),
        overlay: Overlay::default(),
        started,
        needs_redraw: true,
        earliest_frame_time: first_frame_time,
        frame_in_transit: None,
    };
    runtime.pacer.record_query_sent(Duration::ZERO);
    if runtime.execute_effects(effects).is_continue() {
        signals.spawn_forwarder(sender);
        while runtime.run_event_loop_once().is_continue() {}
    }
    // The final save and the terminal's cleanup run concurrently and share one deadline.
    let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
    runtime.store.begin_shutdown();
    runtime.release_terminal(deadline);
    let notices = runtime.store.finish_shutdown(deadline);
    if terminal::has_panicked() {
        Err(io::Error::other("stopped by an internal error"))
    } else {
        Ok(notices)
    }
}

fn read_clocks(started: Instant) -> CurrentTime {
    CurrentTime { uptime: started.elapsed(), wall_clock: Timestamp::now() }
}

/// The event loop's state. Field order matters: when a panic unwinds, dropping `display` restores
/// the terminal, and dropping `store` then saves the round.
struct Runtime {
    app: App,
    display: Display,
    store: StoreThread,
    coach: CoachThread,
    inbox: Receiver<Message>,
    sender: Sender<Message>,
    decoder: InputDecoder,
    /// Decoded input that has not been handled yet.
    pending_input: VecDeque<TerminalInput>,
    /// When an unfinished escape sequence times out, measured from `started`.
    sequence_deadline: Option<Duration>,
    is_over_ssh: bool,
    mouse_tracker: MouseTracker,
    pacer: FramePacer,
    overlay: Overlay,
    started: Instant,
    /// Whether the app has had an event since the last frame.
    needs_redraw: bool,
    earliest_frame_time: Duration,
    /// The length in bytes of the frame being sent, and the time when drawing it began.
    frame_in_transit: Option<(usize, Duration)>,
}

impl Runtime {
    /// Runs one iteration of the event loop: waits for a message or deadline, handles it, and
    /// draws. An idle game blocks here with no timeout.
    fn run_event_loop_once(&mut self) -> ControlFlow<()> {
        let (frame, deadline) =
            (self.should_draw_frame().then(|| self.next_frame_time()), self.app.next_tick_time());
        // Wake at once if output is pending. This is not a busy loop, since `write_pending` blocks
        // briefly.
        let sending = (!self.display.output_queue.is_empty()).then_some(Duration::ZERO);
        let wake_times = [frame, deadline, self.sequence_deadline, sending];
        let mut message = match wake_times.into_iter().flatten().min() {
            Some(wake) => self.inbox.recv_timeout(wake.saturating_sub(self.started.elapsed())).ok(),
            None => Some(self.inbox.recv().unwrap_or(Message::Stop)),
        };
        // Give up on an unfinished escape sequence only if no message is waiting, since a waiting
        // message could hold the rest of the sequence.
        if message.is_none()
            && self.sequence_deadline.take_if(|due| *due <= self.started.elapsed()).is_some()
        {
            self.pending_input.extend(self.decoder.flush_unfinished_sequence());
            self.handle_pending_input()?;
        }
        // Handle all queued messages before drawing, with a time limit so that a flood of input
        // cannot freeze the screen.
        let draw_by = Instant::now() + 4 * MIN_FRAME_INTERVAL;
        while let Some(next) = message {
            self.handle_message(next)?;
            message = (Instant::now() < draw_by).then(|| self.inbox.try_recv().ok()).flatten();
        }
        // Also check `deadline`, the tick time from before these messages were handled. One of them
        // may have postponed a tick that was already due.
        let due = [deadline, self.app.next_tick_time()].into_iter().flatten().min();
        if due.is_some_and(|due| due <= self.started.elapsed()) {
            self.update_app(Event::Tick)?;
        }
        self.draw_if_due()?;
        self.send_output()
    }

    fn handle_message(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Event(event) => self.update_app(event),
            Message::Bytes(bytes) => {
                self.decode_and_queue_input(&bytes);
                self.handle_pending_input()
            }
            Message::Resized => self.handle_resize(),
            Message::Suspend => {
                self.suspend();
                Continue(())
            }
            Message::Continued if self.display.enter_full_screen().is_ok() => {
                self.force_full_redraw()
            }
            Message::Continued | Message::Stop => self.update_app(Event::Stop),
        }
    }

    /// Decodes `bytes` and queues the input. The terminal's replies to queries are recorded at
    /// once. Otherwise, shutdown would wait for a reply that is already queued behind a quit key.
    fn decode_and_queue_input(&mut self, bytes: &[u8]) {
        let now = self.started.elapsed();
        for input in self.decoder.feed(bytes) {
            if input == TerminalInput::DeviceAttributes {
                self.pacer.record_answer(now);
            }
            self.pending_input.push_back(input);
        }
        let expects_answer = self.pacer.answer_deadline(now).is_some();
        let timeout = self.decoder.sequence_timeout(expects_answer, self.is_over_ssh);
        self.sequence_deadline = timeout.map(|timeout| now + timeout);
    }

    fn handle_pending_input(&mut self) -> ControlFlow<()> {
        while let Some(decoded) = self.pending_input.pop_front() {
            match decoded {
                TerminalInput::Key(key) => self.update_app(Event::Input(Input::Key(key)))?,
                TerminalInput::Paste(text) => self.update_app(Event::Input(Input::Paste(text)))?,
                TerminalInput::Mouse(mouse) if self.app.cx.prefs.settings().mouse => {
                    let inputs = self.mouse_tracker.actions_for_event(mouse, &self.overlay);
                    inputs
                        .into_iter()
                        .map(Input::Action)
                        .try_for_each(|input| self.update_app(Event::Input(input)))?;
                }
                TerminalInput::BackgroundColor { is_light } => {
                    self.update_app(Event::BackgroundDetected { is_light })?
                }
                TerminalInput::CursorPosition(place) if query::shows_wide_blocks(place) => {
                    self.update_app(Event::WideBlocksDetected)?;
                    self.force_full_redraw()?;
                }
                TerminalInput::TerminalName(name) => {
                    self.display.graphics_detector.record_terminal_name(&name)
                }
                TerminalInput::GraphicsSupported => {
                    self.display.graphics_detector.accepted_graphics_query = true
                }
                TerminalInput::CellSize(cell) => {
                    self.display.graphics_detector.record_cell_pixel_size(cell);
                    self.needs_redraw = true;
                }
                TerminalInput::DeviceAttributes => self.on_all_queries_answered()?,
                TerminalInput::Mouse(_) | TerminalInput::CursorPosition(_) => {}
            }
        }
        Continue(())
    }

    /// Applies the detected graphics support, once the terminal has answered all earlier queries.
    fn on_all_queries_answered(&mut self) -> ControlFlow<()> {
        let graphics = self.display.graphics_detector.support_level();
        if graphics != self.app.cx.prefs.environment().picture_support {
            self.update_app(Event::PictureSupportDetected(graphics))?;
        }
        if self.display.has_drawn() {
            return Continue(());
        }
        // Nothing has been drawn yet, so redo the layout and draw the first frame without more
        // delay.
        self.earliest_frame_time = Duration::ZERO;
        self.update_app(Event::Resize(self.display.window_size()))
    }

    fn send_queries(&mut self, queries: &[&str]) {
        self.display.send_queries(queries);
        self.pacer.record_query_sent(self.started.elapsed());
    }

    /// Asks the terminal whether it can show images, but only once, and only if the player has
    /// chosen picture tiles. This detects support in terminals that are not recognised by name.
    fn query_graphics_if_chosen(&mut self) {
        let is_chosen = self.app.cx.prefs.settings().tiles == Some(TileStyle::Pictures);
        if is_chosen
            && !std::mem::replace(&mut self.display.graphics_detector.has_sent_graphics_query, true)
        {
            self.send_queries(&[query::GRAPHICS_SUPPORT]);
            // Redraw everything, since some terminals print the query as text.
            self.display.invalidate();
        }
    }

    fn update_app(&mut self, event: Event) -> ControlFlow<()> {
        self.needs_redraw = true;
        let effects = self.app.update(event, read_clocks(self.started));
        self.execute_effects(effects)
    }

    fn execute_effects(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Store(request) => self.store.send(request),
                Effect::Coach(job) => self.coach.start(job),
                Effect::CancelCoach => self.coach.cancel(),
                Effect::Bell => self.display.ring_bell(),
                Effect::CopyToClipboard(text) => self.display.copy_to_clipboard(&text),
                Effect::Redraw => self.force_full_redraw()?,
                Effect::Suspend => self.suspend(),
                Effect::Quit => return Break(()),
            }
        }
        Continue(())
    }

    fn force_full_redraw(&mut self) -> ControlFlow<()> {
        self.display.invalidate();
        self.handle_resize()
    }

    fn handle_resize(&mut self) -> ControlFlow<()> {
        self.display.resize();
        // A resize may come from a change of font, so query the cell size again.
        if self.display.graphics_detector.cell_size_if_supported().is_some() {
            self.send_queries(&[query::CELL_SIZE]);
        }
        self.update_app(Event::Resize(self.display.window_size()))
    }

    fn suspend(&mut self) {
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        self.release_terminal(deadline);
        // Let saving finish first. A process suspended while it holds the file lock would block
        // other running instances of the game.
        self.store.wait_until_idle(deadline);
        system::suspend();
    }

    /// Flushes output and restores the terminal. First waits for the terminal to reply to any
    /// pending queries, since the shell would otherwise receive the replies as typed input.
    fn release_terminal(&mut self, deadline: Instant) {
        let queue = &mut self.display.output_queue;
        while !queue.is_empty() && Instant::now() < deadline && queue.write_pending().is_ok() {}
        let mut deferred = Vec::new();
        while let Some(due) = self.pacer.answer_deadline(self.started.elapsed())
            && let Some(wait) =
                deadline.min(self.started + due).checked_duration_since(Instant::now())
            && system::is_terminal_open()
        {
            match self.inbox.recv_timeout(wait) {
                Ok(Message::Bytes(bytes)) => self.decode_and_queue_input(&bytes),
                other => deferred.extend(other),
            }
        }
        for message in deferred {
            let _ = self.sender.send(message);
        }
        // If the terminal has not caught up with the output, drop the rest, so that the escape
        // sequences that restore the terminal arrive promptly.
        if Instant::now() >= deadline || !self.display.output_queue.is_empty() {
            self.display.output_queue.discard_pending();
        }
        terminal::restore();
    }

    /// Returns whether a new frame is needed and can be sent. The old screen stays while the app
    /// waits for a file, since a blank frame in between would flicker.
    fn should_draw_frame(&self) -> bool {
        let can_draw = terminal::is_in_full_screen_mode() && self.display.output_queue.is_empty();
        self.needs_redraw && !self.app.is_loading_next_screen() && can_draw
    }

    /// Returns which mouse events the terminal should report. During play, button events are
    /// requested even if the mouse setting is off. Otherwise, some terminals would send the scroll
    /// wheel as arrow keys, which would move the tiles.
    fn desired_mouse_reporting(&self) -> MouseReporting {
        if self.app.cx.prefs.settings().mouse {
            MouseReporting::Drags
        } else if self.app.accepts_moves() {
            MouseReporting::Buttons
        } else {
            MouseReporting::Off
        }
    }

    fn next_frame_time(&self) -> Duration {
        self.earliest_frame_time.max(self.pacer.earliest_next_frame_time(self.started.elapsed()))
    }

    fn draw_if_due(&mut self) -> ControlFlow<()> {
        let began = self.started.elapsed();
        if !self.should_draw_frame() || began < self.next_frame_time() {
            return Continue(());
        }
        self.query_graphics_if_chosen();
        self.display.set_mouse_reporting(self.desired_mouse_reporting());
        let Ok(overlay) = self.display.draw(|frame| self.app.render(frame)) else {
            return Break(());
        };
        (self.overlay, self.needs_redraw) = (overlay, false);
        self.frame_in_transit = self.display.queue_frame().map(|bytes| (bytes, began));
        Continue(())
    }

    fn send_output(&mut self) -> ControlFlow<()> {
        if self.display.output_queue.write_pending().is_err() {
            return Break(());
        }
        let is_sent = self.display.output_queue.is_empty();
        if let Some((bytes, began)) = self.frame_in_transit.take_if(|_| is_sent) {
            // If the frame was slow to send, wait as long again (at most a second) before the next
            // frame, so that the connection can catch up.
            let took = self.started.elapsed().saturating_sub(began);
            self.earliest_frame_time =
                began + MIN_FRAME_INTERVAL.max(2 * took).min(took + Duration::from_secs(1));
            self.pacer.record_frame_sent(bytes, began);
            if self.pacer.should_send_latency_query() {
                self.send_queries(&[]);
            }
        }
        Continue(())
    }
}
