//! For each game, when a move can be treated as a pass.
//!
//! Lemma (idle moves). Let the hero have a strategy for the position after a pass. Its *carrier* is
//! every move that it makes, and the [stakes](Tempo::stakes) of every position where it ends. Then
//! it works just as well after any move outside the carrier: that takes nothing from the hero, and
//! completes nothing for the opponent.

use crate::games::board::{
    Chase, ChaseBoard, Claims, Connective, MakerBreakerBoard, MakerMakerBoard, Outcome, Player,
    PositiveBoard, Rules, StoneBoard, Timed, TimedBoard, TrailBoard,
};

pub(crate) trait Tempo: Rules {
    /// The position after a pass, if the lemma holds for the mover.
    fn pass(&self, _position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// Where play has ended: the moves with which `opponent` might have won before that.
    fn stakes(&self, _position: &Self::Position, _opponent: Player) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The outcome if the game is over, or if no move can take from the hero what they `want`.
    fn settled(&self, position: &Self::Position, _want: Outcome) -> Option<Outcome> {
        self.outcome(position)
    }
}

impl Tempo for TrailBoard {}

/// Its solver writes its own books.
impl Tempo for StoneBoard {}

impl Tempo for ChaseBoard {
    fn pass(&self, position: &Chase) -> Option<Chase> {
        (position.to_move == Self::BLOCKER)
            .then(|| Chase { to_move: Self::CAT, ..position.clone() })
    }
}

fn passed(position: &Claims) -> Claims {
    Claims { owners: position.owners.clone(), to_move: !position.to_move }
}

/// The free vertices of the sets that `player` can still complete.
fn wanted(sets: &[Vec<usize>], position: &Claims, player: Player) -> Vec<usize> {
    let live = sets.iter().filter(|set| !position.holds_any(!player, set));
    live.flatten().copied().filter(|&vertex| position.owners[vertex].is_none()).collect()
}

impl Tempo for MakerBreakerBoard {
    fn pass(&self, position: &Claims) -> Option<Claims> {
        Some(passed(position))
    }
}

impl Tempo for MakerMakerBoard {
    fn pass(&self, position: &Claims) -> Option<Claims> {
        Some(passed(position))
    }

    fn stakes(&self, position: &Claims, opponent: Player) -> Vec<usize> {
        wanted(&self.edges, position, opponent)
    }

    /// Only the second player ever wants a draw.
    fn settled(&self, position: &Claims, want: Outcome) -> Option<Outcome> {
        let is_safe = || self.edges.iter().all(|edge| position.holds_any(Player::Right, edge));
        self.outcome(position).or_else(|| (want == Outcome::Draw && is_safe()).then_some(want))
    }
}

impl Tempo for PositiveBoard {
    fn pass(&self, position: &Claims) -> Option<Claims> {
        Some(passed(position))
    }

    fn settled(&self, position: &Claims, _: Outcome) -> Option<Outcome> {
        let maker = if let Connective::Or = self.outer { Player::Left } else { Player::Right };
        if self.parts.iter().any(|part| position.holds_all(maker, part)) {
            return Some(Outcome::Win(maker));
        }
        self.parts
            .iter()
            .all(|part| position.holds_any(!maker, part))
            .then_some(Outcome::Win(!maker))
    }
}

impl Tempo for TimedBoard {
    fn pass(&self, Timed { claims, time }: &Timed) -> Option<Timed> {
        self.prescribed(*time).is_none().then(|| self.at(time + 1, claims.owners.clone()))
    }

    fn stakes(&self, position: &Timed, opponent: Player) -> Vec<usize> {
        let sets = if opponent == Self::BLACK { &self.black_sets } else { &self.white_sets };
        wanted(sets, &position.claims, opponent)
    }
}
