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
        Format::Markdown => with_entities(&letters, &|place| is_markdown_markup(&letters, place)),
        Format::Csv => csv_field(&one_line, ','),
    }
}

fn with_entities(letters: &[char], is_markup: &dyn Fn(usize) -> bool) -> String {
    let mut escaped = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        match letter {
            _ if !is_markup(place) => escaped.push(letter),
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            _ => escaped.extend(["&#", &u32::from(letter).to_string(), ";"]),
        }
    }
    escaped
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
    let after_www = letter == '.' && letters[..place].ends_with(&['w', 'w', 'w']);
    "&<>\\|`*_[]{}~#$@!".contains(letter)
        || (place == 0 && "-+= ".contains(letter))
        || may_start_link(letters, place)
        || after_www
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
