//! The fast solver for Maker-Breaker.
//!
//! A position is the [`Family`] of Maker's live edges. More edges never hurt Maker, so a win for
//! him comes with its *carrier*: a set of vertices such that he wins with the edges inside it.

use super::family::Family;
use super::set::{Set, Words, narrowest};
use super::survey::{FULL_WEIGHT, Survey, weight};
use super::table::Table;
use super::{Fast, Solver};
use crate::budget::{Exhausted, Meter};
use crate::games::board::{Claims, MakerBreakerBoard, Player};

impl Fast for MakerBreakerBoard {
    fn fast_solver<'a>(&'a self, meter: &'a Meter) -> Box<dyn Solver<Self> + 'a> {
        let vertices = self.start.owners.len();
        narrowest!(vertices, Search::new(&self.edges, vertices, meter))
    }
}

/// The carrier if Maker wins, and nothing if Breaker does.
type Win<W> = Result<Option<Set<W>>, Exhausted>;

pub(super) struct Search<'a, W> {
    edges: &'a [Vec<usize>],
    vertices: usize,
    meter: &'a Meter,
    survey: Survey<W>,
    /// Positions with Maker to move.
    known: Table<'a, Family<W>, Option<Set<W>>>,
}

impl<'a, W: Words> Search<'a, W> {
    pub(super) fn new(edges: &'a [Vec<usize>], vertices: usize, meter: &'a Meter) -> Self {
        Self { edges, vertices, meter, survey: Survey::new(vertices), known: Table::new(meter) }
    }

    pub(super) fn maker_moves(&mut self, mut family: Family<W>) -> Win<W> {
        let mut exchanged = Set::empty(self.vertices);
        let win = loop {
            if let Some(carrier) = self.quick_win(&family) {
                break Some(carrier);
            }
            // Lemma (Erdős and Selfridge). If the sum of 2^-|e| over the edges is below 1/2,
            // Breaker wins: by always taking the heaviest vertex he keeps it below 1.
            if family.edges().iter().map(weight).sum::<u64>() < FULL_WEIGHT / 2 {
                break None;
            }
            if let Some(known) = self.known.get(&family) {
                break known.clone();
            }
            self.survey.take(family.edges().iter(), self.meter)?;
            if let Some(rest) = self.without_twins(&family) {
                family = rest;
            } else if let Some((makers, breakers)) = self.free_exchange(&family) {
                family = family.blocked(breakers).claimed(makers, self.meter)?;
                exchanged = exchanged.with(makers).with(breakers);
            } else {
                let (meter, bytes) = (self.meter, family.bytes(self.vertices));
                let win = meter.descend(2 * bytes, || self.maker_chooses(&family))?;
                self.known.insert(family, win.clone(), bytes + W::heap_bytes(self.vertices))?;
                break win;
            }
        };
        Ok(win.map(|mut carrier| {
            carrier.unite(&exchanged);
            carrier
        }))
    }

    /// Maker completes an edge now, or takes the vertex that two edges of two share.
    fn quick_win(&self, family: &Family<W>) -> Option<Set<W>> {
        if let Some(threat) = family.threats().next() {
            return Some(threat.clone());
        }
        let pairs = || family.edges().iter().filter(|edge| edge.len() == 2);
        let mut seen = Set::empty(self.vertices);
        for pair in pairs() {
            if pair.meets(&seen) {
                let mut fork = pairs().find(|other| other.meets(pair))?.clone();
                fork.unite(pair);
                return Some(fork);
            }
            seen.unite(pair);
        }
        None
    }

    /// Lemma (twins). If two vertices lie in exactly the same edges, Breaker answers either with
    /// the other. That costs him no turn and kills those edges, so they can be dropped.
    fn without_twins(&self, family: &Family<W>) -> Option<Family<W>> {
        let mut twins = self.survey.twins().map(|(v, _)| v).peekable();
        twins.peek()?;
        let twins = Set::of(self.vertices, twins);
        Some(family.filtered(|edge| !edge.meets(&twins)))
    }

