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

    /// A first look at input, for typing and pasting. `None` passes it on to the bindings.
    fn intercept(&mut self, _input: &Input, _cx: &mut Context) -> Option<Outcome> {
        None
    }

    /// Whether letters are text just now, so that `Q` and `?` are not keys.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether keys must wait for an answer from the coach that is about to come.
    fn is_busy(&self) -> bool {
        false
    }

    /// It has come into view, for the first time or again.
    fn on_show(&mut self, _cx: &mut Context) {}

    /// Whether what it showed has gone while it was covered, so that Esc must pass over it.
    fn is_outdated(&self, _cx: &Context) -> bool {
        false
    }

    /// It has been covered or closed, or no longer fits the window.
    fn on_hide(&mut self, _cx: &mut Context) {}

    /// The uptime at which it wants [`Self::tick`] and a new frame. With none, the game sleeps.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) -> Outcome {
        Outcome::Stay
    }

    /// The coach has answered. The question may have been an earlier one, or another screen's.
    fn on_answer(&mut self, _answer: Answer, _cx: &mut Context) -> Outcome {
        Outcome::Stay
    }

    /// The board that it shows, for which the window must be large enough.
    fn board(&self, _cx: &Context) -> Option<Board> {
        None
    }

    /// What the line mode says before it reads out a new board.
    fn board_title(&self, _cx: &Context) -> Option<String> {
        None
    }

    /// What it says in the line mode, besides its board.
    fn narrate(&self, _cx: &Context) -> Vec<String> {
        Vec::new()
    }

    /// The keys that its help lists, under the id of each heading.
    fn help_keys(&self, cx: &Context) -> Vec<(&'static str, Vec<Binding>)> {
        vec![("help-this-screen", self.bindings(cx))]
    }

    /// The ids of the texts with which its help explains the terms that are on show.
    fn terms(&self, _cx: &Context) -> Vec<&'static str> {
        Vec::new()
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
