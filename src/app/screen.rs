//! What every screen provides, and what it may ask of the app.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use ratatui::Frame;

use super::{Answer, Awaited, Context, Input};
use crate::controls::{Action, Binding};
use crate::game::Board;
use crate::widgets::{FooterRows, Overlay};

/// A state of the state machine. It owns its data, its keys, its update and its drawing.
///
/// Only the first three methods are needed. The app itself deals with going back, the help and
/// quitting.
pub trait Screen: Any + Debug + Send {
    /// The keys that work just now, in the footer's order.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome;

    /// Draws all but the notice and the keys, and returns the rows that it left for those.
    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows;

    // What the app may tell it of, besides actions.

    /// A first look at input, for typing and pasting. `None` passes it on to the bindings.
    fn intercept(&mut self, _input: &Input, _cx: &mut Context) -> Option<Outcome> {
        None
    }

    /// It has come into view, for the first time or again.
    fn on_show(&mut self, _cx: &mut Context) {}

    /// It has been covered or closed, or no longer fits the window.
    fn on_hide(&mut self, _cx: &mut Context) {}

    /// The coach has answered. The question may have been an earlier one, or another screen's.
    fn on_answer(&mut self, _answer: Answer, _cx: &mut Context) -> Outcome {
        Outcome::Stay
    }

    /// The time that [`Self::deadline`] named has come.
    fn tick(&mut self, _cx: &mut Context) -> Outcome {
        Outcome::Stay
    }

    // What the app may ask it.

    /// The uptime at which it wants a new frame. With none, the game sleeps.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Whether it is about the round in play. If another round takes that one's place, Esc no
    /// longer leads back to this screen.
    fn shows_current_round(&self) -> bool {
        false
    }

    /// The board that it shows, for which the window must be large enough.
    fn board(&self, _cx: &Context) -> Option<Board> {
        None
    }

    /// What it says in the line mode, besides its board.
    fn narrate(&self, _cx: &Context) -> Vec<String> {
        Vec::new()
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), [])
    }
}

/// What the help has to say of one screen. Headings and terms are the ids of texts.
#[derive(Debug)]
pub struct HelpPage {
    pub keys: Vec<(&'static str, Vec<Binding>)>,
    pub terms: Vec<&'static str>,
    /// Whether it begins with how to play.
    pub has_rules: bool,
}

impl HelpPage {
    pub fn new(keys: Vec<Binding>, terms: impl IntoIterator<Item = &'static str>) -> Self {
        Self {
            keys: vec![("help-this-screen", keys)],
            terms: terms.into_iter().collect(),
            has_rules: false,
        }
    }
}

/// Where the app goes after a screen's update.
pub enum Outcome {
    Stay,
    Back,
    /// Shows a screen from which Esc leads back to this one.
    Open(Box<dyn Screen>),

    /// Shows a screen in place of this one.
    Replace(Box<dyn Screen>),
    /// Shows the round in play, from which Esc leads to the menu.
    ShowRound,
    /// Waits for the store. [`Context::with_round`] and its like make this.
    Await(Awaited),
    Quit,
}

impl Outcome {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }
}
