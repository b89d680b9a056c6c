//! The page that opens a lesson: a few sentences, beside a board that shows what they mean.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Text;

use super::Drills;
use crate::app::screens::large_board;
use crate::app::screens::remark::{Need, Remark};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::Size;
use crate::learning::Topic;
use crate::text::Texts;
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPage, FooterRows, Overlay, Page, centered, wrapped_lines};

#[derive(Debug)]
pub struct LessonScreen(pub Topic);

/// `2. Keep its row full`
pub fn title(topic: Topic, texts: &Texts) -> String {
    format!("{}. {}", topic as usize + 1, texts.get(topic.lesson().title))
}

impl Screen for LessonScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::enter("key-try-it").or(&[Key::YES]), Binding::escape("key-back")]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Confirm => Outcome::replace(Drills::on_topic(self.0, cx)),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (Context { texts, palette, .. }, lesson) = (cx, self.0.lesson());
        let (title, text) = (title(self.0, texts), texts.get(lesson.text));
        let beside = BoardPage::with_result_beside(frame.area(), Size::CLASSIC, palette);
        if let (Some((page, _)), Some(board)) = (beside, lesson.picture()) {
            let picture = BoardView::new(&board, page.grid, palette);
            large_board::render(
                frame,
                &page,
                picture.marks(lesson.marks, palette.accent),
                cx,
                overlay,
            );
            let mut remark = Remark::new(&page);
            remark.say(Need::Vital, &text, Style::new());
            frame.render_widget(
                Text::styled(title, palette.strong()),
                centered(page.heading, page.text_width, 1),
            );
            remark.render(frame);
            return page.footer;
        }
        let lines = wrapped_lines(&text, frame.area().width.min(56), Style::new());
        let text = Text::from(lines);
        let page = Page::new(frame.area(), text.width() as u16, text.height() as u16);
        let page = page.titled(frame, title, palette);
        frame.render_widget(text, page.body);
        page.footer
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let text = cx.texts.get(self.0.lesson().text);
        vec![title(self.0, &cx.texts), text, cx.texts.get("line-go-on")]
    }
}
