//! Mistakes that someone could make in copying a construction from its paper.
//!
//! None of these reductions claims a size or a property, so a campaign has only answers to compare.
//! It must find a wrong one within 1,000 cases, unless the slip changes no answer.

use gadgetry::games::{
    ChatNoir, Colour, Geography, GeographyRule, Hypergraph, MakerBreaker, MakerBreakerPosition,
    MakerMaker, PositiveCnf, PositiveDnf, Role, Yavalath,
};
use gadgetry::harness::{Finding, ReductionReport, Verdict};
use gadgetry::qbf::{Form, Formula, Lit, Quantifier};
use gadgetry::reductions::{self, Chain, Definition, Reduction};
use gadgetry::{Budget, Campaign, Kind, Solver};

use crate::support::{example, reduce};

const MOST_CASES: usize = 1000;

fn campaign(slip: &Reduction, cases: usize) -> ReductionReport {
    let solver = Solver::default().budget(Budget::default().nodes(200_000));
    let campaign = Campaign::new([slip.clone()]).random(cases).seed(1).solver(solver);
    campaign.run().unwrap().reductions.remove(0)
}

#[track_caller]
fn assert_caught(slip: &Reduction) {
    let mut reports = [4, 16, 64, 256, MOST_CASES].into_iter().map(|cases| campaign(slip, cases));
    let report = reports.find(|report| report.counts.disagree > 0).expect("the slip survives");
    let finding = &report.counterexamples[0].trace.finding;
    assert!(matches!(finding, Finding::WrongAnswer { stage, .. } if stage == "slip"), "{finding}");
}

/// For a slip in a reduction from formulas that has the name of its target.
#[track_caller]
fn assert_harmless(slip: &Reduction) {
    let f1 = example("f1.qdimacs");
    let output = Chain::new(slip.clone()).apply(&f1).unwrap().pop().unwrap().instance;
    assert_ne!(output, reduce(slip.target().unwrap().name(), &f1), "the slip changes nothing");
    assert_eq!(campaign(slip, MOST_CASES).counts.verdict(), Verdict::Agree);
}

/// A test for each slip, so that they run side by side and fail by name.
macro_rules! slips {
    ($check:ident; $($name:ident: $slip:expr;)*) => {
        $(#[test] fn $name() { $check(&$slip); })*
    };
}

/// What the built-in reduction makes of `source`.
fn right<S: Kind + Clone, T: Kind + Clone>(name: &str, source: &S) -> T {
    T::of(&reduce(name, &source.clone().into())).unwrap().clone()
}

/// `build` in place of a built-in reduction, with its claim about answers and its campaign's sizes.
fn instead_of<S: Kind + 'static, T: Kind + 'static>(
    name: &str,
    build: impl Fn(&S) -> T + Send + Sync + 'static,
) -> Definition<S, T> {
    let original = reductions::find(name).unwrap();
    Reduction::define("slip", original.answer(), move |source| Ok(build(source)))
        .campaign_sizes(original.campaign_sizes())
}

fn alternating() -> Form {
    Form::default().alternating().first(Quantifier::Forall).last(Quantifier::Exists)
}

fn with_clauses(formula: &Formula, edit: impl Fn(&mut Vec<Vec<Lit>>)) -> Formula {
    let mut clauses = formula.clauses().to_vec();
    edit(&mut clauses);
    Formula::new(formula.prefix().to_vec(), clauses).unwrap()
}

fn without_last_clause(formula: &Formula) -> Formula {
    with_clauses(formula, |clauses| _ = clauses.pop())
}

type Edges = Vec<Vec<String>>;

fn owned<'a>(edges: impl Iterator<Item: IntoIterator<Item = &'a str>>) -> Edges {
    edges.map(|edge| edge.into_iter().map(String::from).collect()).collect()
}

fn has(edge: &[String], vertex: &str) -> bool {
    edge.iter().any(|name| name == vertex)
}

