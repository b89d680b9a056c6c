use proptest::prelude::*;

use super::*;
use crate::game::Direction::{Left, Right, Up};
use crate::game::testing::seeded_proptest_config;

/// Decodes each part as a separate read. An empty part simulates a timeout.
fn decode_separate_reads(parts: &[&[u8]]) -> Vec<TerminalInput> {
    let mut decoder = InputDecoder::default();
    parts
        .iter()
        .flat_map(
            |part| {
                if part.is_empty() { decoder.release_held_keys() } else { decoder.feed(part) }
            },
        )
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
            let hold_time = decoder.hold_time(false, true);
            assert!(hold_time.is_none_or(|time| time > Duration::from_millis(200)));
            assert_eq!(decoder.feed(second), [TerminalInput::Key(Key::Arrow(Up))]);
            assert_eq!(decoder.hold_time(false, true), None);
        }
    }
}

#[test]
fn a_local_esc_is_instant() {
    let mut decoder = InputDecoder::default();
    decoder.feed(&[ESC]);
    assert!(decoder.hold_time(false, false).unwrap() <= Duration::from_millis(50));
    assert_eq!(decoder.release_held_keys(), [TerminalInput::Key(Key::Esc)]);
    assert_eq!(decoder.hold_time(false, false), None);
}

#[test]
fn option_and_an_arrow_is_just_the_arrow() {
    assert_keys(&[b"\x1b\x1b[A\x1b\x1bOD"], &[Key::Arrow(Up), Key::Arrow(Left)]);
    assert_keys(&[b"\x1b\x1b", b"[A"], &[Key::Arrow(Up)]);
    assert_keys(&[b"\x1b\x1b[", b"", b"A"], &[Key::Arrow(Up)]);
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
fn option_and_left_or_right_as_macos_sends_them_are_arrows() {
    assert_keys(&[b"\x1bb\x1bf"], &[Key::Arrow(Left), Key::Arrow(Right)]);
}

const SEQUENCES: [&[u8]; 12] = [
    b"\x1b[D",
    b"\x1bOD",
    b"\x1bO5D",
    b"\x1b[1;3D",
    b"\x1b[[A",
    b"\x1b[M wd",
    b"\x1b[<0;5;7M",
    b"\x1b[200~uu\x1b[Dd\x1b[201~",
    b"\x1b[?62;22c",
    b"\x1b]11;rgb:dd/dd/dd\x1b\\",
    b"\x1bP>|kitty\x1b\\",
    b"\x1b_Gi=1;OK\x1b\\",
];

#[test]
fn a_stall_inside_a_sequence_changes_nothing() {
    for sequence in SEQUENCES {
        for (start, rest) in (2..sequence.len()).map(|at| sequence.split_at(at)) {
            let stalled = decode_separate_reads(&[start, b"", rest, b"s"]);
            assert_eq!(stalled, decode_separate_reads(&[sequence, b"s"]), "{start:?}");
        }
    }
}

#[test]
fn after_a_reported_esc_the_rest_of_its_sequence_counts_only_as_an_answer() {
    for sequence in SEQUENCES {
        let mut expected = vec![TerminalInput::Key(Key::Esc)];
        expected.extend(
            decode_separate_reads(&[sequence]).into_iter().filter(|input| !input.is_from_player()),
        );
        expected.push(TerminalInput::Key(Key::Arrow(Up)));
        let stalled_bytes = sequence.chunks(1).flat_map(|byte| [byte, b""]);
        let parts: Vec<_> = stalled_bytes.chain([&b"\x1b[A"[..]]).collect();
        assert_eq!(decode_separate_reads(&parts), expected, "{sequence:?}");
    }
}

#[test]
fn an_answer_between_the_parts_of_a_key_does_not_turn_the_rest_into_letters() {
    let cases: [(&[&[u8]], Key); 5] = [
        (&[b"\x1b", b"", b"\x1b[?62c\x1b[?62c", b"[D"], Key::Esc),
        (&[b"\x1b", b"\x1b[?62c", b"OD"], Key::Esc),
        (&[b"\x1b\x1b[?62c", b"[D"], Key::Esc),
        (&[b"\x1b[", b"\x1b[?62c", b"D"], Key::Arrow(Left)),
        (&[b"\x1b[5", b"\x1b[?62c", b"~"], Key::PageUp),
    ];
    for (parts, key) in cases {
        let mut read = decode_separate_reads(&[parts, &[b"s"]].concat());
        read.retain(TerminalInput::is_from_player);
        assert_eq!(read, [key, Key::Char('s')].map(TerminalInput::Key), "{parts:?}");
    }
}

#[test]
fn keys_typed_after_esc_are_keys() {
    for letter in *b"doDbfp" {
        assert_keys(&[b"\x1b", b"", &[letter]], &[Key::Esc, Key::Char(letter.into())]);
    }
    assert_keys(&[b"\x1b", b"", b"\x1b", b""], &[Key::Esc, Key::Esc]);
    assert_keys(&[b"\x1b", b"", b"\x1b[A"], &[Key::Esc, Key::Arrow(Up)]);
    let read = decode_separate_reads(&[b"\x1b", b"", b"\x1b[?62c\x1b", b""]);
    assert_eq!(read.iter().filter(|input| input.is_from_player()).count(), 2);
    assert_keys(&[b"\x1b", b"", b"[", b"\x1b[A"], &[Key::Esc, Key::Arrow(Up)]);
}

#[test]
fn a_capital_p_after_esc_is_a_key_once_the_terminal_has_answered() {
    let read = decode_separate_reads(&[b"\x1b[?62c\x1b", b"", b"P", b""]);
    assert_eq!(read[1..], [Key::Esc, Key::Char('P')].map(TerminalInput::Key));
}

#[test]
fn ctrl_c_ends_any_unfinished_sequence() {
    for start in [&b"\x1b[200~abc"[..], b"\x1b[<0;5", b"\x1b[", b"\x1b]11;rgb", b"\x1bO", b"\x1b[M"]
    {
        assert_keys(&[start, b"", b"\x03"], &[Key::Ctrl('c')]);
        assert_keys(&[&[start, b"\x03"].concat()], &[Key::Ctrl('c')]);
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
}

#[test]
fn a_paste_is_one_report_whatever_it_holds() {
    let pasted = decode_separate_reads(&[b"\x1b[200~hard\x03\x1b[A\rda", b"ys\x1b[2", b"01~"]);
    assert_eq!(pasted, [TerminalInput::Paste("hard\x03\x1b[A\rdays".into())]);
}

proptest! {
    #![proptest_config(seeded_proptest_config(500))]

    #[test]
    fn after_any_bytes_and_a_silence_ctrl_c_works(
        noise in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b\x1b[]O<;0121~M"[..])], 1..60)
    ) {
        let read = decode_separate_reads(&[&noise, b"", b"\x03"]);
        prop_assert_eq!(read.last(), Some(&TerminalInput::Key(Key::Ctrl('c'))));
    }
}
