//! `gadgetry verify`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::Args;
use gadgetry::harness::{Report, Verdict};
use gadgetry::reductions::{self, Chain, Reduction};
use gadgetry::{Campaign, Instance, Problem};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::{self, Rules, Sampling, Solving};
use super::{Exit, io, plugins, save, summary};

const DEFAULT_REDUCTIONS: [&str; 3] = ["chat-noir", "maker-breaker", "maker-maker"];

/// An instance, and the name of its file.
type File = (String, Instance);

/// Check reductions on files, on random instances, or on all of a size
///
/// Examples: gadgetry verify --random 10000
///           gadgetry verify chat-noir examples/f1.qdimacs
#[derive(Args)]
#[command(verbatim_doc_comment)]
#[expect(clippy::struct_excessive_bools, reason = "they are the command's switches")]
pub(super) struct Verify {
    /// Reductions to check [default: chat-noir, maker-breaker, maker-maker], and files to check
    /// them on
    #[arg(value_name = "REDUCTION|FILE")]
    inputs: Vec<PathBuf>,

    /// Check every reduction
    #[arg(long)]
    all: bool,

    /// Check this many random cases for each reduction
    #[arg(long, value_name = "N")]
    random: Option<usize>,

    /// Check every instance that has the sizes of --vars and --clauses
    #[arg(long, conflicts_with = "random", requires = "vars")]
    exhaustive: bool,

    /// Count an answer only once the checker has accepted a certificate for it
    #[arg(long)]
    certify: bool,

    /// Also check the play that each proof intends: forced moves, and the value at each choice
    #[arg(long)]
    claims: bool,

    /// Ask this program too, such as depqbf: a QDIMACS solver's command, or a plug-in
    #[arg(long, value_name = "PROGRAM")]
    oracle: Vec<String>,

    /// Sample this problem, and check every stage from there [default: each reduction's source]
    #[arg(long, value_name = "PROBLEM")]
    from: Option<Problem>,

    #[command(flatten)]
    sampling: Sampling,

    /// Skip normalisation, and feed a construction whatever its paper's wording admits
    #[arg(long)]
    as_printed: bool,

    #[command(flatten)]
    rules: Rules,

    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "J", value_parser = options::jobs)]
    jobs: Option<NonZeroUsize>,

    /// Save counterexamples here
    #[arg(long, value_name = "DIR", default_value = save::DEFAULT_FOLDER)]
    out: PathBuf,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    /// Also write the report as JUnit XML
    #[arg(long, value_name = "FILE")]
    #[expect(clippy::doc_markdown, reason = "this is help text, not Markdown")]
    junit: Option<PathBuf>,

    #[command(flatten)]
    solving: Solving,

    #[command(flatten)]
    reading: io::Reading,
}

impl Verify {
    pub(super) fn run(self) -> Result<Exit> {
        self.refuse_settings_without_effect()?;
        let (named, files) = self.read_inputs()?;
        let chains = self.chains(named, &files)?;
        let seed = self.sampling.choose_seed();
        let mut report = self.campaign(chains, files, seed)?;

        // A disagreement is reported even if it cannot be saved, and keeps its exit code.
        let saved = report.reductions.iter_mut().try_for_each(|reduction| {
            let flags = self.replay_flags(&reduction.name, seed);
            save::counterexamples(
                &reduction.name,
                &mut reduction.counterexamples,
                &self.out,
                &flags,
            )
        });
        let junit = self.junit.as_ref().map_or(Ok(()), |path| io::write(path, &report.to_junit()));
        let printed =
            if self.json { io::print_json(&report) } else { io::print(&summary::of(&report)) };
        summary::warnings(&report, self.claims).for_each(|warning| io::tell("warning", warning));

        let errors: Vec<_> = [saved, junit, printed].into_iter().filter_map(Result::err).collect();
        for error in &errors {
            io::tell("error", format_args!("{error:#}"));
        }
        Ok(match report.verdict {
            Verdict::Disagree => Exit::Disagreement,
            _ if !errors.is_empty() => Exit::BadInput,
            Verdict::Undecided => Exit::Undecided,
            Verdict::Agree => Exit::Done,
        })
    }

    fn replay_flags(&self, reduction: &str, seed: u64) -> String {
        let mut flags = vec![format!("--seed={seed}")];
        let switches = [
            (self.as_printed, "--as-printed"),
            (self.certify, "--certify"),
            (self.claims, "--claims"),
        ];
        flags.extend(switches.iter().filter(|switch| switch.0).map(|switch| switch.1.to_owned()));
        flags.extend(self.rules.arguments(reduction).chain(self.solving.arguments()));
        flags.join(" ")
    }

