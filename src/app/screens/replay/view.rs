//! Draws a replay or a review: the board, the lesson or the moment on screen, a chart of the game
//! and the list of moments.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::LineGauge;

use super::Replay;
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{hint, large_board};
use crate::app::{Context, Preferences};
use crate::coach::{LessonKind, Mistake, Review};
use crate::controls::Action;
use crate::text::tr;
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPageLayout, ChanceChart, FooterAreas, Overlay, render_heading};

/// The minimum and maximum height of the chart, including its caption and markers.
const CHART_ROWS: std::ops::RangeInclusive<usize> = 5..=9;

pub fn render(
    frame: &mut Frame,
    replay: &Replay,
    cx: &Context,
    overlay: &mut Overlay,
) -> FooterAreas {
    let (game, prefs) = (&replay.game, &cx.prefs);
    let page = large_board::page_layout(game.setup().size(), cx);
    let (tip, cells) = (replay.current_hint(), marked_cells(replay));
    let board = BoardView::new(game.board(), page.grid, prefs.palette())
        .with_motion(replay.motion.map(|motion| motion.step_and_phase(cx.clock.uptime())));
    let board = match tip {
        Some(tip) => hint::mark_on_board(board, tip, prefs),
        None => board.with_marked_cells(&cells, prefs.palette().danger),
    };
    large_board::render(frame, &page, board, cx, overlay);

    let mut panel = Panel::new(render_title(frame, &page, replay, prefs, overlay), prefs);
    match tip {
        Some(tip) => hint::add_to_panel(&mut panel, tip, prefs),
        None => fill_panel(&mut panel, replay, prefs),
    }
    if let Some(area) = panel.render(frame, overlay) {
        render_chart(frame, area, replay, prefs, overlay);
    }
    page.footer
}

/// Returns the cells to mark. Beside the lesson, only the largest tile gives no answer away.
fn marked_cells(replay: &Replay) -> Vec<usize> {
    let lesson = replay.review.as_ref().and_then(|review| review.lesson.as_ref());
    match (replay.current_mistake(), lesson.map(|lesson| lesson.kind)) {
        (Some(mistake), _) => mistake.marked_cells(),
        (None, Some(LessonKind::Corner | LessonKind::Wall)) if replay.shows_lesson() => {
            let board = replay.game.board();
            Vec::from_iter(board.tiles().iter().position(|&tile| tile == board.max_tile()))
        }
        _ => Vec::new(),
    }
}

fn fill_panel(panel: &mut Panel, replay: &Replay, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    match (&replay.review, replay.current_mistake()) {
        (Some(review), _) if replay.shows_lesson() => add_lesson(panel, review, prefs),
        (_, Some(mistake)) => add_moment(panel, mistake, prefs),
        _ => panel.add_notes(
            Priority::Required,
            position_notes(replay, prefs),
            palette.muted_style(),
        ),
    }
    panel.add_free_area(Priority::Extra, CHART_ROWS);
    if let Some(review) = replay.review.as_ref().filter(|_| replay.is_review) {
        add_moment_list(panel, review, replay, prefs);
        panel.add_text(
            Priority::Extra,
            &review.limitation_note(texts).unwrap_or_default(),
            palette.muted_style(),
        );
    }
    if let Some(binding) = replay.tutor_binding(prefs).filter(|_| replay.shows_lesson()) {
        panel.add_key_hint(Priority::Useful, &binding);
    }
}

fn add_lesson(panel: &mut Panel, review: &Review, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    match &review.lesson {
        Some(lesson) => {
            let evidence = if panel.is_compact() { String::new() } else { lesson.evidence(texts) };
            panel.add_with_headline(
                Priority::Required,
                [&lesson.kind.headline(texts), &evidence],
                palette.bold_accent_style(),
            );
        }
        None => panel.add_text(Priority::Required, &review.summary(texts), Style::new()),
    }
    if let count @ 1.. = review.moments().len()
        && !panel.is_short()
    {
        panel.add_banner(
            [format!("F  {}", tr!(texts, "puzzle-find", count = count))],
            palette.accent,
        );
        panel.on_click(Action::FindBetterMove);
    }
}

/// Draws the title, with the accuracy in a review or the score in a replay. Returns the area left.
fn render_title(
    frame: &mut Frame,
    page: &BoardPageLayout,
    replay: &Replay,
    prefs: &Preferences,
    overlay: &mut Overlay,
) -> Rect {
    let (texts, palette) = prefs.look();
    let ids = if replay.is_review {
        ["review-round", "review-file"]
    } else {
        ["replay-round", "replay-file"]
    };
    let title = match &replay.round {
        Some(round) => tr!(texts, ids[0], round = round.number),
        None => texts.get(ids[1]),
    };
    if replay.is_review {
        let accuracy = replay.review.as_ref().and_then(|review| review.accuracy_text(texts));
        let accuracy = Line::styled(accuracy.unwrap_or_default(), palette.muted_style());
        let fits =
            Line::from(title.as_str()).width() + accuracy.width() + 3 <= page.heading.width.into();
        let title = match &replay.round {
            Some(round) if !fits => tr!(texts, "game-round", round = round.number),
            _ => title,
        };
        render_heading(frame, page, title.bold().into(), accuracy);
        return page.extended_body;
    }
    large_board::scoreboard(title.bold().into(), replay.game.score(), prefs)
        .render(frame, page, overlay);
    large_board::render_steps_and_max_tile(frame, page, &replay.game, prefs);
    page.body
}

