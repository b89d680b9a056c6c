//! The progress screen. It suggests a lesson to practise, and compares recent results and habits
//! with earlier ones.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Cell, Row, Table};

use super::LessonScreen;
use crate::app::screens::lists::{ListTab, ListView, render_empty_placeholder};
use crate::app::{Context, HelpPage, Outcome, Preferences, Screen};
use crate::controls::{Action, Binding};
use crate::game::Direction::{Left, Right};
use crate::game::{Setup, Tile};
use crate::learning::Trend;
use crate::rounds::{RoundSummary, Statistics};
use crate::store::Request;
use crate::text::{capitalized, format_seconds, join_with_dots_to_fit, tr};
use crate::widgets::{
    FooterAreas, Overlay, PageLayout, centered_rect, render_centered_line, wrapped_lines,
};

/// The minimum width for two columns, each of which must fit the name of a habit or a lesson.
const MIN_TWO_COLUMN_WIDTH: u16 = 76;

/// A heading row followed by data rows. Each row is a label followed by its values.
type TableSection = Vec<Vec<String>>;

/// The progress screen. Its `ListView` selects the same rounds as the statistics tab does.
#[derive(Debug)]
pub struct ProgressScreen(pub ListView);

impl ProgressScreen {
    pub fn new(cx: &Context) -> Self {
        Self(ListView::for_current_round(ListTab::Statistics, cx))
    }
}

impl Screen for ProgressScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let practise = cx
            .records
            .learning()
            .topic_to_practise(self.0.size)
            .map(|_| Binding::enter_to_confirm("key-practice"));
        let shape = self.0.shape_binding(cx);
        practise.into_iter().chain(shape).chain([Binding::escape_to_go_back("key-back")]).collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, cx.records.learning().topic_to_practise(self.0.size)) {
            (Action::Confirm, Some(topic)) => return Outcome::open(LessonScreen::new(topic)),
            (Action::Select(Left | Right), _) => self.0.update(action, cx),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let page = PageLayout::new(frame.area(), 76, 18);
        let title = join_with_dots_to_fit(
            [cx.prefs.texts().get("learn-progress"), self.0.size.to_string()],
            page.title.width,
        );
        let page = page.render_title(frame, title, cx.prefs.palette());
        let [note, body] =
            page.body.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(page.spacing));
        render_body(frame, body, &self.0, cx, overlay);
        render_centered_line(
            frame,
            note,
            reviewed_rounds_note(&self.0, cx),
            cx.prefs.palette().muted_style(),
        );
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.outbox.ask_store(Request::ListRounds);
        cx.outbox.ask_store(Request::LoadLearningUpdates);
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let view = &self.0;
        let sections = [
            accuracy_and_tiles_section(view, cx),
            habits_section(view, cx),
            best_times_section(view, cx),
        ];
        let rows = sections.into_iter().filter(|section| section.len() > 1).flatten();
        let sentence = |row: Vec<String>| {
            Vec::from_iter(row.into_iter().filter(|cell| !cell.is_empty())).join(", ")
        };
        let mut lines = vec![view.line_mode_heading("learn-progress", cx)];
        lines.extend(suggested_lesson_text(view, cx).into_iter().chain(rows.map(sentence)));
        lines.push(reviewed_rounds_note(view, cx));
        lines
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-progress", "help-accuracy"])
    }
}

/// Returns a note that says how many reviewed rounds the accuracy and the habits are based on.
fn reviewed_rounds_note(view: &ListView, cx: &Context) -> String {
    tr!(
        cx.prefs.texts(),
        "learn-covers",
        count = cx.records.learning().count_reviews_in_trends(view.size)
    )
}

fn render_body(
    frame: &mut Frame,
    area: Rect,
    view: &ListView,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let (trends, others) = (
        [accuracy_and_tiles_section(view, cx), habits_section(view, cx)],
        [best_times_section(view, cx)],
    );
    let is_filled = |sections: &[TableSection]| sections.iter().any(|section| section.len() > 1);
    if !is_filled(&trends) && !is_filled(&others) {
        let message = ["learn-no-progress", "learn-no-reviews"].map(|id| cx.prefs.texts().get(id));
        render_empty_placeholder(frame, area, message, cx);
        return;
    }
    let suggestion = wrapped_lines(
        &suggested_lesson_text(view, cx).unwrap_or_default(),
        area.width,
        cx.prefs.palette().bold_accent_style(),
    );
    let rows = Layout::vertical([Length(suggestion.len() as u16), Fill(1)]);
    let [suggestion_area, body] = area.layout(&rows.spacing(u16::from(area.height >= 10)));
    frame.render_widget(Text::from(suggestion).centered(), suggestion_area);
    overlay.add_click_target(suggestion_area, &[Action::Confirm]);

    if area.width < MIN_TWO_COLUMN_WIDTH || !is_filled(&trends) || !is_filled(&others) {
        render_sections(
            frame,
            centered_rect(body, 44, u16::MAX),
            [&trends[..], &others].concat(),
            &cx.prefs,
        );
    } else {
        let [left, right] = body.layout(&Layout::horizontal([Fill(5), Fill(4)]).spacing(4));
        render_sections(frame, left, trends.into(), &cx.prefs);
        render_sections(frame, right, others.into(), &cx.prefs);
    }
}