    fn refuse_settings_without_effect(&self) -> Result<()> {
        if self.random.is_none()
            && !self.exhaustive
            && (self.sampling.vars.is_some() || self.sampling.clauses.is_some())
        {
            bail!("--vars and --clauses need --random N or --exhaustive");
        }
        if self.junit.as_deref().is_some_and(io::is_standard_stream) {
            bail!("--junit needs a file, as standard output has the report");
        }
        Ok(())
    }

    /// Sorts the arguments into reductions and files, and reads the files.
    fn read_inputs(&self) -> Result<(Vec<Reduction>, Vec<File>)> {
        let (mut named, mut files) = (Vec::<Reduction>::new(), Vec::new());
        for input in &self.inputs {
            let text = input.to_string_lossy();
            if reductions::find(&text).is_some() || plugins::is_plugin(&text) {
                if named.iter().all(|other| other.name() != text) {
                    named.push(self.solving.reduction(&text)?);
                }
            } else if could_be_a_name(input) {
                bail!("{text:?} is neither a reduction nor a file; {}", options::hint(&text));
            } else {
                files.push((io::input_name(input), self.reading.read(input)?.instance));
            }
        }
        if files.is_empty() && self.reading != io::Reading::default() {
            bail!("--problem, --cat, --targets, --start, --rule and --first need a FILE");
        }
        Ok((named, files))
    }

    /// A reduction that the user has named must fit every input. Any other is left out if it fits
    /// none.
    fn chains(&self, named: Vec<Reduction>, files: &[File]) -> Result<Vec<Chain>> {
        let is_named = !self.all && !named.is_empty();
        let mut reductions = match self.all {
            true => reductions::catalogue().to_vec(),
            false if is_named => named,
            false => DEFAULT_REDUCTIONS.into_iter().filter_map(reductions::find).collect(),
        };
        self.rules.apply(&mut reductions)?;
        let mut chains = Vec::new();
        for reduction in reductions {
            let chain = Chain::new(reduction).as_printed(self.as_printed);
            let chain = match self.from.map_or(Ok(chain.clone()), |from| chain.starting_from(from))
            {
                Err(_) if !is_named => continue,
                chain => chain.context("--from")?,
            };
            for (name, instance) in files.iter().filter(|_| is_named) {
                chain.clone().starting_from(instance.problem()).context(name.clone())?;
            }
            let has_file = files.iter().any(|(_, instance)| chain.accepts(instance.problem()));
            if has_file || files.is_empty() || self.has_numbered_cases() {
                chains.push(chain);
            }
        }
        Ok(chains)
    }

    fn has_numbered_cases(&self) -> bool {
        self.exhaustive || self.random.is_some_and(|cases| cases > 0)
    }

    fn campaign(&self, chains: Vec<Chain>, files: Vec<File>, seed: u64) -> Result<Report> {
        let mut solver = self.solving.solver(Some(Campaign::DEFAULT_NODES))?;
        for name in &self.oracle {
            solver = solver.oracle(self.solving.oracle(name)?);
        }
        let mut campaign = Campaign::new(chains)
            .random(self.random.unwrap_or(0))
            .exhaustive(self.exhaustive)
            .certify(self.certify)
            .claims(self.claims)
            .seed(seed)
            .sizes(self.sampling.sizes())
            .solver(solver);
        campaign = self.jobs.into_iter().fold(campaign, Campaign::jobs);
        campaign =
            files.into_iter().fold(campaign, |c, (name, instance)| c.instance(name, instance));

        let cases = campaign.cases()?;
        let style = ProgressStyle::with_template("{msg:14} {wide_bar} {pos}/{len}  {elapsed}")?;
        let bar = ProgressBar::new(cases).with_style(style);

        // Said before the work, so that a run that is interrupted can be repeated.
        if self.has_numbered_cases() {
            io::tell("seed", seed);
        }
        if self.exhaustive {
            io::tell("cases", cases);
        }
        let start = Instant::now();
        let report = campaign.run_with_progress(|name| {
            if !bar.is_hidden() && bar.message() != name {
                bar.set_message(name.to_owned());
            }
            bar.inc(1);
        });
        bar.finish_and_clear();
        if self.has_numbered_cases() && report.is_ok() {
            io::tell("time", format_args!("{:.1} s", start.elapsed().as_secs_f64()));
        }
        Ok(report?)
    }
}

fn could_be_a_name(input: &Path) -> bool {
    let is_bare = input.extension().is_none() && input.components().count() == 1;
    is_bare && !io::is_standard_stream(input) && !input.exists()
}
