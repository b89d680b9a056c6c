//! The first screen of a lesson: a few sentences, beside a board that illustrates them.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::DrillsScreen;
use crate::app::screens::large_board;
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Size};
use crate::learning::LessonTopic;
use crate::text::Texts;
use crate::widgets::board::BoardView;
use crate::widgets::{FooterAreas, Overlay, wrapped_lines};

#[derive(Debug)]
pub struct LessonScreen {
    pub topic: LessonTopic,
    /// The index of the page of text on screen. In a small window the text takes several pages.
    text_page: usize,
}

/// Formats a lesson's numbered title, such as `2. Keep its row full`.
pub fn title(topic: LessonTopic, texts: &Texts) -> String {
    format!("{}. {}", topic as usize + 1, texts.get(topic.lesson().title_id))
}

impl LessonScreen {
    pub fn new(topic: LessonTopic) -> Self {
        Self { topic, text_page: 0 }
    }

    /// Returns the lines of the current page, and whether more pages follow.
    fn current_page_lines(&self, cx: &Context) -> (Vec<Line<'static>>, bool) {
        let area = large_board::page_layout(Size::CLASSIC, cx).extended_body;
        let lines = wrapped_lines(
            &cx.prefs.texts().get(self.topic.lesson().text_id),
            area.width,
            Style::new(),
        );
        let pages: Vec<_> = lines.chunks(area.height.max(1).into()).collect();
        let in_view = pages.get(self.text_page).or(pages.last()).copied().unwrap_or_default();
        (in_view.to_vec(), self.text_page + 1 < pages.len())
    }
}

impl Screen for LessonScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (_, has_more) = self.current_page_lines(cx);
        let label = if has_more { "key-read-on" } else { "key-try-it" };
        vec![
            Binding::enter_to_confirm(label).with_extra_keys(&[Key::YES]),
            Binding::escape_to_go_back("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.current_page_lines(cx)) {
            (Action::Confirm, (_, true)) => self.text_page += 1,
            (Action::Confirm, _) => {
                return Outcome::replace(DrillsScreen::for_lesson(self.topic, cx));
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let ((texts, palette), lesson) = (cx.prefs.look(), self.topic.lesson());
        let page = large_board::page_layout(Size::CLASSIC, cx);
        if let Some(board) = lesson.example_board() {
            let view = BoardView::new(&board, page.grid, palette)
                .with_marked_cells(lesson.highlighted_cells, palette.accent);
            large_board::render(frame, &page, view, cx, overlay);
        }
        let title = wrapped_lines(
            &title(self.topic, texts),
            page.heading.width,
            palette.bold_accent_style(),
        );
        frame.render_widget(Text::from(title), page.heading);
        frame.render_widget(Text::from(self.current_page_lines(cx).0), page.extended_body);
        page.footer
    }

    fn displayed_board(&self, _: &Context) -> Option<Board> {
        self.topic.lesson().example_board()
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let text = cx.prefs.texts().get(self.topic.lesson().text_id);
        vec![title(self.topic, cx.prefs.texts()), text, cx.prefs.texts().get("line-go-on")]
    }
}
