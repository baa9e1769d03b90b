//! Characters that people type for the same thing. Small tables stand in for Unicode's, which outweigh a calculator.

/// Marks of direction, zero-width characters, the byte-order mark and combining accents.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter))
}

const LOOKALIKES: [(&str, char); 18] = [
    ("àáâãäåąÀÁÂÃÄÅĄ", 'a'),
    ("çćčÇĆČ", 'c'),
    ("èéêëěęÈÉÊËĚĘ", 'e'),
    ("ğĞ", 'g'),
    ("ìíîïıÌÍÎÏİ", 'i'),
    ("łŁ", 'l'),
    ("ñńňÑŃŇ", 'n'),
    ("òóôõöőÒÓÔÕÖŐ", 'o'),
    ("śšşŚŠŞ", 's'),
    ("ùúûüůűÙÚÛÜŮŰ", 'u'),
    ("źżžŹŻŽ", 'z'),
    ("ёЁ", 'е'),
    ("œŒ", 'œ'),
    ("’‘ʼ", '\''),
    ("−‐‑‒–—", '-'),
    ("×✕", 'x'),
    ("٪", '%'),
    ("。", '.'),
];

/// The lower-case, unaccented, half-width form of a character. Digits of other scripts become ASCII.
pub(crate) fn plain(letter: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32).unwrap_or(letter);
    match letter {
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        '！'..='～' => shifted('！', '!').to_ascii_lowercase(),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '๐'..='๙' => shifted('๐', '0'),
        'А'..='Я' => shifted('А', 'а'),
        _ => LOOKALIKES
            .iter()
            .find(|(forms, _)| forms.chars().any(|form| form == letter))
            .map_or(letter, |(_, base)| *base),
    }
}

/// A text in plain characters, without invisible ones or spaces at its ends.
pub(crate) fn normalize(text: &str) -> String {
    trim(text).chars().filter(|letter| !is_invisible(*letter)).map(plain).collect()
}

/// An id as part of a parameter's name.
pub(crate) fn kebab(id: &str) -> String {
    id.chars().map(|letter| if letter == '_' { '-' } else { letter }).collect()
}
