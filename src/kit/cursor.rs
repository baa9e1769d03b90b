//! A place in a text that is being read.

/// Phones and chat programs curl the quotes that they are given.
const QUOTES: [&[char]; 2] = [&['"', '“', '”', '„'], &['\'', '‘', '’']];

#[derive(Clone, Copy)]
pub(super) struct Cursor<'t> {
    pub rest: &'t str,
}

impl<'t> Cursor<'t> {
    pub fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start();
    }

    /// Steps over a text if it comes next, and tells whether it did.
    pub fn take(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).inspect(|rest| self.rest = rest).is_some()
    }

    pub fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'t str {
        let end = self.rest.find(|letter| !belongs(letter));
        let (taken, rest) = end.and_then(|end| self.rest.split_at_checked(end)).unwrap_or((self.rest, ""));
        self.rest = rest;
        taken
    }

    /// What stands between two quotes, if one comes next. Its escapes are left as they are, since no id has any.
    pub fn quoted(&mut self) -> Option<&'t str> {
        let quotes = QUOTES.into_iter().find(|quotes| self.rest.starts_with(*quotes))?;
        self.rest = self.rest.strip_prefix(quotes)?;
        let mut is_escaped = false;
        let text = self.take_while(|letter| {
            let belongs = is_escaped || !quotes.contains(&letter);
            is_escaped = !is_escaped && letter == '\\';
            belongs
        });
        self.rest = self.rest.strip_prefix(quotes).unwrap_or(self.rest);
        Some(text)
    }

    /// One argument of a command. A selector's brackets may hold spaces.
    pub fn argument(&mut self) -> &'t str {
        self.skip_spaces();
        let mut depth = 0_usize;
        self.take_while(|letter| {
            depth = (depth + usize::from(letter == '[')).saturating_sub(usize::from(letter == ']'));
            depth > 0 || !letter.is_whitespace()
        })
    }
}
