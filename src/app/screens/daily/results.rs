//! Every player's result for one daily challenge.

use jiff::civil::Date;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::rounds::{PlayerResults, RoundSummary, daily};
use crate::text::{Texts, abbreviate_number, tile_label, tr, truncate_with_ellipsis};
use crate::widgets::{justify_line, rows_around, wrapped_lines};

pub struct DailyResults<'a> {
    /// Best first. Empty if nobody else has played, since a player's own score is already shown.
    rounds: Vec<&'a RoundSummary>,
    own_index: Option<usize>,
}

impl<'a> DailyResults<'a> {
    pub fn new(date: Date, player: PlayerResults, cx: &'a Context) -> Self {
        let mut rounds = daily::results_on(date, cx.records.scores());
        if rounds.iter().all(|round| player.owns(round)) {
            rounds.clear();
        }
        Self { own_index: rounds.iter().position(|round| player.owns(round)), rounds }
    }

    pub fn own_index_and_count(&self) -> Option<(usize, usize)> {
        Some((self.own_index?, self.rounds.len()))
    }

    /// Formats up to `max_rows` results around the player's own, and a note on those marked as assisted.
    pub fn lines(&self, max_rows: usize, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let (texts, palette) = cx.prefs.look();
        let shown = rows_around(self.own_index.unwrap_or(0), max_rows, self.rounds.len());
        let mut lines = Vec::from_iter(shown.clone().map(|index| self.row(index, width, cx)));
        let assisted =
            Vec::from_iter(self.rounds[shown].iter().filter(|round| round.is_assisted()));
        let note = match assisted[..] {
            [] => return lines,
            [only] => texts.join_with_commas(only.assist_labels(texts)),
            _ => texts.get("list-assisted"),
        };
        lines.extend(wrapped_lines(&format!(" * {note}"), width, palette.muted_style()));
        lines
    }

    /// Formats a row, such as ` 3 sam   7312*  512`. A `+` marks a round that is still in play.
    fn row(&self, index: usize, width: u16, cx: &Context) -> Line<'static> {
        let (round, palette, is_own) =
            (self.rounds[index], cx.prefs.palette(), self.own_index == Some(index));
        let style = if is_own { palette.bold_accent_style() } else { Style::new() };
        let marks = [(!round.is_decided() && round.resumable, '+'), (round.is_assisted(), '*')];
        let marks = String::from_iter(
            marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)),
        );
        let result = Line::from(vec![
            Span::styled(format!("{}{marks:<2}", abbreviate_number(round.score, 6)), style),
            Span::styled(
                format!("{:>4} ", tile_label(round.max_tile, 5)),
                palette.tile_text_style(round.max_tile),
            ),
        ]);
        let room = usize::from(width).saturating_sub(result.width() + 2);
        let name = truncate_with_ellipsis(&format!("{:>2} {}", index + 1, round.name), room);
        let name = Line::styled(name, style);
        let line = justify_line(&[name.clone(), result], width).unwrap_or(name);
        if is_own { line.style(palette.highlighted_row_style()) } else { line }
    }

    pub fn line_mode_text(&self, texts: &Texts) -> Vec<String> {
        let describe = |(rank, round): (usize, &&RoundSummary)| {
            let result = [round.name.to_string(), tr!(texts, "card-points", count = round.score)];
            let state = (!round.finished).then(|| texts.get("list-unfinished"));
            format!(
                "{rank}. {}",
                texts.join_with_commas(
                    result.into_iter().chain(state).chain(round.assist_labels(texts))
                )
            )
        };
        (1..).zip(&self.rounds).map(describe).collect()
    }
}
