//! What goes into the state machine, and what comes out.

use std::time::Duration;

use jiff::Timestamp;
use ratatui::layout::Size;

use super::Launch;
use crate::coach::{self, Advice, Cancel, Level, Mistake, Review};
use crate::controls::{Action, Key};
use crate::game::{Board, Direction, Game, Tile};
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
    Click(Action),
    Drag(Direction),
    Wheel(Direction),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Store(Request),
    /// Each job for the coach cancels the one before.
    Coach(Job),
    CancelCoach,
    Bell,
    Mouse(bool),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum Job {
    Advise {
        board: Board,
        target: Tile,
        level: Level,
    },
    /// Is there anything wrong with this move?
    Check {
        board: Board,
        target: Tile,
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
    Advice(Box<Advice>),
    Mistake(Box<Mistake>),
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
    pub fn advise(game: &Game, level: Level) -> Self {
        Self::Advise { board: *game.board(), target: game.setup().target(), level }
    }

    /// Does the thinking, which may take seconds. A cancelled job tells no result.
    pub fn run(self, cancel: &Cancel, mut tell: impl FnMut(Answer)) {
        let answer = match self {
            Self::Advise { board, target, level } => {
                let advice = coach::advise(&board, coach::goal(&board, target), level, cancel);
                advice.map(|advice| Answer::Advice(Box::new(advice)))
            }
            Self::Check { board, target, played } => {
                let advice =
                    coach::advise(&board, coach::goal(&board, target), Level::Coach, cancel);
                advice
                    .and_then(|advice| Mistake::judge(&advice, played, 0))
                    .map(Box::new)
                    .map(Answer::Mistake)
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
                        tell(Answer::ReviewProgress { ticket, percent });
                    }
                };
                let review = coach::review(&game, cancel, progress);
                review.map(|review| Answer::Review { ticket, review: Box::new(review) })
            }
        };
        if let Some(answer) = answer {
            tell(answer);
        }
    }
}
