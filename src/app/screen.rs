//! The [`Screen`] trait, and the [`Outcome`] with which a screen asks the app to navigate.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use ratatui::Frame;

use super::{CoachAnswer, Context, Input, PendingRequest};
use crate::controls::{Action, Binding};
use crate::game::Board;
use crate::widgets::{FooterAreas, Overlay};

/// One screen of the app, with its own state, key bindings, update logic and rendering.
///
/// Only the first three methods are required. The app itself handles Back, Help and Quit.
pub trait Screen: Any + Debug + Send {
    /// Returns the key bindings that are currently active, in the order the footer shows them.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome;

    /// Draws the screen, and returns the rows left free for the app to draw the notice and the key
    /// bindings in.
    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas;

    // Optional hooks for events other than actions.

    /// Handles raw input, such as typed or pasted text, before the key bindings are checked.
    /// Returns `None` to pass the input on to the bindings.
    fn intercept_input(&mut self, _input: &Input, _cx: &mut Context) -> Option<Outcome> {
        None
    }

    /// Called each time the screen becomes visible.
    fn on_show(&mut self, _cx: &mut Context) {}

    /// Called when the screen is covered or closed, or no longer fits the window.
    fn on_hide(&mut self, _cx: &mut Context) {}

    /// Called when the coach's thread sends a result. The result may be for an outdated request, or
    /// for one that another screen made.
    fn on_coach_answer(&mut self, _answer: CoachAnswer, _cx: &mut Context) -> Outcome {
        Outcome::Stay
    }

    /// Called when `text` is known to be on the clipboard.
    fn on_copied(&mut self, _text: &str, _cx: &Context) {}

    /// Called when the time returned by [`Self::next_tick_time`] is reached.
    fn on_tick(&mut self, _cx: &mut Context) -> Outcome {
        Outcome::Stay
    }

    // Optional queries that the app makes about the screen.

    /// Returns the uptime at which the screen next needs a tick, or `None` if the app may sleep.
    fn next_tick_time(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Returns whether the screen shows the current round. Such a screen is removed from the back
    /// stack when another round becomes current.
    fn shows_current_round(&self) -> bool {
        false
    }

    /// Returns whether the mouse is left to the terminal, so that it can select text.
    fn allows_text_selection(&self) -> bool {
        false
    }

    /// Returns the board that the screen shows, which determines the minimum window size.
    fn displayed_board(&self, _cx: &Context) -> Option<Board> {
        None
    }

    /// Returns the text to print for this screen in line mode, excluding the board.
    fn line_mode_text(&self, _cx: &Context) -> Vec<String> {
        Vec::new()
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), [])
    }
}

/// The help for one screen. Section headings and glossary terms are given as translation ids.
#[derive(Debug)]
pub struct HelpPage {
    pub key_sections: Vec<(&'static str, Vec<Binding>)>,
    pub glossary_terms: Vec<&'static str>,
    /// Whether the page begins with the rules of the game.
    pub shows_game_rules: bool,
}

impl HelpPage {
    pub fn new(keys: Vec<Binding>, terms: impl IntoIterator<Item = &'static str>) -> Self {
        Self {
            key_sections: vec![("help-this-screen", keys)],
            glossary_terms: terms.into_iter().collect(),
            shows_game_rules: false,
        }
    }
}

/// The navigation that a screen requests after an update.
pub enum Outcome {
    Stay,
    /// Stays, and drops the keys that queued up while the screen waited, apart from Quit.
    DropTypedAhead,
    Back,
    /// Shows a new screen and pushes the current one onto the back stack.
    Open(Box<dyn Screen>),

    /// Shows a new screen in place of the current one.
    Replace(Box<dyn Screen>),
    /// Shows the current round. Esc then returns to the menu, or to the replay that it went on from.
    ShowCurrentRound,
    /// Waits for another thread to answer. Functions such as [`Self::after_loading`] return it.
    Await(PendingRequest),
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
