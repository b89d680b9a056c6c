//! The tutor, which holds back a poor move until the player picks another or insists.
//!
//! The coach sorts out the suspect moves as soon as a board appears, so most keys never wait. Only
//! a suspect move is judged in full and explained.

mod presses;
pub mod view;

use std::time::Duration;

use crate::app::{CoachAnswer, CoachJob, Context};
use crate::coach::{Drill, Stop, current_goal_tile};
use crate::game::{Board, Direction, Tile};
use crate::learning::LearningUpdate;
use presses::Presses;

pub fn is_on(cx: &Context) -> bool {
    cx.prefs.settings().tutor || cx.current.round().metadata.always_tutored
}

/// What happens to a move that the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Play(Direction),
    AwaitCoach,
    /// The move has just been held back.
    Stop,
    Ignore,
}

#[derive(Debug, Default)]
pub struct Tutor {
    on_board: BoardState,
    presses: Presses,
    /// Drills from stops before the round's first step, when it is not stored yet.
    unsaved_drills: Vec<Drill>,
}

/// What the tutor knows about one board.
#[derive(Debug, Default)]
struct BoardState {
    board: Option<Board>,
    /// `None` until the coach has answered.
    suspects: Option<Vec<Direction>>,
    /// The move that waits for the coach.
    waiting_move: Option<Direction>,
    /// The moves held back so far, with the one on screen last.
    stops: Vec<Stop>,
}

impl Tutor {
    pub fn current_stop(&self) -> Option<&Stop> {
        self.on_board.stops.last()
    }

    /// Forgets an earlier board, and asks the coach about the current one unless it has answered.
    pub fn prepare(&mut self, cx: &mut Context) {
        let board = *cx.current.board();
        if self.on_board.board != Some(board) {
            self.on_board = BoardState { board: Some(board), ..BoardState::default() };
            self.presses.forget_stop();
        }
        if is_on(cx) && self.on_board.suspects.is_none() {
            cx.outbox.ask_coach(CoachJob::FindSuspectMoves { board, goal: goal(cx) });
        }
    }

    /// Notes whether the input being handled is a key, which unlike a click or a command can repeat.
    pub fn on_input(&mut self, is_key: bool) {
        self.presses.set_is_key(is_key);
    }

    pub fn on_move(&mut self, direction: Direction, cx: &mut Context) -> Decision {
        let now = cx.clock.uptime();
        self.presses.record(now);
        if self.presses.is_typed_ahead(now) {
            Decision::Ignore
        } else if self.stopped_direction() != Some(direction) {
            self.decide(direction, cx)
        } else if self.presses.insist(now) {
            Decision::Play(direction)
        } else {
            Decision::Ignore
        }
    }

    /// Returns the decision on the waiting move, if there is one.
    pub fn on_coach_answer(&mut self, answer: CoachAnswer, cx: &mut Context) -> Option<Decision> {
        let state = &mut self.on_board;
        match answer {
            CoachAnswer::SuspectMoves(board, moves)
                if state.board == Some(*board) && state.suspects.is_none() =>
            {
                state.suspects = Some(moves);
                let direction = state.waiting_move.take()?;
                Some(self.decide(direction, cx))
            }
            CoachAnswer::JudgedMove(stop) => {
                let direction = state.waiting_move.take()?;
                Some(stop.map_or(Decision::Play(direction), |stop| self.hold_back(*stop, cx)))
            }
            _ => state.waiting_move.map(|_| Decision::AwaitCoach),
        }
    }

    /// Returns when a stopped move that the player has pressed again will be played.
    pub fn insisted_move_time(&self) -> Option<Duration> {
        self.presses.insisted_move_time()
    }

    /// Returns the stopped move if the player has pressed it again, and it has not been played yet.
    pub fn insisted_move(&self) -> Option<Direction> {
        self.insisted_move_time().and(self.stopped_direction())
    }

    pub fn cancel_insisted_move(&mut self) {
        self.presses.forget_stop();
    }

    /// Saves the stopped positions as drills, if the round is stored.
    pub fn save_drills(&mut self, cx: &mut Context) {
        let Some(round) = cx.current.stored_round_ref() else { return };
        for drill in self.unsaved_drills.drain(..) {
            cx.records
                .save_learning_update(LearningUpdate::from_stop(drill, &round), &mut cx.outbox);
        }
    }

    fn stopped_direction(&self) -> Option<Direction> {
        Some(self.current_stop()?.mistake.played.direction)
    }

    fn decide(&mut self, direction: Direction, cx: &mut Context) -> Decision {
        let (state, board) = (&mut self.on_board, *cx.current.board());
        match &state.suspects {
            _ if board.slide(direction).is_none() => return Decision::Play(direction),
            Some(suspects) if !suspects.contains(&direction) => return Decision::Play(direction),
            Some(_) => {
                cx.outbox.ask_coach(CoachJob::JudgeSuspectMove { board, goal: goal(cx), direction })
            }
            None => {}
        }
        state.waiting_move = Some(direction);
        Decision::AwaitCoach
    }

    fn hold_back(&mut self, stop: Stop, cx: &mut Context) -> Decision {
        let stops = &mut self.on_board.stops;
        let is_repeat = stops.iter().any(|earlier| earlier.mistake.played == stop.mistake.played);
        self.unsaved_drills.extend(stop.mistake.drill.clone().filter(|_| stops.is_empty()));
        stops.retain(|earlier| earlier.mistake.played != stop.mistake.played);
        stops.push(stop);
        if !is_repeat {
            cx.play().record_stop();
        }
        self.presses.on_stop(cx.clock.uptime());
        self.save_drills(cx);
        Decision::Stop
    }
}

fn goal(cx: &Context) -> Tile {
    current_goal_tile(cx.current.board(), cx.current.setup().target())
}
