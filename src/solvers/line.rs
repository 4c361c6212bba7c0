//! A line of best play: one in which no move changes the value of the game.

use super::{Instinct, Solver};
use crate::budget::{Exhausted, Meter};
use crate::games::board::{Outcome, Player};

/// Plays from the start, whose value is `value`, to the end, and adds the moves to `line`. If the
/// budget runs out, `line` holds the beginning.
pub(crate) fn best_play<R: Instinct>(
    rules: &R,
    solver: &mut dyn Solver<R>,
    value: Outcome,
    meter: &Meter,
    line: &mut Vec<(Player, R::Move)>,
) -> Result<(), Exhausted> {
    let cost_of_a_look = 1 + rules.size() / 64;
    let mut position = rules.start();
    while rules.outcome(&position).is_none() {
        let mover = rules.to_move(&position);
        let mut moves = rules.ranked_moves(&position).into_iter();
        position = loop {
            meter.spend(cost_of_a_look)?;
            let candidate = moves.next().expect("some move keeps the value of a position");
            let next = rules.play(&position, candidate);
            let keeps_value = match value {
                Outcome::Win(winner) => winner != mover || solver.wins(rules, &next, mover)?,
                Outcome::Draw => !solver.wins(rules, &next, !mover)?,
            };
            if keeps_value {
                line.push((mover, candidate));
                break next;
            }
        };
    }
    Ok(())
}
