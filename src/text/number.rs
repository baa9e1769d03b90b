//! Numbers as people type them. The standard library's float parser and printer weigh more than this whole crate's
//! rules, and know neither commas nor groups.

use super::{halves, normalize, parts};

/// Digits past these, and decimal places past these, are dropped. So what is kept is exact in an `f64`.
const DIGITS: u32 = 15;

/// A number as it was written: digits times a power of ten.
#[derive(Clone, Copy)]
pub(crate) struct Decimal {
    digits: i64,
    exponent: i32,
    /// One separator stood before exactly three digits, so the language decided what it meant. Or it is a Roman numeral
    /// with an L, which is easily typed for an I.
    pub ambiguous: bool,
}

/// What may stand beside a number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    None,
    /// Roman numerals too.
    Level,
    Health,
    Blocks,
    /// Blocks a second.
    Speed,
    Emeralds,
    /// A percent that is a share of a whole.
    Share,
    /// The mod's percent, which may be written as a multiplier.
    Percent,
}

impl Unit {
    /// Each symbol, with the factor that it stands for. The words for it are a language's.
    pub fn symbols(self) -> &'static [(&'static str, i64)] {
        match self {
            Self::None | Self::Level => &[],
            Self::Health => &[("hp", 1), ("♥", 2)],
            Self::Blocks => &[("m", 1)],
            Self::Speed => &[("m/s", 1)],
            Self::Emeralds => &[("em", 1)],
            Self::Share => &[("%", 1)],
            Self::Percent => &[("%", 1), ("x", 100)],
        }
    }
}

/// Reads a number with either decimal mark and grouped thousands. One mark before exactly three digits is a decimal
/// mark if it is the language's, and groups thousands if not.
///
/// ```
/// use armorlab::params::read_number;
///
/// assert_eq!(read_number("1.500,5", false), Some(1500.5));
/// assert_eq!((read_number("1,500", false), read_number("1,500", true)), (Some(1500.0), Some(1.5)));
/// assert_eq!(read_number("1.2.3", false), None);
/// ```
pub fn read_number(text: &str, decimal_comma: bool) -> Option<f64> {
    Decimal::read(text, Unit::None, decimal_comma).map(Decimal::value)
}

impl Decimal {
    pub fn whole(digits: i64) -> Self {
        Self { digits, exponent: 0, ambiguous: false }
    }

    pub fn nearest_thousandth(number: f64) -> Self {
        Self { digits: (number * 1000.0 + 0.5).floor() as i64, exponent: -3, ambiguous: false }.shortened()
    }

    pub fn read(text: &str, unit: Unit, decimal_comma: bool) -> Option<Self> {
        let text = normalize(text);
        if let Some(level) = read_roman(&text).filter(|_| unit == Unit::Level) {
            return Some(Self { ambiguous: text.contains('l'), ..Self::whole(level) });
        }
        let beside =
            |&(word, factor): &(&str, i64)| Some((text.strip_suffix(word).or(text.strip_prefix(word))?, factor));
        let (text, factor) = unit.symbols().iter().find_map(beside).unwrap_or((&text, 1));
        let (sign, text) = split_sign(text.trim_matches(' '));
        let (text, exponent) = match halves(text, &['e']) {
            Some((text, exponent)) => (text, read_exponent(exponent)?),
            None => (text, 0),
        };
        let mut number = read_digits(text, decimal_comma)?;
        number.digits *= sign * factor;
        number.exponent += exponent;
        Some(number.shortened())
    }

    fn shortened(mut self) -> Self {
        while self.digits.abs() >= 10_i64.pow(DIGITS)
            || self.exponent < -DIGITS.cast_signed()
            || (self.exponent < 0 && self.digits % 10 == 0)
        {
            self.digits /= 10;
            self.exponent += 1;
        }
        if self.digits == 0 {
            self.exponent = 0;
        }
        self
    }

