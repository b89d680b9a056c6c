//! The round in play: changing it, and keeping the store and the scores in step.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;

use super::tutor::Tutor;
use crate::app::motion::Motion;
use crate::app::{Context, Notice};
use crate::game::{Board, Game, Setup, Tile};
use crate::rounds::{Applied, Arrival, Change, Round, RoundKind, Scores, Session, Summary};
use crate::store::{Deletion, Request};

/// There always is a round in play, if only a deal that nobody has looked at.
pub struct CurrentRound {
    pub round: Round,
    /// Names the round to the store, since its number may yet change, and names this session.
    ticket: u64,
    /// A round is stored, and takes its number, at its first step. A sprint is when it is won.
    pub is_stored: bool,
    /// Asking again about the same board is not another hint.
    pub last_hinted: Option<Board>,
    /// The latest step, for as long as its board is the one on screen.
    pub motion: Option<Motion>,
    /// The latest new largest tile above the target, and the uptime at which its moment ends.
    pub milestone: Option<(Tile, Duration)>,
    pub presence: Presence,
    /// The uptime at a sprint's first move.
    pub race_start: Option<Duration>,
    /// The player took the winning move back at the win, and is shown the win again.
    pub owes_win: bool,
    pub tutor: Tutor,
}

/// Where the player is, which decides whether time counts as play.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Away,
    /// At the board since then, and has not yet changed anything.
    Arrived(Timestamp),
    Playing,
}

impl CurrentRound {
    pub(super) fn first(scores: &Scores, seed: u64, ticket: u64, now: Timestamp) -> Self {
        let like_the_last =
            scores.last_played().map(|last| Setup::dealt(last.size, last.target, seed));
        let game = Game::new(like_the_last.unwrap_or(Setup::classic(seed)));
        Self::new(Round::new(scores.last_number + 1, game, RoundKind::Standard, now), ticket, false)
    }

    pub(super) fn new(round: Round, ticket: u64, is_stored: bool) -> Self {
        Self {
            round,
            ticket,
            is_stored,
            last_hinted: None,
            motion: None,
            milestone: None,
            presence: Presence::Away,
            race_start: None,
            owes_win: false,
            tutor: Tutor::default(),
        }
    }

    /// The round's number, once it has one that the lists know.
    pub fn stored_number(&self) -> Option<u64> {
        self.is_stored.then_some(self.round.number)
    }

    /// The milliseconds since the last change that count as play. `None` away from the board.
    pub fn thought_ms(&self, now: Timestamp) -> Option<u64> {
        match self.presence {
            Presence::Away => None,
            Presence::Arrived(at) => Some(Round::thought_ms(at, now)),
            Presence::Playing => Some(Round::thought_ms(self.round.details.last_change, now)),
        }
    }

    /// What the clock shows.
    pub fn played_ms(&self, now: Timestamp) -> u64 {
        self.round.details.played_ms.saturating_add(self.thought_ms(now).unwrap_or(0))
    }

    /// Whether this window dealt the round, and did not resume it.
    pub(super) fn is_own_deal(&self) -> bool {
        !self.is_stored || self.round.version().round_id() == Session::id_from(self.ticket)
    }

    pub fn kind(&self) -> RoundKind {
        self.round.kind()
    }

    pub fn board(&self) -> &Board {
        self.round.game.board()
    }

    pub fn setup(&self) -> &Setup {
        self.round.game.setup()
    }
}

