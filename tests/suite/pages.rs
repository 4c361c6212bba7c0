//! When pages are written, and what they say. `tests/browser` plays them.

use gadgetry::games::{MakerBreaker, Role};
use gadgetry::page::Page;
use gadgetry::reductions::{Answer, Chain, Reduction};
use gadgetry::{Budget, Campaign, Solver};

use crate::support::{HOSTILE_NAMES, Sandbox, chain, example};

const AS_PRINTED: &str = "verify chat-noir --as-printed --random 200 --seed 1";

#[test]
fn a_campaign_and_its_merged_shards_have_the_same_page() {
    let sandbox = Sandbox::new();
    let whole = sandbox.run(&format!("{AS_PRINTED} --out whole"));
    assert!(whole.code == 1 && whole.err.contains("report: whole/report.html"), "{whole:?}");
    let page = sandbox.read("whole/report.html");
    for expected in [
        "disagree: ",
        "Counterexample to chat-noir",
        "gadgetry verify chat-noir whole/",
        "The cases of chat-noir by size",
        "the very strategy",
    ] {
        assert!(page.contains(expected), "{expected}");
    }
    for shard in 0..2 {
        sandbox.run(&format!("{AS_PRINTED} --shard {shard}/2 --out part{shard}"));
    }
    assert_eq!(sandbox.run("merge part0 part1 --out joined").code, 1);
    assert_eq!(sandbox.read("joined/report.html").replace("joined/", "whole/"), page);

    assert_eq!(sandbox.run(AS_PRINTED).code, 1);
    assert!(!sandbox.path("gadgetry-failures/report.html").exists());
}

#[test]
fn a_page_that_cannot_be_written_is_an_error_that_hides_no_disagreement() {
    let sandbox = Sandbox::new();
    for (folder, campaign, code) in
        [("a", "verify chat-noir --random 5 --seed 1", 2), ("b", AS_PRINTED, 1)]
    {
        std::fs::create_dir_all(sandbox.path(folder).join("report.html")).unwrap();
        let run = sandbox.run(&format!("{campaign} --out {folder}"));
        assert!(run.code == code && run.err.contains("cannot write"), "{run:?}");
    }
}

#[test]
fn a_counterexample_is_pictured_only_by_the_chain_that_was_checked() {
    let wrong = |identity: &str| {
        let build =
            |game: &MakerBreaker| Ok(MakerBreaker::new(game.hypergraph().clone(), Role::Breaker));
        Chain::new(
            Reduction::define(HOSTILE_NAMES[0], Answer::Same, build).identity(identity).finish(),
        )
    };
    let report = Campaign::new([wrong("one")]).random(50).run().unwrap();
    let page = |identity| Page::default().report(&report, &[wrong(identity)]);
    assert!(page("one").contains("Play as ") && !page("one").contains("The game is not shown"));
    assert!(!page("other").contains("Play as ") && page("other").contains("The game is not shown"));
    assert!(page("one").contains("Counterexample to &lt;/script&gt;"));
}

#[test]
fn a_page_says_when_its_strategy_is_partial_or_missing() {
    let page = |nodes| {
        let page = Page::default().solver(Solver::default().budget(Budget::default().nodes(nodes)));
        page.instance("F1", &example("f1.qdimacs"), Some(&chain("chat-noir"))).unwrap()
    };
    assert!(
        page(1).contains("No strategy was found within the budget") && !page(1).contains("Play as")
    );
    assert!(
        page(1000).contains("some plays stop early") && !page(1000).contains("the very strategy")
    );
    assert!(
        page(1_000_000).contains("the very strategy")
            && !page(1_000_000).contains("some plays stop early")
    );
}