fn render_chart(
    frame: &mut Frame,
    area: Rect,
    replay: &Replay,
    prefs: &Preferences,
    overlay: &mut Overlay,
) {
    let (texts, palette) = prefs.look();
    let Some(review) = &replay.review else {
        let [caption, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        frame.render_widget(
            Line::styled(texts.get("review-working"), palette.muted_style()),
            caption,
        );
        let gauge = LineGauge::default().ratio(f64::from(replay.review_percent.min(100)) / 100.0);
        let gauge = gauge.filled_symbol("━").filled_style(palette.bold_accent_style());
        return frame.render_widget(gauge.unfilled_style(palette.muted_style()), area);
    };
    let current_step = replay.game.steps();
    let caption_lines = match review.steps.get(current_step).or(review.steps.last()) {
        Some(step)
            if let Some(player) =
                review.reference_player.filter(|_| review.has_chance_for_every_step()) =>
        {
            vec![tr!(texts, "review-chance", tile = step.goal), player.describe(step.goal, texts)]
        }
        _ => vec![texts.get("review-survival")],
    };
    let [caption, area] =
        area.layout(&Layout::vertical([Length(caption_lines.len() as u16), Fill(1)]));
    frame.render_widget(Text::from_iter(caption_lines).style(palette.muted_style()), caption);
    let marks = Vec::from_iter(review.moments().iter().map(|moment| moment.step - 1));
    let chart = ChanceChart { review, current_step, marked_steps: &marks, palette };
    frame.render_stateful_widget(chart, area, overlay);
}

/// Lists the moments around the selected one.
fn add_moment_list(panel: &mut Panel, review: &Review, replay: &Replay, prefs: &Preferences) {
    let ((texts, palette), moments) = (prefs.look(), review.moments());
    let count = match panel.height() {
        ..10 => 1,
        10..24 => 3,
        24.. => 6,
    };
    let first = (replay.selected_moment.unwrap_or(0) + 1).saturating_sub(count);
    let row = |(nth, &moment): (usize, &&Mistake)| {
        let more = if nth + 1 == first + count && nth + 1 < moments.len() { " ↓" } else { "" };
        let label = Line::styled(review.mistake_label(moment, texts) + more, palette.muted_style());
        let line = panel
            .justify_or_stack(label, tr!(texts, "moment-step", step = moment.step).into())
            .remove(0);
        let is_selected = replay.current_mistake().is_some_and(|shown| shown.step == moment.step);
        (
            if is_selected { line.style(palette.highlighted_row_style()) } else { line },
            Action::ClickMoment(nth),
        )
    };
    let (lines, clicks) = moments.iter().enumerate().skip(first).take(count).map(row).unzip();
    panel.add_clickable(Priority::Useful, lines, clicks);
}

/// Adds the played move and the better one, with what each does. Clicking plays the better one.
fn add_moment(panel: &mut Panel, mistake: &Mistake, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    let played = tr!(texts, "moment-played", arrow = mistake.played.direction.arrow());
    let better = tr!(texts, "moment-better", arrow = mistake.best.direction.arrow());
    let [danger, good] = [palette.danger, palette.good].map(|color| Style::new().fg(color).bold());
    if panel.is_short() {
        let moves =
            panel.justify_or_stack(Line::styled(played, danger), Line::styled(better, good));
        panel.add_lines(Priority::Required, moves);
        return panel.add_text(Priority::Required, &mistake.describe_drawback(texts), Style::new());
    }
    panel.add_with_headline(
        Priority::Required,
        [&played, &mistake.describe_drawback(texts)],
        danger,
    );
    panel.add_with_headline(
        Priority::Required,
        [&better, &mistake.explanation.describe_benefit(texts)],
        good,
    );
    panel.on_click(Action::ShowVariation);
}

/// Returns notes that give the step number (such as `120 of 800`), the next move, and the
/// playback speed.
fn position_notes(replay: &Replay, prefs: &Preferences) -> Vec<String> {
    let (texts, steps) = (prefs.texts(), replay.game.steps());
    let position = tr!(texts, "list-position", position = steps, count = replay.total_steps());
    let state = match replay.game.all_moves().get(steps) {
        _ if replay.next_step_time.is_some() => texts.get("replay-playing"),
        Some(direction) => tr!(texts, "replay-next", arrow = direction.arrow()),
        None => texts.get("replay-end"),
    };
    vec![position, state, replay.speed.describe(texts)]
}
