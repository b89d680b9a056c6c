//! The Learn menu, which leads to the tutor, the lessons, the drills and the player's progress.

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
pub use attempt::{AttemptStage, DrillAttempt};
pub use drills::DrillsScreen;
pub use lesson::LessonScreen;
pub use lesson_end::LessonEndScreen;
pub use progress::ProgressScreen;

use crate::app::screens::titled_page;
use crate::app::{Context, HelpPage, Outcome, Screen, starting};
use crate::controls::{Action, Binding, cycle_choice};
use crate::learning::LessonTopic;
use crate::text::tr;
use crate::widgets::{FooterAreas, MenuList, Overlay, wrapped_lines};

#[derive(Clone, Copy, Debug, PartialEq)]
enum LearnMenuItem {
    Tutor,
    Lesson(LessonTopic),
    Drills,
    Progress,
}

fn menu_items() -> Vec<LearnMenuItem> {
    let lessons = LessonTopic::ALL.map(LearnMenuItem::Lesson);
    [&[LearnMenuItem::Tutor], &lessons[..], &[LearnMenuItem::Drills, LearnMenuItem::Progress]]
        .concat()
}

#[derive(Debug)]
pub struct LearnMenu {
    selected: LearnMenuItem,
    /// The lesson that was next when this screen was last shown. It is kept to detect that the
    /// player has since finished a lesson.
    next_lesson: Option<LessonTopic>,
}

impl LearnMenu {
    pub fn open() -> Outcome {
        Outcome::after_learning(|cx| {
            let next_lesson = cx.records.learning().next_lesson();
            let selected = match next_lesson {
                _ if cx.records.learning().count_own_due_drills(cx.clock.wall()) > 0 => {
                    LearnMenuItem::Drills
                }
                Some(topic) if topic == LessonTopic::ALL[0] => LearnMenuItem::Tutor,
                next => next.map_or(LearnMenuItem::Drills, LearnMenuItem::Lesson),
            };
            Outcome::open(Self { selected, next_lesson })
        })
    }
}

impl Screen for LearnMenu {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter_to_confirm("key-open"),
            cx.prefs.keys().vertical_select_binding("key-select"),
            Binding::escape_to_go_back("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        self.selected = match action {
            Action::Select(direction) => cycle_choice(&menu_items(), &self.selected, direction),
            Action::ClickItem(nth) => menu_items().get(nth).copied().unwrap_or(self.selected),
            _ => self.selected,
        };
        match self.selected {
            _ if !matches!(action, Action::Confirm | Action::ClickItem(_)) => Outcome::Stay,
            LearnMenuItem::Tutor => starting::play_with_tutor(),
            LearnMenuItem::Lesson(topic) => Outcome::open(LessonScreen::new(topic)),
            LearnMenuItem::Drills => Outcome::open(DrillsScreen::with_due_drills(cx)),
            LearnMenuItem::Progress => Outcome::open(ProgressScreen::new(cx)),
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let ((texts, palette), learning) = (cx.prefs.look(), cx.records.learning());
        let about = wrapped_lines(&texts.get("learn-about"), 40, palette.muted_style());
        let rows = menu_items().len() as u16;
        let height = rows + 1 + about.len() as u16;
        let page = titled_page(frame, "menu-learn", 40, height, &cx.prefs);
        let [list, note] =
            page.body.layout(&Layout::vertical([Length(rows), Fill(1)]).spacing(page.spacing));
        let own_due_count = learning.count_own_due_drills(cx.clock.wall());
        let row = |item| match item {
            LearnMenuItem::Lesson(topic) => {
                let solved = learning.count_solved_drills(topic);
                let note = learning
                    .has_taken_lesson(topic)
                    .then(|| format!("{}/{}", solved.count, solved.out_of));
                (lesson::title(topic, texts), Vec::from_iter(note))
            }
            LearnMenuItem::Drills => {
                let note =
                    (own_due_count > 0).then(|| tr!(texts, "learn-own", count = own_due_count));
                (texts.get("learn-drills"), Vec::from_iter(note))
            }
            LearnMenuItem::Tutor => (texts.get("tutor-play"), Vec::new()),
            LearnMenuItem::Progress => (texts.get("learn-progress"), Vec::new()),
        };
        let rows = menu_items().into_iter().map(row).collect();
        let selected = menu_items().iter().position(|&item| item == self.selected);
        frame.render_stateful_widget(MenuList { rows, selected, palette }, list, overlay);
        if usize::from(note.height) >= about.len() {
            frame.render_widget(Text::from(about).centered(), note);
        }
        page.footer
    }

    /// Selects the next lesson once the player has finished one, so that Enter opens it.
    fn on_show(&mut self, cx: &mut Context) {
        let next = cx.records.learning().next_lesson();
        if std::mem::replace(&mut self.next_lesson, next) != next {
            self.selected = next.map_or(LearnMenuItem::Drills, LearnMenuItem::Lesson);
        }
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-tutor", "help-drills"])
    }
}