    /// Lemma (free exchange). If {a, b} is an edge and a lies in no other, Maker loses nothing by
    /// taking b: Breaker must answer a, which kills no other edge, and it is Maker's turn again.
    fn free_exchange(&self, family: &Family<W>) -> Option<(usize, usize)> {
        family.edges().iter().filter(|edge| edge.len() == 2).find_map(|edge| {
            let mut ends = edge.iter();
            let (a, b) = (ends.next()?, ends.next()?);
            [(b, a), (a, b)].into_iter().find(|&(b, a)| self.survey.dominates(b, a))
        })
    }

    /// Needs the survey of `family`.
    fn maker_chooses(&mut self, family: &Family<W>) -> Win<W> {
        // Lemma (components). Maker, to move, wins a union of disjoint parts only if he wins one of
        // them alone. Otherwise Breaker answers in whichever part Maker plays.
        let part = self.first_component(family)?;
        if family.edges().iter().any(|edge| !edge.meets(&part)) {
            return match self.maker_moves(family.filtered(|edge| edge.meets(&part)))? {
                None => self.maker_moves(family.filtered(|edge| !edge.meets(&part))),
                win => Ok(win),
            };
        }
        // Moves that make a threat come first, as Breaker has only one answer to each.
        let mut forcing = Set::empty(self.vertices);
        family.edges().iter().filter(|edge| edge.len() == 2).for_each(|edge| forcing.unite(edge));
        let mut moves = self.survey.moves();
        moves.sort_by_key(|&vertex| !forcing.contains(vertex));
        for vertex in moves {
            if let Some(carrier) = self.breaker_moves(&family.claimed(vertex, self.meter)?)? {
                return Ok(Some(carrier.with(vertex)));
            }
        }
        Ok(None)
    }

    /// The vertices that are connected to the first edge.
    fn first_component(&self, family: &Family<W>) -> Result<Set<W>, Exhausted> {
        let mut part = family.edges()[0].clone();
        loop {
            self.meter.spend(family.bytes(self.vertices) / 4096)?;
            let before = part.len();
            for edge in family.edges() {
                if edge.meets(&part) {
                    part.unite(edge);
                }
            }
            if part.len() == before {
                return Ok(part);
            }
        }
    }

    /// No edge of `family` is empty.
    pub(super) fn breaker_moves(&mut self, family: &Family<W>) -> Win<W> {
        let moves = if let Some(threat) = family.threats().next() {
            threat.iter().collect()
        } else {
            self.survey.take(family.edges().iter(), self.meter)?;
            self.survey.moves()
        };
        // Lemma (must-play). If Maker wins after one move of Breaker's, he also wins after any move
        // outside that win's carrier. So only the vertices in all carriers so far are left to try.
        let mut carrier =
            family.threats().next().cloned().unwrap_or_else(|| Set::empty(self.vertices));
        let mut untried: Option<Set<W>> = None;
        for vertex in moves {
            if untried.as_ref().is_none_or(|untried| untried.contains(vertex)) {
                let Some(found) = self.maker_moves(family.blocked(vertex))? else {
                    return Ok(None);
                };
                carrier.unite(&found);
                untried.get_or_insert_with(|| found.clone()).intersect(&found);
            }
        }
        Ok(untried.is_some().then_some(carrier))
    }
}

impl<W: Words> Solver<MakerBreakerBoard> for Search<'_, W> {
    fn search(&mut self, position: &Claims, player: Player) -> Result<bool, Exhausted> {
        self.meter.spend(1)?;
        let family = Family::live(self.edges, position, MakerBreakerBoard::MAKER, self.meter)?;
        let win = if position.to_move == MakerBreakerBoard::MAKER {
            self.maker_moves(family)?
        } else {
            self.breaker_moves(&family)?
        };
        Ok(win.is_some() == (player == MakerBreakerBoard::MAKER))
    }
}
