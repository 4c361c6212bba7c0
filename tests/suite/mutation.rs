//! Mutants of any reduction's output are found, tried on a campaign's cases, and reported honestly.

use std::num::NonZeroUsize;

use gadgetry::formats;
use gadgetry::games::{
    ChatNoir, Geography, Hypergraph, MakerBreaker, MakerBreakerPosition, MakerMaker, PositiveCnf,
    PositiveDnf, Role,
};
use gadgetry::harness::{Fate, MutantResult, Mutation, MutationReport, Origin, Sizes};
use gadgetry::qbf::Formula;
use gadgetry::reductions::{Answer, Reduction, Refusal};
use gadgetry::{Budget, Campaign, Kind, Problem, Solver};

use crate::support::{Sandbox, chain};

#[track_caller]
fn result<'a>(report: &'a MutationReport, name: &str) -> &'a MutantResult {
    let found = report.mutants.iter().find(|result| result.mutant.to_string() == name);
    found.unwrap_or_else(|| panic!("no mutant is called {name} in {report:#?}"))
}

#[track_caller]
fn assert_caught(report: &MutationReport, names: &[&str]) {
    for name in names {
        assert_eq!(result(report, name).fate, Fate::Caught, "{name}");
    }
}

fn identity<T: Kind + Clone + 'static>() -> Mutation {
    Mutation::new(Reduction::define("copy", Answer::Same, |t: &T| Ok(t.clone())).finish())
}

fn within(nodes: u64) -> Solver {
    Solver::default().budget(Budget::default().nodes(nodes))
}

#[test]
fn chat_noir_needs_its_gadgets_but_only_one_of_each_pair_of_vs() {
    let mutation = Mutation::new(chain("chat-noir")).sizes(Sizes::default().vars(4..=8));
    let report = mutation.random(200).run().unwrap();
    assert_caught(
        &report,
        &[
            "drop edge a# -- t0' (every)",
            "drop edge t#' -- u#' (last)",
            "drop vertex c# (last)",
            "drop target t0 (every)",
            "redirect edge b# -- [t#] (every)",
            "add edge past c# (every)",
        ],
    );
    let twin = result(&report, "drop vertex v#' (every)");
    assert_eq!((twin.fate, twin.agreed, twin.caught_after), (Fate::Survived, 200, None));
    assert!(twin.reason.is_some());
}

#[test]
fn a_mutant_is_caught_by_the_same_case_as_in_a_campaign() {
    let lose_last_edge = |cnf: &PositiveCnf| {
        let kept = cnf.0.edges().take(cnf.0.edges().len().saturating_sub(1));
        Ok(MakerBreaker::new(Hypergraph::new(cnf.0.vertices(), kept)?, Role::Breaker))
    };
    let slip = Reduction::define("slip", Answer::Opposite, lose_last_edge).finish();
    let report = Campaign::new([slip]).random(100).seed(5).run().unwrap().reductions.remove(0);
    let mutants = Mutation::new(chain("pos-cnf")).random(100).seed(5).run().unwrap();

    let cases = result(&mutants, "drop edge {old} (last)").caught_after.unwrap();
    assert_eq!(report.counterexamples[0].shrunk_from, Origin::Case(cases - 1));
    assert_eq!(report.counts.true_sources, mutants.counts.true_sources);
}

#[test]
fn every_problem_can_be_the_target() {
    let run = |mutation: Mutation| mutation.random(150).run().unwrap();
    assert_caught(
        &run(identity::<Formula>()),
        &[
            "drop clause of length 3 (last)",
            "drop literal positive ∃ (every)",
            "negate literal negative ∀ (every)",
            "flip quantifier ∀ (last)",
        ],
    );
    assert_caught(&run(identity::<ChatNoir>()), &["drop target old (last)"]);
    assert_caught(&run(identity::<Geography>()), &["redirect edge old -> [old] (every)"]);
    for mutation in [identity::<MakerMaker>(), identity::<PositiveCnf>(), identity::<PositiveDnf>()]
    {
        assert_caught(&run(mutation), &["drop edge {old} (every)", "add edge {old old} (every)"]);
    }
    assert_caught(
        &run(identity::<MakerBreakerPosition>()),
        &["pass turn first player (every)", "drop vertex old (last)"],
    );
    let stones = Mutation::new(chain("modified-yavalath")).sizes(Sizes::default().vars(2..=4));
    assert_caught(
        &stones.mutant_solver(within(5000)).random(40).run().unwrap(),
        &["drop stone white beside both (every)", "recolour stone black alone (one)"],
    );
}

#[test]
fn bare_numbers_are_sorted_by_degree_and_by_being_a_target() {
    let numbered = |game: &ChatNoir| {
        let json = formats::to_json(&game.clone().into());
        let json = (1..=9).fold(json, |json, i| json.replace(&format!("v{i}"), &i.to_string()));
        let instance = formats::parse("numbered", json).map_err(Refusal::new)?.instance;
        Ok(ChatNoir::of(&instance).unwrap().clone())
    };
    let reduction = Reduction::define("numbered", Answer::Same, numbered).finish();
    let report = Mutation::new(reduction).random(200).run().unwrap();
    assert_caught(&report, &["drop target target/2 (every)", "drop vertex vertex/5+ (last)"]);
}

