//! The current round. Screens can read it, but only `Play` can change it, which
//! ensures that every change reaches the store and the scores.

use std::time::Duration;

use jiff::Timestamp;

use crate::app::CurrentTime;
use crate::app::motion::Motion;
use crate::game::{Board, Game, Setup, Step, Tile};
use crate::rounds::{
    Change, ChangeOutcome, PlaySessionStart, Player, Round, RoundKind, RoundRef, RoundSummary,
    Scores, Session,
};
use crate::settings::Animation;
use crate::store::Request;

/// How long a new largest tile is celebrated.
const MILESTONE_DISPLAY_TIME: Duration = Duration::from_secs(2);

/// The round being played. There is always one, even if the player has not yet seen its board.
pub struct CurrentRound {
    round: Round,
    /// The id of this play session, which lasts from starting or resuming the round until another
    /// round replaces it. A newly started round also uses this as its own id.
    session_id: u64,
    /// Whether the round has been saved and numbered. That happens at its first step or, for a
    /// sprint, when it is won.
    is_stored: bool,
    view_state: BoardViewState,
    /// The board of the last hint, so that asking again on the same board is not counted twice.
    last_hinted_board: Option<Board>,
    /// The animation of the latest step. An undo clears it.
    motion: Option<Motion>,
    /// The last tile to become the largest on the board, and the uptime when its celebration ends.
    milestone: Option<(Tile, Duration)>,
    /// The uptime at a sprint's first move.
    sprint_start: Option<Duration>,
    /// Whether the win screen has been shown. Undoing from that screen resets this.
    has_seen_win: bool,
    /// Whether the round went on from a replay or a review, to which Esc returns.
    pub(super) has_way_back: bool,
}

/// Whether the player is viewing the board, which decides whether time counts as play time.
#[derive(Clone, Copy, PartialEq)]
enum BoardViewState {
    Hidden,
    /// The board has been visible since this time, but the player has not yet changed anything.
    VisibleSince(Timestamp),
    Playing,
}

/// Read-only accessors.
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

    /// Returns the id of this play session, which changes whenever a round is started or resumed.
    pub fn session_id(&self) -> u64 {
        self.session_id
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// Returns a reference to the stored round, or `None` if the round is not stored yet.
    pub fn stored_round_ref(&self) -> Option<RoundRef> {
        self.is_stored.then(|| self.round.reference())
    }

    /// Returns whether `row` summarises this round, in its current or an earlier state.
    pub fn is_same_round(&self, row: &RoundSummary) -> bool {
        self.is_stored
            && row.id() == self.round.id()
            && self.round.version().equals_or_continues(&row.internal.version)
    }

    /// Returns whether the round was started as a new round, rather than resumed from a saved one.
    pub fn is_newly_started(&self) -> bool {
        !self.is_stored || self.round.id() == self.session_id
    }

    pub fn has_way_back(&self) -> bool {
        self.has_way_back
    }

    pub fn motion(&self) -> Option<Motion> {
        self.motion
    }

    /// Returns the new largest tile that is being celebrated, if any, and the uptime when that
    /// ends.
    pub fn active_milestone(&self, now: Duration) -> Option<(Tile, Duration)> {
        self.milestone.filter(|&(tile, end)| now < end && tile == self.board().max_tile())
    }

    /// Returns the play time since the round last changed or its board came into view, whichever
    /// was later. Returns `None` if the board is not visible.
    pub fn ms_since_last_change(&self, now: Timestamp) -> Option<u64> {
        match self.view_state {
            BoardViewState::Hidden => None,
            BoardViewState::VisibleSince(at) => Some(Round::capped_elapsed_ms(at, now)),
            BoardViewState::Playing => {
                Some(Round::capped_elapsed_ms(self.round.metadata.last_change, now))
            }
        }
    }

    /// Returns the uptime at which the sprint began, or `None` if no sprint is running.
    pub fn running_sprint_start(&self) -> Option<Duration> {
        self.sprint_start.filter(|_| !self.round.is_finished())
    }

    /// Returns the play time shown on the clock. A sprint is timed by uptime, so that changes to
    /// the system clock do not affect it.
    pub fn played_ms(&self, now: CurrentTime) -> u64 {
        match self.running_sprint_start() {
            Some(start) => now.uptime.saturating_sub(start).as_millis() as u64,
            None => self
                .round
                .metadata
                .played_ms
                .saturating_add(self.ms_since_last_change(now.wall_clock).unwrap_or(0)),
        }
    }
}

