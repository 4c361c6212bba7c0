//! Decides any instance. A formula goes to the evaluator. A game loses its names, has its vertices
//! shuffled, and goes to a solver.

use super::dice::Dice;
use crate::Instance;
use crate::budget::{Budget, Exhausted, Meter};
use crate::evaluator::{self, Evaluation};
use crate::games::board::{Outcome, Player, Shuffle, Turn};
use crate::qbf::{Formula, Lit};
use crate::sat::SatSolver;
use crate::solvers::{Fast, Instinct, NewSolver, Playout, reference_solver};

/// Settings for deciding instances.
///
/// ```
/// use gadgetry::Solver;
/// use gadgetry::games::{Hypergraph, MakerMaker};
///
/// let path = Hypergraph::new(["a", "b", "c"], [["a", "b"], ["b", "c"]])?;
/// let solution = Solver::default().solve(&MakerMaker::new(path)?.into());
/// assert_eq!(solution.answer, Ok(true));
/// assert_eq!((solution.line[0].player, solution.line[0].name.as_str()), ("first", "b"));
/// # Ok::<(), gadgetry::games::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver {
    pub(super) budget: Budget,
    sat: SatSolver,
    reference: bool,
}

/// What a [`Solver`] found out about an instance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The answer to the problem's question, or the limit that left it undecided.
    pub answer: Result<bool, Exhausted>,
    /// Who wins: `exists` or `forall`, `blocker` or `cat`, `maker` or `breaker`, `white` or
    /// `black`, `first` or `second`, or `draw`. Nothing if undecided.
    pub winner: Option<&'static str>,
    /// For a game, a play in which no move changes the game's value. It need not be a shortest one.
    pub line: Vec<Move>,
    /// Whether the line stops before the game ends, because the rest would cost too much.
    pub line_is_cut: bool,
    /// For a formula whose outermost quantifier wins, winning values for all of its block.
    pub witness: Vec<Lit>,
    /// The search nodes that the answer took.
    pub nodes: u64,
}

/// A move of a game.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Move {
    /// Who makes it, named as in [`Solution::winner`].
    pub player: &'static str,
    /// The vertex that is claimed, removed or moved to. In Yavalath, a cell such as `(2,-1)`, or `swap`.
    #[serde(rename = "move")]
    pub name: String,
}

impl Solver {
    /// Sets the limits. The default limits only memory.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Chooses the SAT solver for formulas.
    #[must_use]
    pub fn sat(self, sat: SatSolver) -> Self {
        Self { sat, ..self }
    }

    /// Whether to use plain minimax for games and brute force for formulas. Both are far slower,
    /// and rest on no lemma.
    #[must_use]
    pub fn reference(self, reference: bool) -> Self {
        Self { reference, ..self }
    }

    /// Decides `instance`, and finds a line of best play or a witness.
    #[must_use]
    pub fn solve(&self, instance: &Instance) -> Solution {
        let meter = self.budget.start();
        self.run(instance, 0, &meter, Detail::Play).unwrap_or_else(|reason| Solution {
            answer: Err(reason),
            winner: None,
            nodes: meter.nodes(),
            ..Solution::bare(false)
        })
    }

    /// The answer alone, within the deadline of `case`. `seed` shuffles the vertices.
    pub(super) fn answer(
        &self,
        instance: &Instance,
        seed: u64,
        case: &Meter,
    ) -> Result<bool, Exhausted> {
        self.answer_and_proof_line(instance, seed, case).map(|(answer, _)| answer)
    }

    /// The answer, and the moves of the longest play in its proof if the solver keeps them.
    pub(super) fn answer_and_proof_line(
        &self,
        instance: &Instance,
        seed: u64,
        case: &Meter,
    ) -> Result<(bool, Vec<String>), Exhausted> {
        let solution = self.run(instance, seed, &case.fresh(), Detail::Answer)?;
        Ok((solution.answer?, solution.line.into_iter().map(|played| played.name).collect()))
    }

