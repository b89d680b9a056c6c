//! The events that the app receives and the effects that it returns.

use std::time::Duration;

use jiff::Timestamp;
use ratatui::layout::Size;

use super::{Graphics, Launch};
use crate::coach::{self, Cancel, Check, Drill, Feedback, Level, Review, Tip};
use crate::controls::{Action, Key};
use crate::game::{Board, Direction, Game, Step, Tile};
use crate::notation::{Found, MAX_RECORD_BYTES, Notation, read_board_or_game};
use crate::store::{Reply, Request};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The time since the program started. This clock is monotonic.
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
    /// Line mode has asked to open a screen.
    Launch(Launch),
    /// The time returned by [`App::deadline`](super::App::deadline) has been reached.
    Tick,
    /// The program must exit, because of a signal or a closed terminal window.
    Stop,
    Store(Reply),
    Coach(Answer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// An action from the mouse or line mode, which bypasses the key bindings.
    Action(Action),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Store(Request),
    /// Starts a job on the coach's thread, cancelling the previous job.
    Coach(CoachJob),
    CancelCoach,
    Bell,
    /// Puts text on the clipboard.
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum CoachJob {
    /// Finds the next move for autoplay.
    Solve {
        board: Board,
        target: Tile,
    },
    Hint {
        board: Board,
        target: Tile,
    },
    /// Checks a step and the resulting board for mistakes or traps that the tutor could point out.
    Check {
        step: Step,
        after: Board,
        target: Tile,
    },
    /// Checks whether `played` is a correct answer to the drill.
    Judge {
        drill: Drill,
        played: Direction,
    },
    /// Reviews a game. Each answer includes `ticket`, so answers for an older review can be
    /// ignored.
    Review {
        ticket: u64,
        game: Box<Game>,
    },
    /// Parses a paste off the main thread, since a game of millions of moves takes seconds.
    Read(String),
}

#[derive(Debug)]
pub enum Answer {
    /// A board and the solver's move for it, or `None` if no move is possible.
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
    /// The board or game parsed from a paste, or an error message.
    Read(Result<Box<Found>, String>),
}

impl CoachJob {
    /// Creates a job that finds a hint for the game's current board.
    pub fn hint(game: &Game) -> Self {
        Self::Hint { board: *game.board(), target: game.setup().target() }
    }

    /// Runs the job, which may take seconds, and passes its answers to `notify`. A cancelled job
    /// produces no result.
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
            Self::Read(text) if text.len() as u64 > MAX_RECORD_BYTES => {
                Some(Answer::Read(Err("larger than the limit of 16 MiB".into())))
            }
            Self::Read(text) => {
                let found = read_board_or_game(&text, Notation::FaceValues);
                Some(Answer::Read(found.map(Box::new).map_err(|error| error.to_string())))
            }
            Self::Review { ticket, game } => {
                let mut last_percent = 0;
                let progress = |done: usize| {
                    let percent = (100 * done / game.steps()) as u16;
                    if std::mem::replace(&mut last_percent, percent) != percent {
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
