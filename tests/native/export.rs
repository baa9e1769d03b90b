use armorlab::export::*;
use proptest::prelude::*;

use crate::{refusal, seeded};

fn table(name: &str) -> Table {
    Table {
        caption: "Sets".into(),
        columns: vec![Column { label: "Set".into(), numeric: false }, Column { label: "Damage".into(), numeric: true }],
        rows: vec![vec![name.into(), "2,8".into()]],
        decimal_comma: false,
    }
}

fn written(name: &str, format: Format) -> String {
    export_table(&table(name), format).unwrap()
}

#[test]
fn each_format() {
    assert_eq!(
        written("Iron", Format::Wikitext),
        "{| class=\"wikitable\"\n|+ Sets\n! scope=\"col\" | Set\n! scope=\"col\" | Damage\n|-\n! scope=\"row\" | Iron\n| style=\"text-align:right\" | 2,8\n|}\n"
    );
    assert_eq!(written("Iron", Format::Markdown), "**Sets**\n\n| Set | Damage |\n| --- | ---: |\n| Iron | 2,8 |\n");
    assert!(written("Iron", Format::Html).contains("<tr><th scope=\"row\">Iron</th><td>2,8</td></tr>"));
    assert_eq!(written("Iron", Format::Csv), "Set,Damage\r\nIron,\"2,8\"\r\n");
    assert_eq!(
        export_table(&Table { decimal_comma: true, ..table("Iron") }, Format::Csv).unwrap(),
        "Set;Damage\r\nIron;2,8\r\n"
    );
}

#[test]
fn users_text_stays_text() {
    assert_eq!(escape_text("{{a|b}}<i>", Format::Wikitext), "&#123;&#123;a&#124;b&#125;&#125;&lt;i&gt;");
    assert_eq!(
        escape_text("* __TOC__ http://a RFC 1", Format::Wikitext),
        "&#42; &#95;_TOC&#95;_ http&#58;//a RFC&#32;1"
    );
    assert_eq!(escape_text("a|[b](c)\n<i>", Format::Markdown), "a&#124;&#91;b&#93;(c) &lt;i&gt;");
    assert_eq!(
        escape_text("a@b.invalid WWW.c.invalid http://d", Format::Markdown),
        "a<wbr />&#64;b.invalid WWW<wbr />&#46;c.invalid http<wbr />&#58;//d"
    );
    assert_eq!(escape_text("<b a=\"&\">", Format::Html), "&lt;b a=&#34;&amp;&#34;&gt;");
    for formula in ["=1", "+1", "-1", "@a", " =1"] {
        assert_eq!(escape_text(formula, Format::Csv), format!("'{formula}"));
    }
}

#[test]
fn a_ragged_table_is_refused() {
    assert_eq!(
        refusal(export_table(&Table { rows: vec![vec![String::new(); 3]], ..table("") }, Format::Html)),
        "rows.0 too_many"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_name_changes_a_tables_shape(name in "[a|{}<>!=\"',;\\[\\]\r\n ]{0,12}") {
        for (format, special) in [(Format::Wikitext, "|{}<>![]\n"), (Format::Markdown, "|<>[]\n"), (Format::Html, "<>\"\n")] {
            let markup = |text: String| text.chars().filter(|letter| special.contains(*letter)).collect::<String>();
            prop_assert_eq!(markup(written(&name, format)), markup(written("a", format)));
        }
        let text = written(&name, Format::Csv);
        let rows: Vec<_> = csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect();
        prop_assert!(rows.len() == 1 && rows[0][0].ends_with(&name) && !rows[0][0].starts_with('='));
    }
}

#[test]
fn a_table_has_a_limit_as_a_whole() {
    let table = |rows| Table {
        columns: vec![Column::default(); 100],
        rows: vec![vec!["é".repeat(2000); 100]; rows],
        ..Table::default()
    };
    assert!(export_table(&table(10), Format::Csv).is_ok());
    assert_eq!(crate::refusal(export_table(&table(11), Format::Html)), "rows too_long");
}
