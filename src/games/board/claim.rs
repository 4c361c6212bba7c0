//! The rules of the games in which the players take turns to claim a free vertex.
//!
//! They differ only in when play ends and who has won.

use super::{Outcome, Player, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Claims {
    pub(crate) owners: Vec<Option<Player>>,
    pub(crate) to_move: Player,
}

impl Claims {
    pub(crate) fn empty(vertices: usize, to_move: Player) -> Self {
        Self { owners: vec![None; vertices], to_move }
    }

    pub(crate) fn holds_all(&self, player: Player, edge: &[usize]) -> bool {
        edge.iter().all(|&vertex| self.owners[vertex] == Some(player))
    }

    pub(crate) fn holds_any(&self, player: Player, edge: &[usize]) -> bool {
        edge.iter().any(|&vertex| self.owners[vertex] == Some(player))
    }
}

/// What a claiming game adds to the rules that all of them share.
pub(crate) trait Claiming {
    const HAS_DRAWS: bool;

    fn first_position(&self) -> Claims;

    fn sets(&self) -> &[Vec<usize>];

    /// How the game has ended, if it has. It has when no vertex is free.
    fn ending(&self, position: &Claims) -> Option<Outcome>;
}

impl<G: Claiming> Rules for G {
    type Position = Claims;
    type Move = usize;

    const HAS_DRAWS: bool = <G as Claiming>::HAS_DRAWS;

    fn start(&self) -> Claims {
        self.first_position()
    }

    fn to_move(&self, position: &Claims) -> Player {
        position.to_move
    }

    fn outcome(&self, position: &Claims) -> Option<Outcome> {
        self.ending(position)
    }

    fn moves(&self, position: &Claims) -> Vec<usize> {
        (0..position.owners.len()).filter(|&vertex| position.owners[vertex].is_none()).collect()
    }

    fn play(&self, position: &Claims, vertex: usize) -> Claims {
        let mut owners = position.owners.clone();
        owners[vertex] = Some(position.to_move);
        Claims { owners, to_move: !position.to_move }
    }

    fn size(&self) -> usize {
        self.first_position().owners.len() + self.sets().iter().map(Vec::len).sum::<usize>()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MakerBreakerBoard {
    pub(crate) edges: Vec<Vec<usize>>,
    pub(crate) start: Claims,
}

impl MakerBreakerBoard {
    pub(crate) const MAKER: Player = Player::Left;
    pub(crate) const BREAKER: Player = Player::Right;
}

impl Claiming for MakerBreakerBoard {
    const HAS_DRAWS: bool = false;

    fn first_position(&self) -> Claims {
        self.start.clone()
    }

    fn sets(&self) -> &[Vec<usize>] {
        &self.edges
    }

    fn ending(&self, position: &Claims) -> Option<Outcome> {
        if self.edges.iter().any(|edge| position.holds_all(Self::MAKER, edge)) {
            Some(Outcome::Win(Self::MAKER))
        } else if self.edges.iter().all(|edge| position.holds_any(Self::BREAKER, edge)) {
            Some(Outcome::Win(Self::BREAKER))
        } else {
            None
        }
    }
}

/// `Left` starts. No edge is empty.
#[derive(Clone, Debug)]
pub(crate) struct MakerMakerBoard {
    pub(crate) vertices: usize,
    pub(crate) edges: Vec<Vec<usize>>,
}

impl Claiming for MakerMakerBoard {
    const HAS_DRAWS: bool = true;

    fn first_position(&self) -> Claims {
        Claims::empty(self.vertices, Player::Left)
    }

    fn sets(&self) -> &[Vec<usize>] {
        &self.edges
    }

    fn ending(&self, position: &Claims) -> Option<Outcome> {
        let just_moved = !position.to_move;
        if self.edges.iter().any(|edge| position.holds_all(just_moved, edge)) {
            Some(Outcome::Win(just_moved))
        } else {
            position.owners.iter().all(Option::is_some).then_some(Outcome::Draw)
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Connective {
    And,
    Or,
}

/// A game on a positive formula. `Left` starts, and sets variables to true.
#[derive(Clone, Debug)]
pub(crate) struct PositiveBoard {
    pub(crate) variables: usize,
    /// What joins the parts. The other connective joins the variables within a part.
    pub(crate) outer: Connective,
    pub(crate) parts: Vec<Vec<usize>>,
}

impl Claiming for PositiveBoard {
    const HAS_DRAWS: bool = false;

    fn first_position(&self) -> Claims {
        Claims::empty(self.variables, Player::Left)
    }

    fn sets(&self) -> &[Vec<usize>] {
        &self.parts
    }

    fn ending(&self, position: &Claims) -> Option<Outcome> {
        if position.owners.contains(&None) {
            return None;
        }
        let mut parts = self.parts.iter();
        let truth = match self.outer {
            Connective::And => parts.all(|clause| position.holds_any(Player::Left, clause)),
            Connective::Or => parts.any(|term| position.holds_all(Player::Left, term)),
        };
        Some(Outcome::Win(if truth { Player::Left } else { Player::Right }))
    }
}
