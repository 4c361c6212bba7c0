//! Minimax with a table, over any rules. It uses no lemma about any game.

use super::Solver;
use super::table::Table;
use crate::budget::{Exhausted, Meter};
use crate::games::board::{Outcome, Player, Rules};

pub(crate) fn reference_solver<'a, R: Rules>(
    rules: &'a R,
    meter: &'a Meter,
) -> Box<dyn Solver<R> + 'a> {
    Box::new(Reference { rules, meter, size: rules.size(), known: Table::new(meter) })
}

struct Reference<'a, R: Rules> {
    rules: &'a R,
    meter: &'a Meter,
    size: usize,
    known: Table<'a, (R::Position, Player), bool>,
}

impl<R: Rules> Reference<'_, R> {
    /// Whether the player to move has a move after which "`player` wins" is `wanted`.
    fn has_move(
        &mut self,
        position: &R::Position,
        player: Player,
        wanted: bool,
    ) -> Result<bool, Exhausted> {
        let mut unfinished = Vec::new();
        // Moves that end the game come first, as they cost nothing to judge.
        for legal in self.rules.moves(position) {
            self.meter.spend(1 + self.size / 256)?;
            match self.rules.outcome(&self.rules.play(position, legal)) {
                Some(outcome) if (outcome == Outcome::Win(player)) == wanted => return Ok(true),
                Some(_) => {}
                None => unfinished.push(legal),
            }
        }
        for legal in unfinished {
            if self.search(&self.rules.play(position, legal), player)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl<R: Rules> Solver<R> for Reference<'_, R> {
    fn search(&mut self, position: &R::Position, player: Player) -> Result<bool, Exhausted> {
        let key = (position.clone(), player);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        let is_players_turn = self.rules.to_move(position) == player;
        let (meter, frame_bytes) = (self.meter, self.size.saturating_mul(2 + size_of::<R::Move>()));
        let found =
            meter.descend(frame_bytes, || self.has_move(position, player, is_players_turn))?;
        let wins = found == is_players_turn;
        self.known.insert(key, wins, self.size)?;
        Ok(wins)
    }
}
