//! The event loop, which owns the terminal, the clock and the threads. It feeds the app events from
//! a single channel, carries out the app's effects, and draws.

mod backend;
mod coach_thread;
pub mod environment;
mod input;
pub mod line_mode;
mod outbox;
mod pacing;
mod pictures;
mod query;
mod spills;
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

use crate::app::{App, Effect, Event, Input, Launch, Now, Start};
use crate::store::{Notice, Store};
use crate::theme::TileStyle;
use crate::widgets::Overlay;
use coach_thread::CoachThread;
use input::{Decoder, Pointer, Report};
use pacing::FramePacer;
use store_thread::StoreThread;
use terminal::{Display, MouseReports};

/// The minimum time between frames. Events that arrive faster are drawn in one frame.
const MIN_FRAME_INTERVAL: Duration = Duration::from_millis(12);
/// How long the first frame waits for the terminal to report its background colour.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_millis(18);
/// How long quitting or suspending may wait for the terminal's answers and for the disk.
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

/// Runs the game until it quits. Returns the notices that arrived too late to be displayed.
pub fn run(launch: Launch, start: Start, store: Store) -> io::Result<Vec<Notice>> {
    let (sender, inbox) = mpsc::channel();
    system::wait_for_foreground();
    // Catch signals before changing the terminal's modes, so that a signal cannot skip the cleanup.
    let signals = system::Signals::catch()?;
    terminal::restore_on_panic(sender.clone());
    let mut display = Display::open()?;
    display.ask(&query::startup_queries(&start.environment));
    system::read_input(sender.clone());
    let started = Instant::now();
    let (app, effects) = App::new(launch, start, display.window(), now(started));
    let first_frame =
        if app.cx.uses_terminal_background() { FIRST_ANSWER_TIMEOUT } else { Duration::ZERO };
    let mut runtime = Runtime {
        app,
        display,
        store: StoreThread::spawn(store, sender.clone()),
        coach: CoachThread::new(sender.clone()),
        inbox,
        sender: sender.clone(),
        decoder: Decoder::default(),
        reports: VecDeque::new(),
        input_deadline: None,
        is_over_ssh: environment::is_over_ssh(),
        pointer: Pointer::default(),
        pacing: FramePacer::default(),
        overlay: Overlay::default(),
        started,
        is_stale: true,
        next_frame: first_frame,
        frame_in_transit: None,
    };
    runtime.pacing.note_query(Duration::ZERO);
    if runtime.execute_effects(effects).is_continue() {
        signals.forward(sender);
        while runtime.run_event_loop_once().is_continue() {}
    }
    // The final save and the terminal's cleanup run concurrently and share one deadline.
    let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
    runtime.store.close();
    runtime.release_terminal(deadline);
    let notices = runtime.store.finish(deadline);
    if terminal::has_panicked() {
        Err(io::Error::other("stopped by an internal error"))
    } else {
        Ok(notices)
    }
}

fn now(started: Instant) -> Now {
    Now { uptime: started.elapsed(), wall: Timestamp::now() }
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
    decoder: Decoder,
    /// Decoded input that has not been handled yet.
    reports: VecDeque<Report>,
    /// When an unfinished escape sequence times out, measured from `started`.
    input_deadline: Option<Duration>,
    is_over_ssh: bool,
    pointer: Pointer,
    pacing: FramePacer,
    overlay: Overlay,
    started: Instant,
    /// Whether the app has had an event since the last frame.
    is_stale: bool,
    next_frame: Duration,
    /// The length in bytes of the frame being sent, and the time when drawing it began.
    frame_in_transit: Option<(usize, Duration)>,
}

