//! Parameters' names as people write them, and the names that no parameter has.

use super::form::Params;
use super::name::Name;
use super::{Field, UnknownName};
use crate::text::{normalize, parts, trim};
use crate::{Error, ErrorCode};

/// A widget's language. The builder writes it in every snippet.
pub(crate) const LANG: Name = Name::new("lang").shared();

/// What a widget's loader reads, and what other sites add to a link that passes through them.
const NOT_OURS: &str = "lang site fbclid gclid gclsrc dclid gbraid wbraid msclkid twclid ttclid yclid igsh igshid \
    srsltid mibextid si ref -ga -gl";
const TRACKING_PREFIXES: &str = "utm- mc- ref- gad- mtm- pk- rdt- -hs";

/// A name as links hold it: in lower case, with hyphens.
pub(super) fn spelled(name: &str) -> String {
    normalize(name).chars().map(|letter| if matches!(letter, '_' | ' ') { '-' } else { letter }).collect()
}

pub(super) fn respelled(params: &[(String, String)]) -> Params {
    params.iter().map(|(name, text)| (spelled(name), text.clone())).collect()
}

fn is_another_programs(name: &str) -> bool {
    parts(NOT_OURS, &[' ']).contains(&name)
        || parts(TRACKING_PREFIXES, &[' ']).into_iter().any(|prefix| name.starts_with(prefix))
}

/// Even one with no text, which may be a bare word or `material:iron`.
pub(super) fn unknown_names(params: &[(String, String)], fields: &[Field]) -> Vec<UnknownName> {
    let mut unknown = Vec::new();
    for (written, text) in params {
        let name = spelled(written);
        if !name.is_empty() && !is_another_programs(&name) && fields.iter().all(|field| field.name != name) {
            unknown.push(UnknownName { text: trim(text).into(), error: Error::new(ErrorCode::UnknownField, written) });
        }
    }
    unknown
}
