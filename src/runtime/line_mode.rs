//! `--plain`: the same app, one command a line and sentences in answer. It writes no escape codes,
//! so it suits screen readers, dumb terminals and pipes.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::store_thread::StoreThread;
use super::{Message, now};
use crate::app::{App, Command, Effect, Event, Launch, Narrator, Start};
use crate::coach::Cancel;
use crate::store::{Notice, Store};
use crate::text::printable;

/// No command is nearly this long, so an endless line need not fill memory.
const LONGEST_LINE: u64 = 1024;

/// Runs until `quit` or the end of input. Returns the notices that came too late to be said.
pub fn run(launch: Launch, start: Start, store: Store) -> io::Result<Vec<Notice>> {
    let ((sender, inbox), started) = (mpsc::channel(), Instant::now());
    let (app, effects) = App::new(launch, start, Narrator::WINDOW, now(started));
    let mut dialogue =
        Dialogue { app, store: StoreThread::spawn(store, sender), inbox, started, has_quit: false };
    dialogue.carry_out(effects);
    let mut narrator = Narrator::default();
    say(narrator.greet(&mut dialogue.app))?;
    let mut input = io::stdin().lock();
    while !dialogue.has_quit
        && let Some(line) = next_line(&mut input)?
    {
        let Some(command) = Command::parse(&line) else { continue };
        let send = |app: &mut App, event| app.update(event, now(started));
        for event in narrator.events_for(&command, &dialogue.app) {
            let effects = send(&mut dialogue.app, event);
            dialogue.carry_out(effects);
        }
        if !dialogue.has_quit {
            say(narrator.answer(&command, &mut dialogue.app))?;
        }
        if let Some(event) = narrator.event_after() {
            let effects = send(&mut dialogue.app, event);
            dialogue.carry_out(effects);
        }
    }
    Ok(dialogue.store.finish())
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn say(lines: Vec<String>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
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
    /// Goes on until the store and the coach have answered, since only then is there something to say.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while !effects.is_empty() || !self.app.is_settled() {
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
                    Effect::Quit => return self.has_quit = true,
                    _ => {}
                }
            }
            if has_asked_store {
                self.store.wait_until_idle();
            }
            let must_wait = events.is_empty() && !has_asked_store && !self.app.is_settled();
            let messages = must_wait
                .then(|| self.inbox.recv().ok())
                .flatten()
                .into_iter()
                .chain(self.inbox.try_iter());
            events.extend(messages.filter_map(|message| {
                if let Message::Event(event) = message { Some(event) } else { None }
            }));
            for event in events {
                effects.extend(self.app.update(event, now(self.started)));
            }
        }
    }
}
