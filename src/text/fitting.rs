//! Sanitises, truncates and wraps text for the terminal.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Removes control codes and invisible characters that could affect the terminal or reorder text.
pub fn strip_unprintable(text: &str) -> String {
    let is_invisible = |c: &char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{61c}' | '\u{2060}'..='\u{206f}')
    };
    text.chars().filter(|c| !is_invisible(c)).collect()
}

pub fn has_right_to_left(text: &str) -> bool {
    text.contains(|c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    })
}

/// Adds an invisible left-to-right mark to right-to-left text. Konsole orders a whole row as one
/// paragraph, and without the mark it would reverse the columns that follow.
pub fn end_right_to_left(text: &str) -> String {
    if has_right_to_left(text) { format!("{text}\u{200e}") } else { text.to_owned() }
}

/// Returns the longest prefix of `text` that fits in `columns`.
pub fn clip_to_width(text: &str, columns: usize) -> &str {
    text.unicode_truncate(columns).0
}

/// Truncates `text` to fit in `columns`, ending it with an ellipsis if anything was removed.
pub fn truncate_with_ellipsis(text: &str, columns: usize) -> String {
    if clip_to_width(text, columns) == text {
        text.to_owned()
    } else {
        format!("{}…", clip_to_width(text, columns.saturating_sub(1)))
    }
}

/// Wraps text at spaces or before Chinese or Japanese characters. ratatui's own wrapping breaks
/// only at spaces, and can lose a wide character at the edge.
pub fn wrap_to_width(mut text: &str, columns: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let fitting = clip_to_width(text, columns).len();
        let may_break = |&at: &usize| (1..=fitting).contains(&at) && may_start_line(&text[at..]);
        let gap = text.char_indices().map(|(at, _)| at).rfind(may_break);
        let (line, rest) = text.split_at(gap.filter(|_| fitting < text.len()).unwrap_or(fitting));
        text = rest.trim_start();
        (!line.is_empty()).then_some(line)
    })
}

fn may_start_line(rest: &str) -> bool {
    // French puts a space before `?`, `!`, `:` and `;`, but a line must not break at that space.
    let is_word =
        rest.strip_prefix(' ').is_some_and(|word| !word.starts_with(['?', '!', ':', ';']));
    let is_small_kana = |c| "ぁぃぅぇぉっゃゅょァィゥェォッャュョ".contains(c);
    is_word || rest.starts_with(|c| matches!(c, '一'..='鿿' | 'ぁ'..='ヺ') && !is_small_kana(c))
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Joins the parts with dots, dropping them from the end until they fit in `columns`.
pub fn join_with_dots_to_fit(parts: impl IntoIterator<Item = String>, columns: u16) -> String {
    let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    while parts.len() > 1 && parts.join(" · ").width() > columns.into() {
        parts.pop();
    }
    parts.join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_dropped() {
        assert_eq!(strip_unprintable("a\x1b[2J\u{9b}b\u{202e}\u{61c}\n小"), "a[2Jb小");
    }

    #[test]
    fn a_wide_character_is_never_cut_in_half() {
        assert_eq!(
            [0, 2, 3, 9].map(|columns| clip_to_width("a小明", columns)),
            ["", "a", "a小", "a小明"]
        );
    }

    #[test]
    fn lines_break_between_words_and_never_before_punctuation() {
        let lines = |text, columns| wrap_to_width(text, columns).collect::<Vec<_>>();
        assert_eq!(lines("left is safe", 7), ["left is", "safe"]);
        assert_eq!(lines("à gauche ou non ?", 15), ["à gauche ou", "non ?"]);
        assert_eq!(lines("向左则安全。", 10), ["向左则安", "全。"]);
        assert_eq!((lines("abcde", 3), lines("向左", 1)), (vec!["abc", "de"], vec![]));
    }
}
