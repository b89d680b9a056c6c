//! Requests to open a screen, from the program's arguments or a command typed in `--plain` mode.

use super::screens::{Confirmation, DrillsScreen, Menu};
use super::{Context, Outcome, Screen};
use crate::game::{Game, Setup};
use crate::rounds::RoundKind;

#[derive(Debug)]
pub enum Launch {
    Menu,
    /// Continues the unfinished round or starts a new one, as `Y` does in the menu.
    ContinueOrStart,
    Daily,
    NewRound(Setup),
    Sprint(Setup),
    /// Asks whether to delete the round with this number.
    ConfirmDelete(u64),
    Drills {
        include_not_due: bool,
    },
    Screen(Box<dyn Screen>),
    /// Returns to the previous screen.
    Back,
}

impl Launch {
    /// Prepares the requested screen and returns the outcome that navigates to it.
    pub(super) fn prepare_screen(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Menu => Outcome::replace(Menu::default()),
            Self::ContinueOrStart => cx.continue_or_start(),
            Self::Daily => cx.play_daily(),
            Self::NewRound(setup) => cx.start_chosen_setup(setup),
            Self::Sprint(setup) => cx.start_round(Game::new(setup), RoundKind::Sprint),
            Self::ConfirmDelete(number) => Confirmation::ask_to_delete_by_number(number, cx),
            Self::Drills { include_not_due: true } => cx.load_learning_then(|cx| {
                Outcome::open(DrillsScreen::free_practice(cx.learning.all_drills()))
            }),
            Self::Drills { include_not_due: false } => {
                cx.load_learning_then(|cx| Outcome::open(DrillsScreen::with_due_drills(cx)))
            }
            Self::Screen(screen) => Outcome::Open(screen),
            Self::Back => Outcome::Back,
        }
    }
}
