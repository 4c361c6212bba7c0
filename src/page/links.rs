//! Which parts of a picture stand for each variable and clause, or each vertex and edge, of a source.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::draw::scene::Part;
use crate::draw::{Anatomy, Gadget};
use crate::games::Geography;
use crate::instance::Instance;
use crate::qbf::Formula;
use crate::reductions::{Chain, tile_owners};

/// A construction that is not recognised is run at most this often.
const MOST_BUILDS: usize = 100;

/// From a part of the source to parts of the picture.
pub(super) type Links = BTreeMap<Part, Vec<Part>>;

/// `input` is what the last stage made `output` from. A formula must be in the form that the chain needs.
pub(super) fn find(source: &Instance, chain: &Chain, input: &Instance, output: &Instance) -> Links {
    let (Instance::Geography(graph), Instance::Yavalath(_)) = (input, output) else {
        return between(source, chain, output);
    };
    let mut links = between(source, chain, input);
    links.values_mut().for_each(|parts| *parts = tiles(graph, parts));
    links
}

fn between(source: &Instance, chain: &Chain, output: &Instance) -> Links {
    match (source, Anatomy::of(output)) {
        (Instance::Qbf(_), Some(anatomy)) => recognised(&anatomy),
        (Instance::Qbf(formula), None) => grown(formula, chain, output),
        _ => namesakes(source, output),
    }
}

fn tiles(graph: &Geography, parts: &[Part]) -> Vec<Part> {
    let owners = tile_owners(graph).into_iter().enumerate();
    owners
        .filter(|&(_, vertex)| parts.contains(&Part::Vertex(vertex)))
        .map(|(column, _)| Part::Tile(column))
        .collect()
}

fn recognised(anatomy: &Anatomy) -> Links {
    let vertices = anatomy.vertices.iter().zip((0..).map(Part::Vertex));
    let mut links = Links::new();
    for (gadget, part) in vertices.chain(anatomy.edges.iter().zip((0..).map(Part::Edge))) {
        match *gadget {
            Some(Gadget::Variable(index)) => {
                links.entry(Part::Vertex(index - 1)).or_default().push(part)
            }
            Some(Gadget::Clause(index)) => {
                links.entry(Part::Edge(index - 1)).or_default().push(part)
            }
            None => {}
        }
    }
    links
}

/// The parts of a game, each under a description that does not depend on its place in a list.
fn described(game: &Instance) -> Vec<(Part, Vec<String>)> {
    let names = game.vertex_labels();
    let vertices =
        names.iter().enumerate().map(|(index, name)| (Part::Vertex(index), vec![name.clone()]));
    let edges = game.edges().unwrap_or_default().into_iter().enumerate().map(|(index, edge)| {
        // The empty name tells an edge with one vertex from that vertex.
        (
            Part::Edge(index),
            crate::lists::sorted(
                edge.iter().map(|&vertex| names[vertex].clone()).chain([String::new()]),
            ),
        )
    });
    vertices.chain(edges).collect()
}

/// Builds the game for ever longer beginnings of the formula. A gadget is what its variable or
/// clause adds, and variables that can only be added together share one.
fn grown(formula: &Formula, chain: &Chain, output: &Instance) -> Links {
    let dense = formula.renumbered();
    let (prefix, clauses) = (dense.prefix(), dense.clauses());
    let (mut links, mut left) = (Links::new(), described(output));
    if prefix.len() + clauses.len() > MOST_BUILDS || left.is_empty() {
        return links;
    }
    let parts = (0..prefix.len()).map(Part::Vertex).chain((0..clauses.len()).map(Part::Edge));
    let mut waiting = Vec::new();
    for (part, length) in parts.zip(1_usize..) {
        let (n, m) = (length.min(prefix.len()), length.saturating_sub(prefix.len()));
        let beginning = Formula::from_parts(prefix[..n].to_vec(), clauses[..m].to_vec());
        waiting.push(part);
        let is_in_form = chain.form().is_none_or(|form| form.check(&beginning).is_ok());
        let Some(game) = is_in_form.then(|| chain.output(&beginning.into()).ok()).flatten() else {
            continue;
        };
        let present: FxHashSet<Vec<String>> =
            described(&game).into_iter().map(|(_, description)| description).collect();
        let added: Vec<Part> = left
            .extract_if(.., |(_, description)| present.contains(description))
            .map(|(part, _)| part)
            .collect();
        links.extend(waiting.drain(..).map(|part| (part, added.clone())));
    }
    links
}

/// A vertex stands for those whose names start with its own, up to primes or a full stop, and an
/// edge for what its vertices do.
fn namesakes(source: &Instance, output: &Instance) -> Links {
    let originals = source.vertex_labels();
    let places: FxHashMap<&str, usize> = originals.iter().map(String::as_str).zip(0..).collect();
    let mut links = Links::new();
    for (index, name) in output.vertex_labels().iter().enumerate() {
        let mut stems =
            [name.len()].into_iter().chain(name.rmatch_indices(['.', '\'']).map(|(end, _)| end));
        if let Some(&original) = stems.find_map(|end| places.get(&name[..end])) {
            links.entry(Part::Vertex(original)).or_default().push(Part::Vertex(index));
        }
    }
    for (index, edge) in source.edges().unwrap_or_default().iter().enumerate() {
        let parts = edge
            .iter()
            .filter_map(|&vertex| links.get(&Part::Vertex(vertex)))
            .flatten()
            .copied()
            .collect();
        links.insert(Part::Edge(index), parts);
    }
    links
}

/// For a source that is drawn as it is.
pub(super) fn to_itself(source: &Instance) -> Links {
    let edges = if let Instance::Qbf(formula) = source {
        formula.clauses().len()
    } else {
        source.edges().map_or(0, |edges| edges.len())
    };
    let parts = (0..source.size()).map(Part::Vertex).chain((0..edges).map(Part::Edge));
    parts.map(|part| (part, vec![part])).collect()
}
