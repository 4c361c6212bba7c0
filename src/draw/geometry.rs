//! Points, boxes and curves. The unit is a pixel of an SVG at its natural size, and y grows downwards.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A count as a coordinate.
#[expect(clippy::cast_precision_loss, reason = "no picture has 2^52 of anything")]
pub(crate) fn real(count: usize) -> f64 {
    count as f64
}

/// Writes a number with at most `.1` decimals, and no trailing zeros.
pub(super) struct Rounded(pub(super) f64, pub(super) i32);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scale = 10_f64.powi(self.1);
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * scale).round() / scale + 0.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction with length 1. Zero has the direction of the x axis.
    pub(super) fn unit(self) -> Self {
        if self.length() < 1e-9 { point(1.0, 0.0) } else { self * self.length().recip() }
    }

    /// Turned by a right angle.
    pub(super) fn across(self) -> Self {
        point(self.y, -self.x)
    }

    pub(super) fn towards(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A box with sides along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) low: Point,
    pub(crate) high: Point,
}

impl Rect {
    pub(crate) fn centred(centre: Point, size: Point) -> Self {
        Self { low: centre - size * 0.5, high: centre + size * 0.5 }
    }

    /// The least box that holds `points`.
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let boxes = points.into_iter().map(|at| Self { low: at, high: at });
        boxes.reduce(Self::with).unwrap_or_default()
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self {
            low: point(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: point(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    pub(super) fn grown(self, margin: f64) -> Self {
        Self { low: self.low - point(margin, margin), high: self.high + point(margin, margin) }
    }

    pub(super) fn size(self) -> Point {
        self.high - self.low
    }

    pub(super) fn centre(self) -> Point {
        self.low.towards(self.high, 0.5)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (self.low.x < other.high.x && other.low.x < self.high.x)
            && (self.low.y < other.high.y && other.low.y < self.high.y)
    }

    /// Taking this as a box with round ends: the point of its middle line that is nearest to `to`.
    pub(super) fn core(self, to: Point) -> Point {
        let (centre, reach) = (self.centre(), (self.size().x - self.size().y).max(0.0) / 2.0);
        point(to.x.clamp(centre.x - reach, centre.x + reach), centre.y)
    }

    /// Taking this as a box with round ends: how far `at` is outside it.
    pub(super) fn clearance(self, at: Point) -> f64 {
        (at - self.core(at)).length() - self.size().y / 2.0
    }
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cubic(pub(super) [Point; 4]);

impl Cubic {
    /// From `a` to `b`, with its control points this far to one side.
    pub(super) fn bent(a: Point, b: Point, bend: f64) -> Self {
        let aside = (b - a).unit().across() * bend;
        Self([a, a.towards(b, 1.0 / 3.0) + aside, a.towards(b, 2.0 / 3.0) + aside, b])
    }

    /// From `a` to `b`, and level at both.
    pub(super) fn level(a: Point, b: Point) -> Self {
        let middle = f64::midpoint(a.x, b.x);
        Self([a, point(middle, a.y), point(middle, b.y), b])
    }

    /// The part up to `time`, which is from 0 to 1.
    pub(super) fn until(self, time: f64) -> Self {
        let [a, b, c, d] = self.0;
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| from.towards(to, time));
        let (abc, bcd) = (ab.towards(bc, time), bc.towards(cd, time));
        Self([a, ab, abc, abc.towards(bcd, time)])
    }

    pub(super) fn at(self, time: f64) -> Point {
        self.until(time).0[3]
    }

    /// The part up to where it comes within `gap` of `node`, in which it ends.
    pub(super) fn short_of(self, node: Rect, gap: f64) -> Self {
        let steps = (0..=16).rev().map(|step| f64::from(step) / 16.0);
        let mut outside =
            steps.into_iter().find(|&time| node.clearance(self.at(time)) > gap).unwrap_or(0.0);
        let mut step = 1.0 / 32.0;
        for _ in 0..12 {
            if node.clearance(self.at(outside + step)) > gap {
                outside += step;
            }
            step /= 2.0;
        }
        self.until(outside)
    }
}
