use super::Format;

/// Makes text safe to place in a cell or paragraph of a format. For wikitext, also in a template's parameter.
///
/// ```
/// use armorlab::export::{Format, escape_text};
///
/// assert_eq!(escape_text("a|b", Format::Wikitext), "a&#124;b");
/// assert_eq!(escape_text("=1+1", Format::Csv), "'=1+1");
/// ```
pub fn escape_text(text: &str, format: Format) -> String {
    let one_line: String = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let letters: Vec<_> = one_line.chars().collect();
    match format {
        Format::Html => with_entities(&letters, &|place| "&<>\"'".contains(letters[place])),
        Format::Wikitext => with_entities(&letters, &|place| is_wiki_markup(&letters, place)),
        Format::Markdown => markdown_text(&letters),
        Format::Csv => csv_field(&one_line, ','),
    }
}

fn with_entities(letters: &[char], is_markup: &dyn Fn(usize) -> bool) -> String {
    let mut escaped = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        push_letter(&mut escaped, letter, is_markup(place));
    }
    escaped
}

fn push_letter(escaped: &mut String, letter: char, is_markup: bool) {
    match letter {
        _ if !is_markup => escaped.push(letter),
        '&' => escaped.push_str("&amp;"),
        '<' => escaped.push_str("&lt;"),
        '>' => escaped.push_str("&gt;"),
        _ => escaped.extend(["&#", &u32::from(letter).to_string(), ";"]),
    }
}

/// Markdown readers look for addresses after they have decoded entities, so each is broken by a tag that shows nothing.
fn markdown_text(letters: &[char]) -> String {
    let mut escaped = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        let (before, after) = letters.split_at(place);
        let is_address =
            place > 0 && (letter == '@' || after.starts_with(&[':', '/', '/']) || is_dot_after_www(before, letter));
        if is_address {
            escaped.push_str("<wbr />");
        }
        push_letter(&mut escaped, letter, is_address || is_markdown_markup(letters, place));
    }
    escaped
}

fn is_dot_after_www(before: &[char], letter: char) -> bool {
    letter == '.'
        && before.last_chunk::<3>().is_some_and(|last| last.iter().all(|earlier| matches!(earlier, 'w' | 'W')))
}

/// A colon before anything but a space may start a bare link, which the reader would turn into a real one.
fn may_start_link(letters: &[char], place: usize) -> bool {
    letters[place] == ':' && letters.get(place + 1).is_some_and(|next| *next != ' ')
}

fn is_wiki_markup(letters: &[char], place: usize) -> bool {
    let letter = letters[place];
    let doubled = letters.get(place + 1) == Some(&letter);
    // MediaWiki can link these words by themselves when a number follows.
    let after_magic_word = letter.is_whitespace()
        && ["ISBN", "RFC", "PMID"]
            .iter()
            .any(|word| word.chars().rev().eq(letters[..place].iter().rev().take(word.len()).copied()));
    "&<>\"'|!=[]{}~".contains(letter)
        || (letter == '_' && doubled)
        || (place == 0 && "*#:;-+ ".contains(letter))
        || may_start_link(letters, place)
        || after_magic_word
}

fn is_markdown_markup(letters: &[char], place: usize) -> bool {
    let letter = letters[place];
    "&<>\\|`*_[]{}~#$@!".contains(letter) || (place == 0 && "-+= ".contains(letter)) || may_start_link(letters, place)
}

/// Quotes where needed, and defuses what a spreadsheet would run as a formula.
pub(super) fn csv_field(text: &str, separator: char) -> String {
    let mut field = String::new();
    let quoted = text.contains([separator, '"', ';', '\n', '\r', '\t']);
    if quoted {
        field.push('"');
    }
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || text.starts_with(['\t', '\r'])
    {
        field.push('\'');
    }
    for letter in text.chars() {
        if letter == '"' {
            field.push('"');
        }
        field.push(letter);
    }
    if quoted {
        field.push('"');
    }
    field
}
