//! `gadgetry completions`

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args};
use clap_complete::Shell;
use gadgetry::Problem;
use gadgetry::reductions::{Reduction, catalogue};

use super::{Exit, io};

/// Print the script with which a shell completes commands, options and names
#[derive(Args)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<Exit> {
        let mut command = super::command().mut_subcommands(|command| command.mut_args(with_names));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "gadgetry", &mut script);
        io::print(&String::from_utf8(script)?)?;
        Ok(Exit::Done)
    }
}

/// The real parsers take plug-ins too, so they cannot list their values.
fn with_names(argument: Arg) -> Arg {
    let names: Vec<&str> = match argument.get_id().as_str() {
        "reduction" | "inputs" => catalogue().iter().map(Reduction::name).collect(),
        "problem" | "from" => Problem::ALL.iter().map(|problem| problem.name()).collect(),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(names))
}
