//! The high scores and the history: two tables of the same rounds.

use std::cmp::Reverse;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::{Replay, ReviewScreen, StatisticsScreen};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Control, Key, cycled};
use crate::game::Direction::{Left, Right};
use crate::game::Size;
use crate::rounds::Summary;
use crate::store::Request;
use crate::text::{dotted, tr};
use crate::widgets::Column::{
    self, Date, Hints, MaxTile, Name, Note, Rank, Round, Score, Steps, Time, Undos, Won,
};
use crate::widgets::{FooterRows, Page, RoundTable, TabRow, centered_lines};

const WIDEST: u16 = 110;

/// The selected round. It is kept by number, so that it stays put when a newer ledger arrives.
#[derive(Debug, Default)]
pub struct Selection(pub Option<u64>);

impl Selection {
    fn row(&self, rows: &[&Summary]) -> usize {
        rows.iter().position(|round| Some(round.round) == self.0).unwrap_or(0)
    }

    /// The keys of a table. `resumes` tells the rounds that Enter resumes from those it replays.
    fn bindings(
        &self,
        rows: &[&Summary],
        resumes: fn(&Summary) -> bool,
        cx: &Context,
    ) -> Vec<Binding> {
        let Some(round) = rows.get(self.row(rows)) else { return Vec::new() };
        let open = Binding::enter(if resumes(round) { "key-resume" } else { "key-replay" });
        vec![
            open,
            cx.settings.keys.binding("key-review", Control::Review),
            Binding::pages(),
            Binding::ends(),
        ]
    }

    /// Moves the selection. Returns the round to open: on V, Enter or a second click.
    fn update(&mut self, action: Action, rows: &[&Summary], cx: &Context) -> Option<Summary> {
        let (from, page) = (self.row(rows), Page::body_rows(cx.window).saturating_sub(3));
        let round = *rows.get(action.scrolled(from, rows.len(), page.into()))?;
        self.0 = Some(round.round);
        [Action::Review, Action::Confirm, Action::Pick(from)]
            .contains(&action)
            .then(|| round.clone())
    }

    fn table<'a>(
        &self,
        columns: &'a [Column],
        rounds: &'a [&Summary],
        cx: &'a Context,
    ) -> RoundTable<'a> {
        RoundTable {
            columns,
            rounds,
            selected: self.row(rounds),
            just_played: cx.session.stored_number(),
            busy: &cx.leaders.busy,
            time_zone: &cx.environment.time_zone,
            texts: &cx.texts,
            palette: &cx.palette,
        }
    }
}

fn open(
    round: Option<Summary>,
    action: Action,
    resumes: fn(&Summary) -> bool,
    cx: &mut Context,
) -> Outcome {
    match round {
        None => Outcome::Stay,
        Some(round) if action == Action::Review => cx.with_round(round.round, ReviewScreen::open),
        Some(round) if resumes(&round) => cx.resume(round.round, |_| Outcome::Stay),
        Some(round) => cx.with_round(round.round, Replay::open),
    }
}

/// The row of board sizes above the high scores and the statistics. It holds the size wished for.
#[derive(Debug)]
pub struct SizeTabs(pub Size);

impl SizeTabs {
    /// The sizes that have rounds, or else just the one wished for.
    fn offered(&self, cx: &Context) -> Vec<Size> {
        let mut sizes: Vec<_> =
            cx.leaders.rounds().iter().filter(|r| !r.practice).map(|r| r.size).collect();
        sizes.dedup();
        if sizes.is_empty() { vec![self.0] } else { sizes }
    }

    pub fn current(&self, cx: &Context) -> Size {
        let offered = self.offered(cx);
        [self.0, Size::CLASSIC]
            .into_iter()
            .find(|size| offered.contains(size))
            .unwrap_or(offered[0])
    }

    pub fn binding(&self, cx: &Context) -> Option<Binding> {
        (self.offered(cx).len() > 1).then(|| cx.settings.keys.horizontal("key-size"))
    }

    /// Returns whether the action was one for the tabs.
    pub fn update(&mut self, action: Action, cx: &Context) -> bool {
        self.0 = match action {
            Action::Select(way @ (Left | Right)) => {
                cycled(&self.offered(cx), &self.current(cx), way)
            }
            Action::PickTab(nth) => self.offered(cx).get(nth).copied().unwrap_or(self.0),
            _ => return false,
        };
        true
    }

    /// Draws the tabs at the top of the page, and returns the room below them.
    pub fn render(
        &self,
        frame: &mut Frame,
        page: &Page,
        cx: &Context,
        clicks: &mut Clicks,
    ) -> Rect {
        let [row, rest] =
            page.body.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(page.spacing));
        let (offered, current) = (self.offered(cx), self.current(cx));
        let titles = offered.iter().map(Size::to_string).collect();
        let selected = offered.iter().position(|&size| size == current).unwrap_or(0);
        frame.render_stateful_widget(
            TabRow { titles, selected, palette: &cx.palette },
            row,
            clicks,
        );
        rest
    }
}

/// What a list shows in place of rounds: why it has none, or that they are on their way.
pub fn render_empty_list(frame: &mut Frame, area: Rect, reason: String, cx: &Context) {
    let quiet = |id| Line::styled(cx.texts.get(id), cx.palette.quiet());
    let lines = match cx.ledger {
        Some(_) => vec![Line::from(reason), quiet("list-how-to-start")],
        None => vec![quiet("list-loading")],
    };
    centered_lines(frame, area, lines);
}

#[derive(Debug)]
pub struct HighScores {
    tabs: SizeTabs,
    hides_assisted: bool,
    pub selection: Selection,
}

