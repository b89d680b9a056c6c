//! The event loop: the loop of `examples/minimal.rs`, with threads. It waits for a message, updates
//! the app, carries out the app's effects, and draws.

mod clipboard;
mod coach_thread;
pub mod environment;
mod input;
pub mod line_mode;
mod store_thread;
mod system;
mod terminal;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::app::{App, CurrentTime, Effect, Event, Launch, StartupData};
use crate::store::{Notice, Store};
use crate::theme::TileStyle;
use coach_thread::CoachThread;
use store_thread::StoreThread;
use terminal::Terminal;
use terminal::modes::{self, MouseReporting};

/// How long messages are handled without drawing, so that a flood cannot freeze the screen.
const MAX_BATCH_TIME: Duration = Duration::from_millis(48);
/// How long quitting or suspending may wait for saves and for the terminal's replies to queries.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(1500);

/// Everything that can wake the main thread.
#[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
enum Message {
    Event(Event),
    Bytes(Vec<u8>),
    TimedOut,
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
    modes::install_panic_hook(sender.clone());
    let mut terminal = Terminal::open(&start.environment)?;
    system::spawn_input_reader(sender.clone());
    let started = Instant::now();
    let (app, effects) = App::new(launch, start, terminal.size(), read_clocks(started));
    if app.cx.prefs.uses_terminal_background() {
        terminal.wait_for_background_color();
    }
    let store = StoreThread::spawn(store, sender.clone());
    let coach = CoachThread::new(sender.clone());
    let mut runtime = Runtime { app, terminal, store, coach, inbox, sender, started };
    if runtime.carry_out(effects).is_continue() {
        signals.spawn_forwarder(runtime.sender.clone());
        while runtime.turn().is_continue() {}
    }
    // The final save and the terminal's cleanup run concurrently and share one deadline.
    let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
    runtime.store.begin_shutdown();
    runtime.terminal.release(&runtime.inbox, deadline);
    let notices = runtime.store.finish_shutdown(deadline);
    if modes::has_panicked() {
        return Err(io::Error::other("stopped by an internal error"));
    }
    Ok(notices)
}

fn read_clocks(started: Instant) -> CurrentTime {
    CurrentTime { uptime: started.elapsed(), wall_clock: Timestamp::now() }
}

/// The event loop's state. Field order matters: when a panic unwinds, dropping `terminal` restores
/// the terminal, and dropping `store` then saves the round.
struct Runtime {
    app: App,
    terminal: Terminal,
    store: StoreThread,
    coach: CoachThread,
    inbox: Receiver<Message>,
    sender: Sender<Message>,
    started: Instant,
}

impl Runtime {
    /// One turn of the loop.
    fn turn(&mut self) -> ControlFlow<()> {
        let tick_time = self.app.next_tick_time();
        let mut message = Some(self.wait(tick_time));
        let draw_by = Instant::now() + MAX_BATCH_TIME;
        while let Some(next) = message {
            self.handle(next)?;
            message = if Instant::now() < draw_by { self.inbox.try_recv().ok() } else { None };
        }
        // The earlier tick time counts too, since a message may postpone a tick that was due.
        let tick_times = [tick_time, self.app.next_tick_time()];
        if tick_times.into_iter().flatten().any(|due| due <= self.started.elapsed()) {
            self.handle(Message::Event(Event::Tick))?;
        }
        if self.draw().is_ok() { Continue(()) } else { Break(()) }
    }

    /// Waits for a message, a tick or the terminal's next task. An idle game has no timeout.
    fn wait(&self, tick_time: Option<Duration>) -> Message {
        let tick = tick_time.map(|due| due.saturating_sub(self.started.elapsed()));
        let terminal = self.terminal.timeout(!self.app.is_loading_next_screen());
        match tick.into_iter().chain(terminal).min() {
            Some(timeout) => self.inbox.recv_timeout(timeout).unwrap_or(Message::TimedOut),
            None => self.inbox.recv().unwrap_or(Message::Stop),
        }
    }

    fn handle(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Event(event) => self.update(event)?,
            Message::Bytes(bytes) => self.terminal.receive(&bytes),
            // Only now, since a waiting message could have held the rest of the sequence.
            Message::TimedOut => self.terminal.release_held_keys(),
            Message::Resized => self.terminal.resize(),
            Message::Suspend => self.suspend(),
            Message::Continued if self.terminal.enter_full_screen().is_ok() => {
                self.terminal.redraw_everything();
            }
            Message::Continued | Message::Stop => self.update(Event::Stop)?,
        }
        while let Some(event) = self.terminal.next_event(self.app.cx.prefs.settings().mouse) {
            self.update(event)?;
        }
        Continue(())
    }

    fn update(&mut self, event: Event) -> ControlFlow<()> {
        let effects = self.app.update(event, read_clocks(self.started));
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        self.terminal.request_frame();
        for effect in effects {
            match effect {
                Effect::Store(request) => self.store.send(request),
                Effect::Coach(job) => self.coach.start(job),
                Effect::CancelCoach => self.coach.cancel(),
                Effect::Bell => self.terminal.ring_bell(),
                Effect::CopyToClipboard(text) => {
                    self.terminal.copy_to_clipboard(&text);
                    clipboard::copy_in_background(text, self.sender.clone());
                }
                // This loop passes on all input as soon as it is read.
                Effect::DropTypedAhead => {}
                Effect::Redraw => self.terminal.redraw_everything(),
                Effect::Suspend => self.suspend(),
                Effect::Quit => return Break(()),
            }
        }
        Continue(())
    }

    fn draw(&mut self) -> io::Result<()> {
        // The old screen stays while the app waits for a file, since a blank frame would flicker.
        if !self.app.is_loading_next_screen() {
            let settings = self.app.cx.prefs.settings();
            let uses_mouse = settings.mouse && !self.app.screen.allows_text_selection();
            let mouse = MouseReporting::choose(uses_mouse, self.app.accepts_moves());
            let wants_pictures = settings.tiles == Some(TileStyle::Pictures);
            self.terminal.draw_if_due(mouse, wants_pictures, |frame| self.app.render(frame))?;
        }
        self.terminal.send_output()
    }

    fn suspend(&mut self) {
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        for deferred in self.terminal.release(&self.inbox, deadline) {
            let _ = self.sender.send(deferred);
        }
        // Let saving finish: a process suspended with the file lock would block other windows.
        self.store.wait_until_idle(deadline);
        system::suspend();
    }
}
