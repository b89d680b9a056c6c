use proptest::prelude::*;

use super::*;
use crate::game::Direction::{Left, Up};
use crate::game::testing::seeded_proptest_config;

/// Decodes each part as a separate read. An empty part simulates a timeout.
fn decode_separate_reads(parts: &[&[u8]]) -> Vec<TerminalInput> {
    let mut decoder = InputDecoder::default();
    parts
        .iter()
        .flat_map(|part| {
            if part.is_empty() { decoder.flush_unfinished_sequence() } else { decoder.feed(part) }
        })
        .collect()
}

#[track_caller]
fn assert_keys(parts: &[&[u8]], keys: &[Key]) {
    assert_eq!(
        decode_separate_reads(parts),
        Vec::from_iter(keys.iter().copied().map(TerminalInput::Key))
    );
}

#[test]
fn plain_keys_are_read_in_any_script_and_in_any_pieces() {
    let keys = [
        Key::Char('ф'),
        Key::Enter,
        Key::Backspace,
        Key::Ctrl('r'),
        Key::Ctrl('z'),
        Key::Arrow(Left),
        Key::PageUp,
    ];
    assert_keys(&[b"\xd1", b"\x84\r\x7f\x12\x1a\x1b", b"O", b"D\x1b[5", b"~"], &keys);
}

#[test]
fn an_arrow_that_arrives_in_two_parts_is_one_arrow() {
    for arrow in [b"\x1b[A", b"\x1bOA"] {
        for (first, second) in [arrow.split_at(1), arrow.split_at(2)] {
            let mut decoder = InputDecoder::default();
            assert_eq!(decoder.feed(first), []);
            assert!(decoder.sequence_timeout(false, true) > Some(Duration::from_millis(200)));
            assert_eq!(decoder.feed(second), [TerminalInput::Key(Key::Arrow(Up))]);
            assert_eq!(decoder.sequence_timeout(false, true), None);
        }
    }
}

#[test]
fn a_local_esc_is_instant() {
    let mut decoder = InputDecoder::default();
    decoder.feed(&[ESC]);
    assert!(decoder.sequence_timeout(false, false) <= Some(Duration::from_millis(50)));
}

#[test]
fn option_and_an_arrow_is_just_the_arrow() {
    assert_keys(&[b"\x1b\x1b[A\x1b\x1bOD"], &[Key::Arrow(Up), Key::Arrow(Left)]);
    assert_keys(&[b"\x1b\x1b", b"[A"], &[Key::Arrow(Up)]);
}

#[test]
fn an_esc_that_tmux_sends_with_the_next_key_is_not_lost() {
    assert_keys(&[b"\x1b", b"\x1b[A"], &[Key::Esc, Key::Arrow(Up)]);
    assert_keys(&[b"\x1b\x1b[5~"], &[Key::Esc, Key::PageUp]);
    assert_keys(&[b"\x1b\x1b", b""], &[Key::Esc, Key::Esc]);
    assert_keys(&[b"\x1bq"], &[Key::Esc, Key::Char('q')]);
    assert_eq!(decode_separate_reads(&[&[ESC; 100_000], b""]).len(), 100_000);
}

#[test]
fn no_unfinished_sequence_swallows_a_later_key() {
    for start in [&b"\x1b[200~abc"[..], b"\x1b[<0;5", b"\x1b[", b"\x1b]11;rgb", b"\x1bO", b"\x1b[M"]
    {
        assert_keys(&[start, b"", b"a"], &[Key::Char('a')]);
        assert_keys(&[start, b"\x03"], &[Key::Ctrl('c')]);
    }
}

#[test]
fn the_keys_of_odd_terminals_are_not_taken_for_letters() {
    for sequence in [&b"\x1b[3$"[..], b"\x1b[[A", b"\x1b[M wd", b"\x1b[15;2~", b"\x1bOP"] {
        assert_keys(&[sequence, b"s"], &[Key::Char('s')]);
    }
}

#[test]
fn answers_are_never_taken_for_keys() {
    let answers = decode_separate_reads(&[
        b"\x1b]11;rgb:ffff/ff",
        b"ff/dddd\x1b",
        b"\\\x1b[?62;4c\x1b]11;rgb:1c/1c/1c\x07",
    ]);
    assert_eq!(
        answers,
        [
            TerminalInput::BackgroundColor { is_light: true },
            TerminalInput::DeviceAttributes,
            TerminalInput::BackgroundColor { is_light: false }
        ]
    );
}

#[test]
fn the_answers_about_pictures_are_read_and_keys_that_begin_like_them_stay_keys() {
    let answers = decode_separate_reads(&[
        b"\x1bP>|kit",
        b"ty(0.26.5)\x1b\\\x1b[6;18;9t\x1b_Gi=1;OK\x1b\\\x1b_Gi=1;EINVAL\x1b\\",
    ]);
    let cell = TerminalInput::CellSize(Size::new(9, 18));
    assert_eq!(
        answers,
        [
            TerminalInput::TerminalName("kitty(0.26.5)".into()),
            cell,
            TerminalInput::GraphicsSupported
        ]
    );
    assert_keys(&[b"\x1bPq"], &[Key::Esc, Key::Char('P'), Key::Char('q')]);
    assert_keys(&[b"\x1bP", b""], &[Key::Esc, Key::Char('P')]);
}

#[test]
fn a_paste_is_one_report_whatever_it_holds() {
    let pasted = decode_separate_reads(&[b"\x1b[200~hard\x1b[A\rda", b"ys\x1b[2", b"01~"]);
    assert_eq!(pasted, [TerminalInput::Paste("hard\x1b[A\rdays".into())]);
}

proptest! {
    #![proptest_config(seeded_proptest_config(500))]

    #[test]
    fn after_any_bytes_and_a_silence_the_next_key_works(
        noise in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b\x1b[]O<;0121~M"[..])], 1..60)
    ) {
        let read = decode_separate_reads(&[&noise, b"", b"q"]);
        prop_assert_eq!(read.last(), Some(&TerminalInput::Key(Key::Char('q'))));
    }
}
