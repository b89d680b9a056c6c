//! Strips the Markdown code fences that chats and forums put around text.

/// Returns the contents of the first code fence, or the whole text if there is no fence.
pub fn strip_code_fence(text: &str) -> &str {
    fenced_blocks(text).next().unwrap_or_else(|| text.trim_matches('`'))
}

/// Returns the contents of each code fence.
pub fn fenced_blocks(text: &str) -> impl Iterator<Item = &str> {
    let fence = if text.contains("```") { "```" } else { "~~~" };
    text.split(fence).skip(1).step_by(2).map(strip_language_tag)
}

fn strip_language_tag(inside: &str) -> &str {
    // The line of a tag such as `json` may end in CR if it was pasted into a terminal.
    let is_language = |word: &str| word.trim().chars().all(|c| c.is_ascii_alphabetic());
    inside
        .split_once(['\n', '\r'])
        .filter(|(first, _)| is_language(first))
        .map_or(inside, |(_, rest)| rest)
}