fn pairs(edges: &Edges) -> impl Iterator<Item = [&String; 2]> {
    edges.iter().map(|edge| [&edge[0], &edge[1]])
}

fn edited(graph: &Hypergraph, edit: impl Fn(&mut Edges)) -> Hypergraph {
    let mut edges = owned(graph.edges());
    edit(&mut edges);
    Hypergraph::new(graph.vertices(), edges).unwrap()
}

fn with_arcs(game: &Geography, edit: impl Fn(&mut Edges)) -> Geography {
    let mut arcs = owned(game.arcs());
    edit(&mut arcs);
    Geography::new(game.vertices(), pairs(&arcs), game.start(), game.rule()).unwrap()
}

mod chat_noir {
    use super::*;

    fn slip(build: impl Fn(&Formula) -> ChatNoir + Send + Sync + 'static) -> Reduction {
        instead_of("chat-noir", build).requires(alternating().three_distinct_literals()).finish()
    }

    /// `edit` is given the edges, each with the vertex nearer to s first, and n.
    fn rewired(edit: fn(&mut Edges, usize)) -> Reduction {
        slip(move |formula| {
            let game: ChatNoir = right("chat-noir", formula);
            let mut edges = owned(game.edges());
            edit(&mut edges, formula.prefix().len());
            ChatNoir::new(game.vertices(), pairs(&edges), game.cat(), game.targets()).unwrap()
        })
    }

    fn rename(edges: &mut Edges, from: &str, to: &str) {
        edges.iter_mut().flatten().filter(|end| *end == from).for_each(|end| to.clone_into(end));
    }

    slips! { assert_caught;
        the_last_clause_is_dropped: slip(|f| right("chat-noir", &without_last_clause(f)));
        one_edge_is_missing_in_the_last_round: rewired(|edges, n| {
            edges.retain(|edge| *edge != [format!("u{}'", n - 1), format!("u{n}")]);
        });
        the_last_existential_has_no_gadget: rewired(|edges, n| {
            edges.retain(|edge| !has(edge, &format!("v{n}")) && !has(edge, &format!("v{n}'")));
        });
        the_opening_threat_is_missing: rewired(|edges, _| edges.retain(|e| !has(e, "t0")));
        the_prime_of_the_spare_leaf_is_lost: rewired(|edges, _| rename(edges, "t0'", "t0"));
        the_last_variable_loses_its_sign: rewired(|edges, n| {
            for edge in edges.iter_mut().filter(|edge| edge[0].starts_with(['a', 'b'])) {
                edge[1] = edge[1].replace(&format!("t{n}'"), &format!("t{n}"));
            }
        });
        the_last_literal_hangs_from_a_and_not_from_b: rewired(|edges, _| {
            if let Some(edge) = edges.last_mut() {
                edge[0] = edge[0].replace('b', "a");
            }
        });
        the_clauses_hang_one_round_early: rewired(|edges, n| {
            for edge in edges.iter_mut().filter(|edge| edge[1].starts_with('c')) {
                edge[0] = format!("u{}", n - 2);
            }
        });
    }

    slips! { assert_harmless;
        the_twin_of_each_v_is_missing: rewired(|edges, _| {
            let is_twin = |end: &String| end.starts_with('v') && end.ends_with('\'');
            edges.retain(|edge| !edge.iter().any(is_twin));
        });
        every_literal_is_negated: slip(|formula| {
            let negate = |clauses: &mut Vec<Vec<Lit>>| {
                clauses.iter_mut().flatten().for_each(|lit| *lit = !*lit);
            };
            right("chat-noir", &with_clauses(formula, negate))
        });
    }
}

mod maker_breaker {
    use super::*;

    fn slip(build: impl Fn(&Formula) -> MakerBreaker + Send + Sync + 'static) -> Reduction {
        instead_of("maker-breaker", build).requires(alternating()).finish()
    }

