//! Turns a layout's links into curves.

use rustc_hash::FxHashMap;

use super::{Layout, Link, NODE, Way};
use crate::draw::geometry::{Cubic, Point, Rect, point, real};

/// With more pairs of an edge and a vertex, edges do not look out for vertices.
const MOST_PAIRS: usize = 2_500_000;

/// The curves of each link, from the inside of one end to the inside of the other.
pub(crate) fn curves(layout: &Layout) -> Vec<Vec<Cubic>> {
    let mut bends_taken: FxHashMap<[usize; 2], Vec<f64>> = FxHashMap::default();
    let curve = |Link { ends: [a, b], way }: &Link| {
        let (from, to) = (layout.nodes[*a].1, layout.nodes[*b].1);
        let taken = bends_taken.entry([*a.min(b), *a.max(b)]).or_default();
        match way {
            Way::Through(through) => {
                let ends = (through.first().copied(), through.last().copied());
                let first = from.core(ends.0.unwrap_or(to.centre()));
                let last = to.core(ends.1.unwrap_or(from.centre()));
                if through.is_empty() {
                    vec![Cubic::level(first, last)]
                } else {
                    spline(&[&[first][..], through, &[last]].concat())
                }
            }
            Way::Direct if a == b => {
                let (top, size) = (from.centre(), NODE * (1.4 + 0.3 * real(taken.len())));
                taken.push(0.0);
                vec![Cubic([
                    top,
                    top + point(size * 0.8, -size),
                    top + point(-size * 0.8, -size),
                    top,
                ])]
            }
            Way::Direct => {
                // Bends are measured from the lower end, so that opposite arcs can compare theirs.
                let sign = if a < b { 1.0 } else { -1.0 };
                let start = from.core(to.core(from.centre()));
                let curve = |bend: f64| Cubic::bent(start, to.core(start), sign * bend);
                let bend = least_bend(layout, [*a, *b], taken, curve);
                taken.push(bend);
                vec![curve(bend)]
            }
        }
    };
    layout.links.iter().map(curve).collect()
}

/// A smooth curve through points that go one way along the x axis. It never overshoots one of them.
fn spline(points: &[Point]) -> Vec<Cubic> {
    let slopes: Vec<f64> =
        points.windows(2).map(|two| (two[1].y - two[0].y) / (two[1].x - two[0].x)).collect();
    let slope_at = |index: usize| {
        let (before, after) =
            (slopes[index.saturating_sub(1)], slopes[index.min(slopes.len() - 1)]);
        if before * after > 0.0 { before.abs().min(after.abs()).copysign(before) } else { 0.0 }
    };
    let piece = |(index, two): (usize, &[Point])| {
        let handle = |index: usize| point(1.0, slope_at(index)) * ((two[1].x - two[0].x) / 3.0);
        Cubic([two[0], two[0] + handle(index), two[1] - handle(index + 1), two[1]])
    };
    points.windows(2).enumerate().map(piece).collect()
}

/// The slightest bend that no parallel edge has, and with which the curve grazes fewest vertices.
fn least_bend(
    layout: &Layout,
    ends: [usize; 2],
    taken: &[f64],
    curve: impl Fn(f64) -> Cubic,
) -> f64 {
    const TRIED: usize = 13;
    let nth = |n: usize| 16.0 * real(n.div_ceil(2)) * if n.is_multiple_of(2) { -1.0 } else { 1.0 };
    if taken.len() >= TRIED {
        return nth(taken.len() + TRIED);
    }
    let mut bends = (0..).map(nth).filter(|bend| !taken.contains(bend)).take(TRIED);
    if layout.nodes.len() * layout.links.len() > MOST_PAIRS {
        return bends.next().unwrap_or_default();
    }
    let mut best = (usize::MAX, 0.0);
    for bend in bends {
        let grazed = grazed(layout, ends, curve(bend));
        if grazed == 0 {
            return bend;
        } else if grazed < best.0 {
            best = (grazed, bend);
        }
    }
    best.1
}

/// How many vertices, other than its ends, `curve` touches or nearly does.
pub(crate) fn grazed(layout: &Layout, ends: [usize; 2], curve: Cubic) -> usize {
    const MARGIN: f64 = 4.0;
    let (reach, steps) = (Rect::around(curve.0).grown(MARGIN), 64);
    let points: Vec<Point> =
        (0..=steps).map(|step| curve.at(f64::from(step) / f64::from(steps))).collect();
    let others = layout.nodes.iter().enumerate().filter(|(index, _)| !ends.contains(index));
    let near = others.map(|(_, node)| node.1).filter(|node| node.meets(reach));
    near.filter(|node| points.iter().any(|&at| node.clearance(at) < MARGIN)).count()
}
