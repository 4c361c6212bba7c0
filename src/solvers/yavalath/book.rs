//! Books for Yavalath, on boards of any size.
//!
//! While the hero has a threat, every move is idle except those that the lemma about defences
//! leaves: the threat's own cells, and forcing moves. A poisoned move needs no entry, as it ends the game.

use super::field::Fronts;
use super::search::Search;
use super::threats::threats;
use crate::budget::{Exhausted, Meter};
use crate::games::board::{Cell, Outcome, Player, Spot, StoneBoard, Turn};
use crate::solvers::{Book, Entry, EntryId, Log};

/// If the hero has no threat, the book goes on only on a board with at most this many empty cells.
const MOST_QUIET_MOVES: u64 = 500;

/// The book that stops after the opponent has left the proof's longest play `depth` times.
pub(super) fn write(
    board: &StoneBoard,
    hero: Player,
    depth: Option<usize>,
    meter: &Meter,
) -> Result<Book<Turn>, Exhausted> {
    let mut search = Search::new(board, meter, Log::OFF)?;
    let (fronts, mover) = (search.set_up(&board.start)?, board.start.to_move);
    let attacker = if search.prove(mover, hero, &fronts)?.attacker_wins { hero } else { !hero };
    let mut writer = Writer { board, meter, search, hero, attacker, book: Book::new() };
    let plan = writer.search.prove(mover, attacker, &fronts)?.line;
    let first = writer.entry(mover, &fronts, &plan, depth)?;
    Ok(Book { first, ..writer.book })
}

struct Writer<'a> {
    board: &'a StoneBoard,
    meter: &'a Meter,
    search: Search<'a>,
    hero: Player,
    /// The hero if the hero wins, and otherwise the opponent, who cannot.
    attacker: Player,
    book: Book<Turn>,
}

/// In every method, `plan` is a play that has been proved right for the hero, last move first.
impl Writer<'_> {
    fn entry(
        &mut self,
        mover: Player,
        fronts: &Fronts,
        plan: &[Cell],
        depth: Option<usize>,
    ) -> Result<EntryId, Exhausted> {
        let meter = self.meter;
        meter.spend(4)?;
        let entry = meter.descend(256, || match mover {
            _ if self.search.empty_cells == 0 => Ok(Entry::End(Outcome::Draw)),
            _ if mover == self.hero => self.play(fronts, plan, depth),
            _ => self.answer(fronts, plan, depth),
        })?;
        meter.keep(128)?;
        Ok(self.book.add(entry))
    }

    fn after(
        &mut self,
        cell: Cell,
        mover: Player,
        fronts: &Fronts,
        plan: &[Cell],
        depth: Option<usize>,
    ) -> Result<EntryId, Exhausted> {
        if let Some(outcome) = self.search.field.ending(cell, mover) {
            return Ok(self.book.add(Entry::End(outcome)));
        }
        let next = self.search.place(cell, mover, fronts);
        let entry = self.entry(!mover, &next, plan, depth);
        self.search.lift(cell);
        entry
    }

    fn play(
        &mut self,
        fronts: &Fronts,
        plan: &[Cell],
        depth: Option<usize>,
    ) -> Result<Entry<Turn>, Exhausted> {
        let proved;
        let (plan, depth) = if plan.is_empty() {
            proved = self.search.prove(self.hero, self.attacker, fronts)?.line;
            // A win in one or two costs nothing worth saving.
            let is_detour = proved.len() > 1 || self.attacker != self.hero;
            if is_detour && depth == Some(0) {
                return Ok(Entry::Open);
            }
            (&proved[..], depth.map(|depth| depth - usize::from(is_detour)))
        } else {
            (plan, depth)
        };
        let Some((&cell, rest)) = plan.split_last() else { return Ok(Entry::Open) };
        Ok(Entry::Play(Turn::Place(cell), self.after(cell, self.hero, fronts, rest, depth)?))
    }

    fn answer(
        &mut self,
        fronts: &Fronts,
        plan: &[Cell],
        depth: Option<usize>,
    ) -> Result<Entry<Turn>, Exhausted> {
        let hero = self.hero;
        let forcing = fronts.mover.iter().flat_map(|gaps| gaps.0);
        let (mut cells, threat): (Vec<Cell>, _) =
            if let Some(cell) = fronts.waiter.iter().find_map(|gaps| gaps.last()) {
                (vec![cell], Some(cell))
            } else if let Some(threat) = threats(&self.search.field, hero, &fronts.waiter).next() {
                (threat.defences().into_iter().chain(forcing).collect(), Some(threat.first))
            } else if self.search.empty_cells <= MOST_QUIET_MOVES {
                (self.board.shape.cells().collect(), None)
            } else {
                return Ok(Entry::Open);
            };
        cells.retain(|&cell| self.search.field.grid.get(cell) == Spot::Empty);
        cells.sort_unstable();
        cells.dedup();
        let mut replies = Vec::new();
        for cell in cells {
            let rest = plan.strip_suffix(&[cell]).unwrap_or_default();
            replies.push((Turn::Place(cell), self.after(cell, !hero, fronts, rest, depth)?));
        }
        let passed = Fronts { mover: fronts.waiter.clone(), waiter: fronts.mover.clone() };
        let otherwise = threat.map(|cell| self.entry(hero, &passed, &[cell], depth)).transpose()?;
        Ok(Entry::Answer { replies, otherwise })
    }
}
