//! The Learn menu, which leads to the lessons, the drills and the player's progress.

mod attempt;
mod drills;
mod lesson;
mod lesson_end;
mod progress;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Text;

#[cfg(test)]
pub use attempt::{Attempt, Stage};
pub use drills::Drills;
pub use lesson::LessonScreen;
pub use lesson_end::LessonEnd;
pub use progress::Progress;

use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, cycle_choice};
use crate::learning::Topic;
use crate::text::tr;
use crate::widgets::{FooterRows, MenuList, Overlay, wrapped_lines};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Lesson(Topic),
    Drills,
    Progress,
}

fn items() -> Vec<Item> {
    Topic::ALL.into_iter().map(Item::Lesson).chain([Item::Drills, Item::Progress]).collect()
}

#[derive(Debug)]
pub struct Learn {
    selected: Item,
    /// The player's next lesson at the time this screen was last shown.
    next_lesson: Option<Topic>,
}

impl Learn {
    pub fn open(cx: &mut Context) -> Outcome {
        cx.load_learning_then(|cx| {
            let next_lesson = cx.learning.next_lesson();
            let lesson = next_lesson.filter(|_| cx.learning.count_own_due_drills(cx.now.wall) == 0);
            Outcome::open(Self { selected: lesson.map_or(Item::Drills, Item::Lesson), next_lesson })
        })
    }
}

impl Screen for Learn {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter("key-open"),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        self.selected = match action {
            Action::Select(direction) => cycle_choice(&items(), &self.selected, direction),
            Action::Pick(nth) => items().get(nth).copied().unwrap_or(self.selected),
            _ => self.selected,
        };
        match self.selected {
            _ if !matches!(action, Action::Confirm | Action::Pick(_)) => Outcome::Stay,
            Item::Lesson(topic) => Outcome::open(LessonScreen::new(topic)),
            Item::Drills => Outcome::open(Drills::due(cx)),
            Item::Progress => Outcome::open(Progress::new(cx)),
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let Context { texts, palette, learning, .. } = cx;
        let about = wrapped_lines(&texts.get("learn-about"), 40, palette.quiet());
        let rows = items().len() as u16;
        let height = rows + 1 + about.len() as u16;
        let page = cx.page(frame, "menu-learn", 40, height);
        let [list, note] =
            page.body.layout(&Layout::vertical([Length(rows), Fill(1)]).spacing(page.spacing));
        let own = learning.count_own_due_drills(cx.now.wall);
        let row = |item| match item {
            Item::Lesson(topic) => {
                let solved = learning.solved(topic);
                let note = learning
                    .has_taken_lesson(topic)
                    .then(|| format!("{}/{}", solved.count, solved.out_of));
                (lesson::title(topic, texts), Vec::from_iter(note))
            }
            Item::Drills => {
                let note = (own > 0).then(|| tr!(texts, "learn-own", count = own));
                (texts.get("learn-drills"), Vec::from_iter(note))
            }
            Item::Progress => (texts.get("learn-progress"), Vec::new()),
        };
        let rows = items().into_iter().map(row).collect();
        let selected = items().iter().position(|&item| item == self.selected);
        frame.render_stateful_widget(MenuList { rows, selected, palette }, list, overlay);
        if usize::from(note.height) >= about.len() {
            frame.render_widget(Text::from(about).centered(), note);
        }
        page.footer
    }

    /// Selects the next lesson once the player has finished one, so that Enter continues the
    /// course.
    fn on_show(&mut self, cx: &mut Context) {
        let next = cx.learning.next_lesson();
        if std::mem::replace(&mut self.next_lesson, next) != next {
            self.selected = next.map_or(Item::Drills, Item::Lesson);
        }
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-drills"])
    }
}