    /// `edit` is given the nine edges of each round, X then U then Y, then those of the clauses.
    /// It is also given the number of rounds.
    fn rewired(edit: fn(&mut Edges, usize)) -> Reduction {
        slip(move |formula| {
            let game: MakerBreaker = right("maker-breaker", formula);
            let rounds = formula.prefix().len() / 2;
            MakerBreaker::new(edited(game.hypergraph(), |edges| edit(edges, rounds)), Role::Maker)
        })
    }

    /// Leaves xi and ~xi out of the edges that have these places in their rounds.
    fn without_x(edges: &mut Edges, rounds: usize, places: std::ops::Range<usize>) {
        for round in edges.chunks_mut(9).take(rounds) {
            round[places.clone()].iter_mut().for_each(|edge| edge.retain(|v| !v.contains('x')));
        }
    }

    slips! { assert_caught;
        the_last_clause_is_dropped: slip(|f| right("maker-breaker", &without_last_clause(f)));
        long_clauses_are_cut_to_three_literals: slip(|formula| {
            let cut = |clauses: &mut Vec<Vec<Lit>>| clauses.iter_mut().for_each(|c| c.truncate(3));
            right("maker-breaker", &with_clauses(formula, cut))
        });
        the_last_round_has_no_x_edge: rewired(|edges, n| _ = edges.remove(9 * (n - 1)));
        the_u_edges_lack_x: rewired(|edges, n| without_x(edges, n, 1..3));
        the_edges_through_y_prime_are_missing: rewired(|edges, _| {
            edges.retain(|edge| !edge.iter().any(|v| v.starts_with('y') && v.ends_with('\'')));
        });
        the_clauses_lack_the_last_round_of_the_spine: rewired(|edges, n| {
            let last = [format!("u{n}"), format!("e{n}")];
            edges[9 * n..].iter_mut().for_each(|edge| edge.retain(|v| !last.contains(v)));
        });
    }

    slips! { assert_harmless;
        the_y_edges_lack_x: rewired(|edges, n| without_x(edges, n, 3..9));
        the_last_round_has_no_primed_y: rewired(|edges, n| _ = edges.drain(9 * n - 4..9 * n));
    }
}

mod other_hypergraphs {
    use super::*;

    fn maker_maker(edit: fn(&mut Edges)) -> Reduction {
        let build = move |source: &MakerBreaker| {
            let game: MakerMaker = right("maker-maker", source);
            MakerMaker::new(edited(game.hypergraph(), edit)).unwrap()
        };
        instead_of("maker-maker", build).finish()
    }

    fn started_by(first: Role, graph: &Hypergraph) -> MakerBreaker {
        MakerBreaker::new(graph.clone(), first)
    }

    fn without_breakers_moves(position: &MakerBreakerPosition) -> MakerBreakerPosition {
        let (graph, maker) = (position.hypergraph().clone(), position.held_by(Role::Maker));
        MakerBreakerPosition::new(graph, maker, [""; 0], position.to_move()).unwrap()
    }

    slips! { assert_caught;
        maker_maker_lacks_the_new_edge: maker_maker(|edges| _ = edges.pop());
        maker_maker_leaves_d1_out_of_the_old_edges: maker_maker(|edges| {
            let old = edges.iter_mut().rev().skip(1);
            old.filter(|edge| edge.len() > 1).for_each(|edge| _ = edge.remove(0));
        });
        maker_maker_ignores_who_starts: instead_of("maker-maker", |game: &MakerBreaker| {
            right::<_, MakerMaker>("maker-maker", &started_by(Role::Maker, game.hypergraph()))
        }).finish();
        swap_first_keeps_the_first_player: instead_of("swap-first", |game: &MakerBreaker| {
            started_by(game.first(), right::<_, MakerBreaker>("swap-first", game).hypergraph())
        }).finish();
        swap_first_loses_its_last_edge: instead_of("swap-first", |source: &MakerBreaker| {
            let game: MakerBreaker = right("swap-first", source);
            MakerBreaker::new(edited(game.hypergraph(), |edges| _ = edges.pop()), game.first())
        }).finish();
        fresh_position_forgets_breakers_moves: instead_of("fresh-position", |position| {
            right::<_, MakerBreaker>("fresh-position", &without_breakers_moves(position))
        }).finish();
        fresh_position_drops_completed_edges: instead_of("fresh-position", |position| {
            let game: MakerBreaker = right::<MakerBreakerPosition, _>("fresh-position", position);
            let graph = edited(game.hypergraph(), |edges| edges.retain(|edge| !edge.is_empty()));
            MakerBreaker::new(graph, game.first())
        }).finish();
        pos_cnf_lets_maker_start:
            instead_of("pos-cnf", |cnf: &PositiveCnf| started_by(Role::Maker, &cnf.0)).finish();
        pos_dnf_lets_breaker_start:
            instead_of("pos-dnf", |dnf: &PositiveDnf| started_by(Role::Breaker, &dnf.0)).finish();
    }
}

