//! The last screen of a lesson, which says what was learnt and what comes next.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{DrillsScreen, LessonScreen, lesson};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::learning::LessonTopic;
use crate::widgets::{FooterAreas, Overlay, PageLayout, render_centered_lines, wrapped_lines};

const WIDTH: u16 = 40;

#[derive(Debug)]
pub struct LessonEndScreen(pub LessonTopic);

impl LessonEndScreen {
    /// Returns a sentence on what was learnt, and one that names the next lesson (or the drills,
    /// after the last lesson).
    fn recap_and_next_lesson(&self, cx: &Context) -> [String; 2] {
        let texts = cx.prefs.texts();
        let next = cx.records.learning().next_lesson().map(|topic| lesson::title(topic, texts));
        [
            texts.prefix_with_label(
                &texts.get("lesson-learnt"),
                &texts.get(self.0.lesson().main_point_id),
            ),
            texts.prefix_with_label(
                &texts.get("lesson-next"),
                &next.unwrap_or(texts.get("learn-drills")),
            ),
        ]
    }
}

impl Screen for LessonEndScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::enter_to_confirm("key-next").with_extra_keys(&[Key::YES]),
            Binding::escape_to_go_back("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, cx.records.learning().next_lesson()) {
            (Action::Confirm, Some(topic)) => Outcome::replace(LessonScreen::new(topic)),
            (Action::Confirm, None) => Outcome::replace(DrillsScreen::with_due_drills(cx)),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterAreas {
        let [learnt, next] = self.recap_and_next_lesson(cx);
        let mut lines = wrapped_lines(&learnt, WIDTH, Style::new());
        lines.push(Line::default());
        lines.extend(wrapped_lines(&next, WIDTH, cx.prefs.palette().bold_accent_style()));
        let page = PageLayout::new(frame.area(), WIDTH, lines.len() as u16);
        let page =
            page.render_title(frame, lesson::title(self.0, cx.prefs.texts()), cx.prefs.palette());
        render_centered_lines(frame, page.body, lines);
        page.footer
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        self.recap_and_next_lesson(cx)
            .into_iter()
            .chain([cx.prefs.texts().get("line-go-on")])
            .collect()
    }
}
