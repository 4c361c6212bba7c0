//! A Yavalath position as plain text: the word `yavalath`, some settings, and a row of cells a line.
//!
//! Blanks within rows mean nothing. Without an `origin` setting the rows must form a regular
//! hexagon. With one they form a parallelogram whose first cell is the origin, and `-` is a hole.

use super::{Note, Parsed};
use crate::games::{Cell, Colour, Invalid, LineRules, Shape, Yavalath};
use crate::words::quoted;

/// A picture has a mark for every cell, however few the stones.
const MOST_CELLS: i64 = 50_000_000;

#[derive(Default)]
struct Settings<'a> {
    /// The name of each setting that has been given, as a slice of the text.
    given: Vec<&'a str>,
    to_move: Colour,
    win: Option<u32>,
    lose: Option<Vec<u32>>,
    swap: bool,
    origin: Option<Cell>,
}

pub(super) fn parse(text: &str) -> Result<Parsed, Note> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let mut lines = lines.filter(|line| !line.is_empty()).skip(1).peekable();
    let mut settings = Settings::default();
    while let Some(line) = lines.next_if(|line| !is_row(line)) {
        settings.read(line).map_err(|cause| Note::on(text, line, cause))?;
    }
    let rows: Vec<&str> = lines.collect();
    if rows.is_empty() {
        return Err(Note::at(text.trim_end().len(), "expected the rows of the board"));
    }

    // Each cell's mark, as a slice of the text: for the board, for White and for Black.
    let mut lists: [(Vec<Cell>, Vec<&str>); 3] = Default::default();
    let side = i32::try_from(rows.len().div_ceil(2)).unwrap_or(i32::MAX);
    for (index, &row) in (0..).zip(&rows) {
        let marks: Vec<&str> = row.matches(|c: char| !c.is_whitespace()).collect();
        let r = index + 1 - side;
        let (first, length) = match settings.origin {
            Some(origin) => (
                origin + Cell::new(0, index),
                rows[0].matches(|c: char| !c.is_whitespace()).count(),
            ),
            None if rows.len().is_multiple_of(2) => {
                return Err(Note::on(
                    text,
                    row,
                    format!("a hexagon has an odd number of rows, not {}", rows.len()),
                ));
            }
            None => (Cell::new(1 - side - r.min(0), r), rows.len() - r.unsigned_abs() as usize),
        };
        if marks.len() != length {
            return Err(Note::on(
                text,
                row,
                format!("this row should have {length} cells, not {}", marks.len()),
            ));
        }
        for (offset, mark) in (0..).zip(marks) {
            let places: &[usize] = match (mark, settings.origin.is_some()) {
                ("-", true) | (".", false) => &[],
                (".", true) => &[0],
                ("W" | "w", _) => &[0, 1],
                ("B" | "b", _) => &[0, 2],
                _ => {
                    return Err(Note::on(
                        text,
                        mark,
                        format!(
                            "{} is not `.`, `W` or `B`; a hole `-` needs an `origin`",
                            quoted(mark)
                        ),
                    ));
                }
            };
            for &place in places {
                lists[place].0.push(first + Cell::new(offset, 0));
                lists[place].1.push(mark);
            }
        }
    }

    let [(cells, cell_marks), (white, white_marks), (black, black_marks)] = lists;
    let locate = |invalid: Invalid| {
        let defect = &invalid.defects[0];
        let place = match (defect.field, &defect.indices[..]) {
            ("cells", &[index]) => cell_marks[index],
            ("white", &[index]) => white_marks[index],
            ("black", &[index]) => black_marks[index],
            (field, _) => settings
                .given
                .iter()
                .find(|name| name.eq_ignore_ascii_case(field))
                .unwrap_or(&rows[0]),
        };
        Note::on(text, place, &defect.cause)
    };
    let shape =
        if settings.origin.is_some() { Shape::Cells(cells.into()) } else { Shape::Hexagon(side) };
    let lines = LineRules::new(settings.win.unwrap_or(4), settings.lose.clone().unwrap_or(vec![3]))
        .map_err(locate)?;
    let position = Yavalath::new(shape, lines, white, black, settings.to_move).map_err(locate)?;
    Ok(Parsed::new(position.with_swap(settings.swap)))
}

