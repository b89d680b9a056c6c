//! Boards and games on which a teacher would say one particular thing.

use super::{review_game, tip_for_board};
use crate::coach::{LessonKind, Review};
use crate::notation::read_game;
use crate::text::Language;

#[test]
fn a_hint_gives_one_reason_and_marks_its_cells() {
    let cases = [
        (
            "0 0 0 0/2 0 4 2/0 4 16 16/1024 128 64 32",
            "Right: joins the marked 16s. Then down, left, left can make 256",
            &[10, 11][..],
        ),
        (
            "2 0 0 2/2 8 0 0/2 8 16 0/1024 512 16 8",
            "Down: joins the marked 16s. Starting with right or left will do too",
            &[10, 14],
        ),
        (
            "4 0 0 2/4 0 0 0/16 8 0 0/512 64 2 0",
            "fill the marked gap, so that your bottom row cannot slide",
            &[15],
        ),
        (
            "1024 8 128 8/8 4 0 0/4 2 0 2/0 0 0 0",
            "grow the marked 8 first: it splits 1024 from 128",
            &[1],
        ),
        (
            "512 4 4 4/256 32 16 4/128 64 8 2/32 2 4 16",
            "Up: the only safe move. Not right, left or down: 82-100% risk",
            &[3, 7],
        ),
        (
            "128 1024 128 64/2 0 32 16/0 0 4 2/0 0 2 0",
            "next, fill the marked cells, so that 1024 stays put",
            &[5, 9, 13],
        ),
        (
            "128 1024 512 64/8 64 16 2/0 4 2 8/0 4 0 2",
            "moving down frees the corner for 1024",
            &[1],
        ),
        (
            "2 4 2 2/4 16 32 8/64 128 64 16/256 1024 256 64",
            "Right: prepares to merge the marked tiles",
            &[10, 15],
        ),
        ("512 8 2 0/4 2 0 0", "512 is the largest tile that fits", &[0]),
    ];
    for (board, words, cells) in cases {
        let mut tip = tip_for_board(board);
        tip.cells.sort();
        let said = tip.describe(&Language::ENGLISH.load_texts());
        assert!(said.contains(words) && tip.cells == cells, "{said} {:?}", tip.cells);
    }
    assert_eq!(tip_for_board("256 8 2 0/4 2 0 0").advice.goal.value(), 512);
}

fn review_of_weak_game(line: usize) -> Review {
    let text = include_str!("../../../tests/samples/weak-games.jsonl").lines().nth(line - 1);
    let sample: serde_json::Value = serde_json::from_str(text.unwrap()).unwrap();
    review_game(&read_game(&sample["record"].to_string()).unwrap().game)
}

#[test]
fn a_weak_game_gets_a_lesson_whose_examples_come_first() {
    let texts = Language::ENGLISH.load_texts();
    for (line, kind) in [(1, LessonKind::Merges), (2, LessonKind::Merges), (3, LessonKind::Corner)]
    {
        let review = review_of_weak_game(line);
        let lesson = review.lesson.as_ref().unwrap();
        assert_eq!(lesson.kind, kind);
        assert!(
            lesson.examples.len() > 1
                && lesson.examples.iter().zip(review.moments()).all(|(a, b)| a == b)
        );
        assert!(lesson.examples.iter().all(|example| example.step + 5 < review.steps.len()));
        let mut chances =
            review.moments().into_iter().filter_map(|moment| moment.chance_drop_text(&texts));
        assert!(chances.all(|text| text.contains("for a practised player")));
    }
}

#[test]
fn a_job_still_holds_after_the_hints_own_move() {
    let cases = [
        ("512 8 2 2/256 4 0 0/128 32 0 0/4 4 0 0", "Left: joins the marked 4s"),
        (
            "64 512 256 1024/16 128 64 32/4 8 32 4/2 4 2 4",
            "Down: next, get 1024 into the marked corner",
        ),
    ];
    for (board, words) in cases {
        let said = tip_for_board(board).describe(&Language::ENGLISH.load_texts());
        assert!(said.starts_with(words), "{said}");
    }
}
