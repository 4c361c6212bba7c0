//! Wins in two, and the lemmas about defending against them.
//!
//! Everything here assumes that neither player can win at once. A *forcing* move is a gap of one of
//! the mover's windows with two gaps: it threatens to win at once. Any other move is *quiet*.

use super::field::{Field, Fronts, Gaps};
use crate::games::board::{Cell, Player};

/// A win in two: a safe move, after which there are two winning cells, or one that is poisoned for
/// the defender.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    pub(super) first: Cell,
    /// The winning cells; the same one twice if it is poisoned.
    finishes: [Cell; 2],
    /// The ends of the poisoned row, or `first` twice if there is none.
    antidotes: [Cell; 2],
}

impl Threat {
    /// Lemma (defences). A quiet move stops this threat only if it takes one of the threat's cells,
    /// or lengthens the poisoned row. Whether a move is safe depends on its player's stones alone,
    /// so nothing else changes the threat, and after a quiet move the defender cannot win first.
    fn defences(&self) -> [Cell; 5] {
        [self.first, self.finishes[0], self.finishes[1], self.antidotes[0], self.antidotes[1]]
    }
}

/// The wins in two that `attacker` has, given the attacker's windows with two gaps.
pub(super) fn threats<'a>(
    field: &'a Field,
    attacker: Player,
    windows: &'a [Gaps],
) -> impl Iterator<Item = Threat> {
    let tries = windows.iter().flat_map(|&Gaps([a, b])| [(a, b), (b, a)]);
    tries.filter_map(move |(first, finish)| {
        let second =
            windows.iter().filter_map(|gaps| gaps.besides(first)).find(|&other| other != finish);
        let threat = match second {
            Some(second) => Threat { first, finishes: [finish, second], antidotes: [first; 2] },
            None => Threat {
                first,
                finishes: [finish; 2],
                antidotes: field.poison_ends(finish, !attacker)?,
            },
        };
        (!field.is_poisoned(first, attacker)).then_some(threat)
    })
}

/// The cells that might stop all of `threats`, of which there is at least one. Not all need be empty.
pub(super) fn common_defences(threats: &[Threat]) -> impl Iterator<Item = Cell> {
    let candidates = threats[0].defences();
    let is_new = move |&(index, cell): &(usize, Cell)| !candidates[..index].contains(&cell);
    let stops_all =
        |cell: &Cell| threats[1..].iter().all(|threat| threat.defences().contains(cell));
    candidates.into_iter().enumerate().filter(is_new).map(|(_, cell)| cell).filter(stops_all)
}

/// Whether the defender, to move and with no win in two, is lost however the forcing moves are used.
/// Without this, k forcing moves would be tried in all 2^k combinations.
///
/// Lemma (idle exchanges). Call a window of the defender's with two gaps an *exchange*: the defender
/// takes one gap, and the attacker must take the other. Suppose that
///
/// 1. no window holds gaps of two different exchanges;
/// 2. for each safe way to start an exchange, the answer is safe, and the two stones leave the
///    defender no new window with two gaps;
/// 3. among the threats that share no window with a gap of any exchange, there is no common defence.
///
/// By 1, playing an exchange changes no row that another one depends on, so 2 keeps holding, and the
/// defender gains no forcing move. By 3 it changes none of those threats. When the defender at last
/// makes a quiet move, one of them is intact and wins.
pub(super) fn is_hopeless(
    field: &Field,
    defender: Player,
    fronts: &Fronts,
    threats: &[Threat],
) -> bool {
    let win = field.lines.win;
    let exchanges = &fronts.mover;
    let touches = |gaps: &Gaps, cells: &[Cell]| {
        gaps.0.iter().any(|gap| cells.iter().any(|&cell| gap.is_in_line_with(cell, win)))
    };
    let is_untouched = |threat: &Threat| {
        let cells = [threat.first, threat.finishes[0], threat.finishes[1]];
        !exchanges.iter().any(|gaps| touches(gaps, &cells))
    };
    let untouched: Vec<Threat> = threats.iter().copied().filter(is_untouched).collect();
    !untouched.is_empty()
        && common_defences(&untouched).next().is_none()
        && (1..exchanges.len())
            .all(|i| !exchanges[..i].iter().any(|gaps| touches(gaps, &exchanges[i].0)))
        && exchanges
            .iter()
            .all(|&Gaps([a, b])| is_idle(field, defender, a, b) && is_idle(field, defender, b, a))
}

fn is_idle(field: &Field, defender: Player, start: Cell, answer: Cell) -> bool {
    if field.is_poisoned(start, defender) {
        return true;
    }
    // A window through `start` with three gaps has two afterwards, unless the answer blocks it.
    let mut opens_more = false;
    field.windows(start, defender, 3, |gaps| opens_more |= !gaps.contains(&answer));
    !opens_more && !field.is_poisoned(answer, !defender)
}
