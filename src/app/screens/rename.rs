//! The screen for renaming the current player.

use ratatui::Frame;

use super::Confirmation;
use super::name_field::NameField;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding};
use crate::widgets::{
    FooterAreas, Overlay, centered_rect, render_centered_line, stack_by_priority,
};

#[derive(Debug)]
pub struct RenamePlayerScreen(NameField);

impl RenamePlayerScreen {
    pub fn new(cx: &Context) -> Self {
        Self(NameField::with_name(cx.results().name))
    }
}

impl Screen for RenamePlayerScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::enter_to_confirm("key-save"), Binding::escape_to_cancel()]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let name = self.0.name().unwrap_or_else(|| cx.login_name().clone());
        match action {
            Action::Cancel => Outcome::Back,
            Action::Confirm if name.as_str() == cx.results().name.as_str() => Outcome::Back,
            Action::Confirm => cx.load_learning_then(move |cx| {
                let rename = cx.plan_rename(&name);
                if rename.merge.is_some() {
                    return Outcome::replace(Confirmation::MergePlayers(rename));
                }
                cx.save_naming(rename.naming);
                Outcome::Back
            }),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterAreas {
        let page = cx.render_titled_page(frame, "players-rename", 40, 2);
        let [field, note] = stack_by_priority(page.body, [(1, 0); 2]);
        self.0.render(frame, centered_rect(field, 32, 1), cx);
        render_centered_line(
            frame,
            note,
            cx.texts.get("settings-name-note"),
            cx.palette.muted_style(),
        );
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        self.0.handle_input(input)
    }
}
