//! What a reduction is: a construction, and the claims about it that a campaign checks.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::intended::IntendedPlay;
use super::{Intended, Proof, Property};
use crate::budget::Fault;
use crate::instance::{Instance, Kind, Problem};
use crate::qbf::{Form, Formula};

/// How the answer for a reduction's output relates to the answer for its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// True goes to true, and false to false.
    Same,
    /// True goes to false, and false to true.
    Opposite,
}

impl Answer {
    /// The answer that the output must have.
    pub(crate) fn after(self, input: bool) -> bool {
        input == (self == Self::Same)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Same { "same" } else { "opposite" })
    }
}

/// Why a construction could not be applied to an instance.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    reason: String,
    /// Whether the user's code failed, and did not just decline.
    pub(crate) is_fault: bool,
    /// See [`Fault::kind`].
    pub(crate) kind: Option<String>,
}

impl Refusal {
    /// A refusal with this reason.
    pub fn new(reason: impl fmt::Display) -> Self {
        Self { reason: reason.to_string(), is_fault: false, kind: None }
    }
}

impl From<Fault> for Refusal {
    fn from(Fault { message, kind }: Fault) -> Self {
        Self { reason: message, is_fault: true, kind }
    }
}

impl From<crate::games::Invalid> for Refusal {
    fn from(invalid: crate::games::Invalid) -> Self {
        Self::new(format!("it built an invalid instance: {invalid}"))
    }
}

/// An output, and the claims about it that the construction itself has found broken.
pub(crate) struct Built {
    pub(crate) instance: Instance,
    pub(crate) broken_claims: Vec<String>,
}

type Build = dyn Fn(&Instance) -> Result<Built, Refusal> + Send + Sync;

/// Compares an input with its output, and says what is wrong if anything is.
type Check = dyn Fn(&Instance, &Instance) -> Option<String> + Send + Sync;

/// The stage that must come first for an input, if any.
type Preparation = dyn Fn(&Instance) -> Option<Reduction> + Send + Sync;

type Landmarks = dyn Fn(&Instance) -> Vec<Landmark> + Send + Sync;

/// Moves of an output that, if one play has them all, show that it has used some kind of gadget.
/// Only reports use this. No solver sees it.
#[derive(Clone, Debug)]
pub(crate) struct Landmark {
    pub(crate) name: &'static str,
    pub(crate) moves: Vec<String>,
}

/// A construction from one problem to another. Cloning it is cheap.
#[derive(Clone)]
pub struct Reduction(pub(super) Arc<Parts>);

pub(crate) struct Parts {
    name: String,
    source: Problem,
    target: Option<Problem>,
    answer: Answer,
    pub(crate) credit: String,
    pub(crate) identity: String,
    pub(crate) required: Form,
    printed: Option<Form>,
    pub(crate) campaign_sizes: RangeInclusive<usize>,
    pub(super) most_variables: usize,
    pub(super) build: Box<Build>,
    pub(super) checks: Vec<Box<Check>>,
    pub(super) preparation: Box<Preparation>,
    pub(super) landmarks: Box<Landmarks>,
    pub(crate) intended_play: Option<Box<IntendedPlay>>,
    proof: Option<Box<dyn Fn() -> Proof + Send + Sync>>,
}

impl Parts {
    pub(crate) fn new(name: &str, source: Problem, answer: Answer, build: Box<Build>) -> Self {
        Self {
            name: name.to_owned(),
            source,
            target: None,
            answer,
            credit: String::new(),
            identity: String::new(),
            required: Form::default(),
            printed: None,
            campaign_sizes: 1..=8,
            most_variables: usize::MAX,
            build,
            checks: Vec::new(),
            preparation: Box::new(|_| None),
            landmarks: Box::new(|_| Vec::new()),
            intended_play: None,
            proof: None,
        }
    }
}

impl From<Parts> for Reduction {
    fn from(parts: Parts) -> Self {
        Self(Arc::new(parts))
    }
}

impl Reduction {
    /// Starts to define a reduction. The types of `build` say which problems it connects.
    ///
    /// ```
    /// use gadgetry::Campaign;
    /// use gadgetry::games::{MakerBreaker, Role};
    /// use gadgetry::harness::Verdict;
    /// use gadgetry::reductions::{Answer, Reduction};
    ///
    /// // A false claim: that it never matters who starts.
    /// let wrong = Reduction::define("breaker-first", Answer::Same, |game: &MakerBreaker| {
    ///     Ok(MakerBreaker::new(game.hypergraph().clone(), Role::Breaker))
    /// });
    /// let report = Campaign::new([wrong.finish()]).random(100).run()?;
    ///
    /// assert_eq!(report.verdict, Verdict::Disagree);
    /// assert!(report.reductions[0].counterexamples[0].source.size() <= 3);
    /// # Ok::<(), gadgetry::harness::CampaignError>(())
    /// ```
    pub fn define<S: Kind, T: Kind>(
        name: &str,
        answer: Answer,
        build: impl Fn(&S) -> Result<T, Refusal> + Send + Sync + 'static,
    ) -> Definition<S, T> {
        let build = move |instance: &Instance| {
            let wrong_problem =
                || Refusal::new(format!("it needs {}, not {}", S::PROBLEM, instance.problem()));
            let output = build(S::of(instance).ok_or_else(wrong_problem)?)?;
            Ok(Built { instance: output.into(), broken_claims: Vec::new() })
        };
        let parts = Parts {
            target: Some(T::PROBLEM),
            ..Parts::new(name, S::PROBLEM, answer, Box::new(build))
        };
        Definition { parts, problems: PhantomData }
    }

    /// The name on the command line and in reports.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The problem that it reduces from.
    #[must_use]
    pub fn source(&self) -> Problem {
        self.0.source
    }

