//! The one place that touches the terminal, the clock and threads. It feeds the app events from a
//! single channel, carries out its effects, and draws.

mod backend;
mod coach_thread;
pub mod environment;
mod input;
mod pointer;
mod store_thread;
mod system;
mod terminal;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::MouseEvent;
use jiff::Timestamp;

use crate::app::{App, Effect, Event, Launch, Now, Start};
use crate::controls::Clicks;
use crate::store::Notice;
use crate::store::Store;
use coach_thread::CoachThread;
use pointer::Pointer;
use store_thread::StoreThread;
use terminal::Display;

/// Events that come faster than this share a frame.
const FRAME_GAP: Duration = Duration::from_millis(12);

/// Everything that can wake the main thread.
#[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
enum Message {
    Event(Event),
    Mouse(MouseEvent),
    Resized,
    Suspend,
    Continued,
    /// A signal, a closed window, or a panic on another thread.
    Stop,
}

/// Runs the game until it quits. Returns the notices that came too late for the screen.
pub fn run(launch: Launch, start: Start, store: Store) -> io::Result<Vec<Notice>> {
    let (sender, inbox) = mpsc::channel();
    // Signals are caught before the terminal is changed, so none can leave it changed.
    let signals = system::Signals::catch()?;
    terminal::restore_on_panic(sender.clone());
    let display = Display::open()?;
    let started = Instant::now();
    let (app, effects) = App::new(launch, start, display.window(), now(started));
    let mut runtime = Runtime {
        app,
        display,
        store: StoreThread::spawn(store, sender.clone()),
        coach: CoachThread::new(sender.clone()),
        pointer: Pointer::default(),
        clicks: Clicks::default(),
        started,
        is_stale: true,
        next_frame: Duration::ZERO,
    };
    if runtime.carry_out(effects).is_continue() && runtime.draw_if_due().is_continue() {
        signals.forward(sender.clone());
        input::forward(sender);
        while runtime.turn(&inbox).is_continue() {}
    }
    drop(runtime.display);
    let notices = runtime.store.finish();
    if terminal::has_panicked() {
        Err(io::Error::other("stopped by an internal error"))
    } else {
        Ok(notices)
    }
}

fn now(started: Instant) -> Now {
    Now { uptime: started.elapsed(), wall: Timestamp::now() }
}

/// When a panic unwinds, dropping these restores the terminal and then saves the round.
struct Runtime {
    app: App,
    display: Display,
    store: StoreThread,
    coach: CoachThread,
    pointer: Pointer,
    clicks: Clicks,
    started: Instant,
    /// Whether the app has had an event since the last frame.
    is_stale: bool,
    next_frame: Duration,
}

impl Runtime {
    /// Sleeps until something happens, deals with it, and draws. Idle, it sleeps with no timeout.
    fn turn(&mut self, inbox: &Receiver<Message>) -> ControlFlow<()> {
        let frame = self.wants_frame().then_some(self.next_frame);
        let deadline = self.app.deadline();
        let mut message = match [frame, deadline].into_iter().flatten().min() {
            Some(wake) => inbox.recv_timeout(wake.saturating_sub(self.started.elapsed())).ok(),
            None => Some(inbox.recv().unwrap_or(Message::Stop)),
        };
        // All that is waiting goes into one frame, but an endless flood must not starve the screen.
        let draw_by = Instant::now() + 4 * FRAME_GAP;
        while let Some(next) = message {
            self.receive(next)?;
            message = (Instant::now() < draw_by).then(|| inbox.try_recv().ok()).flatten();
        }
        // An event may have come just as the deadline passed, and moved it on.
        let due = [deadline, self.app.deadline()].into_iter().flatten().min();
        if due.is_some_and(|due| due <= self.started.elapsed()) {
            self.update(Event::Tick)?;
        }
        self.draw_if_due()
    }

    fn receive(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Event(event) => self.update(event),
            Message::Mouse(mouse) => {
                let inputs = self.pointer.read(mouse, &self.clicks);
                inputs.into_iter().try_for_each(|input| self.update(Event::Input(input)))
            }
            Message::Resized => self.redraw(),
            Message::Suspend => {
                self.suspend();
                Continue(())
            }
            Message::Continued if self.display.take_over().is_ok() => self.redraw(),
            Message::Continued | Message::Stop => Break(()),
        }
    }

    fn update(&mut self, event: Event) -> ControlFlow<()> {
        self.is_stale = true;
        let effects = self.app.update(event, now(self.started));
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Store(request) => self.store.send(request),
                Effect::Coach(job) => self.coach.start(job),
                Effect::CancelCoach => self.coach.cancel(),
                Effect::Bell => self.display.ring(),
                Effect::Mouse(on) => self.display.set_mouse(on),
                Effect::Redraw => self.redraw()?,
                Effect::Suspend if system::has_job_control() => self.suspend(),
                Effect::Suspend => {}
                Effect::Quit => return Break(()),
            }
        }
        Continue(())
    }

    fn redraw(&mut self) -> ControlFlow<()> {
        self.display.start_afresh();
        self.update(Event::Resize(self.display.window()))
    }

    fn suspend(&mut self) {
        terminal::restore();
        // Stopped while it held the data folder, this window would hold up the others.
        self.store.wait_until_idle();
        system::suspend();
    }

    /// While a round is being read, the old screen stays: a blank one between would flicker.
    fn wants_frame(&self) -> bool {
        self.is_stale && !self.app.is_waiting() && terminal::is_taken_over()
    }

    fn draw_if_due(&mut self) -> ControlFlow<()> {
        let began = self.started.elapsed();
        if !self.wants_frame() || began < self.next_frame {
            return Continue(());
        }
        // Writing fails only when the terminal has gone.
        let Ok(clicks) = self.display.draw(|frame| self.app.render(frame)) else {
            return Break(());
        };
        (self.clicks, self.is_stale) = (clicks, false);
        if let Some(took) = self.display.take_write_time() {
            // A write that had to wait means a slow link, which gets as long again to catch up.
            self.next_frame = began + FRAME_GAP.max(2 * took).min(took + Duration::from_secs(1));
        }
        Continue(())
    }
}