impl Runtime {
    /// Runs one iteration of the event loop: waits for a message or deadline, handles it, and
    /// draws. An idle game blocks here with no timeout.
    fn run_event_loop_once(&mut self) -> ControlFlow<()> {
        let (frame, deadline) = (self.wants_frame().then(|| self.frame_due()), self.app.deadline());
        // Wake at once if output is pending. This is not a busy loop, since `Outbox::send` blocks
        // briefly.
        let sending = (!self.display.outbox.is_empty()).then_some(Duration::ZERO);
        let wakes = [frame, deadline, self.input_deadline, sending];
        let mut message = match wakes.into_iter().flatten().min() {
            Some(wake) => self.inbox.recv_timeout(wake.saturating_sub(self.started.elapsed())).ok(),
            None => Some(self.inbox.recv().unwrap_or(Message::Stop)),
        };
        // Time out a sequence only if the inbox is empty, since its remaining bytes could be
        // queued.
        if message.is_none()
            && self.input_deadline.take_if(|due| *due <= self.started.elapsed()).is_some()
        {
            self.reports.extend(self.decoder.flush_unfinished_sequence());
            self.handle_reports()?;
        }
        // Handle all queued messages before drawing, with a time limit so that a flood of input
        // cannot freeze the screen.
        let draw_by = Instant::now() + 4 * MIN_FRAME_INTERVAL;
        while let Some(next) = message {
            self.receive(next)?;
            message = (Instant::now() < draw_by).then(|| self.inbox.try_recv().ok()).flatten();
        }
        // Check the earlier deadline too, since an event may have postponed it just as it expired.
        let due = [deadline, self.app.deadline()].into_iter().flatten().min();
        if due.is_some_and(|due| due <= self.started.elapsed()) {
            self.update(Event::Tick)?;
        }
        self.draw_if_due()?;
        self.send_output()
    }