    pub fn value(self) -> f64 {
        let scale = (0..self.exponent.abs()).fold(1.0, |scale, _| scale * 10.0);
        if self.exponent < 0 { self.digits as f64 / scale } else { self.digits as f64 * scale }
    }

    /// The number as a share, if it was a percent.
    pub fn hundredths(self) -> f64 {
        Self { exponent: self.exponent - 2, ..self }.value()
    }

    /// The form that links hold, which means the same in every language: no groups, and never three decimals.
    pub fn canonical(self) -> String {
        let places = self.exponent.min(0).unsigned_abs() as usize;
        let mut text = self.digits.unsigned_abs().to_string();
        text.extend((0..self.exponent).map(|_| '0'));
        while text.len() <= places {
            text.insert(0, '0');
        }
        if places > 0 {
            text.insert(text.len() - places, '.');
        }
        if places == 3 {
            text.push('0');
        }
        if self.digits < 0 {
            text.insert(0, '-');
        }
        text
    }
}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn read_exponent(text: &str) -> Option<i32> {
    let (sign, digits) = split_sign(text);
    let size = digits.chars().try_fold(0, |size: u32, digit| Some((size * 10 + digit.to_digit(10)?).min(999)))?;
    (!digits.is_empty()).then_some(sign as i32 * size.cast_signed())
}

fn read_digits(text: &str, decimal_comma: bool) -> Option<Decimal> {
    let is_mark = |letter: char| matches!(letter, '.' | ',' | '٫');
    let last_mark = text.chars().rfind(|letter| is_mark(*letter));
    let mut ambiguous = false;
    let (whole, fraction) = match last_mark.and_then(|mark| Some((mark, halves(text, &[mark])?))) {
        Some((mark, (before, after))) if halves(after, &[mark]).is_none() => {
            ambiguous = mark != '٫' && after.len() == 3 && (1..=3).contains(&before.len()) && !before.starts_with('0');
            if ambiguous && (mark == ',') != decimal_comma { (text, "") } else { (before, after) }
        }
        _ => (text, ""),
    };
    let separator = whole.chars().find(|letter| matches!(letter, '.' | ',' | ' ' | '\'' | '٬'));
    let groups = parts(whole, separator.as_slice());
    let well_grouped =
        groups.len() == 1 || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3));
    if !well_grouped || whole.len() + fraction.len() == 0 {
        return None;
    }
    let mut number = Decimal { digits: 0, exponent: -i32::try_from(fraction.len()).ok()?, ambiguous };
    for letter in groups.iter().copied().chain([fraction]).flat_map(str::chars) {
        let digit = letter.to_digit(10)?;
        if number.digits < 10_i64.pow(DIGITS - 1) {
            number.digits = number.digits * 10 + i64::from(digit);
        } else {
            number.exponent += 1;
        }
    }
    Some(number)
}

fn read_roman(text: &str) -> Option<i64> {
    /// The numerals for 1 to 9 of each decimal place, from the hundreds down.
    const PLACES: [&str; 3] = ["c cc", "x xx xxx xl l lx lxx lxxx xc", "i ii iii iv v vi vii viii ix"];
    let mut letters = text.chars();
    if let (Some(glyph @ ('Ⅰ'..='Ⅻ' | 'ⅰ'..='ⅻ')), None) = (letters.next(), letters.next()) {
        return Some(i64::from(u32::from(glyph) % 16) + 1);
    }
    let (mut rest, mut level) = (text, 0);
    for numerals in PLACES {
        // The last match is the longest.
        let matches = parts(numerals, &[' '])
            .into_iter()
            .zip(1..)
            .filter_map(|(numeral, digit)| Some((rest.strip_prefix(numeral)?, digit)));
        let (after, digit) = matches.last().unwrap_or((rest, 0));
        (rest, level) = (after, level * 10 + digit);
    }
    (rest.is_empty() && level > 0).then_some(level)
}
