//! Strips the Markdown code fences that chats and forums put around text.

/// Returns the contents of the first code fence, or the whole text if there is no fence.
pub fn strip_code_fence(text: &str) -> &str {
    let fence = ["```", "~~~"].into_iter().find(|fence| text.contains(fence));
    let Some(inside) = fence.and_then(|fence| text.split(fence).nth(1)) else {
        return text.trim_matches('`');
    };
    // Skip a language tag such as `json`. Its line may end in CR if it was pasted into a terminal.
    let is_language = |word: &str| word.trim().chars().all(|c| c.is_ascii_alphabetic());
    inside
        .split_once(['\n', '\r'])
        .filter(|(first, _)| is_language(first))
        .map_or(inside, |(_, rest)| rest)
}
