//! Instances of Maker-Breaker and Maker-Maker.

use serde::{Deserialize, Serialize};

use super::board::{Claims, MakerBreakerBoard, MakerMakerBoard, Player, Shuffle};
use super::validate::Validator;
use super::{Hypergraph, Invalid};
use crate::words::quoted;

/// A player of Maker-Breaker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Wins by holding every vertex of some edge.
    #[default]
    Maker,
    /// Wins by holding a vertex of every edge.
    Breaker,
}

impl Role {
    fn player(self) -> Player {
        match self {
            Self::Maker => Player::Left,
            Self::Breaker => Player::Right,
        }
    }
}

/// Maker-Breaker from an empty board: the players take turns to claim a free vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MakerBreaker {
    hypergraph: Hypergraph,
    first: Role,
}

impl MakerBreaker {
    /// The game in which `first` starts. If an edge is empty, Maker has won.
    #[must_use]
    pub fn new(hypergraph: Hypergraph, first: Role) -> Self {
        Self { hypergraph, first }
    }

    /// The vertices and the winning sets.
    #[must_use]
    pub fn hypergraph(&self) -> &Hypergraph {
        &self.hypergraph
    }

    /// Who starts.
    #[must_use]
    pub fn first(&self) -> Role {
        self.first
    }

    pub(crate) fn board(&self, shuffle: &Shuffle) -> MakerBreakerBoard {
        MakerBreakerBoard {
            edges: self.hypergraph.shuffled_edges(shuffle),
            start: Claims::empty(self.hypergraph.names.len(), self.first.player()),
        }
    }
}

/// Maker-Breaker after some moves. The players need not hold equally many vertices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MakerBreakerPosition {
    game: MakerBreaker,
    /// Who holds each vertex.
    owners: Vec<Option<Role>>,
}

impl MakerBreakerPosition {
    /// The position in which Maker and Breaker hold these vertices.
    ///
    /// # Errors
    ///
    /// If a name is unknown, or both players hold a vertex.
    pub fn new(
        hypergraph: Hypergraph,
        maker: impl IntoIterator<Item: AsRef<str>>,
        breaker: impl IntoIterator<Item: AsRef<str>>,
        to_move: Role,
    ) -> Result<Self, Invalid> {
        let mut validator = Validator::new("vertices", hypergraph.vertices());
        let mut owners = vec![None; hypergraph.names.len()];
        for vertex in validator.set("maker", None, maker) {
            owners[vertex] = Some(Role::Maker);
        }
        for (index, name) in breaker.into_iter().enumerate() {
            if let Some(vertex) = validator.vertex("breaker", &[index], name.as_ref())
                && owners[vertex].replace(Role::Breaker) == Some(Role::Maker)
            {
                let cause = format!("both players hold {}", quoted(name.as_ref()));
                validator.reject("breaker", &[index], cause);
            }
        }
        validator.finish()?;
        Ok(Self::from_owners(hypergraph, owners, to_move))
    }

    /// `owners` has an entry for each vertex.
    pub(crate) fn from_owners(graph: Hypergraph, owners: Vec<Option<Role>>, to_move: Role) -> Self {
        Self { game: MakerBreaker::new(graph, to_move), owners }
    }

    /// The vertices and the winning sets, played or not.
    #[must_use]
    pub fn hypergraph(&self) -> &Hypergraph {
        &self.game.hypergraph
    }

    /// The vertices that `role` holds.
    pub fn held_by(&self, role: Role) -> impl Iterator<Item = &str> {
        let vertices = self.hypergraph().vertices().zip(&self.owners);
        vertices.filter(move |(_, owner)| **owner == Some(role)).map(|(name, _)| name)
    }

    /// Whose turn it is.
    #[must_use]
    pub fn to_move(&self) -> Role {
        self.game.first
    }

    pub(crate) fn owners(&self) -> &[Option<Role>] {
        &self.owners
    }

    pub(crate) fn board(&self, shuffle: &Shuffle) -> MakerBreakerBoard {
        let mut board = self.game.board(shuffle);
        for (vertex, owner) in self.owners.iter().enumerate() {
            board.start.owners[shuffle.place_of(vertex)] = owner.map(Role::player);
        }
        board
    }
}

/// Maker-Maker from an empty board: whoever first holds every vertex of an edge wins, and if
/// nobody does the game is a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MakerMaker {
    hypergraph: Hypergraph,
}

impl MakerMaker {
    /// The game on this hypergraph.
    ///
    /// # Errors
    ///
    /// If an edge is empty, as both players would have won before the first move.
    pub fn new(hypergraph: Hypergraph) -> Result<Self, Invalid> {
        let mut validator = Validator::default();
        for (index, _) in hypergraph.edges.iter().enumerate().filter(|(_, edge)| edge.is_empty()) {
            let cause = "the edge is empty, so both players would have won already";
            validator.reject("edges", &[index], cause.to_owned());
        }
        validator.finish().map(|_| Self { hypergraph })
    }

    /// The vertices and the winning sets.
    #[must_use]
    pub fn hypergraph(&self) -> &Hypergraph {
        &self.hypergraph
    }

    pub(crate) fn board(&self, shuffle: &Shuffle) -> MakerMakerBoard {
        MakerMakerBoard {
            vertices: self.hypergraph.names.len(),
            edges: self.hypergraph.shuffled_edges(shuffle),
        }
    }
}
