//! Gauss–Legendre quadrature: the integral of a polynomial from a few of its values, with no error but rounding.

use std::f64::consts::PI;

/// From its first guess, Newton's method reaches an `f64`'s precision in these.
const STEPS: usize = 4;

/// Places between 0 and 1, each with its weight, that integrate any polynomial below a degree.
pub(super) fn nodes(degree: u32) -> Vec<(f64, f64)> {
    let count = degree.div_ceil(2);
    let node = |place: u32| {
        let mut root = (PI * (f64::from(place) + 0.75) / (f64::from(count) + 0.5)).cos();
        for _ in 0..STEPS {
            let (value, slope) = legendre(count, root);
            root -= value / slope;
        }
        let (_, slope) = legendre(count, root);
        (f64::midpoint(1.0, root), 1.0 / ((1.0 - root * root) * slope * slope))
    };
    (0..count).map(node).collect()
}

/// The value and the slope of Legendre's polynomial of a degree.
fn legendre(degree: u32, x: f64) -> (f64, f64) {
    let (mut below, mut value, mut reached) = (1.0, x, 1.0);
    while reached < f64::from(degree) {
        (below, value) = (value, ((2.0 * reached + 1.0) * x * value - reached * below) / (reached + 1.0));
        reached += 1.0;
    }
    (value, reached * (x * value - below) / (x * x - 1.0))
}
