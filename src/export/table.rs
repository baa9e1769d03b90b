use macro_rules_attribute::apply;

use super::Format;
use super::escape::{csv_field, escape_text};
use crate::{ErrorCode, Limit, Result};

const COLUMNS: Limit = Limit::whole(1.0, 200.0);
const ROWS: Limit = Limit::whole(0.0, 1000.0);
const CHARACTERS: Limit = Limit::whole(0.0, 2000.0);
/// Characters in a whole table.
pub(crate) const ALL_CHARACTERS: Limit = Limit::whole(0.0, 2_000_000.0);

/// A column of a table.
#[apply(input)]
#[derive(Default)]
pub struct Column {
    /// Its heading.
    pub label: String,
    /// Whether it holds figures, which are set to the right.
    pub numeric: bool,
}

/// A table whose cells are already in the reader's language.
#[apply(input)]
#[derive(Default)]
pub struct Table {
    /// Its title. CSV leaves it out.
    pub caption: String,
    /// One to 200 columns.
    pub columns: Vec<Column>,
    /// Up to 1,000 rows, each with a cell for every column. The first cell heads its row.
    /// A cell may have 2,000 characters, and all of them 2,000,000.
    pub rows: Vec<Vec<String>>,
    /// Whether figures have a decimal comma. CSV then takes semicolons, as such spreadsheets expect.
    pub decimal_comma: bool,
}

/// Writes a table in a format.
///
/// ```
/// use armorlab::export::{Column, Format, Table, export_table};
///
/// let columns = vec![Column { label: "Set".into(), numeric: false }, Column { label: "Damage".into(), numeric: true }];
/// let table = Table { columns, rows: vec![vec!["Iron".into(), "16".into()]], ..Table::default() };
/// assert_eq!(export_table(&table, Format::Markdown)?, "| Set | Damage |\n| --- | ---: |\n| Iron | 16 |\n");
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A row has the wrong number of cells, or the table or a text is too large.
pub fn export_table(table: &Table, format: Format) -> Result<String> {
    table.check()?;
    let labels: Vec<_> = table.columns.iter().map(|column| column.label.clone()).collect();
    let caption = Some(escape_text(&table.caption, format)).filter(|caption| !caption.is_empty());
    let mut out = String::new();
    match format {
        Format::Wikitext => table.write_wikitext(caption, &labels, &mut out),
        Format::Markdown => table.write_markdown(caption, &labels, &mut out),
        Format::Html => table.write_html(caption, &labels, &mut out),
        Format::Csv => table.write_csv(&labels, &mut out),
    }
    Ok(out)
}

impl Table {
    fn check(&self) -> Result<()> {
        let check_text = |field, text: &str| CHARACTERS.check_size(field, text.chars().count(), ErrorCode::TooLong);
        COLUMNS.check_size("columns", self.columns.len(), ErrorCode::TooMany)?;
        ROWS.check_size("rows", self.rows.len(), ErrorCode::TooMany)?;
        check_text("caption", &self.caption)?;
        self.columns.iter().try_for_each(|column| check_text("columns", &column.label))?;
        let width = Limit::whole(self.columns.len() as f64, self.columns.len() as f64);
        let mut total = 0;
        for (index, row) in self.rows.iter().enumerate() {
            total += row.iter().map(|cell| cell.chars().count()).sum::<usize>();
            ALL_CHARACTERS.check_size("rows", total, ErrorCode::TooLong)?;
            width
                .check_size("", row.len(), ErrorCode::TooMany)
                .and_then(|()| row.iter().try_for_each(|cell| check_text("", cell)))
                .map_err(|error| error.inside_list("rows", index))?;
        }
        Ok(())
    }

    fn write_wikitext(&self, caption: Option<String>, labels: &[String], out: &mut String) {
        out.push_str("{| class=\"wikitable\"\n");
        if let Some(caption) = caption {
            out.extend(["|+ ", &caption, "\n"]);
        }
        for label in labels {
            out.extend(["! scope=\"col\" | ", &escape_text(label, Format::Wikitext), "\n"]);
        }
        for row in &self.rows {
            out.push_str("|-\n");
            for (place, cell) in row.iter().enumerate() {
                let start = match place {
                    0 => "! scope=\"row\" | ",
                    _ if self.columns[place].numeric => "| style=\"text-align:right\" | ",
                    _ => "| ",
                };
                out.extend([start, &escape_text(cell, Format::Wikitext), "\n"]);
            }
        }
        out.push_str("|}\n");
    }

    fn write_markdown(&self, caption: Option<String>, labels: &[String], out: &mut String) {
        if let Some(caption) = caption {
            out.extend(["**", caption.trim(), "**\n\n"]);
        }
        let line = |cells: &[String]| -> String {
            cells.iter().map(|cell| ["| ", &escape_text(cell, Format::Markdown), " "].concat()).collect()
        };
        out.extend([&line(labels), "|\n"]);
        out.extend(self.columns.iter().map(|column| if column.numeric { "| ---: " } else { "| --- " }));
        out.push_str("|\n");
        for row in &self.rows {
            out.extend([&line(row), "|\n"]);
        }
    }

    fn write_html(&self, caption: Option<String>, labels: &[String], out: &mut String) {
        out.push_str("<table>\n");
        if let Some(caption) = caption {
            out.extend(["<caption>", &caption, "</caption>\n"]);
        }
        out.push_str("<thead><tr>");
        for label in labels {
            out.extend(["<th scope=\"col\">", &escape_text(label, Format::Html), "</th>"]);
        }
        out.push_str("</tr></thead>\n<tbody>\n");
        for row in &self.rows {
            out.push_str("<tr>");
            for (place, cell) in row.iter().enumerate() {
                let (start, end) = if place == 0 { ("<th scope=\"row\">", "</th>") } else { ("<td>", "</td>") };
                out.extend([start, &escape_text(cell, Format::Html), end]);
            }
            out.push_str("</tr>\n");
        }
        out.push_str("</tbody>\n</table>\n");
    }

    fn write_csv(&self, labels: &[String], out: &mut String) {
        let (separator, between) = if self.decimal_comma { (';', ";") } else { (',', ",") };
        for row in std::iter::once(labels).chain(self.rows.iter().map(Vec::as_slice)) {
            let fields: Vec<_> = row.iter().map(|cell| csv_field(cell, separator)).collect();
            out.extend([&fields.join(between), "\r\n"]);
        }
    }
}
