//! Strips the Markdown code fences that chats and forums put around text.

/// Returns the contents of the first code fence, or the whole text if there is no fence.
pub fn strip_code_fence(text: &str) -> &str {
    let fence = ["```", "~~~"].into_iter().find(|fence| text.contains(fence));
    let Some(inside) = fence.and_then(|fence| text.split(fence).nth(1)) else {
        return text.trim_matches('`');
    };
    // The word after the opening fence names a language. A terminal pastes each line end as CR.
    let is_language = |word: &str| word.trim().chars().all(|c| c.is_ascii_alphabetic());
    inside
        .split_once(['\n', '\r'])
        .filter(|(first, _)| is_language(first))
        .map_or(inside, |(_, rest)| rest)
}