    fn run(
        &self,
        instance: &Instance,
        seed: u64,
        meter: &Meter,
        detail: Detail,
    ) -> Result<Solution, Exhausted> {
        meter.spend(0)?;
        let game = Game { instance, seed, meter, detail, reference: self.reference };
        match instance {
            Instance::Qbf(formula) => self.evaluate(formula, meter),
            Instance::ChatNoir(g) => game.shuffled(|shuffle| g.board(shuffle), game.fast()),
            Instance::MakerBreaker(g) => game.shuffled(|shuffle| g.board(shuffle), game.fast()),
            Instance::MakerMaker(g) => game.shuffled(|shuffle| g.board(shuffle), game.fast()),
            Instance::Geography(g) => game.shuffled(|shuffle| g.board(shuffle), game.fast()),
            // The rules depend on where the cells are, and cells have no names to hide.
            Instance::Yavalath(g) => game.solve(&*g.board(), game.fast(), |turn| match turn {
                Turn::Place(cell) => cell.to_string(),
                Turn::Swap => "swap".to_owned(),
            }),
            // A fast solver for these would have to assume the reductions that start from them.
            Instance::MakerBreakerPosition(g) => game.shuffled(|s| g.board(s), reference_solver),
            Instance::PositiveCnf(g) => game.shuffled(|s| g.board(s), reference_solver),
            Instance::PositiveDnf(g) => game.shuffled(|s| g.board(s), reference_solver),
        }
    }

    fn evaluate(&self, formula: &Formula, meter: &Meter) -> Result<Solution, Exhausted> {
        let Evaluation { truth, witness } = if self.reference {
            evaluator::evaluate_by_brute_force(formula, meter)?
        } else {
            evaluator::evaluate(formula, self.sat, meter)?
        };
        let winner = Some(if truth { "exists" } else { "forall" });
        Ok(Solution { winner, witness, nodes: meter.nodes(), ..Solution::bare(truth) })
    }
}

impl Solution {
    fn bare(answer: bool) -> Self {
        Self {
            answer: Ok(answer),
            winner: None,
            line: Vec::new(),
            line_is_cut: false,
            witness: Vec::new(),
            nodes: 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Answer,
    Play,
}

/// One game on its way to a solver.
struct Game<'a> {
    instance: &'a Instance,
    seed: u64,
    meter: &'a Meter,
    detail: Detail,
    reference: bool,
}

impl Game<'_> {
    fn fast<R: Fast>(&self) -> NewSolver<R> {
        if self.reference { reference_solver } else { R::fast_solver }
    }

    fn shuffled<R: Instinct<Move = usize>>(
        &self,
        board: impl Fn(&Shuffle) -> R,
        new_solver: NewSolver<R>,
    ) -> Result<Solution, Exhausted> {
        let names = self.instance.vertex_names();
        let shuffle = Dice::new(self.seed, u64::MAX).shuffle(names.len());
        self.solve(&board(&shuffle), new_solver, |place| names[shuffle.vertex_at(place)].to_owned())
    }

    fn solve<R: Instinct>(
        &self,
        board: &R,
        new_solver: NewSolver<R>,
        name: impl Fn(R::Move) -> String,
    ) -> Result<Solution, Exhausted> {
        /// The line may cost this many nodes, or ten times the answer if that is more.
        const NODES_FOR_THE_LINE: u64 = 5_000_000;
        let solver = &mut *new_solver(board, self.meter);
        let describe = |(player, played)| Move { player: self.name_of(player), name: name(played) };
        if self.detail == Detail::Answer {
            let answer = solver.wins(board, &board.start(), Player::Left)?;
            let players = std::iter::successors(Some(board.to_move(&board.start())), |&p| Some(!p));
            return Ok(Solution {
                line: players.zip(solver.proof_line()).map(describe).collect(),
                ..Solution::bare(answer)
            });
        }
        let value = solver.value(board, &board.start())?;
        let nodes = self.meter.nodes();
        self.meter.allow_only(nodes.saturating_mul(10).max(NODES_FOR_THE_LINE));
        let mut line = Vec::new();
        let mut playout = Playout { rules: board, solver, new_solver, meter: self.meter };
        let line_is_cut = playout.play(value, &mut line).is_err();
        Ok(Solution {
            winner: Some(match value {
                Outcome::Win(player) => self.name_of(player),
                Outcome::Draw => "draw",
            }),
            line: line.into_iter().map(describe).collect(),
            line_is_cut,
            nodes,
            ..Solution::bare(value == Outcome::Win(Player::Left))
        })
    }

    fn name_of(&self, player: Player) -> &'static str {
        let (left, right) = match self.instance {
            Instance::Yavalath(position) => return position.colour_of(player).name(),
            Instance::ChatNoir(_) => ("blocker", "cat"),
            Instance::MakerBreaker(_) | Instance::MakerBreakerPosition(_) => ("maker", "breaker"),
            _ => ("first", "second"),
        };
        if player == Player::Left { left } else { right }
    }
}
