//! The numbered cases of a campaign, and how they are shared among threads.

use rayon::prelude::*;

use super::CampaignError;
use super::case::Checker;
use super::sample::{Sampler, Space};
use super::tally::Tally;

pub(super) enum Cases {
    None,
    Random(Sampler, usize),
    Every(Space),
}

impl Cases {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::None => 0,
            Self::Random(_, count) => *count,
            Self::Every(space) => usize::try_from(space.len()).unwrap_or(usize::MAX),
        }
    }

    pub(super) fn run(
        &self,
        checker: Checker,
        tick: &(impl Fn() + Sync),
    ) -> Result<Tally, CampaignError> {
        let Checker { solver, seed, .. } = checker;
        // Small batches keep every thread busy to the end, though some cases take far longer.
        let batch = (self.len() / 64 / rayon::current_num_threads()).clamp(1, 64);
        (0..self.len())
            .into_par_iter()
            .with_max_len(batch)
            .try_fold(Tally::default, |mut tally, index| {
                let meter = solver.budget.start();
                let (source, answer) = match self {
                    Self::None => return Ok(tally),
                    Self::Every(space) => (space.get(index as u64), None),
                    Self::Random(sampler, _) => {
                        let (source, answer) = sampler.draw(seed, index, solver, &meter);
                        (source, Some(answer))
                    }
                };
                let trace = checker.check_with(&source, answer, &meter);
                let place = format_args!("case {index} of seed {seed}");
                let trace = trace.map_err(|cause| checker.refused(place, &source, cause))?;
                tally.record(index, source, trace);
                tick();
                Ok(tally)
            })
            .try_reduce(Tally::default, |a, b| Ok(a.merged(b)))
    }
}
