//! The lines under a picture that say how to read it.

use super::geometry::{Point, Rect, point};
use super::label::Label;
use super::scene::{Anchor, Form, Paint, Scene, Shape};

const SIZE: f64 = 12.0;

/// A sample of what an entry explains.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Key {
    Disc(Paint),
    Square(Paint),
    Line(Paint),
    Cross(Paint),
    Plus(Paint),
    None,
}

impl Key {
    /// The sample, `size` across.
    pub(super) fn shape(self, at: Point, size: f64) -> Option<Shape> {
        let strokes = |arms: &[Point], paint| {
            let stroke = |&arm: &Point| vec![at - arm * size, at + arm * size];
            Shape::Paths(arms.iter().map(stroke).collect(), Form::Lines, paint)
        };
        let scaled = |paint: Paint| Paint {
            stroke: paint.stroke.map(|(colour, width)| (colour, width * size / SIZE)),
            ..paint
        };
        Some(match self {
            Self::Disc(paint) => Shape::disc(at, size, scaled(paint)),
            Self::Square(paint) => {
                Shape::Box(Rect::centred(at, point(size, size)), 0.0, scaled(paint))
            }
            Self::Line(paint) => strokes(&[point(0.5, 0.0)], scaled(paint)),
            Self::Cross(paint) => strokes(&[point(0.36, 0.36), point(0.36, -0.36)], scaled(paint)),
            Self::Plus(paint) => strokes(&[point(0.5, 0.0), point(0.0, 0.5)], scaled(paint)),
            Self::None => return None,
        })
    }
}

impl Scene {
    /// Adds `entries` below everything else, in as many lines as they need.
    pub(crate) fn explain(&mut self, entries: impl IntoIterator<Item = (Key, String)>) {
        let (bounds, size) = (self.bounds(), SIZE * self.magnification());
        let right = bounds.high.x.max(bounds.low.x + 30.0 * size);
        let mut at = point(bounds.low.x, bounds.high.y + 2.0 * size);
        for (key, text) in entries {
            let label = Label::Words(text);
            let indent = if let Key::None = key { 0.0 } else { 1.5 * size };
            let width = indent + label.width() * size;
            if at.x > bounds.low.x && at.x + width > right {
                at = point(bounds.low.x, at.y + 1.6 * size);
            }
            let text = Shape::note(at + point(indent, 0.0), label, size, Anchor::Start);
            self.add(key.shape(at + point(size / 2.0, 0.0), size).into_iter().chain([text]));
            at.x += width + 1.2 * size;
        }
    }
}