    fn receive(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Event(event) => self.update(event),
            Message::Bytes(bytes) => {
                self.decode(&bytes);
                self.handle_reports()
            }
            Message::Resized => self.resize(),
            Message::Suspend => {
                self.suspend();
                Continue(())
            }
            Message::Continued if self.display.take_over().is_ok() => self.redraw(),
            Message::Continued | Message::Stop => self.update(Event::Stop),
        }
    }

    /// Decodes `bytes` and queues the reports. Pacing is told of answers immediately, so that an
    /// answer queued behind a quit key is not waited for again.
    fn decode(&mut self, bytes: &[u8]) {
        let now = self.started.elapsed();
        for report in self.decoder.feed(bytes) {
            if report == Report::CaughtUp {
                self.pacing.note_answer(now);
            }
            self.reports.push_back(report);
        }
        let expects_answer = self.pacing.answer_deadline(now).is_some();
        let timeout = self.decoder.timeout(expects_answer, self.is_over_ssh);
        self.input_deadline = timeout.map(|timeout| now + timeout);
    }

    fn handle_reports(&mut self) -> ControlFlow<()> {
        while let Some(report) = self.reports.pop_front() {
            match report {
                Report::Key(key) => self.update(Event::Input(Input::Key(key)))?,
                Report::Paste(text) => self.update(Event::Input(Input::Paste(text)))?,
                Report::Mouse(mouse) if self.app.cx.settings.mouse => {
                    let inputs = self.pointer.read(mouse, &self.overlay);
                    inputs
                        .into_iter()
                        .map(Input::Action)
                        .try_for_each(|input| self.update(Event::Input(input)))?;
                }
                Report::Background { is_light } => self.update(Event::Background { is_light })?,
                Report::Cursor(place) if query::shows_wide_blocks(place) => {
                    self.update(Event::WideBlocks)?;
                    self.redraw()?;
                }
                Report::Name(name) => self.display.support.record_terminal_name(&name),
                Report::GraphicsOk => self.display.support.supports_pictures = true,
                Report::CellSize(cell) => {
                    self.display.support.record_cell_pixel_size(cell);
                    self.is_stale = true;
                }
                Report::CaughtUp => self.on_all_queries_answered()?,
                Report::Mouse(_) | Report::Cursor(_) => {}
            }
        }
        Continue(())
    }

    /// Applies the detected graphics support, once the terminal has answered all earlier queries.
    fn on_all_queries_answered(&mut self) -> ControlFlow<()> {
        let graphics = self.display.support.graphics();
        if graphics != self.app.cx.environment.graphics {
            self.update(Event::Graphics(graphics))?;
        }
        if self.display.has_drawn() {
            return Continue(());
        }
        // Nothing has been drawn yet, so redo the layout and draw the first frame without more
        // delay.
        self.next_frame = Duration::ZERO;
        self.update(Event::Resize(self.display.window()))
    }

    fn ask(&mut self, queries: &[&str]) {
        self.display.ask(queries);
        self.pacing.note_query(self.started.elapsed());
    }

    /// Sends the graphics query once, and only if the player has chosen picture tiles. The query
    /// detects support in terminals that are not recognised by name.
    fn ask_about_graphics_if_chosen(&mut self) {
        let is_chosen = self.app.cx.settings.tiles == Some(TileStyle::Pictures);
        if is_chosen && !std::mem::replace(&mut self.display.support.has_been_queried, true) {
            self.ask(&[query::GRAPHICS]);
            // Redraw everything, since some terminals print the query as text.
            self.display.invalidate();
        }
    }

    fn update(&mut self, event: Event) -> ControlFlow<()> {
        self.is_stale = true;
        let effects = self.app.update(event, now(self.started));
        self.execute_effects(effects)
    }

    fn execute_effects(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Store(request) => self.store.send(request),
                Effect::Coach(job) => self.coach.start(job),
                Effect::CancelCoach => self.coach.cancel(),
                Effect::Bell => self.display.ring(),
                Effect::Copy(text) => self.display.copy(&text),
                Effect::Redraw => self.redraw()?,
                Effect::Suspend => self.suspend(),
                Effect::Quit => return Break(()),
            }
        }
        Continue(())
    }

    fn redraw(&mut self) -> ControlFlow<()> {
        self.display.invalidate();
        self.resize()
    }

    fn resize(&mut self) -> ControlFlow<()> {
        self.display.resize();
        // A resize may come from a change of font, so query the cell size again.
        if self.display.support.cell().is_some() {
            self.ask(&[query::CELL_SIZE]);
        }
        self.update(Event::Resize(self.display.window()))
    }

    fn suspend(&mut self) {
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        self.release_terminal(deadline);
        // Let the store finish, since a suspended process that holds the lock would block other
        // windows.
        self.store.wait_until_idle(deadline);
        system::suspend();
    }

    /// Flushes output and restores the terminal. Waits for outstanding answers first, since the
    /// shell would otherwise receive them as typed input.
    fn release_terminal(&mut self, deadline: Instant) {
        let outbox = &mut self.display.outbox;
        while !outbox.is_empty() && Instant::now() < deadline && outbox.send().is_ok() {}
        let mut deferred = Vec::new();
        while let Some(due) = self.pacing.answer_deadline(self.started.elapsed())
            && let Some(wait) =
                deadline.min(self.started + due).checked_duration_since(Instant::now())
            && system::is_terminal_open()
        {
            match self.inbox.recv_timeout(wait) {
                Ok(Message::Bytes(bytes)) => self.decode(&bytes),
                other => deferred.extend(other),
            }
        }
        for message in deferred {
            let _ = self.sender.send(message);
        }
        // If the terminal is still behind, drop pending output so that the restore codes arrive
        // promptly.
        if Instant::now() >= deadline || !self.display.outbox.is_empty() {
            self.display.outbox.discard();
        }
        terminal::restore();
    }

    /// Returns whether a new frame is needed and can be sent. The old screen stays while the app
    /// waits for a file, since a blank frame in between would flicker.
    fn wants_frame(&self) -> bool {
        let can_draw = terminal::is_in_full_screen_mode() && self.display.outbox.is_empty();
        self.is_stale && !self.app.is_waiting() && can_draw
    }

    /// Returns the mouse reports to enable. Buttons are reported during play even with the mouse
    /// off, since a terminal may otherwise send the wheel as arrow keys, which would make moves.
    fn desired_mouse_reporting(&self) -> MouseReports {
        if self.app.cx.settings.mouse {
            MouseReports::Drags
        } else if self.app.accepts_moves() {
            MouseReports::Buttons
        } else {
            MouseReports::Off
        }
    }

    fn frame_due(&self) -> Duration {
        self.next_frame.max(self.pacing.earliest_next_frame_time(self.started.elapsed()))
    }

    fn draw_if_due(&mut self) -> ControlFlow<()> {
        let began = self.started.elapsed();
        if !self.wants_frame() || began < self.frame_due() {
            return Continue(());
        }
        self.ask_about_graphics_if_chosen();
        self.display.set_mouse(self.desired_mouse_reporting());
        let Ok(overlay) = self.display.draw(|frame| self.app.render(frame)) else {
            return Break(());
        };
        (self.overlay, self.is_stale) = (overlay, false);
        self.frame_in_transit = self.display.queue_frame().map(|bytes| (bytes, began));
        Continue(())
    }

    fn send_output(&mut self) -> ControlFlow<()> {
        if self.display.outbox.send().is_err() {
            return Break(());
        }
        let is_sent = self.display.outbox.is_empty();
        if let Some((bytes, began)) = self.frame_in_transit.take_if(|_| is_sent) {
            // If sending was slow, pause for as long again (at most a second) to let the link catch
            // up.
            let took = self.started.elapsed().saturating_sub(began);
            self.next_frame =
                began + MIN_FRAME_INTERVAL.max(2 * took).min(took + Duration::from_secs(1));
            self.pacing.note_frame(bytes, began);
            if self.pacing.should_send_latency_query() {
                self.ask(&[]);
            }
        }
        Continue(())
    }
}