impl HighScores {
    /// Opens on the round in play.
    pub fn new(cx: &Context) -> Self {
        let selection = Selection(cx.session.stored_number());
        Self { tabs: SizeTabs(cx.session.setup().size()), hides_assisted: false, selection }
    }

    pub fn rows<'a>(&self, cx: &'a Context) -> Vec<&'a Summary> {
        // The leaders are the top of the same table, so they serve until the ledger comes.
        let mut rows: Vec<_> = match &cx.ledger {
            Some(ledger) => ledger.table(self.tabs.current(cx)).iter().collect(),
            None => cx.leaders.best(self.tabs.current(cx)).collect(),
        };
        rows.retain(|round| !self.hides_assisted || round.is_unassisted());
        rows
    }

    /// The table shows a reopened round's best finish, so that is what Enter replays.
    fn resumes(round: &Summary) -> bool {
        !round.finished
    }
}

impl Screen for HighScores {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let filter = if self.hides_assisted { "key-show-assisted" } else { "key-hide-assisted" };
        let mut bindings = Vec::from_iter(self.tabs.binding(cx));
        bindings.extend(self.selection.bindings(&self.rows(cx), Self::resumes, cx));
        bindings.extend([
            Binding::new("menu-history", Action::NextTab, &[Key::Tab]),
            Binding::new(filter, Action::FilterAssisted, &[Key::Char('f')]),
            cx.settings.keys.vertical("key-select").help_only(),
            Binding::escape("key-back"),
        ]);
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        if action == Action::NextTab {
            return Outcome::replace(History::default());
        }
        if action == Action::FilterAssisted {
            self.hides_assisted = !self.hides_assisted;
        } else if !self.tabs.update(action, cx) {
            return open(
                self.selection.update(action, &self.rows(cx), cx),
                action,
                Self::resumes,
                cx,
            );
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let (Context { texts, palette, .. }, size) = (cx, self.tabs.current(cx));
        let filter = self.hides_assisted.then(|| texts.get("list-unassisted-only"));
        let title =
            dotted([texts.get("menu-scores")].into_iter().chain(filter), frame.area().width);
        let page = Page::new(frame.area(), WIDEST, u16::MAX).titled(frame, title, palette);
        let mut body = self.tabs.render(frame, &page, cx, clicks);
        let rounds = self.rows(cx);
        if rounds.is_empty() {
            let has_assisted = cx.leaders.best(size).next().is_some();
            let reason = if has_assisted { "list-no-unassisted" } else { "list-no-scores" };
            render_empty_list(frame, body, tr!(texts, reason, size = size), cx);
            return page.footer;
        }
        if let Some(best) = cx.ledger.as_ref().and_then(|ledger| ledger.unassisted_best(size)) {
            let [rest, last_row] = body.layout(&Layout::vertical([Fill(1), Length(1)]));
            let line =
                Line::styled(tr!(texts, "list-unassisted-best", score = best), palette.quiet());
            frame.render_widget(line.centered(), last_row);
            body = rest;
        }
        let columns = [Rank, Name, Score, MaxTile, Steps, Round, Time, Date, Won, Undos, Hints];
        frame.render_stateful_widget(self.selection.table(&columns, &rounds, cx), body, clicks);
        page.footer
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let (texts, size) = (&cx.texts, self.tabs.current(cx));
        let rows = self.rows(cx).into_iter().take(10).zip(1..).map(|(round, rank)| {
            let (score, tile) = (texts.get("game-score"), texts.get("game-max-tile"));
            let number = tr!(texts, "game-round", round = round.round);
            format!(
                "{rank}. {score} {}, {tile} {}, {number}, {}",
                round.score, round.max_tile, round.name
            )
        });
        let mut lines: Vec<_> =
            [format!("{}, {size}", texts.get("menu-scores"))].into_iter().chain(rows).collect();
        lines.extend((lines.len() == 1).then(|| tr!(texts, "list-no-scores", size = size)));
        lines
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.ask_store(Request::List);
    }
}

#[derive(Debug, Default)]
pub struct History {
    selection: Selection,
}

impl History {
    /// The newest first.
    fn rows(cx: &Context) -> Vec<&Summary> {
        let mut rows: Vec<_> = cx.ledger.iter().flat_map(|ledger| ledger.rounds()).collect();
        rows.sort_unstable_by_key(|round| Reverse(round.round));
        rows
    }

    fn resumes(round: &Summary) -> bool {
        round.resumable
    }
}

impl Screen for History {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = self.selection.bindings(&Self::rows(cx), Self::resumes, cx);
        bindings.extend([
            Binding::new("menu-statistics", Action::NextTab, &[Key::Tab]),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]);
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        if action == Action::NextTab {
            return Outcome::replace(StatisticsScreen::new(cx));
        }
        open(self.selection.update(action, &Self::rows(cx), cx), action, Self::resumes, cx)
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let title = cx.texts.get("menu-history");
        let page = Page::new(frame.area(), WIDEST, u16::MAX).titled(frame, title, &cx.palette);
        let rounds = Self::rows(cx);
        if rounds.is_empty() {
            render_empty_list(frame, page.body, cx.texts.get("list-no-rounds"), cx);
        } else {
            let columns =
                [Round, Column::Size, Score, MaxTile, Steps, Time, Date, Won, Undos, Hints, Note];
            frame.render_stateful_widget(
                self.selection.table(&columns, &rounds, cx),
                page.body,
                clicks,
            );
        }
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.ask_store(Request::List);
    }
}
