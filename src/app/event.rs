//! What goes into the state machine, and what comes out.

use std::time::Duration;

use jiff::Timestamp;
use ratatui::layout::Size;

use super::{Graphics, Launch};
use crate::coach::{self, Cancel, Check, Drill, Feedback, Level, Review, Tip};
use crate::controls::{Action, Key};
use crate::game::{Board, Direction, Game, Step, Tile};
use crate::notation::{Found, Notation, RECORD_LIMIT, read_board_or_game};
use crate::store::{Reply, Request};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since the program started. Never goes back.
    pub uptime: Duration,
    pub wall: Timestamp,
}

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Resize(Size),
    Background {
        is_light: bool,
    },
    /// The terminal draws blocks and arrows at double width.
    WideBlocks,
    Graphics(Graphics),
    /// Goes somewhere that the line mode has asked for.
    Launch(Launch),
    /// The time that [`App::deadline`](super::App::deadline) named has come.
    Tick,
    /// A signal or a closed window ends the game.
    Stop,
    Store(Reply),
    Coach(Answer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// From the mouse or the line mode, which need no binding.
    Action(Action),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Store(Request),
    /// Each job for the coach cancels the one before.
    Coach(Job),
    CancelCoach,
    Bell,
    /// Puts text on the clipboard.
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum Job {
    /// Which move does autoplay make?
    Solve {
        board: Board,
        target: Tile,
    },
    Hint {
        board: Board,
        target: Tile,
    },
    /// Has the tutor anything to say of this step, or of the board that it led to?
    Check {
        step: Step,
        after: Board,
        target: Tile,
    },
    /// Is this a correct answer to the drill?
    Judge {
        drill: Drill,
        played: Direction,
    },
    /// The answers carry the ticket, so that one for an earlier review is known.
    Review {
        ticket: u64,
        game: Box<Game>,
    },
    /// No thinking, but a pasted game of millions of moves also takes seconds.
    Read(String),
}

#[derive(Debug)]
pub enum Answer {
    /// The solver's move on a board.
    Move(Box<Board>, Option<Direction>),
    Tip(Box<Tip>),
    Check(Box<Check>),
    Feedback(Box<Feedback>),
    ReviewProgress {
        ticket: u64,
        percent: u16,
    },
    Review {
        ticket: u64,
        review: Box<Review>,
    },
    /// What a paste holds, or why it holds neither a board nor a game.
    Read(Result<Box<Found>, String>),
}

impl Job {
    /// Asks about the board on which a game stands.
    pub fn hint(game: &Game) -> Self {
        Self::Hint { board: *game.board(), target: game.setup().target() }
    }

    /// Does the thinking, which may take seconds. A cancelled job tells no result.
    pub fn run(self, cancel: &Cancel, mut notify: impl FnMut(Answer)) {
        let answer = match self {
            Self::Solve { board, target } => {
                let direction =
                    coach::best_move(&board, coach::goal(&board, target), Level::Normal, cancel);
                direction.map(|direction| Answer::Move(Box::new(board), direction))
            }
            Self::Hint { board, target } => {
                let advice =
                    coach::advise(&board, coach::goal(&board, target), Level::Coach, cancel);
                let tip = advice.map(|advice| Tip::of(advice, cancel));
                tip.filter(|_| !cancel.is_requested()).map(Box::new).map(Answer::Tip)
            }
            Self::Check { step, after, target } => {
                Check::of(step, &after, target, cancel).map(Box::new).map(Answer::Check)
            }
            Self::Judge { drill, played } => {
                Feedback::on(&drill, played, cancel).map(Box::new).map(Answer::Feedback)
            }
            Self::Read(text) if text.len() as u64 > RECORD_LIMIT => {
                Some(Answer::Read(Err("larger than the limit of 16 MiB".into())))
            }
            Self::Read(text) => {
                let found = read_board_or_game(&text, Notation::FaceValues);
                Some(Answer::Read(found.map(Box::new).map_err(|fault| fault.to_string())))
            }
            Self::Review { ticket, game } => {
                let mut told = 0;
                let progress = |done: usize| {
                    let percent = (100 * done / game.steps()) as u16;
                    if std::mem::replace(&mut told, percent) != percent {
                        notify(Answer::ReviewProgress { ticket, percent });
                    }
                };
                let review = coach::review(&game, cancel, progress);
                review.map(|review| Answer::Review { ticket, review: Box::new(review) })
            }
        };
        if let Some(answer) = answer {
            notify(answer);
        }
    }
}
