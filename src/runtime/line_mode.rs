//! The line mode (`--plain`), which reads one command per line and answers in sentences. It runs
//! the same app but writes no escape codes, so it suits screen readers, dumb terminals and pipes.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::input::{Decoder, Report};
use super::store_thread::StoreThread;
use super::{Message, SHUTDOWN_TIMEOUT, now, system};
use crate::app::{App, Command, Effect, Event, Launch, Narrator, Start};
use crate::coach::Cancel;
use crate::controls::Key;
use crate::store::{Notice, Store};
use crate::text::strip_unprintable;

/// Longer input lines are truncated, so that an endless line cannot fill memory.
const MAX_LINE_LENGTH: u64 = 1024;

/// Runs until `quit`, a signal or the end of input. Returns the notices that arrived too late to be
/// printed.
pub fn run(launch: Launch, start: Start, store: Store) -> io::Result<Vec<Notice>> {
    let (sender, inbox) = mpsc::channel();
    system::Signals::catch()?.forward(sender.clone());
    let wants_line = spawn_line_reader(sender.clone());
    let started = Instant::now();
    let (app, effects) = App::new(launch, start, Narrator::VIRTUAL_WINDOW_SIZE, now(started));
    let mut dialogue =
        Dialogue { app, store: StoreThread::spawn(store, sender), inbox, started, has_quit: false };
    dialogue.carry_out(effects);
    let mut narrator = Narrator::default();
    print_lines(narrator.greet(&mut dialogue.app))?;
    while let Some(line) = dialogue.next_line(&wants_line) {
        for command in parse_commands(&line) {
            dialogue.execute_command(&command, &mut narrator)?;
        }
    }
    dialogue.store.close();
    Ok(dialogue.store.finish(Instant::now() + SHUTDOWN_TIMEOUT))
}

/// Parses a line of input. If the line contains arrow key sequences, each becomes a command.
fn parse_commands(line: &str) -> Vec<Command> {
    let arrows =
        Decoder::default().feed(line.as_bytes()).into_iter().filter_map(|report| match report {
            Report::Key(key @ Key::Arrow(_)) => Some(Command::Key(key)),
            _ => None,
        });
    let arrows: Vec<_> = arrows.collect();
    if arrows.is_empty() { Vec::from_iter(Command::parse(line)) } else { arrows }
}

/// Spawns a thread that reads standard input, so that the main thread can still handle signals. The
/// thread reads one line for each message sent on the returned channel.
fn spawn_line_reader(sender: Sender<Message>) -> Sender<()> {
    let (wants_line, wishes) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = BufReader::new(system::standard_input());
        for () in wishes {
            let line = read_line(&mut input).ok().filter(|line| !line.is_empty());
            let _ = sender.send(line.map_or(Message::Stop, Message::Bytes));
        }
    });
    wants_line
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

struct Dialogue {
    app: App,
    store: StoreThread,
    inbox: Receiver<Message>,
    started: Instant,
    has_quit: bool,
}

impl Dialogue {
    fn execute_command(&mut self, command: &Command, narrator: &mut Narrator) -> io::Result<()> {
        for event in narrator.events_for(command, &mut self.app) {
            self.send(event);
        }
        if !self.has_quit {
            print_lines(narrator.answer(command, &mut self.app))?;
        }
        if let Some(event) = narrator.take_return_event() {
            self.send(event);
        }
        Ok(())
    }

    /// Waits for the next line of input, handling other messages meanwhile. Returns `None` once the
    /// app has quit.
    fn next_line(&mut self, wants_line: &Sender<()>) -> Option<String> {
        if !self.has_quit {
            wants_line.send(()).ok()?;
        }
        while !self.has_quit {
            match self.inbox.recv().ok()? {
                Message::Bytes(line) => return Some(String::from_utf8_lossy(&line).into_owned()),
                other => {
                    if let Some(event) = event_for(other) {
                        self.send(event);
                    }
                }
            }
        }
        None
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.update(event, now(self.started));
        self.carry_out(effects);
    }

    /// Runs `effects` and waits for the store and the coach to reply, since the text to print
    /// depends on their replies.
    fn carry_out(&mut self, effects: Vec<Effect>) {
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
                        job.run(&Cancel::default(), |answer| events.push(Event::Coach(answer)))
                    }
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
            events.extend(messages.filter_map(event_for));
            for event in events {
                effects.extend(self.app.update(event, now(self.started)));
            }
        }
    }
}

fn event_for(message: Message) -> Option<Event> {
    match message {
        Message::Event(event) => Some(event),
        Message::Stop => Some(Event::Stop),
        Message::Suspend => {
            system::suspend();
            None
        }
        Message::Bytes(_) | Message::Resized | Message::Continued => None,
    }
}
