//! Draws the review: a chart of the game, a few sentences, and the boards that they are about.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::LineGauge;

use super::{ReviewScreen, decline_binding};
use crate::app::Context;
use crate::coach::{Mistake, Review};
use crate::text::{dotted, tr};
use crate::widgets::{ChanceChart, Comparison, FooterRows, Overlay, Page, wrapped_lines};

/// With its caption and its labels.
const LOWEST_CHART: u16 = 6;

pub fn render(
    frame: &mut Frame,
    screen: &ReviewScreen,
    cx: &Context,
    overlay: &mut Overlay,
) -> FooterRows {
    let Context { texts, palette, .. } = cx;
    let title = match &screen.round {
        Some(round) => tr!(texts, "review-round", round = round.number),
        None => texts.get("review-file"),
    };
    let Some(review) = &screen.review else { return render_wait(frame, title, screen.percent, cx) };

    let width = frame.area().width;
    let title = dotted([title].into_iter().chain(review.accuracy_words(texts)), width);
    let page =
        Page::new(frame.area(), width - width / 60 * 4, u16::MAX).titled(frame, title, palette);
    let board_rows = screen.mistake().map_or(0, |_| screen.game.setup().size().rows() as u16 + 1);
    let mut words = words(screen, review, page.body, board_rows, cx);
    let decline = decline_words(review, page.body.width, cx);
    if (decline.len() + words.len()) as u16 + board_rows <= page.body.height {
        words.splice(..0, decline);
    }
    let spare = page.body.height.saturating_sub(words.len() as u16 + board_rows + 2 * page.spacing);
    let chart_rows = match spare {
        ..LOWEST_CHART => 0,
        _ if board_rows == 0 => spare * 3 / 4,
        _ => (spare * 2 / 5).max(8).min(spare),
    };
    let parts = Layout::vertical([Length(chart_rows), Length(words.len() as u16), Fill(1)]);
    let [chart, said, boards] = page.body.layout(&parts.spacing(page.spacing));
    if !chart.is_empty() {
        render_chart(frame, chart, screen, review, cx, overlay);
    }
    frame.render_widget(Text::from(words).centered(), said);
    if let Some(mistake) = screen.mistake() {
        let hides_answer = screen.hides_answer();
        let comparison = Comparison { mistake, hides_answer, texts, palette };
        frame.render_stateful_widget(comparison, boards, overlay);
    }
    page.footer
}

/// With the key that plays it.
fn decline_words(review: &Review, width: u16, cx: &Context) -> Vec<Line<'static>> {
    let Some(decline) = &review.decline else { return Vec::new() };
    let (texts, binding) = (&cx.texts, decline_binding(cx));
    let key = format!("{} {}", binding.key_sets().concat(), texts.get(binding.label));
    wrapped_lines(&format!("{} · {key}", decline.words(texts)), width, Style::new())
}

fn render_wait(frame: &mut Frame, title: String, percent: u16, cx: &Context) -> FooterRows {
    let page = Page::new(frame.area(), 36, 3).titled(frame, title, &cx.palette);
    let [words, bar] = page.body.layout(&Layout::vertical([1, 1]).spacing(1));
    frame.render_widget(Line::from(cx.texts.get("review-working")).centered(), words);
    let gauge = LineGauge::default().ratio(f64::from(percent.min(100)) / 100.0);
    let gauge = gauge.filled_symbol("━").filled_style(cx.palette.strong());
    frame.render_widget(gauge.unfilled_style(cx.palette.quiet()), bar);
    page.footer
}

fn render_chart(
    frame: &mut Frame,
    area: Rect,
    screen: &ReviewScreen,
    review: &Review,
    cx: &Context,
    overlay: &mut Overlay,
) {
    let Context { texts, palette, .. } = cx;
    let [caption, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let (moments, is_calibrated) = (&review.moments, review.is_calibrated());
    let last_goal = moments.last().map(|last| last.goal).unwrap_or_default();
    let in_view = screen.mistake().map(|mistake| (mistake.advice.reference(), mistake.advice.goal));
    let subject = match in_view.unwrap_or((review.reference, last_goal)) {
        (Some(reference), goal) if is_calibrated => {
            tr!(texts, "review-chance-of", tile = goal, whose = reference.name(goal, texts))
        }
        _ => texts.get("review-survival"),
    };
    let parts = [subject].into_iter().chain(review.limit(texts));
    frame.render_widget(Line::styled(dotted(parts, caption.width), palette.quiet()), caption);

    let height =
        |chance: Option<f32>, risk: f32| chance.filter(|_| is_calibrated).unwrap_or(1.0 - risk);
    let chances: Vec<_> = moments.iter().map(|moment| height(moment.chance, moment.risk)).collect();
    let tiles_made: Vec<_> =
        (1..).zip(moments).filter_map(|(step, m)| Some((step, m.made?))).collect();
    let fall = |mistake: &Mistake| (mistake.step, height(mistake.best.chance, mistake.best.risk));
    let mistakes: Vec<_> = screen.mistakes().into_iter().map(fall).collect();
    let chart = ChanceChart {
        chances: &chances,
        tiles_made: &tiles_made,
        mistakes: &mistakes,
        decline: review.decline.as_ref().map(|decline| (decline.from, decline.to)),
        selected: screen.selected,
        palette,
    };
    frame.render_stateful_widget(chart, area, overlay);
}

/// The page in words, or the summing-up if there is no page. In a low window the last sentence gives way.
fn words(
    screen: &ReviewScreen,
    review: &Review,
    body: Rect,
    board_rows: u16,
    cx: &Context,
) -> Vec<Line<'static>> {
    let Context { texts, palette, .. } = cx;
    let wrap = |(text, style): &(String, Style)| wrapped_lines(text, body.width, *style);
    let Some(mistake) = screen.mistake() else {
        let limit = review.limit(texts).filter(|_| review.is_calibrated());
        let sentences = [review.summing_up(texts)].into_iter().chain(limit);
        return sentences.flat_map(|text| wrap(&(text, Style::new()))).collect();
    };
    let count = screen.mistakes().len();
    let position = tr!(texts, "list-position", position = screen.selected + 1, count = count);
    let [bold, bad, good] =
        [Style::new().bold(), Style::new().fg(palette.danger), Style::new().fg(palette.accent)];
    let [fault, merit] = mistake.sentences(texts);
    let sentences = if let Some(habit) = screen.habit() {
        let example = tr!(texts, "review-example-at", step = mistake.step);
        vec![
            (habit.words(texts), bold),
            (habit.kind.remedy(texts), good),
            (
                dotted(
                    [
                        example,
                        if mistake.why.reason.is_some() { fault } else { String::new() },
                        position,
                    ],
                    body.width,
                ),
                palette.quiet(),
            ),
        ]
    } else {
        let heading = [Some(review.heading(mistake, texts)), mistake.fall(texts), Some(position)];
        let mut sentences =
            vec![(dotted(heading.into_iter().flatten(), body.width), bold), (fault, bad)];
        if screen.hides_answer() {
            sentences.push((texts.get("review-find"), good));
        } else {
            sentences.push((merit, good));
            sentences.push((mistake.why.rule(texts), palette.quiet()));
        }
        sentences
    };
    let mut parts: Vec<_> = sentences.iter().map(wrap).collect();
    let is_too_tall = parts.concat().len() as u16 + board_rows > body.height;
    parts.pop_if(|_| is_too_tall && sentences.last().is_some_and(|last| last.1 == palette.quiet()));
    parts.concat()
}
