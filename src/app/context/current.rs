//! The round in play. Screens can read it, but only the methods of `Context` can change it, so the
//! store and the scores always hear of a change.

use std::time::Duration;

use jiff::Timestamp;

use crate::app::Now;
use crate::app::motion::Motion;
use crate::game::{Board, Game, Setup, Step, Tile};
use crate::rounds::{
    Applied, Arrival, Change, Player, Round, RoundKind, RoundRef, Session, Summary,
};
use crate::settings::Animation;
use crate::store::Request;

/// How long a new largest tile is celebrated.
const MILESTONE_TIME: Duration = Duration::from_secs(2);

/// There always is a round in play, if only a deal that nobody has looked at.
pub struct CurrentRound {
    round: Round,
    /// The id of this stretch of play. A new round takes it as its own id.
    session: u64,
    /// A round is stored, and takes its number, at its first step. A sprint is when it is won.
    is_stored: bool,
    presence: Presence,
    /// Asking again about the same board is not another hint.
    last_hinted: Option<Board>,
    /// The latest step, for as long as its board is the one on screen.
    motion: Option<Motion>,
    /// The latest new largest tile, and the uptime at which its celebration ends.
    milestone: Option<(Tile, Duration)>,
    /// The uptime at a sprint's first move.
    race_start: Option<Duration>,
    /// Whether the player has been shown the win, and has not taken it back there.
    has_seen_win: bool,
}

/// Where the player is, which decides whether time counts as play.
#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Away,
    /// At the board since then, and has not yet changed anything.
    Arrived(Timestamp),
    Playing,
}

/// Reading.
impl CurrentRound {
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn board(&self) -> &Board {
        self.round.game.board()
    }

    pub fn setup(&self) -> &Setup {
        self.round.game.setup()
    }

    pub fn kind(&self) -> RoundKind {
        self.round.kind()
    }

    /// It changes whenever another round takes this one's place.
    pub fn session(&self) -> u64 {
        self.session
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// `None` until the round is stored.
    pub fn reference(&self) -> Option<RoundRef> {
        self.is_stored.then(|| self.round.reference())
    }

    /// Whether the row lists this round, as it is or as it was.
    pub fn is(&self, row: &Summary) -> bool {
        self.is_stored
            && row.id() == self.round.id()
            && self.round.version().covers(&row.internal.version)
    }

    /// Whether this window dealt the round, and did not resume it.
    pub fn is_own_deal(&self) -> bool {
        !self.is_stored || self.round.id() == self.session
    }

    pub fn motion(&self) -> Option<Motion> {
        self.motion
    }

    /// A new largest tile that is still being celebrated, and when that ends.
    pub fn milestone(&self, now: Duration) -> Option<(Tile, Duration)> {
        self.milestone.filter(|&(tile, end)| now < end && tile == self.board().max_tile())
    }

    /// The milliseconds since the last change that count as play. `None` away from the board.
    pub fn move_time_ms(&self, now: Timestamp) -> Option<u64> {
        match self.presence {
            Presence::Away => None,
            Presence::Arrived(at) => Some(Round::move_time_ms(at, now)),
            Presence::Playing => Some(Round::move_time_ms(self.round.details.last_change, now)),
        }
    }

    /// The uptime at which a sprint began, for as long as its clock runs.
    pub fn race_start(&self) -> Option<Duration> {
        self.race_start.filter(|_| !self.round.is_finished())
    }

    /// What the clock shows. A sprint goes by the uptime, which the system's clock cannot move.
    pub fn played_ms(&self, now: Now) -> u64 {
        match self.race_start() {
            Some(start) => now.uptime.saturating_sub(start).as_millis() as u64,
            None => self
                .round
                .details
                .played_ms
                .saturating_add(self.move_time_ms(now.wall).unwrap_or(0)),
        }
    }
}

/// Changing, which is for `Context` alone.
impl CurrentRound {
    /// `random` becomes the session's id.
    pub(super) fn dealt(round: Round, random: u64) -> Self {
        Self {
            has_seen_win: round.details.won,
            round,
            session: Session::id_from(random),
            is_stored: false,
            presence: Presence::Away,
            last_hinted: None,
            motion: None,
            milestone: None,
            race_start: None,
        }
    }

    pub(super) fn resumed(round: Round, random: u64) -> Self {
        Self { is_stored: true, ..Self::dealt(round, random) }
    }

    /// Returns what the change did, and the request that repeats it in the store's copy. `None` if
    /// it was not possible. `last_order` is the `order` of the round that was played last.
    pub(super) fn apply(
        &mut self,
        change: Change,
        now: Now,
        last_order: impl FnOnce() -> i64,
    ) -> Option<(Applied, Request)> {
        let arrived = match self.presence {
            Presence::Away => Some(now.wall),
            Presence::Arrived(at) => Some(at),
            Presence::Playing => None,
        };
        let arrival = arrived.map(|at| Arrival { at, session: self.session, after: last_order() });
        if self.race_start().is_some() {
            self.round.details.played_ms = self.played_ms(now);
        }
        let applied = self.round.apply_after(arrival, &change, now.wall)?;
        if self.presence != Presence::Away {
            self.presence = Presence::Playing;
        }
        if change == Change::Undo {
            self.motion = None;
        }
        Some((applied, Request::Apply { id: self.round.id(), arrival, change, time: now.wall }))
    }

    /// Starts whatever follows a step that has been applied: its animation, and a sprint's clock.
    pub(super) fn note_step(&mut self, step: Step, animation: Animation, now: Duration) {
        self.motion = Some(Motion::new(step, animation, now));
        let largest = self.board().max_tile();
        if largest > step.before.max_tile() {
            self.milestone = Some((largest, now + MILESTONE_TIME));
        }
        if self.kind() == RoundKind::Sprint {
            self.race_start.get_or_insert(now);
        }
    }

    /// Gives the round its player, and returns the request that stores it.
    pub(super) fn begin_storing(&mut self, player: Player, now: Timestamp) -> Request {
        self.is_stored = true;
        self.round.set_player(player);
        self.round.details.begun = now.as_millisecond();
        Request::Begin(Box::new(self.round.clone()))
    }

    pub(super) fn set_number(&mut self, number: u64) {
        self.round.number = number;
    }

    pub(super) fn make_practice(&mut self) {
        self.round.make_practice();
    }

    pub(super) fn arrive(&mut self, now: Timestamp) {
        self.presence = Presence::Arrived(now);
    }

    pub(super) fn leave(&mut self) {
        self.presence = Presence::Away;
    }

    /// Returns false if the last hint was for this same board.
    pub(super) fn note_hint(&mut self) -> bool {
        let board = *self.board();
        self.last_hinted.replace(board) != Some(board)
    }

    /// Returns true if the round is won, and the player has yet to be shown that.
    pub(super) fn take_win(&mut self) -> bool {
        self.game().has_won() && !std::mem::replace(&mut self.has_seen_win, true)
    }

    pub(super) fn forget_win(&mut self) {
        self.has_seen_win = false;
    }
}