#[test]
fn a_long_list_is_cut_and_says_so() {
    let report = Mutation::new(chain("planar-geography")).random(1).run().unwrap();
    assert!(report.mutants.len() == 150 && report.left_out > 0, "{}", report.left_out);
}

#[test]
fn the_last_stage_of_a_chain_is_mutated() {
    let chain = chain("maker-maker").starting_from(Problem::Qbf).unwrap();
    let report = Mutation::new(chain).sizes(Sizes::default().vars(2..=4)).random(40).run().unwrap();
    assert_eq!((report.from, report.counts.disagree), (Problem::Qbf, 0));
    assert_caught(&report, &["drop edge {d1 d2} (every)", "drop vertex old (every)"]);
}

#[test]
fn the_report_depends_on_the_seed_and_not_on_the_threads() {
    let mutation = Mutation::new(chain("geography")).random(70).mutant_solver(within(60));
    let run = |seed, jobs| mutation.clone().seed(seed).jobs(NonZeroUsize::new(jobs).unwrap()).run();
    let (one, other) = (run(3, 1).unwrap(), run(4, 1).unwrap());
    assert!(one.mutants.iter().any(|result| result.undecided > 0));
    assert_eq!(Ok(&one), run(3, 5).as_ref());
    assert_ne!(one.mutants, other.mutants);
    assert!(one.mutants.iter().map(|r| &r.mutant).eq(other.mutants.iter().map(|r| &r.mutant)));
}

#[test]
fn an_undecided_mutant_is_neither_caught_nor_a_survivor_and_is_given_up() {
    let report = Mutation::new(chain("geography")).random(200).mutant_solver(within(0)).run();
    let report = report.unwrap();
    let hub = result(&report, "drop vertex hub (every)");
    assert_eq!((hub.fate, hub.agreed, hub.undecided), (Fate::Undecided, 0, 30));
    assert_eq!((report.counts.cases, report.counts.undecided), (200, 0));
}

#[test]
fn a_reduction_that_is_wrong_itself_catches_no_mutant() {
    let wrong = Reduction::define("wrong", Answer::Opposite, |g: &MakerBreaker| Ok(g.clone()));
    let report = Mutation::new(wrong.finish()).random(40).run().unwrap();
    assert_eq!((report.counts.disagree, report.disagreement.as_ref().unwrap().case), (40, 0));
    assert_eq!(report.with_fate(Fate::Untried).count(), report.mutants.len());
    assert!(!report.mutants.is_empty() && !report.checked_anything());
}

#[test]
fn a_refusal_is_an_error() {
    let refuse = |_: &Formula| Err::<Formula, _>(Refusal::new("no"));
    let error = Mutation::new(Reduction::define("shy", Answer::Same, refuse).finish()).run();
    assert_eq!(error.unwrap_err().to_string(), "case 0 of seed 0: shy refused it: no");
}

#[test]
fn the_command_prints_catches_and_survivors_with_their_reasons() {
    let (sandbox, command) = (Sandbox::new(), "mutate chat-noir --seed 1 --random 60 --vars 4..6");
    let (text, json) = (sandbox.run(command), sandbox.run(&format!("{command} --json")));
    assert_eq!((text.code, json.code), (0, 0));

    let json = json.json();
    assert_eq!((&json["format"], &json["cases"]), (&1.into(), &60.into()));
    let mutants = json["mutants"].as_array().unwrap();
    let twin = mutants.iter().find(|m| m["operation"] == "drop-vertex" && m["family"] == "v#");
    let twin = twin.unwrap();
    assert_eq!((&twin["scope"], &twin["fate"]), (&"every".into(), &"survived".into()));
    let line = text.out.lines().find(|line| line.contains("drop vertex v# (every)")).unwrap();
    assert!(line.starts_with("survived") && line.ends_with(twin["reason"].as_str().unwrap()));

    let caught = mutants.iter().filter(|mutant| mutant["caught_after"].is_u64()).count();
    let summary = format!("{} mutants of chat-noir: {caught} caught", mutants.len());
    assert!(caught > 50 && text.out.contains(&summary), "{text:?}");
}

#[test]
fn the_command_tells_bad_usage_from_nothing_checked() {
    for (arguments, code, message) in [
        ("chat-nor", 2, "did you mean chat-noir?"),
        ("chat-noir --vars 3", 2, "no input has 3 variables"),
        ("chat-noir --from geography", 2, "--from"),
        ("chat-noir --win 5", 2, "modified-yavalath only"),
        ("chat-noir --jobs 99999", 2, "the limit for --jobs"),
        ("chat-noir --random 0", 3, "nothing was checked"),
        ("geography --random 5 --timeout 0", 3, "nothing was checked"),
    ] {
        let run = Sandbox::new().run(&format!("mutate {arguments}"));
        assert!(run.code == code && run.err.contains(message), "{arguments}: {run:?}");
    }
}