/// Mutating methods, which only `Play` calls.
impl CurrentRound {
    /// Creates a round with the size and target of the last one played.
    pub(super) fn at_launch(scores: &Scores, seed: u64, random: u64, now: Timestamp) -> Self {
        let last_setup =
            scores.last_played().map(|last| Setup::with_random_start(last.size, last.target, seed));
        let game = Game::new(last_setup.unwrap_or(Setup::classic(seed)));
        Self::new_unstored(
            Round::new(scores.last_number + 1, game, RoundKind::Standard, now),
            random,
        )
    }

    /// Wraps a new round that has not been saved yet. `random` is used to generate `session_id`.
    pub(super) fn new_unstored(round: Round, random: u64) -> Self {
        Self {
            has_seen_win: round.metadata.won,
            round,
            session_id: Session::id_from_random(random),
            is_stored: false,
            view_state: BoardViewState::Hidden,
            last_hinted_board: None,
            motion: None,
            milestone: None,
            sprint_start: None,
            has_way_back: false,
        }
    }

    pub(super) fn resumed(round: Round, random: u64) -> Self {
        Self { is_stored: true, ..Self::new_unstored(round, random) }
    }

    /// Applies `change` to the round, or returns `None` if that is not possible. Returns the
    /// outcome and a request to make the same change in the saved round. `last_play_order` returns
    /// the sort key of the most recently played round, so that this one can sort after it.
    pub(super) fn apply(
        &mut self,
        change: Change,
        now: CurrentTime,
        last_play_order: impl FnOnce() -> i64,
    ) -> Option<(ChangeOutcome, Request)> {
        let visible_since = match self.view_state {
            BoardViewState::Hidden => Some(now.wall_clock),
            BoardViewState::VisibleSince(at) => Some(at),
            BoardViewState::Playing => None,
        };
        let session_start = visible_since.map(|at| PlaySessionStart {
            at,
            session: self.session_id,
            after: last_play_order(),
        });
        if self.running_sprint_start().is_some() {
            self.round.metadata.played_ms = self.played_ms(now);
        }
        let applied =
            self.round.apply_with_session_start(session_start, &change, now.wall_clock)?;
        if self.view_state != BoardViewState::Hidden {
            self.view_state = BoardViewState::Playing;
        }
        if change == Change::Undo {
            self.motion = None;
        }
        Some((
            applied,
            Request::ApplyChange {
                id: self.round.id(),
                session_start,
                change,
                time: now.wall_clock,
            },
        ))
    }

    /// Starts animating a step that was just applied. A sprint's first step also starts its timer.
    pub(super) fn on_step_applied(&mut self, step: Step, animation: Animation, now: Duration) {
        self.motion = Some(Motion::new(step, animation, now));
        let largest = self.board().max_tile();
        if largest > step.before.max_tile() {
            self.milestone = Some((largest, now + MILESTONE_DISPLAY_TIME));
        }
        if self.kind() == RoundKind::Sprint {
            self.sprint_start.get_or_insert(now);
        }
    }

    /// Assigns the round to `player` and returns the request that stores it.
    pub(super) fn begin_storing(&mut self, player: Player, now: Timestamp) -> Request {
        self.is_stored = true;
        self.round.set_player(player);
        self.round.metadata.begun = now.as_millisecond();
        Request::BeginRound(Box::new(self.round.clone()))
    }

    pub(super) fn set_number(&mut self, number: u64) {
        self.round.number = number;
    }

    pub(super) fn make_practice(&mut self) {
        self.round.mark_as_practice();
    }

    pub(super) fn mark_board_visible(&mut self, now: Timestamp) {
        self.view_state = BoardViewState::VisibleSince(now);
    }

    pub(super) fn mark_board_hidden(&mut self) {
        self.view_state = BoardViewState::Hidden;
    }

    /// Records a hint. Returns `false` if the previous hint was for the same board.
    pub(super) fn record_hint_if_new(&mut self) -> bool {
        let board = *self.board();
        self.last_hinted_board.replace(board) != Some(board)
    }

    /// Returns `true` if the round is won and the win has not been shown, and marks it as shown.
    pub(super) fn take_unseen_win(&mut self) -> bool {
        self.game().has_won() && !std::mem::replace(&mut self.has_seen_win, true)
    }

    pub(super) fn reset_win_seen(&mut self) {
        self.has_seen_win = false;
    }
}
