//! Boards as text, for playing in a terminal. Letters tell everything, and colour only helps.

use anstyle::{AnsiColor, Style};

use super::board::Crop;
use super::honeycomb::Honeycomb;
use crate::games::board::Turn;
use crate::games::{Cell, CellNames, Colour, Names, Yavalath};
use crate::instance::Instance;

/// The characters from one cell to the next.
const PITCH: usize = 4;

/// The most rows of a board that are shown.
const ROWS: i32 = 21;

const FAINT: Style = Style::new().dimmed();
const FIRST: Style = AnsiColor::Yellow.on_default().bold();
const SECOND: Style = AnsiColor::Cyan.on_default().bold();

/// The board of Yavalath, or of Chat Noir on hexagons, after `moves`. Other games have none.
///
/// It takes about `width` characters a line. Of a larger board it shows the part around `focus`,
/// which names a cell, or else around the last move. The text has ANSI colour codes, which a stream
/// such as `anstream`'s takes out where they are not wanted.
#[must_use]
pub fn terminal_board(
    instance: &Instance,
    moves: &[&str],
    focus: Option<&str>,
    width: usize,
) -> Option<String> {
    match instance {
        Instance::Yavalath(position) => Some(yavalath(position, moves, focus, width)),
        Instance::ChatNoir(game) => Some(chat_noir(&Honeycomb::of(game)?, moves, focus, width)),
        _ => None,
    }
}

/// One cell. The last move is in brackets.
fn mark(text: &str, style: Style, is_last: bool) -> String {
    let text = if is_last { format!("[{text}]") } else { format!("{text:>2} ") };
    format!("{style}{text:<PITCH$}{style:#}")
}

/// An empty cell shows its column, if that fits.
fn column(number: impl ToString, style: Style) -> String {
    let number = number.to_string();
    mark(if number.len() < PITCH { &number } else { "." }, style, false)
}

fn cell_named(name: &str) -> Option<Cell> {
    if let Turn::Place(cell) = CellNames.find(name)? { Some(cell) } else { None }
}

fn yavalath(position: &Yavalath, moves: &[&str], focus: Option<&str>, width: usize) -> String {
    let movers = [position.to_move(), !position.to_move()].into_iter().cycle();
    let mut played: Vec<(Cell, Colour)> = Vec::new();
    for (name, mover) in moves.iter().zip(movers) {
        // The swap takes over the only stone.
        let only =
            || played.first().map(|stone| stone.0).or(position.stones(!mover).first().copied());
        played.extend(cell_named(name).or_else(only).map(|cell| (cell, mover)));
    }
    let last = played.last().map(|stone| stone.0);
    let whole = Crop::whole(position.shape());
    let columns =
        i32::try_from(width.saturating_sub(16) / PITCH).unwrap_or(i32::MAX).clamp(ROWS / 2 + 5, 60);
    let is_small = matches!(position.shape(), crate::games::Shape::Hexagon(side) if 2 * side - 1 <= columns.min(ROWS));
    let stone = || Colour::BOTH.iter().find_map(|&colour| position.stones(colour).first().copied());
    let middle = focus.and_then(cell_named).or(last).or_else(stone).unwrap_or(Cell::new(0, 0));
    let [low, high] = [
        (columns - ROWS / 2, whole.low.q, whole.high.q, middle.q),
        (ROWS, whole.low.r, whole.high.r, middle.r),
    ]
    .map(|(room, first, last, middle)| around(room, first, last, middle))
    .into_iter()
    .fold([Cell::new(0, 0); 2], |[low, high], [first, last]| {
        [Cell::new(low.r, first), Cell::new(high.r, last)]
    });
    let window = if is_small { whole } else { Crop::new(low, high) };

    let exists = |cell: &Cell| position.at(*cell).is_some();
    let row = |r: i32| (window.low.q..=window.high.q).map(move |q| Cell::new(q, r));
    let offset = |cell: Cell| {
        2 * cell.q.abs_diff(window.low.q) as usize + cell.r.abs_diff(window.low.r) as usize
    };
    let firsts: Vec<Cell> =
        (window.low.r..=window.high.r).filter_map(|r| row(r).find(exists)).collect();
    let margin = firsts.iter().map(|&cell| offset(cell)).min().unwrap_or(0);
    let label_width = firsts.iter().map(|cell| cell.to_string().len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for &first in &firsts {
        let draw = |cell: Cell| {
            let owner = played.iter().rfind(|stone| stone.0 == cell).map(|stone| Some(stone.1));
            match owner.or(position.at(cell)) {
                None => " ".repeat(PITCH),
                Some(None) => column(cell.q, FAINT),
                Some(Some(Colour::White)) => mark("W", FIRST, last == Some(cell)),
                Some(Some(Colour::Black)) => mark("B", SECOND, last == Some(cell)),
            }
        };
        let cells: String = row(first.r).skip_while(|&cell| cell != first).map(draw).collect();
        let (label, indent) = (first.to_string(), (offset(first) - margin) * PITCH / 2);
        lines.push(format!("{label:>label_width$} {:indent$}{}", "", cells.trim_end()));
    }
    lines.push("Each row starts with the cell (q,r) at its left, and q grows along it.".to_owned());
    lines.extend((window != whole).then(|| "This is part of the board.".to_owned()));
    lines.join("\n") + "\n"
}

/// At most `room` numbers from `first` to `last`, as near around `middle` as they can be.
fn around(room: i32, first: i32, last: i32, middle: i32) -> [i32; 2] {
    let start = middle.saturating_sub(room / 2).min(last - room + 1).max(first);
    [start, last.min(start + room - 1)]
}

fn chat_noir(board: &Honeycomb, moves: &[&str], focus: Option<&str>, width: usize) -> String {
    let vertex = |name: &str| board.names.iter().position(|other| other == name);
    let played: Vec<usize> = moves.iter().filter_map(|name| vertex(name)).collect();
    let removed: Vec<usize> = played.iter().copied().step_by(2).collect();
    let cat = played.iter().copied().skip(1).step_by(2).next_back().unwrap_or(board.cat);
    let middle =
        focus.and_then(cell_named).or(cell_named(&board.names[cat])).unwrap_or(Cell::new(0, 0));
    let number = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
    let range = |room, count, middle| {
        let [first, last] =
            around(room, 0, number(count) - 1, middle).map(|at| at.unsigned_abs() as usize);
        first..last + 1
    };
    let columns = range(number(width.saturating_sub(12) / PITCH).max(5), board.columns, middle.q);
    let rows = range(ROWS, board.rows, middle.r);
    let is_part = columns.len() * rows.len() < board.columns * board.rows;
    let mut lines = Vec::new();
    for row in rows {
        let draw = |at: usize| match board.vertices.get(&[at, row]) {
            None => mark("#", Style::new(), false),
            Some(vertex) if *vertex == cat => mark("C", SECOND, played.last() == Some(vertex)),
            Some(vertex) if removed.contains(vertex) => {
                mark("#", FIRST, played.last() == Some(vertex))
            }
            Some(vertex) if board.targets.contains(vertex) => mark(&format!("{at}*"), FAINT, false),
            Some(_) => column(at, FAINT),
        };
        let cells: String = columns.clone().map(draw).collect();
        lines.push(format!("row {row:<3} {}{cells}", " ".repeat(row % 2 * PITCH / 2)));
    }
    lines.push("A cell is (column,row). C is the cat, # is removed, and * is a target.".to_owned());
    lines.extend(is_part.then(|| "This is part of the board.".to_owned()));
    lines.join("\n") + "\n"
}
