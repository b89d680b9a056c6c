//! Requests to open a screen, made by the command line at start-up or later by line mode.

use super::screens::{Confirmation, Drills, Menu};
use super::{Context, Outcome, Screen};
use crate::game::{Game, Setup};
use crate::rounds::RoundKind;

#[derive(Debug)]
pub enum Launch {
    Menu,
    /// Continues the unfinished round or starts a new one, as `Y` does in the menu.
    Continue,
    Daily,
    New(Setup),
    Sprint(Setup),
    /// Asks whether to delete the round with this number.
    Delete(u64),
    Drills {
        all: bool,
    },
    Screen(Box<dyn Screen>),
    /// Returns to the previous screen.
    Return,
}

impl Launch {
    /// Prepares the requested screen and returns the outcome that navigates to it.
    pub(super) fn begin(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Menu => Outcome::replace(Menu::default()),
            Self::Continue => cx.continue_or_start(),
            Self::Daily => cx.play_daily(),
            Self::New(setup) => cx.start_chosen_setup(setup),
            Self::Sprint(setup) => cx.begin(Game::new(setup), RoundKind::Sprint),
            Self::Delete(number) => Confirmation::ask_to_delete_by_number(number, cx),
            Self::Drills { all: true } => {
                cx.load_learning_then(|cx| Outcome::open(Drills::run(cx.learning.drills())))
            }
            Self::Drills { all: false } => {
                cx.load_learning_then(|cx| Outcome::open(Drills::due(cx)))
            }
            Self::Screen(screen) => Outcome::Open(screen),
            Self::Return => Outcome::Back,
        }
    }
}
