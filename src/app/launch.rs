//! Where the command line asks the app to begin, or the line mode asks it to go.

use super::screens::{Confirmation, Drills, Menu};
use super::{Context, Outcome, Screen};
use crate::game::{Game, Setup};
use crate::rounds::RoundKind;

#[derive(Debug)]
pub enum Launch {
    Menu,
    /// As `Y` in the menu.
    Continue,
    Daily,
    New(Setup),
    Sprint(Setup),
    /// Asks whether to delete this round.
    Delete(u64),
    Drills {
        all: bool,
    },
    Screen(Box<dyn Screen>),
    /// To the screen from which the last one was opened.
    Return,
}

impl Launch {
    /// The way there from the menu.
    pub(super) fn begin(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Menu => Outcome::replace(Menu::default()),
            Self::Continue => cx.continue_or_start(),
            Self::Daily => cx.play_daily(),
            Self::New(setup) => cx.deal_chosen(setup),
            Self::Sprint(setup) => cx.begin(Game::new(setup), RoundKind::Sprint),
            Self::Delete(number) => Confirmation::to_delete_number(number, cx),
            Self::Drills { all: true } => {
                cx.with_learning(|cx| Outcome::open(Drills::run(cx.learning.drills())))
            }
            Self::Drills { all: false } => cx.with_learning(|cx| Outcome::open(Drills::due(cx))),
            Self::Screen(screen) => Outcome::Open(screen),
            Self::Return => Outcome::Back,
        }
    }
}
