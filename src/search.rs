/// The smallest number from `low` to `high` that passes a test which, once passed, stays passed.
pub(crate) fn first_passing(mut low: u64, mut high: u64, passes: &dyn Fn(u64) -> bool) -> Option<u64> {
    if !passes(high) {
        return None;
    }
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(high)
}