/// Draws the sections from top to bottom, until `area` is full.
fn render_sections(
    frame: &mut Frame,
    mut area: Rect,
    sections: Vec<TableSection>,
    prefs: &Preferences,
) {
    for section in sections.into_iter().filter(|section| section.len() > 1) {
        if area.height < 2 {
            return;
        }
        let widest =
            |column: usize| section.iter().map(|row| Line::from(&*row[column]).width()).max();
        let figures =
            (1..section[0].len()).map(|column| Length(widest(column).unwrap_or(0) as u16));
        let widths: Vec<_> = [Fill(1)].into_iter().chain(figures).collect();
        let rows = section.iter().enumerate().map(|(nth, texts)| {
            let cells = texts.iter().enumerate().map(|(column, text)| match (nth, column) {
                (0, 0) => Cell::from(text.as_str().bold()),
                (_, 0) => Cell::from(text.as_str()),
                (1.., 1) => Cell::from(Line::styled(text, Style::new().bold()).right_aligned()),
                _ => Cell::from(Line::styled(text, prefs.palette().muted_style()).right_aligned()),
            });
            Row::new(cells)
        });
        frame.render_widget(Table::new(rows, widths).column_spacing(2), area);
        [_, area] = area.layout(&Layout::vertical([Length(section.len() as u16 + 1), Fill(1)]));
    }
}

fn trend_section(
    title_id: &str,
    trends: impl Iterator<Item = (String, Trend)>,
    prefs: &Preferences,
) -> TableSection {
    let heading = [title_id, "learn-lately", "learn-before"].map(|id| prefs.texts().get(id)).into();
    let percent =
        |share: Option<f32>| share.map_or("-".into(), |share| format!("{:.0}%", 100.0 * share));
    let known = trends.filter(|(_, trend)| trend.0 != [None; 2]);
    let rows =
        known.map(|(label, Trend([lately, before]))| vec![label, percent(lately), percent(before)]);
    [heading].into_iter().chain(rows).collect()
}

/// Returns the section that shows the player's move accuracy, and how often they reach the default
/// target tile (such as 2048) and the tiles close to it in value.
fn accuracy_and_tiles_section(view: &ListView, cx: &Context) -> TableSection {
    let mut rounds = view.rows(cx);
    rounds.retain(|round| round.is_decided());
    rounds.sort_by_key(|round| round.round);
    let target = Setup::default_target(view.size).rank();
    let best = rounds.iter().map(|round| round.max_tile.rank()).max().unwrap_or(0);
    let tiles = (target - 2..=best.clamp(target, target + 2)).map(Tile::from_rank).map(|tile| {
        let trend = Trend::from_rounds(&rounds, |round| (f32::from(round.max_tile >= tile), 1.0));
        (tr!(cx.prefs.texts(), "learn-reached", tile = tile), trend)
    });
    let accuracy =
        (cx.prefs.texts().get("stats-accuracy"), cx.records.learning().accuracy_trend(view.size));
    let mut section = trend_section("learn-results", tiles.chain([accuracy]), &cx.prefs);
    section.extend(stops_row(view, cx));
    section
}

/// Returns the row that shows how often the tutor holds back a move, if the player has used it.
fn stops_row(view: &ListView, cx: &Context) -> Option<Vec<String>> {
    let is_tutored =
        |round: &&RoundSummary| round.size == view.size && round.internal.tutor_tally.moves > 0;
    let mut rounds = Vec::from_iter(cx.records.results().rounds().filter(is_tutored));
    rounds.sort_by_key(|round| round.round);
    let Trend(rates) = Trend::from_rounds(&rounds, |round| {
        let tally = round.internal.tutor_tally;
        (tally.stops as f32, tally.moves as f32)
    });
    let [lately, before] =
        rates.map(|rate| rate.map_or("-".into(), |rate| format!("{:.1}", 100.0 * rate)));
    (!rounds.is_empty()).then(|| vec![cx.prefs.texts().get("tutor-rate"), lately, before])
}

fn habits_section(view: &ListView, cx: &Context) -> TableSection {
    let trends = cx.records.learning().habit_trends(view.size).into_iter();
    let labeled_trends =
        trends.map(|(kind, trend)| (capitalized(&kind.name(cx.prefs.texts())), trend));
    trend_section("learn-habits", labeled_trends, &cx.prefs)
}

/// Returns the section that shows the fastest time to each large tile, largest first.
fn best_times_section(view: &ListView, cx: &Context) -> TableSection {
    let times =
        Statistics::from_rounds(&view.rows(cx)).map(|statistics| statistics.best_tile_times_ms);
    let times = times.into_iter().flatten().rev();
    let rows = times.map(|(tile, ms)| {
        vec![tr!(cx.prefs.texts(), "learn-reached", tile = tile), format_seconds(ms / 1000)]
    });
    [vec![cx.prefs.texts().get("learn-fastest"), String::new()]].into_iter().chain(rows).collect()
}

fn suggested_lesson_text(view: &ListView, cx: &Context) -> Option<String> {
    let lesson =
        cx.prefs.texts().get(cx.records.learning().topic_to_practise(view.size)?.lesson().title_id);
    Some(cx.prefs.texts().prefix_with_label(&cx.prefs.texts().get("learn-next"), &lesson))
}
