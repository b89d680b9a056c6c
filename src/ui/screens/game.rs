//! The round in play. Questions, the win and the game over stand below the board, never on it.

use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::board_page::{BoardPage, FreeRows};
use crate::app::{Play, Question};
use crate::coach::Advice;
use crate::game::{Direction, Setup};
use crate::player::Key;
use crate::player::text::clock_time;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::widgets::dotted;

fn draw_round(canvas: &mut Canvas, hint: Option<Direction>) -> FreeRows {
    let round = &canvas.app.session.round;
    let heading = canvas.fill("game.round", &[&round.number]);
    BoardPage { game: &round.game, heading, best: Some(canvas.app.best_score()), hint }.draw(canvas)
}

fn banner(canvas: &mut Canvas, rows: &FreeRows, text: &str, color: Color) {
    let width = rows.text_width.max(Span::raw(text).width() as u16 + 2);
    canvas.buffer.set_style(rows.status.middle(width, 1), canvas.palette.patch(color));
    canvas.center(rows.status, text);
}

pub fn draw_play(canvas: &mut Canvas, play: &Play) {
    let hint = if let Play::Hinted(advice) = play { advice.best() } else { None };
    let rows = draw_round(canvas, hint);
    let status = match play {
        Play::Manual => {
            Line::styled(dotted(round_notes(canvas), rows.status.width), canvas.muted())
        }
        Play::AwaitingHint => Line::styled(canvas.text("game.thinking"), canvas.muted()),
        Play::Hinted(advice) => hint_line(canvas, advice),
        Play::Auto { .. } => {
            let speed = canvas.speed(canvas.app.autoplay_speed);
            Line::styled(format!("{} · {speed}", canvas.text("game.autoplay")), canvas.accent())
        }
    };
    canvas.center(rows.status, status);
}

/// Whatever sets this round apart from a plain one.
fn round_notes(canvas: &Canvas) -> Vec<String> {
    let round = &canvas.app.session.round;
    let (facts, setup) = (&round.facts, round.game.setup());
    let is_usual_target = setup.target() == Setup::classic(0).target();
    let notes = [
        facts.practice.then(|| canvas.text("game.practice").to_owned()),
        facts.daily.map(|date| canvas.fill("game.daily", &[&date])),
        (!is_usual_target && !facts.won).then(|| canvas.fill("game.target", &[&setup.target()])),
        (facts.undos > 0).then(|| canvas.fill("game.undos", &[&facts.undos])),
        (facts.hints > 0).then(|| canvas.fill("game.hints", &[&facts.hints])),
    ];
    notes.into_iter().flatten().collect()
}

/// `Hint: ← left  vs  ↓ 97%  ↑ 80%`
fn hint_line(canvas: &Canvas, advice: &Advice) -> Line<'static> {
    let spans = advice.0.iter().enumerate().map(|(nth, &(way, value))| {
        let arrow = Key::Arrow(way);
        if nth == 0 {
            let best = format!("{arrow} {}", canvas.way(way));
            Span::styled(canvas.fill("game.hint", &[&best]), canvas.accent())
        } else {
            let lead =
                if nth == 1 { format!("  {}", canvas.text("game.versus")) } else { "".into() };
            // Rounded down, so that a worse move never shows as 100.
            Span::styled(format!("{lead}  {arrow} {}%", (value * 100.0) as u32), canvas.muted())
        }
    });
    spans.collect()
}

pub fn draw_question(canvas: &mut Canvas, question: Question) {
    let rows = draw_round(canvas, None);
    let asked = match question {
        Question::NewRound => "game.ask_new_round",
        Question::Autoplay => "game.ask_autoplay",
    };
    banner(canvas, &rows, canvas.text(asked), canvas.palette.text);
    if question == Question::Autoplay {
        canvas.center(rows.detail, canvas.text("game.ask_autoplay_note"));
    }
}

pub fn draw_win(canvas: &mut Canvas) {
    let rows = draw_round(canvas, None);
    let target = canvas.app.session.round.game.setup().target();
    banner(canvas, &rows, canvas.text("game.win"), canvas.palette.accent);
    canvas.center(rows.detail, canvas.fill("game.win_note", &[&target]));
}

pub fn draw_game_over(canvas: &mut Canvas) {
    let rows = draw_round(canvas, None);
    let round = &canvas.app.session.round;
    let (verdict, color) = match round.facts.won {
        true => ("game.over_and_won", canvas.palette.accent),
        false => ("game.over", canvas.palette.danger),
    };
    let time = canvas.fill("game.time", &[&clock_time(round.facts.played_ms / 1000)]);
    let results = [time].into_iter().chain(standing(canvas));
    let needs_the_detail_row = if round.game.at_move_limit() {
        Some(canvas.text("game.move_limit").to_owned())
    } else {
        round.facts.daily.map(|date| canvas.share_line(date))
    };
    let mut headline = vec![canvas.text(verdict).to_owned()];
    match needs_the_detail_row {
        None if !rows.detail.is_empty() => {
            let details =
                results.chain(round_notes(canvas).into_iter().skip(round.facts.practice.into()));
            canvas.center(rows.detail, dotted(details.collect(), rows.detail.width));
        }
        detail => {
            headline.extend(results);
            canvas.center(rows.detail, detail.unwrap_or_default());
        }
    }
    banner(canvas, &rows, &dotted(headline, rows.status.width), color);
}

fn standing(canvas: &Canvas) -> Vec<String> {
    let (round, ledger) = (&canvas.app.session.round, &canvas.app.ledger);
    let table = ledger.table(round.game.setup().size());
    let kept = canvas.fill("game.kept", &[&round.listed().score()]);
    let rank = table.iter().position(|other| canvas.app.is_in_play(other.round));
    let Some(rank) = rank.filter(|_| !round.facts.practice) else {
        return [canvas.text("game.unranked").to_owned()]
            .into_iter()
            .chain(rank.map(|_| kept))
            .collect();
    };
    let place = match ledger.left_out {
        0 => canvas.fill("game.rank_of", &[&(rank + 1), &table.len()]),
        _ if rank == 0 => canvas.fill("game.rank", &[&1]),
        // The whole ledger is on its way from the store.
        _ => String::new(),
    };
    let remark = if round.listed().score() > round.score() {
        kept
    } else if rank == 0 && table.len() > 1 {
        canvas.text("game.new_best").to_owned()
    } else {
        String::new()
    };
    vec![place, remark]
}