/// A setting starts with a word, and a row with a mark.
fn is_row(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default();
    word.chars().count() == 1 || word.chars().all(|c| ".-WBwb".contains(c))
}

impl<'a> Settings<'a> {
    fn read(&mut self, line: &'a str) -> Result<(), String> {
        let mut words =
            line.split(|c: char| c.is_whitespace() || ":=,".contains(c)).filter(|w| !w.is_empty());
        let name = words.next().unwrap_or(line);
        if self.given.iter().any(|other| other.eq_ignore_ascii_case(name)) {
            return Err(format!("{} is set twice", quoted(name)));
        }
        self.given.push(name);
        let values: Vec<String> = words.map(str::to_lowercase).collect();
        let values: Vec<&str> = values.iter().map(String::as_str).collect();
        let length = |word: &&str| {
            word.parse::<u32>().map_err(|_| format!("{} is not a length", quoted(word)))
        };
        let coordinate = |word: &str| {
            let number = word.parse::<i32>().ok().filter(|n| n.unsigned_abs() <= 1 << 30);
            number.ok_or_else(|| format!("{} is not a coordinate", quoted(word)))
        };
        match (name.to_lowercase().as_str(), &values[..]) {
            ("to_move", ["white"]) => self.to_move = Colour::White,
            ("to_move", ["black"]) => self.to_move = Colour::Black,
            ("win", [word]) => self.win = Some(length(word)?),
            ("lose", words) => {
                self.lose = Some(words.iter().map(length).collect::<Result<_, _>>()?);
            }
            ("swap", [word @ ("true" | "false")]) => self.swap = *word == "true",
            ("origin", [q, r]) => self.origin = Some(Cell::new(coordinate(q)?, coordinate(r)?)),
            _ => {
                let known = "`to_move white|black`, `win K`, `lose L...`, `swap true|false` and `origin Q R`";
                return Err(format!(
                    "{} is not a row or one of the settings {known}",
                    quoted(line)
                ));
            }
        }
        Ok(())
    }
}

/// The position as a plain-text board, or nothing if that would have more than 50,000,000 cells.
#[must_use]
pub fn to_picture(position: &Yavalath) -> Option<String> {
    let lose: Vec<String> = position.lines().lose().map(|length| length.to_string()).collect();
    let mut lines = vec![
        "yavalath".to_owned(),
        format!("to_move {}", position.to_move().name()),
        format!("win {}", position.lines().win()),
        format!("lose {}", lose.join(" ")).trim_end().to_owned(),
        format!("swap {}", position.swap()),
    ];
    let (low, high) = match position.shape() {
        Shape::Hexagon(side) => (Cell::new(1 - side, 1 - side), Cell::new(side - 1, side - 1)),
        Shape::Cells(cells) => {
            let corner = |pick: fn(i32, i32) -> i32| {
                let corner =
                    cells.iter().copied().reduce(|a, b| Cell::new(pick(a.q, b.q), pick(a.r, b.r)));
                corner.unwrap_or(Cell::new(0, 0))
            };
            let low = corner(i32::min);
            lines.push(format!("origin {} {}", low.q, low.r));
            (low, corner(i32::max))
        }
    };
    let (width, height) = (i64::from(high.q - low.q) + 1, i64::from(high.r - low.r) + 1);
    // The indentation of a tall picture takes room too.
    if width.max(height / 4) * height > MOST_CELLS {
        return None;
    }
    for r in low.r..=high.r {
        let mark = |q| match (position.at(Cell::new(q, r)), position.shape()) {
            (None, Shape::Hexagon(_)) => None,
            (None, Shape::Cells(_)) => Some("-"),
            (Some(None), _) => Some("."),
            (Some(Some(Colour::White)), _) => Some("W"),
            (Some(Some(Colour::Black)), _) => Some("B"),
        };
        let indent = if let Shape::Hexagon(_) = position.shape() { r } else { r - low.r };
        let marks: Vec<&str> = (low.q..=high.q).filter_map(mark).collect();
        lines.push(" ".repeat(indent.unsigned_abs() as usize) + &marks.join(" "));
    }
    Some(lines.join("\n") + "\n")
}
