//! The screen for renaming the current player.

use ratatui::Frame;

use super::Confirmation;
use super::name_field::NameField;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding};
use crate::widgets::{FooterRows, Overlay, centered, render_centered_line, stacked};

#[derive(Debug)]
pub struct Rename(NameField);

impl Rename {
    pub fn new(cx: &Context) -> Self {
        Self(NameField::holding(cx.player_name()))
    }
}

impl Screen for Rename {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::enter("key-save"), Binding::cancel()]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let name = self.0.name().unwrap_or_else(|| cx.environment.login.clone());
        match action {
            Action::Cancel => Outcome::Back,
            Action::Confirm if name == *cx.player_name() => Outcome::Back,
            Action::Confirm if cx.has_multiple_players() && cx.scores.names().contains(&name) => {
                Outcome::replace(Confirmation::Merge(name))
            }
            Action::Confirm => {
                cx.rename_player(name);
                Outcome::Back
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterRows {
        let page = cx.page(frame, "players-rename", 40, 2);
        let [field, note] = stacked(page.body, [(1, 0); 2]);
        self.0.render(frame, centered(field, 32, 1), cx);
        render_centered_line(frame, note, cx.texts.get("settings-name-note"), cx.palette.quiet());
        page.footer
    }

    fn intercept(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        self.0.edit(input)
    }
}
