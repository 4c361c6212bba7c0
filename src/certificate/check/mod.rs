//! The checker. This folder, the rules in `games::board` and the bit sets are all that a referee
//! has to believe. It never looks for a move: it follows the steps that it is given.

mod chat_noir;
mod family;
mod formula;
mod maker;
mod refutation;
mod rules;
mod timed;
mod walk;
mod windows;
mod yavalath;

pub(crate) use formula::formula;
pub(crate) use refutation::satisfy_or_refute;

use self::walk::{Goal, Job};
use super::strategy::{Basis, Strategy};
use super::{CheckError, Flaw};
use crate::budget::Meter;
use crate::custom::MoveNames;
use crate::games::board::{Player, Shuffle};
use crate::games::{CellNames, VertexNames};
use crate::instance::Instance;

/// A set of vertices, which takes no allocation on a small board.
type Vertices = crate::set::Set<smallvec::SmallVec<[u64; 4]>>;

/// Checks that `strategy` wins `instance`, or if `may_draw` does not lose it. Returns the names of
/// the lemmas that this may have taken.
pub(crate) fn game(
    instance: &Instance,
    strategy: &Strategy<String>,
    may_draw: bool,
    meter: &Meter,
) -> Result<&'static [&'static str], CheckError> {
    let hero = if strategy.player == instance.players()[0] { Player::Left } else { Player::Right };
    let goal = Goal { hero, may_draw };
    let names = instance.vertex_names();
    let order = &Shuffle::new((0..names.len()).collect());
    let job = Job { strategy, goal, names: &VertexNames::new(names), meter };
    let on_cells = Job { strategy, goal, names: &CellNames, meter };
    match (instance, strategy.basis) {
        (Instance::ChatNoir(g), Basis::Lemmas) => chat_noir::check(&g.board(order), &job),
        (Instance::MakerBreaker(g), Basis::Lemmas) => maker::maker_breaker(&g.board(order), &job),
        (Instance::MakerMaker(g), Basis::Lemmas) => maker::maker_maker(&g.board(order), &job),
        (Instance::Positional(g), Basis::Lemmas) => timed::check(&g.board(order), &job),
        (Instance::Geography(g), Basis::Lemmas) => rules::geography(&g.board(order), &job),
        (Instance::Yavalath(g), Basis::Lemmas) => yavalath::check(&g.board(), &on_cells),
        (Instance::ChatNoir(g), _) => rules::check(&g.board(order), &job),
        (Instance::MakerBreaker(g), _) => rules::check(&g.board(order), &job),
        (Instance::MakerMaker(g), _) => rules::check(&g.board(order), &job),
        (Instance::Positional(g), _) => rules::check(&g.board(order), &job),
        (Instance::Geography(g), _) => rules::check(&g.board(order), &job),
        (Instance::Yavalath(g), _) => rules::check(&*g.board(), &on_cells),
        (Instance::MakerBreakerPosition(g), _) => rules::check(&g.board(order), &job),
        (Instance::PositiveCnf(g), _) => rules::check(&g.board(order), &job),
        (Instance::PositiveDnf(g), _) => rules::check(&g.board(order), &job),
        (Instance::Custom(g), _) => {
            let names = &MoveNames::default();
            let result =
                rules::check(&g.board(names, meter), &Job { strategy, goal, names, meter });
            meter.unfaulted().map_err(CheckError::from).and(result)
        }
        (Instance::Qbf(_), _) => Err(Flaw::AnotherInstance.because("a formula is not a game")),
    }
}
