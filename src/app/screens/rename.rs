//! The screen for renaming the current player.

use ratatui::Frame;

use super::name_field::NameField;
use super::titled_page;
use super::{Confirmation, Question};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding};
use crate::players::{Merge, Rename};
use crate::text::tr;
use crate::widgets::{
    FooterAreas, Overlay, centered_rect, render_centered_line, stack_by_priority,
};

#[derive(Debug)]
pub struct RenamePlayerScreen(NameField);

impl RenamePlayerScreen {
    pub fn new(cx: &Context) -> Self {
        Self(NameField::with_name(cx.records.results().name))
    }
}

impl Screen for RenamePlayerScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::enter_to_confirm("key-save"), Binding::escape_to_cancel()]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let name = self.0.name().unwrap_or_else(|| cx.records.login_name().clone());
        match action {
            Action::Cancel => Outcome::Back,
            Action::Confirm if name.as_str() == cx.records.results().name.as_str() => Outcome::Back,
            Action::Confirm => Outcome::after_learning(move |cx| {
                let rename = cx.records.plan_rename(&name, &mut cx.outbox);
                if rename.merge.is_some() {
                    return Outcome::replace(Confirmation(rename));
                }
                cx.records.save_naming(rename.naming, &mut cx.outbox);
                Outcome::Back
            }),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterAreas {
        let page = titled_page(frame, "players-rename", 40, 2, &cx.prefs);
        let [field, note] = stack_by_priority(page.body, [(1, 0); 2]);
        self.0.render(frame, centered_rect(field, 32, 1), &cx.prefs);
        render_centered_line(
            frame,
            note,
            cx.prefs.texts().get("settings-name-note"),
            cx.prefs.palette().muted_style(),
        );
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        self.0.handle_input(input)
    }
}

/// The question before a rename merges two players.
impl Question for Rename {
    const YES_LABEL: &str = "players-merge";

    fn text(&self, cx: &Context) -> String {
        cx.prefs.texts().get("players-merge-ask")
    }

    fn details(&self, cx: &Context) -> Vec<String> {
        let texts = cx.prefs.texts();
        let mut details = vec![format!("{} → {}", self.old, self.new)];
        let Some(Merge { round_counts: [from, into], demoted_dailies }) = &self.merge else {
            return details;
        };
        details.push(format!("{} {from} + {into}", texts.get("stats-rounds")));
        details.extend(demoted_dailies.iter().map(|round| round.score).max().map(|best| {
            let count = tr!(texts, "players-merge-dailies", count = demoted_dailies.len());
            format!("{count} ({} {best})", texts.get("game-best"))
        }));
        details
    }

    fn on_yes(&self, cx: &mut Context) {
        cx.records.save_naming(self.naming.clone(), &mut cx.outbox);
    }
}
