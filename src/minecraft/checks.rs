//! Refusing what an edition lacks.

use crate::{Error, ErrorCode, Id, Result};

/// Refuses a field that is set although the edition lacks it.
pub(crate) fn offered(field: &str, is_offered: bool) -> Result<()> {
    if is_offered { Ok(()) } else { Err(Error::new(ErrorCode::NotInEdition, field)) }
}

/// Refuses an id that the edition lacks, and lists those that it has.
pub(crate) fn check_offered<T: Id>(field: &str, member: T, is_offered: impl Fn(T) -> bool) -> Result<()> {
    check_choice(field, member, |_| true, is_offered)
}

/// The same where only some ids suit the field in any edition.
pub(crate) fn check_choice<T: Id>(
    field: &str,
    member: T,
    suits: impl Fn(T) -> bool,
    is_offered: impl Fn(T) -> bool,
) -> Result<()> {
    let code = match (suits(member), is_offered(member)) {
        (true, true) => return Ok(()),
        (true, false) => ErrorCode::NotInEdition,
        (false, _) => ErrorCode::UnknownChoice,
    };
    Err(Error::new(code, field).with_choices(T::ids_where(|other| suits(other) && is_offered(other))))
}
