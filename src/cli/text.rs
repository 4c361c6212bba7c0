//! Pieces of the text that people read.

use gadgetry::Problem;

/// `text` with control characters escaped, so that a user's text cannot steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// A vertex name, in quotes unless it is one plain word.
pub(super) fn name(name: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_'~-.,()".contains(c);
    if !name.is_empty() && name.chars().all(is_plain) {
        name.to_owned()
    } else {
        format!("{name:?}")
    }
}

/// How an instance comes out, in words.
pub(super) fn outcome(problem: Problem, answer: bool, winner: &str) -> String {
    match (problem, winner) {
        (_, "draw") => "the game is a draw".to_owned(),
        (_, "") => problem.meaning(answer).to_owned(),
        (Problem::Yavalath, _) => format!("{winner} wins"),
        (Problem::MakerMaker | Problem::Custom(_), _) => format!("the {winner} player wins"),
        _ => problem.meaning(answer).to_owned(),
    }
}

/// What the size of an instance counts.
pub(super) fn unit(problem: Problem) -> &'static str {
    match problem {
        Problem::Qbf | Problem::PositiveCnf | Problem::PositiveDnf => "variables",
        Problem::Yavalath => "stones",
        _ => "vertices",
    }
}

/// Rows as aligned columns, each line after `indent`. A column of numbers is aligned right.
pub(super) fn table(indent: &str, rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let layout: Vec<(usize, bool)> = (0..columns)
        .map(|column| {
            let width = cells(column).map(|cell| cell.chars().count()).max().unwrap_or(0);
            (width, cells(column).any(|cell| cell.parse::<u64>().is_ok()))
        })
        .collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, &(width, is_numeric)): (&String, &(usize, bool))| {
            // `format!` panics at a width above 65,535.
            let blanks = " ".repeat(width - cell.chars().count());
            if is_numeric { blanks + cell } else { format!("{cell}{blanks}") }
        };
        let cells: Vec<String> = row.iter().zip(&layout).map(pad).collect();
        format!("{indent}{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// One row of a [`table`].
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(super) use row;
