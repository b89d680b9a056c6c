//! Draws a replay or a review: the board, a chart of the game, the list of key moments (such as
//! mistakes), and the details of the one on screen.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;
use ratatui::widgets::LineGauge;

use super::{KeyMoment, Replay};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{hint, large_board};
use crate::app::{Context, Preferences};
use crate::coach::{Mistake, RatedMove, Review};
use crate::controls::Action;
use crate::text::{format_percent, join_with_dots_to_fit, tr, truncate_with_ellipsis};
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPageLayout, ChanceChart, FooterAreas, Overlay, render_heading};

/// The rows reserved for text in a replay and in a review, respectively. The chart gets the rest.
const TEXT_ROWS: [u16; 2] = [4, 14];
/// The minimum and maximum height of the chart, including its caption and markers.
const CHART_ROWS: std::ops::RangeInclusive<u16> = 4..=9;

pub fn render(
    frame: &mut Frame,
    replay: &Replay,
    cx: &Context,
    overlay: &mut Overlay,
) -> FooterAreas {
    let (game, palette) = (&replay.game, cx.prefs.palette());
    let page = large_board::page_layout(game.setup().size(), cx);
    let (tip, moment) = (replay.current_hint(), replay.current_moment());
    let reason = replay.current_mistake().and_then(|mistake| mistake.explanation.reason.as_ref());
    let board = BoardView::new(game.board(), page.grid, palette)
        .with_motion(replay.motion.map(|motion| motion.step_and_phase(cx.clock.uptime())))
        .with_highlighted_direction(tip.and_then(|tip| tip.advice.best_direction()))
        .with_marked_cells(reason.map_or(&[], |reason| &reason.cells_before), palette.danger);
    large_board::render(frame, &page, board, cx, overlay);

    let mut area = render_title(frame, &page, replay, &cx.prefs, overlay);
    let spare = area.height.saturating_sub(TEXT_ROWS[usize::from(replay.is_review)]);
    if spare >= *CHART_ROWS.start() && tip.is_none() {
        let rows = Layout::vertical([Length(spare.min(*CHART_ROWS.end())), Fill(1)]).spacing(1);
        let [chart, rest] = area.layout(&rows);
        render_chart(frame, chart, replay, &cx.prefs, overlay);
        area = rest;
    }

    let mut panel = Panel::new(area, &cx.prefs);
    if let Some(review) = replay.review.as_ref().filter(|_| replay.is_review && tip.is_none()) {
        add_moment_list(&mut panel, review, replay, &cx.prefs);
    }
    match (tip, moment) {
        (Some(tip), _) => hint::add_to_panel(&mut panel, tip, &cx.prefs),
        (None, Some(KeyMoment::Decline(decline))) => {
            panel.add_text(Priority::Required, &decline.describe(cx.prefs.texts()), Style::new());
        }
        (None, Some(KeyMoment::Mistake(mistake))) => {
            add_move_comparison(&mut panel, mistake, &cx.prefs);
            let drawback = cx.prefs.texts().prefix_with_direction(
                mistake.played.direction,
                &mistake.describe_drawback(cx.prefs.texts()),
            );
            let rule = mistake.explanation.rule_of_thumb(cx.prefs.texts());
            // If the coach cannot say why the move was bad, `drawback` only repeats the percentages
            // shown above, so leave it out.
            if mistake.explanation.reason.is_some() {
                panel.add_text(Priority::Required, &drawback, Style::new());
                panel.add_text(Priority::Extra, &rule, palette.muted_style());
            } else {
                panel.add_text(Priority::Required, &rule, Style::new());
            }
        }
        (None, Some(KeyMoment::Habit(habit, example))) => {
            add_move_comparison(&mut panel, example, &cx.prefs);
            panel.add_text(Priority::Required, &habit.describe(cx.prefs.texts()), Style::new());
            panel.add_text(
                Priority::Extra,
                &habit.kind.remedy_text(cx.prefs.texts()),
                palette.muted_style(),
            );
        }
        (None, None) => panel.add_notes(
            Priority::Required,
            position_notes(replay, &cx.prefs),
            palette.muted_style(),
        ),
    }
    if let Some(binding) = replay.tutor_binding(&cx.prefs) {
        panel.add_key_hint(Priority::Useful, &binding);
    }
    panel.render(frame, overlay);
    page.footer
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
    let [caption, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let Some(review) = &replay.review else {
        frame.render_widget(
            Line::styled(texts.get("review-working"), palette.muted_style()),
            caption,
        );
        let gauge = LineGauge::default().ratio(f64::from(replay.review_percent.min(100)) / 100.0);
        let gauge = gauge.filled_symbol("━").filled_style(palette.bold_accent_style());
        return frame.render_widget(gauge.unfilled_style(palette.muted_style()), area);
    };
    let current_step = replay.game.steps();
    let subject = match review.steps.get(current_step).or(review.steps.last()) {
        Some(moment) if review.has_chance_for_every_step() => {
            tr!(texts, "review-chance", tile = moment.goal)
        }
        _ => texts.get("review-survival"),
    };
    let highest = tr!(texts, "review-peak", percent = format_percent(review.highest_chance()));
    let caption_text = join_with_dots_to_fit([subject, highest], caption.width);
    frame.render_widget(Line::styled(caption_text, palette.muted_style()), caption);
    let marks =
        Vec::from_iter(KeyMoment::all_in_review(review).into_iter().map(KeyMoment::steps_played));
    let chart = ChanceChart { review, current_step, marked_steps: &marks, palette };
    frame.render_stateful_widget(chart, area, overlay);
}

fn add_moment_list(panel: &mut Panel, review: &Review, replay: &Replay, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    let moments = KeyMoment::all_in_review(review);
    let width = usize::from(panel.width());
    let row = |(nth, moment): (usize, &KeyMoment)| {
        let [name, detail] = moment.list_row_cells(review, texts);
        let name = truncate_with_ellipsis(
            &name,
            width.saturating_sub(Line::from(detail.as_str()).width() + 3),
        );
        let style = if nth == replay.selected_moment {
            palette.highlighted_row_style()
        } else {
            Style::new()
        };
        let line = panel
            .justify_or_stack(format!(" {name}").into(), format!("{detail} ").into())
            .remove(0);
        (line.set_style(style), Action::ClickMoment(nth))
    };
    // If the panel is short, list only the selected key moment.
    let is_shown = |(nth, _): &(usize, _)| !panel.is_short() || *nth == replay.selected_moment;
    let (lines, clicks) = moments.iter().enumerate().filter(is_shown).map(row).unzip();
    panel.add_clickable(Priority::Useful, lines, clicks);
    if review.mistakes.is_empty() {
        let priority = if moments.is_empty() { Priority::Required } else { Priority::Extra };
        panel.add_text(priority, &review.no_mistakes_summary(texts), Style::new());
    }
    panel.add_text(
        Priority::Extra,
        &review.limitation_note(texts).unwrap_or_default(),
        palette.muted_style(),
    );
}

/// Adds the played move and the better move to the panel, each with its chance of winning if the
/// mistake was costly. Clicking either plays an example of what the better move leads to.
fn add_move_comparison(panel: &mut Panel, mistake: &Mistake, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    let move_line = |(id, rated, color): (&str, RatedMove, _)| {
        let chance = rated.chance.filter(|_| mistake.is_costly());
        let chance =
            chance.map(|chance| format!("  {}%", format_percent(chance))).unwrap_or_default();
        let label = tr!(texts, id, arrow = rated.direction.arrow());
        Line::from(vec![label.fg(color).bold(), chance.set_style(palette.muted_style())])
    };
    let [played, better] = [
        ("moment-played", mistake.played, palette.danger),
        ("moment-better", mistake.best, palette.good),
    ]
    .map(move_line);
    let lines = if panel.is_short() {
        panel.justify_or_stack(played, better)
    } else {
        vec![played, better]
    };
    panel.add_clickable(Priority::Required, lines, vec![Action::ShowVariation; 2]);
}

/// Returns notes that give the step number (such as `120 of 800`), the next move, the playback
/// speed, and the chance of reaching the goal tile.
fn position_notes(replay: &Replay, prefs: &Preferences) -> Vec<String> {
    let (texts, steps) = (prefs.texts(), replay.game.steps());
    let position = tr!(texts, "list-position", position = steps, count = replay.total_steps());
    let state = match replay.game.all_moves().get(steps) {
        _ if replay.next_step_time.is_some() => texts.get("replay-playing"),
        Some(direction) => tr!(texts, "replay-next", arrow = direction.arrow()),
        None => texts.get("replay-end"),
    };
    let last = replay.review.as_ref().and_then(|review| review.steps.get(steps.checked_sub(1)?));
    let chance =
        last.and_then(|last| Some(format!("{}: {}%", last.goal, format_percent(last.chance?))));
    [position, state, replay.speed.describe(texts)].into_iter().chain(chance).collect()
}
