//! An app with a clock that the test turns, and a store in memory.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::tz::Offset;

use super::{App, Effect, Event, Input, Job, Launch, Look, Now, Start, System, Window};
use crate::coach::{self, Cancel, Level};
use crate::game::testing::board;
use crate::game::{Direction, Setup};
use crate::player::testing::at;
use crate::player::{ColorDepth, Key, Language, Ledger, Round, Settings, Theme};
use crate::store::{Reply, Request};

/// Left makes 2048.
pub const ONE_MOVE_FROM_A_WIN: &str = "1024 1024 0 0/2 0 0 0/0 0 0 0/0 0 0 0";

pub struct Rig {
    pub app: App,
    pub stored: BTreeMap<u64, Round>,
    /// The effects that were neither for the store nor for the coach.
    pub effects: Vec<Effect>,
    /// What the coach has been asked, until [`Self::think`] answers it.
    pub job: Option<Job>,
    open_round: u64,
    now: Now,
}

impl Rig {
    pub fn new(launch: Launch, rounds: impl IntoIterator<Item = Round>) -> Self {
        let stored: BTreeMap<_, _> =
            rounds.into_iter().map(|round| (round.number, round)).collect();
        let system = System {
            colors: ColorDepth::True,
            language: Language::En,
            ascii: false,
            login: || "ada".into(),
            local_time: |time| Offset::UTC.to_datetime(time),
        };
        let look = Look::new(Settings::default(), Theme::built_in(), system);
        let start = Start { launch, look, ledger: ledger(&stored), notices: Vec::new(), seed: 7 };
        let now = Now { uptime: Duration::ZERO, wall: at(3600) };
        let (app, effects) = App::new(start, Window { columns: 80, rows: 24 }, now);
        let mut rig = Self { app, stored, effects: Vec::new(), job: None, open_round: 0, now };
        rig.carry_out(effects);
        rig
    }

    pub fn dealt(seed: u64) -> Self {
        Self::new(Launch::New(Setup::classic(seed)), [])
    }

    pub fn on_board(text: &str) -> Self {
        Self::new(Launch::New(Setup::new(None, None, 1, Some(board(text))).unwrap()), [])
    }

    pub fn round(&self) -> &Round {
        &self.app.session.round
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.update(event, self.now);
        self.carry_out(effects);
        self
    }

    /// Takes keys by the names that `settings.json` uses, with spaces between them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let key = name.parse().map(Key::Char).ok().or(Key::parse(name)).unwrap();
            self.send(Event::Input(Input::Key(key)));
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send(Event::Resize(Window { columns, rows }))
    }

    pub fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let time = Duration::from_millis(milliseconds);
        self.now = Now { uptime: self.now.uptime + time, wall: self.now.wall + time };
        self.send(Event::Tick)
    }

    pub fn think(&mut self) -> &mut Self {
        let cancel = &Cancel::default();
        match self.job.take() {
            Some(Job::Advise(board)) => {
                self.send(Event::Advice(board, coach::advise(&board, Level::Fast, cancel).unwrap()))
            }
            Some(Job::Review { job, game }) => {
                let review = coach::review(&game, cancel, |_| {}).unwrap();
                self.send(Event::Reviewed { job, review })
            }
            None => self,
        }
    }

    /// Goes round the four directions, a second a key.
    pub fn lose(&mut self) -> &mut Self {
        let mut directions = Direction::ALL.into_iter().cycle();
        while !self.round().is_finished() {
            self.press(directions.next().unwrap().name()).pass(1000);
        }
        self
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Store(request) => replies.extend(self.serve(request)),
                Effect::Coach(job) => self.job = Some(job),
                Effect::CancelCoach => self.job = None,
                other => self.effects.push(other),
            }
        }
        for reply in replies {
            self.send(Event::Store(reply));
        }
    }

    fn serve(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Begin { round, .. } => {
                self.open_round = round.number;
                assert_eq!(self.stored.insert(round.number, *round), None, "a number was reused");
                None
            }
            Request::Apply(deed, time) => {
                assert!(self.stored.get_mut(&self.open_round).unwrap().apply(&deed, time));
                None
            }
            Request::Resume { number, .. } => {
                self.open_round = number;
                self.serve(Request::Fetch(number))
            }
            Request::Fetch(number) => {
                Some(Reply::Round(self.stored.get(&number).cloned().map(Box::new)))
            }
            Request::List => Some(Reply::Ledger(ledger(&self.stored))),
            Request::Close | Request::Save(_) => None,
        }
    }
}

fn ledger(stored: &BTreeMap<u64, Round>) -> Ledger {
    Ledger::new(stored.values().map(Round::summary).collect(), 0)
}