    /// The problem that it reduces to. A plug-in does not say.
    #[must_use]
    pub fn target(&self) -> Option<Problem> {
        self.0.target
    }

    /// What it claims about the answers.
    #[must_use]
    pub fn answer(&self) -> Answer {
        self.0.answer
    }

    /// Whose construction it is, and whether it is as printed or repaired.
    #[must_use]
    pub fn credit(&self) -> &str {
        &self.0.credit
    }

    /// What tells it from other reductions of its name. See [`Definition::identity`].
    #[must_use]
    pub fn identity(&self) -> &str {
        &self.0.identity
    }

    /// The sizes of input that a random campaign uses unless told otherwise.
    #[must_use]
    pub fn campaign_sizes(&self) -> RangeInclusive<usize> {
        self.0.campaign_sizes.clone()
    }

    /// Runs the finite checks from which the construction is right at every size, if it has any.
    #[must_use]
    pub fn prove(&self) -> Option<Proof> {
        self.0.proof.as_ref().map(|prove| prove())
    }

    /// The formulas that it needs, or those that its paper's wording admits.
    pub(crate) fn form(&self, as_printed: bool) -> Form {
        self.0.printed.filter(|_| as_printed).unwrap_or(self.0.required)
    }
}

impl fmt::Debug for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (from {})", self.name(), self.source())
    }
}

/// A reduction from `S` to `T` that is being defined. See [`Reduction::define`].
#[must_use]
pub struct Definition<S, T> {
    parts: Parts,
    problems: PhantomData<fn(&S) -> T>,
}

impl<S: Kind, T: Kind> Definition<S, T> {
    /// Says whose construction it is.
    pub fn credit(mut self, credit: impl Into<String>) -> Self {
        self.parts.credit = credit.into();
        self
    }

    /// Says what tells it from other reductions of its name, such as parameters or a hash of its
    /// code. Reports record this, and a campaign is resumed or merged only if it is the same.
    ///
    /// Words that start with `--` are options, which a counterexample's replay command repeats.
    pub fn identity(mut self, identity: impl Into<String>) -> Self {
        self.parts.identity = identity.into();
        self
    }

    /// Sets the default sizes of input for random campaigns, in place of 1 to 8.
    pub fn campaign_sizes(mut self, sizes: RangeInclusive<usize>) -> Self {
        self.parts.campaign_sizes = sizes;
        self
    }

    /// Claims that `measure` of the output equals `formula` of the input, on every case.
    pub fn size(
        mut self,
        claim: &'static str,
        formula: impl Fn(&S) -> usize + Send + Sync + 'static,
        measure: impl Fn(&T) -> usize + Send + Sync + 'static,
    ) -> Self {
        self.parts.checks.push(Box::new(move |input, output| {
            let (expected, found) = (formula(S::of(input)?), measure(T::of(output)?));
            (expected != found)
                .then(|| format!("expected {claim}, which is {expected}, but found {found}"))
        }));
        self
    }

    /// Claims that `holds` is true of the input and the output, on every case.
    pub fn property(
        mut self,
        claim: &'static str,
        holds: impl Fn(&S, &T) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.parts.checks.push(Box::new(move |input, output| {
            (!holds(S::of(input)?, T::of(output)?)).then(|| format!("expected {claim}"))
        }));
        self
    }

    /// Claims that every output has `property`.
    pub fn output_is(mut self, property: Property) -> Self {
        self.parts.checks.push(Box::new(move |_, output| property.broken_by(output)));
        self
    }

    /// States the play that the proof has in mind, for [`Campaign::claims`](crate::Campaign::claims).
    ///
    /// `play` gets the input and, if that is a formula, a value for each variable in prefix order.
    /// It returns the moves of both players in turn, with one [`Intended::choice`] for each variable.
    /// A move may depend only on the choices up to it, and the play may stop before the game does.
    pub fn intended_play(
        mut self,
        play: impl Fn(&S, &[bool]) -> Vec<Intended> + Send + Sync + 'static,
    ) -> Self {
        let play = move |input: &Instance, values: &[bool]| {
            Ok(S::of(input).map(|input| play(input, values)).unwrap_or_default())
        };
        self.parts.intended_play = Some(Box::new(play));
        self
    }

    /// Caps the default size of formulas in a chain that leads here, where outputs grow too large.
    pub(super) fn most_variables(mut self, variables: usize) -> Self {
        self.parts.most_variables = variables;
        self
    }

    pub(super) fn landmarks(
        mut self,
        find: impl Fn(&S) -> Vec<Landmark> + Send + Sync + 'static,
    ) -> Self {
        self.parts.landmarks = Box::new(move |input| S::of(input).map(&find).unwrap_or_default());
        self
    }

    pub(super) fn proved_by(mut self, prove: impl Fn() -> Proof + Send + Sync + 'static) -> Self {
        self.parts.proof = Some(Box::new(prove));
        self
    }

    /// Has inputs for which `stage` returns a reduction go through that one first.
    pub(super) fn prepared_by(
        mut self,
        stage: impl Fn(&S) -> Option<Reduction> + Send + Sync + 'static,
    ) -> Self {
        self.parts.preparation = Box::new(move |input| stage(S::of(input)?));
        self
    }

    /// The finished reduction.
    #[must_use]
    pub fn finish(self) -> Reduction {
        self.parts.into()
    }
}

impl<T: Kind> Definition<Formula, T> {
    /// Has every formula normalised to `form` before the construction sees it.
    pub fn requires(mut self, form: Form) -> Self {
        self.parts.required = form;
        self
    }

    /// Records that the paper's wording admits more formulas than the construction requires.
    pub fn printed_for(mut self, form: Form) -> Self {
        self.parts.printed = Some(form);
        self
    }
}
