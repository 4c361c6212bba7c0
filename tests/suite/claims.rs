//! Moves and their outcomes, and the play that the papers intend.

use gadgetry::games::ChatNoir;
use gadgetry::harness::{Finding, Report, Sizes, Verdict};
use gadgetry::qbf::Formula;
use gadgetry::reductions::{Answer, Definition, Intended, Reduction};
use gadgetry::{Campaign, Instance, Solver, formats};
use serde_json::json;

use crate::support::{Sandbox, chain, chat_noir_form, chat_noir_graph, example, instance, reduce};

fn sandbox_with_f2() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("f2", &formats::to_json(&reduce("chat-noir", &example("f2.qdimacs"))));
    sandbox
}

/// The position of the paper's Figures 3 and 4, in which only the fourth clause is false.
#[test]
fn the_cat_wins_by_the_false_clause_alone() {
    let run = sandbox_with_f2()
        .run(r#"solve f2 --after "t0 u1 t1,u2" --after t2 --after "u3',t3',u4,t4" --moves --json"#);
    assert_eq!((run.code, &run.json()["line"][0]), (20, &json!({"player": "cat", "move": "c4"})));
    let moves = run.json()["moves"].as_array().unwrap().clone();
    let winning: Vec<_> =
        moves.iter().filter(|m| m["winner"] == "cat").map(|m| &m["move"]).collect();
    assert_eq!((moves.len(), winning), (8, vec![&json!("c4")]));
}

#[test]
fn an_illegal_move_is_named_with_its_cause() {
    let sandbox = sandbox_with_f2();
    for (moves, message) in [
        ("t0,u2", r#"move 2, "u2" after t0: cat cannot play it"#),
        ("s", r#"move 1, "s": blocker cannot play it"#),
        ("t9", r#"move 1, "t9": the game has no such move"#),
        ("t1,t0,t2", r#"move 3, "t2" after t1 t0: the game is over by then"#),
    ] {
        let run = sandbox.run(&format!("solve f2 --after {moves}"));
        assert_eq!((run.code, run.err), (2, format!("error: f2: {message}\n")));
    }
    assert_eq!(
        sandbox.run("solve f2 --after t1,t0 --moves").out,
        "false: the cat wins\nthe game is over\n"
    );
    assert_eq!(sandbox.pipe("exists x: x", "solve - --moves").code, 2);
}

#[test]
fn yavalath_moves_are_cells_and_a_huge_board_is_not_listed() {
    let row = r#"{"problem": "yavalath", "cells": [[0,0],[1,0],[2,0],[3,0],[0,2],[2,2]], "white": [[0,0]]}"#;
    let sandbox = Sandbox::new();
    let run = sandbox.pipe(row, r#"solve - --after "(1,0),(0, 2)" --moves"#);
    assert_eq!(
        run.out.split_once("moves for white:\n").unwrap().1,
        "  (2,0)  loses\n  (3,0)  draws\n  (2,2)  loses\n"
    );

    let huge = r#"{"problem": "yavalath", "side": 1000000000, "white": [[0,0],[1,0]]}"#;
    assert_eq!(sandbox.pipe(huge, "solve - --after (2,0)").out, "false: black wins\n");
    assert!(sandbox.pipe(huge, "solve - --moves").err.contains("more than 10000 moves"));
}

#[test]
fn each_moves_outcome_is_the_reference_searchs() {
    use gadgetry::Problem::{ChatNoir, Geography, MakerBreaker, MakerMaker};
    for problem in [ChatNoir, Geography, MakerBreaker, MakerMaker] {
        for seed in 0..30 {
            let game = gadgetry::harness::generate(problem, &Sizes::default(), seed).unwrap();
            for value in Solver::default().moves_after(&game, &[]).unwrap() {
                let expected =
                    Solver::default().reference(true).solve_after(&game, &[&value.played.name]);
                assert_eq!(value.winner, expected.unwrap().winner, "{value:?} in {game:?}");
            }
        }
    }
}

#[test]
fn the_papers_plays_hold() {
    let chains =
        ["chat-noir", "maker-breaker", "maker-maker", "swap-first", "geography"].map(chain);
    let campaign =
        Campaign::new(chains).claims(true).random(60).sizes(Sizes::default().vars(2..=8));
    for reduction in campaign.run().unwrap().reductions {
        assert_eq!(reduction.counts.verdict(), Verdict::Agree, "{reduction:?}");
        let own = reduction.stages.iter().find(|stage| stage.name == reduction.name).unwrap();
        assert!(own.positions > 40, "{reduction:?}");
    }
}

fn chat_noir(build: fn(&Formula) -> Formula) -> Definition<Formula, ChatNoir> {
    Reduction::define("mine", Answer::Same, move |formula| Ok(chat_noir_graph(&build(formula))))
        .requires(chat_noir_form())
}

/// The first round of section 2.2.
fn first_round(_: &Formula, values: &[bool]) -> Vec<Intended> {
    let name = |letter, i: usize| format!("{letter}{i}{}", if values[i - 1] { "" } else { "'" });
    let [u1, t1, t2] = [name('u', 1), name('t', 1), name('t', 2)].map(Intended::forced);
    vec![Intended::forced("t0"), u1.choice(), t1, Intended::forced("u2"), t2.choice()]
}

fn broken_claim(report: &Report) -> String {
    let finding = &report.reductions[0].counterexamples[0].trace.finding;
    assert!(matches!(finding, Finding::BrokenClaim { moves: Some(_), .. }), "{finding:?}");
    finding.to_string().replace("stage mine breaks a claim ", "")
}

#[test]
fn a_global_polarity_slip_passes_a_comparison_of_winners_and_breaks_a_claim() {
    fn negated(formula: &Formula) -> Formula {
        let clauses =
            formula.clauses().iter().map(|clause| clause.iter().map(|&lit| !lit).collect());
        Formula::new(formula.prefix().to_vec(), clauses.collect()).unwrap()
    }
    let campaign = |build| {
        let reduction = chat_noir(build).intended_play(first_round).finish();
        Campaign::new([reduction]).random(300).sizes(Sizes::default().vars(4..=6))
    };
    assert_eq!(campaign(Formula::clone).claims(true).run().unwrap().verdict, Verdict::Agree);
    assert_eq!(campaign(negated).run().unwrap().verdict, Verdict::Agree);

    let claim = broken_claim(&campaign(negated).claims(true).run().unwrap());
    assert!(claim.starts_with("after t0 u1") && claim.contains(": with x1="), "{claim}");
}

#[test]
fn each_kind_of_false_claim_is_told_with_its_moves() {
    let true_formula = instance("forall x1 exists x2 forall x3 exists x4: x2 | x3 | x4");
    let check = |play: Vec<Intended>| {
        let reduction = chat_noir(Formula::clone).intended_play(move |_, _| play.clone()).finish();
        let source: Instance = true_formula.clone();
        let report = Campaign::new([reduction]).instance("f", source).claims(true).run().unwrap();
        broken_claim(&report);
        report.reductions[0].files[0]
            .trace
            .finding
            .to_string()
            .replace("stage mine breaks a claim ", "")
    };
    let play = |moves: &str| moves.split(' ').map(Intended::forced).collect();
    assert_eq!(
        check(play("t0 u1 t1 u2 t2")),
        "after t0 u1 t1 u2: t2 is not forced: after t2' too, the blocker wins"
    );
    assert_eq!(
        check(play("t1")),
        "at the start: a deviation gains: after t0 the blocker wins, but after the intended t1 the cat wins"
    );
    assert_eq!(check(play("t0 u2")), "after t0: the intended u2 is not a legal move");
}

#[test]
fn a_reduction_with_no_intended_play_is_warned_of() {
    let run = Sandbox::new().run("verify pos-dnf --claims --random 5");
    assert!(run.err.contains("pos-dnf states no intended play"), "{run:?}");
}
