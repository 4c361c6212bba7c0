//! `gadgetry play`

use std::io::{BufRead, IsTerminal};
use std::time::Duration;

use anstyle::Style;
use anyhow::{Context, Result, bail};
use clap::Args;
use gadgetry::draw::terminal_board;
use gadgetry::harness::{Advice, Match};
use gadgetry::{Campaign, Exhausted};

use super::options::Solving;
use super::subject::Construction;
use super::text::{name, printable, split_moves};
use super::{Exit, io};

const THINKING_TIME: Duration = Duration::from_secs(2);

/// More legal moves than this are listed only when asked for.
const MOST_MOVES_SHOWN: usize = 60;

const STRONG: Style = Style::new().bold();

const COMMANDS: [&str; 7] = ["hint", "undo", "moves", "board", "look", "help", "quit"];

const HELP: &str = "\
Type a move, or one of these. If a move has the same name, put a / in front.
  hint       a best move, and who wins        undo   take back your last move
  moves      the legal moves                  board  the position again
  look CELL  another part of a large board    quit
";

/// Play against the solver in the terminal
#[derive(Args)]
#[command(
    after_help = "The solver has --timeout seconds for a move, or 2 if neither that nor --nodes is given."
)]
pub(super) struct Play {
    #[command(flatten)]
    construction: Construction,

    /// Your side, such as cat, maker, black or second [default: the side to move]
    #[arg(long = "as", value_name = "PLAYER")]
    side: Option<String>,

    /// Start after these moves, such as t0,u1 or "(0,1) (2,-1)"; may be repeated
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    after: Vec<String>,

    #[command(flatten)]
    solving: Solving,

    #[command(flatten)]
    reading: io::Reading,
}

impl Play {
    pub(super) fn run(mut self) -> Result<Exit> {
        if io::is_standard_stream(&self.construction.subject.file) {
            bail!("play reads your moves from standard input, so the instance must be in a file");
        }
        let built = self.construction.build(&self.reading, &self.solving)?;
        self.solving.limits.or_timeout(THINKING_TIME);
        let solver = self.solving.solver(Some(Campaign::DEFAULT_NODES))?;
        let after: Vec<&str> =
            self.after.iter().flat_map(|text| split_moves(text, &built.instance)).collect();
        let mut game = Match::new(built.instance, solver).context(built.name.clone())?;
        after.into_iter().try_for_each(|played| game.play(played)).context(built.name)?;
        let you = side(&game, self.side.as_deref())?;
        Table { start: game.moves().len(), game, you }.run()?;
        Ok(Exit::Done)
    }
}

/// Any game's players can also be called `first` and `second`, in the order in which they move.
fn side(game: &Match, wanted: Option<&str>) -> Result<&'static str> {
    let [a, b] = game.players();
    let first = game.moves().first().map(|played| played.player).or(game.to_move()).unwrap_or(a);
    let Some(wanted) = wanted.map(str::to_lowercase) else {
        return Ok(game.to_move().unwrap_or(a));
    };
    let names = [(a, a), (b, b), ("first", first), ("second", if first == a { b } else { a })];
    let found = names.iter().find(|(name, _)| *name == wanted).map(|(_, player)| *player);
    found.with_context(|| {
        format!("--as {}: the players of this game are {a} and {b}", name(&wanted))
    })
}

/// A game between a person and the solver.
struct Table {
    game: Match,
    you: &'static str,
    /// How many moves had been made before the person sat down.
    start: usize,
}

impl Table {
    fn run(&mut self) -> Result<()> {
        io::print_styled(&format!("You are {STRONG}{}{STRONG:#}. {HELP}", self.you))?;
        self.respond()?;
        let mut input = std::io::stdin().lock();
        loop {
            io::print(&format!("{}> ", self.you))?;
            let mut line = Vec::new();
            let is_over =
                input.read_until(b'\n', &mut line).context("cannot read standard input")? == 0;
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_end_matches(['\r', '\n']).trim_start_matches('\u{feff}');
            if is_over || !input.is_terminal() {
                io::print(&format!("{}\n", printable(line)))?;
            }
            if is_over || !self.obey(line)? {
                return Ok(());
            }
        }
    }

