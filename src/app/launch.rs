//! Requests to open a screen, from the program's arguments or a command typed in `--plain` mode.

use super::screens::{DeleteRounds, DrillsScreen, Menu};
use super::{Context, Outcome, Screen, starting};
use crate::game::{Game, Setup};
use crate::rounds::RoundKind;

#[derive(Debug)]
pub enum Launch {
    Menu,
    /// Continues the unfinished round or starts a new one, as `Y` does in the menu.
    ContinueOrStart,
    Daily,
    Tutor,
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
            Self::ContinueOrStart => starting::continue_or_start(),
            Self::Daily => starting::play_daily(),
            Self::Tutor => starting::play_with_tutor(),
            Self::NewRound(setup) => starting::start_chosen_setup(setup, cx),
            Self::Sprint(setup) => cx.play().start_round(Game::new(setup), RoundKind::Sprint),
            Self::ConfirmDelete(number) => DeleteRounds::ask_for_one(number, cx),
            Self::Drills { include_not_due: true } => Outcome::after_learning(|cx| {
                Outcome::open(DrillsScreen::free_practice(cx.records.learning().all_drills()))
            }),
            Self::Drills { include_not_due: false } => {
                Outcome::after_learning(|cx| Outcome::open(DrillsScreen::with_due_drills(cx)))
            }
            Self::Screen(screen) => Outcome::Open(screen),
            Self::Back => Outcome::Back,
        }
    }
}