mod geography {
    use super::*;

    fn rewired<S: Kind + Clone + 'static>(name: &'static str, edit: fn(&mut Edges)) -> Reduction {
        instead_of(name, move |source: &S| with_arcs(&right(name, source), edit)).finish()
    }

    slips! { assert_caught;
        the_last_clause_is_dropped: instead_of("geography", |formula| {
            right::<_, Geography>("geography", &without_last_clause(formula))
        }).finish();
        the_last_literal_has_the_wrong_sign: instead_of("geography", |formula| {
            let negate = |clauses: &mut Vec<Vec<Lit>>| {
                clauses.iter_mut().flatten().last().into_iter().for_each(|lit| *lit = !*lit);
            };
            right::<_, Geography>("geography", &with_clauses(formula, negate))
        }).finish();
        a_crossing_cannot_punish_one_turn: rewired::<Formula>("planar-geography", |arcs| {
            arcs.retain(|arc| !(arc[0].ends_with("v2") && arc[1].ends_with('s')));
        });
        a_crossing_leads_one_way_only: rewired::<Formula>("planar-geography", |arcs| {
            arcs.retain(|arc| !arc[1].ends_with("h2"));
        });
        the_locks_are_missing: rewired::<Geography>("bipartite-geography", |arcs| {
            arcs.retain(|arc| !arc[1].contains("challenge"));
        });
        the_locks_work_one_way_only: rewired::<Geography>("bipartite-geography", |arcs| {
            arcs.retain(|arc| !arc[1].ends_with("challengeB"));
        });
        the_edge_rule_is_played: instead_of("bipartite-geography", |source: &Geography| {
            let game: Geography = right("bipartite-geography", source);
            Geography::new(game.vertices(), game.arcs(), game.start(), GeographyRule::Edge).unwrap()
        }).finish();
    }
}

mod yavalath {
    use super::*;

    slips! { assert_caught;
        the_last_arc_gets_no_wire: instead_of("yavalath", |game| {
            right::<_, Yavalath>("yavalath", &with_arcs(game, |arcs| _ = arcs.pop()))
        }).finish();
        a_second_arc_into_a_vertex_gets_no_merge: instead_of("modified-yavalath", |game| {
            let first_arcs_in = |arcs: &mut Edges| {
                let mut entered = std::collections::BTreeSet::new();
                arcs.retain(|arc| entered.insert(arc[1].clone()));
            };
            right::<_, Yavalath>("modified-yavalath", &with_arcs(game, first_arcs_in))
        }).finish();
        black_moves_first: instead_of("modified-yavalath", |game: &Geography| {
            let board: Yavalath = right("modified-yavalath", game);
            let [white, black] = [Colour::White, Colour::Black].map(|c| board.stones(c).to_vec());
            let (shape, lines) = (board.shape().clone(), board.lines().clone());
            Yavalath::new(shape, lines, white, black, Colour::Black).unwrap()
        }).finish();
    }
}
