//! Java 26.3. Only a part of it was read, and no difference from 26.2 was found.

use super::rules::Rules;

pub(super) const RULES: Rules = super::java_26::RULES;
