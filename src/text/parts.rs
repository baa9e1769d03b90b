//! Cutting and joining texts. The standard library has a searcher for each type of pattern, and a wasm file would
//! hold every one.

/// The text between separators, empty parts too.
pub(crate) fn parts<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    text.split(separators).collect()
}

/// The text before and after the first of some separators.
pub(crate) fn halves<'a>(text: &'a str, separators: &[char]) -> Option<(&'a str, &'a str)> {
    text.split_once(separators)
}

pub(crate) fn joined(parts: &[&str], separator: &str) -> String {
    let mut text = String::new();
    for (place, part) in parts.iter().enumerate() {
        text.extend([if place > 0 { separator } else { "" }, part]);
    }
    text
}

/// The number of characters.
pub(crate) fn length(text: &str) -> usize {
    text.chars().map(|_| 1).sum()
}