impl Context {
    /// Applies a change here and in the store's copy. `None` if it was not possible.
    pub fn perform(&mut self, change: Change) -> Option<Applied> {
        let (current, now) = (&mut self.current, self.now.wall);
        let arrived = match current.presence {
            Presence::Away => Some(now),
            Presence::Arrived(at) => Some(at),
            Presence::Playing => None,
        };
        let arrival = arrived.map(|at| {
            let after = self.scores.last_played().map_or(0, |last| last.internal.order);
            Arrival { at, session: Session::id_from(current.ticket), after }
        });
        let applied = current.round.apply_after(arrival, &change, now)?;
        if current.presence != Presence::Away {
            current.presence = Presence::Playing;
        }
        let is_worth_keeping = current.round.kind().is_stored(current.round.details.won);
        if current.is_stored {
            self.ask_store(Request::Apply(arrival, change, now));
        } else if matches!(applied, Applied::Step(_)) && is_worth_keeping {
            self.current.is_stored = true;
            self.current.round.details.name = self.player_name().clone();
            self.current.round.details.begun = now.as_millisecond();
            let (ticket, round) = (self.current.ticket, Box::new(self.current.round.clone()));
            self.ask_store(Request::Begin { ticket, round });
            // Two windows may both have dealt the challenge. The first to move has the real one.
            if self.current.round.kind().daily().is_some() {
                self.ask_store(Request::List);
            }
        }
        Some(applied)
    }

    /// The board goes out of view, and the time spent looking at it is kept.
    pub fn leave_board(&mut self) {
        self.perform(Change::Leave);
        self.current.presence = Presence::Away;
    }

    /// The list that the round in play competes in, best first. A sprint is in it once it is won.
    pub fn standings(&self) -> Vec<&Summary> {
        let (setup, kind) = (self.current.setup(), self.current.round.listed().kind());
        let ranking = Some(kind.ranking()).filter(|_| !kind.is_practice());
        ranking
            .map_or(Vec::new(), |ranking| self.scores.rows(setup.size(), ranking, setup.target()))
    }

    pub fn is_current(&self, row: &Summary) -> bool {
        Some(row.round) == self.current.stored_number()
    }

    /// Takes rounds out of the lists at once, and has the store delete them.
    pub fn delete(&mut self, rounds: &[Summary]) {
        let numbers: BTreeSet<_> = rounds.iter().map(|round| round.round).collect();
        if self.current.stored_number().is_some_and(|own| numbers.contains(&own)) {
            self.deal_next();
        }
        self.ask_store(Request::Delete(rounds.iter().map(Deletion::of).collect()));
        self.scores.delete(&numbers);
        self.learning.follow(&self.scores);
    }

    /// Enters the round in play in the scores. The app does this whenever the screen changes.
    pub fn update_scores(&mut self) {
        if self.current.is_stored {
            self.scores.enter(self.current.round.summary());
        }
    }

    pub fn on_scores(&mut self, mut scores: Scores) {
        // An answer may be older than the rounds that this window has begun since.
        scores.last_number = scores.last_number.max(self.scores.last_number);
        self.follow_own_number(&scores);
        self.learning.follow(&scores);
        self.scores = scores;
        self.mark_repeat();
        self.mark_known_seed();
        self.update_scores();
        if !self.current.is_stored {
            self.current.round.number = self.scores.last_number + 1;
        }
    }

    /// A sync may have brought in an older round with the number of the one in play.
    fn follow_own_number(&mut self, scores: &Scores) {
        let (own, former) = (self.current.round.version(), self.current.round.number);
        let is_own = |row: &&Summary| own.covers(&row.internal.version);
        let mut rows = scores
            .rounds()
            .iter()
            .filter(|row| self.current.is_stored && row.id() == own.round_id());
        // Numbers only ever rise, so a lower one is from a listing that is out of date.
        if let Some(number) =
            rows.find(is_own).map(|row| row.round).filter(|&number| number > former)
        {
            self.current.round.number = number;
            self.ask_store(Request::Renumber(number));
            self.notices.add(Notice::Renumbered { former, number }, self.now.uptime);
        }
    }

    pub(super) fn on_numbered(&mut self, ticket: u64, number: u64) {
        if ticket == self.current.ticket && number != self.current.round.number {
            self.scores.remove(&self.current.round.summary());
            self.current.round.number = number;
            self.update_scores();
            self.ask_store(Request::List);
        }
    }
}