    /// Returns whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        let Err(refusal) = self.try_move(line) else { return self.respond().map(|()| true) };
        let line = line.trim().trim_start_matches('/').to_lowercase();
        let (command, argument) = line.split_once(' ').unwrap_or((&line, ""));
        match command {
            "" => {}
            "quit" | "exit" | "q" => return Ok(false),
            "help" | "?" => io::print(HELP)?,
            "board" => self.show(None)?,
            "look" => self.show(Some(&cell(argument)))?,
            "moves" => io::print(&self.legal_moves(usize::MAX))?,
            "undo" => self.undo()?,
            "hint" if self.game.winner().is_none() => {
                let advice = self.game.advice()?;
                io::print(&format!("hint: {} ({})\n", name(&advice.name), outlook(&advice)))?;
            }
            _ if self.game.winner().is_some() => {
                io::print("The game is over. Type undo or quit.\n")?;
            }
            _ => {
                let moves = self.game.legal_moves().unwrap_or_default().iter().map(String::as_str);
                let guess = crate::quoting::nearest(&line, COMMANDS.into_iter().chain(moves));
                let guess = guess
                    .map(|known| format!(" Did you mean {}?", name(known)))
                    .unwrap_or_default();
                io::print(&format!("{}.{guess}\n", printable(&refusal)))?;
            }
        }
        Ok(true)
    }

    /// Takes a move as it is typed or as it is printed. A cell needs no brackets, and a value no variable.
    fn try_move(&mut self, line: &str) -> Result<(), String> {
        let (word, legal) = (line.trim(), self.game.legal_moves().unwrap_or_default());
        let spellings: [&dyn Fn(&str) -> bool; 3] = [
            &|known| known == line,
            &|known| known == word || name(known) == word || known.replace(' ', "") == cell(word),
            &|known| {
                known.starts_with('x')
                    && known.strip_suffix(word).is_some_and(|rest| rest.ends_with('='))
            },
        ];
        let found =
            spellings.iter().find_map(|fits| legal.iter().find(|known| fits(known)).cloned());
        let is_cell =
            word.starts_with(|c: char| c == '-' || c.is_ascii_digit()) && word.contains([',', ' ']);
        let played = found.unwrap_or_else(|| if is_cell { cell(word) } else { word.to_owned() });
        self.game.play(&played).map_err(|error| error.to_string())
    }

    /// Makes the solver's moves, and shows the position that they leave.
    fn respond(&mut self) -> Result<()> {
        while let Some(player) = self.game.to_move().filter(|&player| player != self.you) {
            let advice = self.game.advice()?;
            self.game.play(&advice.name)?;
            io::print_styled(&format!(
                "{player} plays {STRONG}{}{STRONG:#} ({})\n",
                name(&advice.name),
                outlook(&advice)
            ))?;
        }
        self.show(None)
    }

    fn undo(&mut self) -> Result<()> {
        match self.game.moves().iter().rposition(|played| played.player == self.you) {
            Some(last) if last >= self.start => {
                self.game.rewind(last).map_err(Into::into).and_then(|()| self.show(None))
            }
            _ => io::print("You have made no move to take back.\n"),
        }
    }

    fn show(&self, focus: Option<&str>) -> Result<()> {
        let moves: Vec<&str> =
            self.game.moves().iter().map(|played| played.name.as_str()).collect();
        let width =
            terminal_size::terminal_size_of(std::io::stdout()).map_or(100, |(width, _)| width.0);
        let board = terminal_board(self.game.instance(), &moves, focus, width);
        let rest = match self.game.winner() {
            Some("draw") => format!("{STRONG}Game over: a draw.{STRONG:#} Type undo or quit.\n"),
            Some(winner) => {
                format!("{STRONG}Game over: {winner} wins.{STRONG:#} Type undo or quit.\n")
            }
            None => self.legal_moves(if board.is_some() { 6 } else { MOST_MOVES_SHOWN }),
        };
        io::print_styled(&(board.unwrap_or_else(|| self.history()) + &rest))
    }

    /// What each player has played, for a game that has no board.
    fn history(&self) -> String {
        let line = |player: &str| {
            let own = self.game.moves().iter().filter(|played| played.player == player);
            let names: Vec<String> = own.map(|played| name(&played.name)).collect();
            if names.is_empty() {
                String::new()
            } else {
                format!("  {player} has played {}\n", names.join(" "))
            }
        };
        self.game.players().map(line).concat()
    }

    fn legal_moves(&self, most: usize) -> String {
        match self.game.legal_moves() {
            Some([]) => "The game is over.\n".to_owned(),
            Some(moves) if moves.len() <= most => {
                format!(
                    "Your moves: {}\n",
                    moves.iter().map(|known| name(known)).collect::<Vec<_>>().join(" ")
                )
            }
            Some(moves) => format!(
                "You have {} moves, such as {}.\n",
                moves.len(),
                name(&moves[moves.len() / 2])
            ),
            None => "You have too many moves to list.\n".to_owned(),
        }
    }
}

/// `3 -1` and `3, -1` as `(3,-1)`.
fn cell(text: &str) -> String {
    let numbers: Vec<&str> =
        text.split([' ', ',', '(', ')']).filter(|part| !part.is_empty()).collect();
    format!("({})", numbers.join(","))
}

fn outlook(advice: &Advice) -> String {
    match advice.winner {
        Ok("draw") => "best play draws".to_owned(),
        Ok(winner) => format!("{winner} wins with best play"),
        Err(Exhausted::Time) => "too large to solve in the time, so this is a guess".to_owned(),
        Err(reason) => format!("too large to solve, {reason}, so this is a guess"),
    }
}
