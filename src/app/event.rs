//! What goes into the state machine, and what comes out.

use std::time::Duration;

use jiff::Timestamp;

use super::{Action, Window};
use crate::coach::{Advice, Review};
use crate::game::{Board, Direction, Game};
use crate::player::Key;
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
    Resize(Window),
    /// The time that [`App::deadline`](super::App::deadline) named has come.
    Tick,
    Store(Reply),
    Advice(Board, Advice),
    ReviewProgress {
        job: u64,
        percent: u16,
    },
    Reviewed {
        job: u64,
        review: Review,
    },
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
    Advise(Board),
    Review { job: u64, game: Box<Game> },
}
