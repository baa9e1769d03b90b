use std::collections::HashMap;
use std::fmt::Debug;
use std::str::FromStr;

#[derive(Debug)]
pub struct Case(HashMap<String, String>);

impl Case {
    pub fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn get<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        self.text(column).parse().unwrap()
    }
}

pub fn cases(text: &str, expected_rows: usize) -> Vec<Case> {
    let rows: Vec<_> = csv::Reader::from_reader(text.as_bytes()).deserialize().map(|row| Case(row.unwrap())).collect();
    assert_eq!(rows.len(), expected_rows);
    rows
}
