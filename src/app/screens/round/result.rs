//! The column that gives a round's result: a verdict, one large figure, the round among its
//! neighbours, and the question whether to start a new round.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use crate::app::Context;
use crate::controls::Action;
use crate::rounds::Summary;
use crate::rounds::sprint::Split;
use crate::text::{shortened, tr};
use crate::widgets::{
    Banner, BigNumber, Button, Buttons, Neighbour, Neighbours, Overlay, Splits, centered,
    centered_line, stacked, wrapped_lines,
};

const NAME_COLUMNS: usize = 10;

pub struct RoundResult<'a> {
    pub verdict: String,
    pub color: Color,
    pub figure: String,
    /// The list that the round is ranked in, best first.
    pub table: Vec<&'a Summary>,
    /// Where it stands in the table. `None` for practice, and until the store has sent the list.
    pub place: Option<usize>,
    /// Whether the table lists this very result, and not an earlier finish.
    pub is_listed: bool,
    /// A quiet word after the rank.
    pub aside: String,
    pub remarks: Vec<String>,
    /// Short and quiet, after the remarks.
    pub notes: Vec<String>,
    /// Those of a sprint, where there is room for a table of them.
    pub splits: Vec<Split>,
    /// A neighbour's two middle columns.
    pub describe: fn(&Summary, &Context) -> (String, Line<'static>),
}

impl RoundResult<'_> {
    /// Whether it beats all its player's earlier results.
    pub fn is_new_best(&self, cx: &Context) -> bool {
        let mut own = self.table.iter().filter(|round| round.name == *cx.round_owner());
        self.is_listed && own.next().is_some_and(|best| cx.current.is(best)) && own.next().is_some()
    }

    /// The rank, or why there is none.
    pub fn rank(&self, cx: &Context) -> Option<String> {
        if cx.current.kind().is_practice() {
            return Some(cx.texts.get("game-unranked"));
        }
        Some(tr!(cx.texts, "game-rank-of", rank = self.place? + 1, rounds = self.table.len()))
    }

    pub fn render(&self, frame: &mut Frame, area: Rect, cx: &Context, overlay: &mut Overlay) {
        let Context { texts, palette, .. } = cx;
        let standing = self.standing(area.width, cx);
        let remarks = self.remarks.iter().map(|text| (text.clone(), Style::new()));
        let remarks = remarks.chain([(self.notes.join(" · "), palette.quiet())]);
        let remarks = Vec::from_iter(
            remarks.flat_map(|(text, style)| wrapped_lines(&text, area.width, style)),
        );
        let (figure_rows, most_neighbours) = match area.height {
            ..15 => (3, 3),
            15..23 => (3, 5),
            23.. => (5, 7),
        };
        let rows = self.neighbours(if self.splits.is_empty() { most_neighbours } else { 3 }, cx);
        let air = u16::from(area.height >= 23);
        let [verdict, _, figure, _, rank, said, _, splits, _, table, _, _, question, _, buttons] =
            stacked(
                area,
                [
                    (1, 0),
                    (1, 4),
                    (figure_rows, 2),
                    (air, 9),
                    (standing.len() as u16, 0),
                    (remarks.len() as u16, 1),
                    (u16::from(!self.splits.is_empty()), 5),
                    (self.splits.len() as u16, 1),
                    (1, 5),
                    (rows.len() as u16, 3),
                    (1, 6),
                    (1, 8),
                    (1, 0),
                    (1, 7),
                    (1, 0),
                ],
            );
        let style = palette.banner(self.color);
        frame.render_widget(Banner { text: &self.verdict, style, least_width: u16::MAX }, verdict);
        frame.render_widget(
            BigNumber { text: self.figure.clone(), ink: palette.text, palette },
            figure,
        );
        frame.render_widget(Text::from(standing).centered(), rank);
        frame.render_widget(Text::from(remarks).centered(), said);
        let times = Splits { splits: &self.splits, palette };
        let place = centered(splits, times.width(), u16::MAX);
        frame.render_widget(times, place);
        frame.render_widget(Neighbours { rows, palette }, table);
        overlay.add_click(table, &[Action::HighScores]);
        centered_line(frame, question, texts.get("menu-start"), Style::new().bold());
        let pair = [
            Button("Y", texts.get("game-yes"), Action::NewRound),
            Button("N", texts.get("game-menu"), Action::Back),
        ];
        frame.render_stateful_widget(Buttons { pair, selected: None, palette }, buttons, overlay);
    }

    /// `Rank 3 of 24 · 14:02`, on two lines if need be.
    fn standing(&self, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let rank =
            if self.is_new_best(cx) { Some(cx.texts.get("game-new-best")) } else { self.rank(cx) };
        let aside = Span::styled(self.aside.clone(), cx.palette.quiet());
        let Some(rank) = rank.map(|rank| Span::styled(rank, cx.palette.strong())) else {
            return vec![aside.into()];
        };
        if self.aside.is_empty() {
            return vec![rank.into()];
        }
        let dot = Span::styled(" · ", cx.palette.quiet());
        if rank.width() + dot.width() + aside.width() <= width.into() {
            vec![Line::from(vec![rank, dot, aside])]
        } else {
            vec![rank.into(), aside.into()]
        }
    }

    fn neighbours(&self, most: usize, cx: &Context) -> Vec<Neighbour> {
        let Some(place) = self.place else { return Vec::new() };
        let first = place.saturating_sub(most / 2).min(self.table.len().saturating_sub(most));
        let rounds = self.table.iter().enumerate().skip(first).take(most);
        let neighbour = |(nth, round): (usize, &&Summary)| {
            let (result, detail) = (self.describe)(round, cx);
            let origin = match cx.is_shared() {
                true => shortened(round.name.as_str(), NAME_COLUMNS),
                false => cx.day_name(round.date),
            };
            Neighbour { rank: nth + 1, result, detail, origin, is_own: nth == place }
        };
        rounds.map(neighbour).collect()
    }
}
