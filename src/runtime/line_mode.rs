//! The line mode (`--plain`), which reads one command per line and answers in sentences. It runs
//! the same app but writes no escape codes, so it suits screen readers, dumb terminals and pipes.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::input::{InputDecoder, TerminalInput};
use super::store_thread::StoreThread;
use super::{Message, SHUTDOWN_TIMEOUT, read_clocks, system};
use crate::app::{App, Effect, Event, Launch, LineModeCommand, LineModeNarrator, StartupData};
use crate::coach::CancelFlag;
use crate::controls::Key;
use crate::store::{Notice, Store};
use crate::text::strip_unprintable;

/// Longer input lines are truncated, so that an endless line cannot fill memory.
const MAX_LINE_LENGTH: u64 = 1024;

/// Runs until `quit`, a signal or the end of input. Returns any warnings from the final save, for
/// the caller to print.
pub fn run(launch: Launch, start: StartupData, store: Store) -> io::Result<Vec<Notice>> {
    let (sender, inbox) = mpsc::channel();
    system::Signals::catch()?.spawn_forwarder(sender.clone());
    let line_requests = spawn_line_reader(sender.clone());
    let started = Instant::now();
    let (app, effects) =
        App::new(launch, start, LineModeNarrator::VIRTUAL_WINDOW_SIZE, read_clocks(started));
    let mut runtime = LineModeRuntime {
        app,
        store: StoreThread::spawn(store, sender),
        inbox,
        started,
        commands: VecDeque::new(),
        has_quit: false,
    };
    runtime.execute_effects(effects);
    let mut narrator = LineModeNarrator::default();
    print_lines(narrator.welcome_lines(&mut runtime.app))?;
    while let Some(line) = runtime.next_line(&line_requests) {
        runtime.commands = parse_commands(&line).into();
        while let Some(command) = runtime.commands.pop_front() {
            runtime.execute_command(&command, &mut narrator)?;
        }
    }
    runtime.store.begin_shutdown();
    Ok(runtime.store.finish_shutdown(Instant::now() + SHUTDOWN_TIMEOUT))
}

/// Parses a line of input. If the line contains arrow key sequences, each becomes a command.
fn parse_commands(line: &str) -> Vec<LineModeCommand> {
    let arrows =
        InputDecoder::default().feed(line.as_bytes()).into_iter().filter_map(
            |report| match report {
                TerminalInput::Key(key @ Key::Arrow(_)) => Some(LineModeCommand::Key(key)),
                _ => None,
            },
        );
    let arrows: Vec<_> = arrows.collect();
    if arrows.is_empty() { Vec::from_iter(LineModeCommand::parse(line)) } else { arrows }
}

/// Spawns a thread that reads standard input, so that the main thread can still handle signals. The
/// thread reads one line for each message sent on the returned channel.
fn spawn_line_reader(sender: Sender<Message>) -> Sender<()> {
    let (line_requests, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = BufReader::new(system::standard_input());
        for () in requests {
            let line = read_line(&mut input).ok().filter(|line| !line.is_empty());
            let _ = sender.send(line.map_or(Message::Stop, Message::Bytes));
        }
    });
    line_requests
}

fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_LENGTH).read_until(b'\n', &mut line)? as u64 == MAX_LINE_LENGTH
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}

fn print_lines(lines: Vec<String>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(out, "{}", strip_unprintable(line)))?;
    out.flush()
}

struct LineModeRuntime {
    app: App,
    store: StoreThread,
    inbox: Receiver<Message>,
    started: Instant,
    /// The commands of the current line that have not run yet.
    commands: VecDeque<LineModeCommand>,
    has_quit: bool,
}

impl LineModeRuntime {
    fn execute_command(
        &mut self,
        command: &LineModeCommand,
        narrator: &mut LineModeNarrator,
    ) -> io::Result<()> {
        for event in narrator.events_for(command, &mut self.app) {
            self.update_app(event);
        }
        if !self.has_quit {
            print_lines(narrator.describe_result(command, &mut self.app))?;
        }
        if let Some(event) = narrator.take_close_screen_event() {
            self.update_app(event);
        }
        Ok(())
    }

    /// Waits for the next line of input, handling other messages meanwhile. Returns `None` once the
    /// app has quit.
    fn next_line(&mut self, line_requests: &Sender<()>) -> Option<String> {
        if !self.has_quit {
            line_requests.send(()).ok()?;
        }
        while !self.has_quit {
            match self.inbox.recv().ok()? {
                Message::Bytes(line) => return Some(String::from_utf8_lossy(&line).into_owned()),
                other => {
                    if let Some(event) = handle_or_convert_message(other) {
                        self.update_app(event);
                    }
                }
            }
        }
        None
    }

    fn update_app(&mut self, event: Event) {
        let effects = self.app.update(event, read_clocks(self.started));
        self.execute_effects(effects);
    }

    /// Runs `effects` and waits for any file access or coach analysis that they start, since the
    /// text to print depends on the results.
    fn execute_effects(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while !effects.is_empty() || !self.app.has_no_pending_request() {
            let (mut events, mut has_asked_store) = (Vec::new(), false);
            for effect in effects.drain(..) {
                match effect {
                    Effect::Store(request) => {
                        self.store.send(request);
                        has_asked_store = true;
                    }
                    Effect::Coach(job) => {
                        job.run(&CancelFlag::default(), |answer| events.push(Event::Coach(answer)))
                    }
                    Effect::DropTypedAhead => self.commands.clear(),
                    Effect::Quit => {
                        self.has_quit = true;
                        return;
                    }
                    _ => {}
                }
            }
            if has_asked_store {
                self.store.wait_until_idle(Instant::now() + SHUTDOWN_TIMEOUT);
            }
            let must_wait =
                events.is_empty() && !has_asked_store && !self.app.has_no_pending_request();
            let messages = must_wait
                .then(|| self.inbox.recv().ok())
                .flatten()
                .into_iter()
                .chain(self.inbox.try_iter());
            events.extend(messages.filter_map(handle_or_convert_message));
            for event in events {
                effects.extend(self.app.update(event, read_clocks(self.started)));
            }
        }
    }
}

fn handle_or_convert_message(message: Message) -> Option<Event> {
    match message {
        Message::Event(event) => Some(event),
        Message::Stop => Some(Event::Stop),
        Message::Suspend => {
            system::suspend();
            None
        }
        Message::Bytes(_) | Message::TimedOut | Message::Resized | Message::Continued => None,
    }
}
