//! The events that the app receives and the effects that it returns.

use std::time::Duration;

use jiff::Timestamp;
use ratatui::layout::Size;

use super::{Launch, PictureSupport};
use crate::coach::{self, AdviceLevel, CancelFlag, Drill, DrillFeedback, Review, Stop, Tip};
use crate::controls::{Action, Key};
use crate::game::{Board, Direction, Game, Tile};
use crate::notation::{BoardOrGame, MAX_RECORD_BYTES, TileNotation, read_board_or_game};
use crate::store::{Reply, Request};

#[derive(Clone, Copy, Debug, Default)]
pub struct CurrentTime {
    /// The time since the program started. This clock is monotonic.
    pub uptime: Duration,
    pub wall_clock: Timestamp,
}

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Resize(Size),
    BackgroundDetected {
        is_light: bool,
    },
    /// The terminal draws blocks and arrows at double width.
    WideBlocksDetected,
    PictureSupportDetected(PictureSupport),
    /// A command typed in line mode (`--plain`) has asked to open a screen.
    Launch(Launch),
    /// The time returned by [`next_tick_time`](super::App::next_tick_time) has been reached.
    Tick,
    /// The program must exit, because of a signal or a closed terminal window.
    Stop,
    /// This text is now on the system's clipboard.
    Copied(String),
    Store(Reply),
    Coach(CoachAnswer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// An action from the mouse or a typed `--plain` command, which bypasses the key bindings.
    Action(Action),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Store(Request),
    /// Starts a job on the coach's thread, cancelling the previous job.
    Coach(CoachJob),
    CancelCoach,
    Bell,
    /// Tries to put text on the clipboard. [`Event::Copied`] follows if that is known to have worked.
    CopyToClipboard(String),
    /// Drops the input that has been read but not yet passed to the app.
    DropTypedAhead,
    Redraw,
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum CoachJob {
    /// Finds the next move for autoplay.
    FindAutoplayMove {
        board: Board,
        target: Tile,
    },
    Hint {
        board: Board,
        target: Tile,
    },
    /// Finds the moves that the tutor may hold back.
    FindSuspectMoves {
        board: Board,
        goal: Tile,
    },
    /// Decides whether the tutor holds back a suspect move, and explains why.
    JudgeSuspectMove {
        board: Board,
        goal: Tile,
        direction: Direction,
    },
    /// Checks whether `played` is a correct answer to the drill.
    JudgeDrillAnswer {
        drill: Drill,
        played: Direction,
    },
    /// Reviews a game. Its progress reports and result carry `request_id`, so that those from an
    /// earlier review can be ignored.
    Review {
        request_id: u64,
        game: Box<Game>,
    },
    /// Parses a paste off the main thread, since a game of millions of moves takes seconds.
    ParsePaste(String),
}

#[derive(Debug)]
pub enum CoachAnswer {
    /// A board and the solver's move for it, or `None` if no move is possible.
    AutoplayMove(Box<Board>, Option<Direction>),
    Hint(Box<Tip>),
    SuspectMoves(Box<Board>, Vec<Direction>),
    /// The stop, or `None` if the suspect move may be played after all.
    JudgedMove(Option<Box<Stop>>),
    DrillFeedback(Box<DrillFeedback>),
    ReviewProgress {
        request_id: u64,
        percent: u16,
    },
    Review {
        request_id: u64,
        review: Box<Review>,
    },
    /// The board or game parsed from a paste, or an error message.
    ParsedPaste(Result<Box<BoardOrGame>, String>),
}

impl CoachJob {
    /// Creates a job that finds a hint for the game's current board.
    pub fn hint(game: &Game) -> Self {
        Self::Hint { board: *game.board(), target: game.setup().target() }
    }

    /// Runs the job, which may take seconds, and passes its answers to `notify`. A cancelled job
    /// produces no result.
    pub fn run(self, cancel: &CancelFlag, mut notify: impl FnMut(CoachAnswer)) {
        let answer = match self {
            Self::FindAutoplayMove { board, target } => {
                let direction = coach::best_move(
                    &board,
                    coach::current_goal_tile(&board, target),
                    AdviceLevel::Normal,
                    cancel,
                );
                direction.map(|direction| CoachAnswer::AutoplayMove(Box::new(board), direction))
            }
            Self::Hint { board, target } => {
                let advice = coach::advise(
                    &board,
                    coach::current_goal_tile(&board, target),
                    AdviceLevel::Coach,
                    cancel,
                );
                let tip = advice.map(|advice| Tip::from_advice(advice, cancel));
                tip.filter(|_| !cancel.is_requested()).map(Box::new).map(CoachAnswer::Hint)
            }
            Self::FindSuspectMoves { board, goal } => coach::suspect_moves(&board, goal, cancel)
                .map(|moves| CoachAnswer::SuspectMoves(Box::new(board), moves)),
            Self::JudgeSuspectMove { board, goal, direction } => {
                let stop = Stop::judge(&board, goal, direction, cancel).map(Box::new);
                (!cancel.is_requested()).then_some(CoachAnswer::JudgedMove(stop))
            }
            Self::JudgeDrillAnswer { drill, played } => {
                DrillFeedback::judge_answer(&drill, played, cancel)
                    .map(Box::new)
                    .map(CoachAnswer::DrillFeedback)
            }
            Self::ParsePaste(text) if text.len() as u64 > MAX_RECORD_BYTES => {
                let error = format!("larger than the limit of {} MiB", MAX_RECORD_BYTES >> 20);
                Some(CoachAnswer::ParsedPaste(Err(error)))
            }
            Self::ParsePaste(text) => {
                let parsed = read_board_or_game(&text, TileNotation::FaceValues);
                Some(CoachAnswer::ParsedPaste(
                    parsed.map(Box::new).map_err(|error| error.to_string()),
                ))
            }
            Self::Review { request_id, game } => {
                let mut last_percent = 0;
                let progress = |done: usize| {
                    let percent = (100 * done / game.steps()) as u16;
                    if std::mem::replace(&mut last_percent, percent) != percent {
                        notify(CoachAnswer::ReviewProgress { request_id, percent });
                    }
                };
                let review = coach::review(&game, cancel, progress);
                review.map(|review| CoachAnswer::Review { request_id, review: Box::new(review) })
            }
        };
        if let Some(answer) = answer {
            notify(answer);
        }
    }
}
