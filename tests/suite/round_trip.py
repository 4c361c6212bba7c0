"""Sends what networkx or XGI writes through gadgetry, and has the library read it back.

Usage: round_trip.py networkx|xgi GADGETRY
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any


def convert(data: dict[str, Any], to: str, *flags: str) -> dict[str, Any]:
    """The data after a stay in gadgetry's own JSON."""
    text = json.dumps(data)
    for arguments in (flags, ("--to", to)):
        command = [sys.argv[2], "convert", "-", *arguments]
        text = subprocess.check_output(command, input=text, encoding="utf-8")
    return json.loads(text)


def through_networkx() -> Iterator[None]:
    import networkx as nx

    def edges(graph: nx.Graph) -> Counter[object]:
        ends = tuple if graph.is_directed() else frozenset
        return Counter(ends(map(str, edge)) for edge in graph.edges())

    names = nx.Graph([("é ü", 'a"b'), ("", "x,y")], cat="", targets=["x,y"])
    marked = nx.path_graph(4)
    marked.nodes[1]["cat"] = marked.nodes[3]["target"] = True
    grid = nx.grid_2d_graph(3, 3)
    parallel = nx.MultiGraph([(0, 1), (1, 0)], cat=0, targets=[1])
    digraph = nx.DiGraph([(0, 1), (1, 0), (1, 1)], start=1)
    arcs = nx.MultiDiGraph([(0, 1), (0, 1), (1, 0)], start=0, rule="edge")
    cases = [
        (names, [], {"cat": "", "targets": ["x,y"]}),
        (marked, [], {"cat": "1", "targets": ["3"]}),
        (grid, ["--cat=(1,1)", "--targets=(0,0)"], {"targets": ["(0, 0)"]}),
        (parallel, [], {"problem": "chat-noir"}),
        (digraph, [], {"start": "1", "rule": "vertex"}),
        (arcs, [], {"problem": "geography", "rule": "edge"}),
    ]
    for graph, flags, attributes in cases:
        graph.add_node("isolated")
        for key in ("edges", "links"):
            data = convert(nx.node_link_data(graph, edges=key), "node-link", *flags)
            back = nx.node_link_graph(data, edges="edges")
            assert type(back) is type(graph), data
            assert list(back) == [str(node) for node in graph], data
            assert edges(back) == edges(graph), data
            assert attributes.items() <= back.graph.items(), data
            yield


def through_xgi() -> Iterator[None]:
    import xgi

    def edges(graph: xgi.Hypergraph) -> Counter[object]:
        return Counter(frozenset(map(str, edge)) for edge in graph.edges.members())

    for problem in ("maker-breaker", "maker-maker", "pos-cnf", "pos-dnf"):
        graph = xgi.Hypergraph([[1, 2, 3], [3, 4], [4, 3]])
        graph.add_edge(["é", "a b"])
        graph.add_node("isolated")
        if problem != "maker-maker":
            graph.add_edge([])
        graph["problem"] = problem
        data = convert(xgi.to_hif_dict(graph), "hif")
        back = xgi.from_hif_dict(data)
        assert set(back.nodes) == {str(node) for node in graph.nodes}, data
        assert edges(back) == edges(graph), data
        assert back["problem"] == problem, data
        yield


if __name__ == "__main__":
    trips = {"networkx": through_networkx, "xgi": through_xgi}[sys.argv[1]]()
    print(sum(1 for _ in trips), "round trips")
