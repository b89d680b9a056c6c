//! Asks a yes/no question before something that cannot be undone. This is the simplest screen.

use std::fmt::Debug;

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::widgets::{
    Button, ButtonPair, FooterAreas, Overlay, PageLayout, stack_by_priority, wrapped_lines,
};

/// What to ask, and what to do on yes.
pub trait Question: Debug + Send + 'static {
    /// The text id of the Yes button's label.
    const YES_LABEL: &str;

    fn text(&self, cx: &Context) -> String;

    /// Returns phrases that describe what would be deleted or changed.
    fn details(&self, cx: &Context) -> Vec<String>;

    fn on_yes(&self, cx: &mut Context);
}

#[derive(Debug)]
pub struct Confirmation<Q>(pub Q);

impl<Q: Question> Screen for Confirmation<Q> {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::yes("key-yes"),
            Binding::new("key-no", Action::Back, &[Key::NO, Key::Esc, Key::Enter]),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        if action != Action::Yes {
            return Outcome::Stay;
        }
        self.0.on_yes(cx);
        Outcome::Back
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (texts, palette) = cx.prefs.look();
        let details = wrapped_lines(&self.0.details(cx).join(" · "), 40, palette.muted_style());
        let page = PageLayout::new(frame.area(), 40, 5 + details.len() as u16);
        let [question, what, _, warning, _, buttons] = stack_by_priority(
            page.body,
            [(1, 0), (details.len() as u16, 0), (1, 1), (1, 0), (1, 1), (1, 0)],
        );
        frame.render_widget(Line::from(self.0.text(cx).bold()).centered(), question);
        frame.render_widget(Text::from(details).centered(), what);
        frame.render_widget(
            Line::styled(texts.get("delete-for-good"), palette.danger).centered(),
            warning,
        );
        let pair = [
            Button("Y", texts.get(Q::YES_LABEL), Action::Yes),
            Button("N", texts.get("delete-no"), Action::Back),
        ];
        frame.render_stateful_widget(
            ButtonPair { pair, selected: Some(1), palette },
            buttons,
            overlay,
        );
        page.footer
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        vec![
            self.0.details(cx).join(", "),
            cx.prefs.texts().get("delete-for-good"),
            self.0.text(cx),
        ]
    }
}
