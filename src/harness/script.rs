//! The winner's [book](crate::solvers::Book) with its moves named, for a page to play from.

use indexmap::IndexSet;
use serde::Serialize;

use super::Solver;
use super::game::{Game, Play};
use crate::budget::{Exhausted, Meter};
use crate::certificate::strategy::{Basis, Strategy};
use crate::certificate::{CheckError, check};
use crate::games::board::{Outcome, Player};
use crate::instance::{DRAW, Instance};
use crate::solvers::{Author, Entry, Instinct, Journal};

/// The search nodes for a book. They also bound its size.
const NODES_FOR_A_BOOK: u64 = 4_000_000;

/// The positions in which a book is spelt out for the checker, about.
const NODES_TO_UNFOLD: u64 = 1_500_000;

#[derive(Debug, Serialize)]
pub(crate) struct Script {
    /// Who wins, or `draw`. The checker has accepted a certificate for that.
    pub(crate) winner: &'static str,
    /// The book's player. In a draw it is the second, so the reader tries to make the answer true.
    pub(crate) hero: &'static str,
    pub(crate) reader: &'static str,
    /// Whether the book goes on to the end of every play.
    pub(crate) is_whole: bool,
    /// Whether the checker has also accepted the book itself, by the rules alone.
    pub(crate) is_checked: bool,
    /// The names of the moves, which entries refer to by their places.
    moves: Vec<String>,
    entries: Vec<Line>,
    first: usize,
}

/// An [`Entry`] as a page reads it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Line {
    End { winner: &'static str },
    Open {},
    Play { play: usize, next: usize },
    Answer { replies: Vec<(usize, usize)>, otherwise: Option<usize> },
}

impl Solver {
    /// Solves `instance`, has the answer certified, and writes the winner's book.
    pub(crate) fn script(&self, instance: &Instance) -> Result<Script, CheckError> {
        let winner = self.certify(instance)?.check(instance, self.budget)?.winner;
        let value = match &winner[..] {
            DRAW => Outcome::Draw,
            winner => Outcome::Win(if winner == instance.players()[0] {
                Player::Left
            } else {
                Player::Right
            }),
        };
        let (nodes, ..) = self.budget.limits();
        let meter = &self.budget.nodes(nodes.unwrap_or(u64::MAX).min(NODES_FOR_A_BOOK)).start();
        let (mut script, strategy) =
            self.perform_as_game(Write { value, meter }, instance, meter)??;
        // A formula's game is not among those that the checker knows.
        if let Some(strategy) = strategy.filter(|_| !matches!(instance, Instance::Qbf(_))) {
            match check::game(instance, &strategy, value == Outcome::Draw, &meter.fresh()) {
                Ok(_) => script.is_checked = true,
                Err(CheckError::Undecided(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(script)
    }
}

struct Write<'a> {
    value: Outcome,
    meter: &'a Meter,
}

impl Play for Write<'_> {
    type Output = Result<(Script, Option<Strategy<String>>), Exhausted>;

    fn game<R: Instinct>(self, game: &Game<R>) -> Self::Output {
        let (rules, value) = (game.board, self.value);
        let hero = if let Outcome::Win(winner) = value { winner } else { Player::Right };
        let book = Author { rules, new_solver: game.new_solver, hero, value }.write(self.meter)?;

        let mut moves = IndexSet::new();
        let mut number = |played| moves.insert_full(game.names.name(played)).0;
        let line = |entry: &Entry<R::Move>| match *entry {
            Entry::End(outcome) => Line::End { winner: game.winner(outcome) },
            Entry::Open => Line::Open {},
            Entry::Play(played, next) => Line::Play { play: number(played), next },
            Entry::Answer { ref replies, otherwise } => Line::Answer {
                replies: replies.iter().map(|&(played, next)| (number(played), next)).collect(),
                otherwise,
            },
        };
        let entries = book.entries.iter().map(line).collect();
        let moves = moves.into_iter().collect();
        let (winner, is_whole, first) = (game.winner(value), book.is_whole(), book.first);
        let [hero_name, reader] = [hero, !hero].map(|player| game.player(player));
        let script = Script {
            winner,
            hero: hero_name,
            reader,
            is_whole,
            is_checked: false,
            moves,
            entries,
            first,
        };

        let meter = &self.meter.fresh();
        meter.allow_only(NODES_TO_UNFOLD);
        let journal = Journal::new(meter);
        let root = is_whole.then(|| book.unfold(rules, hero, journal.log(), meter).ok()).flatten();
        let steps = root.map(|root| journal.strategy(root, |&played| game.names.name(played)));
        Ok((
            script,
            steps.map(|steps| Strategy {
                player: hero_name.to_owned(),
                basis: Basis::Rules,
                steps,
            }),
        ))
    }
}
