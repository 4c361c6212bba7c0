"""The Python side of gadgetry's protocol: loads the user's file, and answers for it.

gadgetry runs this text with `python3 -c`, so it installs nothing and needs only Python 3.9 or later.
"""

from __future__ import annotations

import sys

# With -c the working folder comes first on the path, and its files must not run unasked.
if sys.path[0] == "":
    del sys.path[0]

import json
import numbers
import os
import time
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

PROTOCOL = 1
POSITIONS_BETWEEN_REPORTS = 1000
SECONDS_BETWEEN_REPORTS = 0.2

# The fields of the built-in problems that hold names of vertices, and how many lists deep.
NAME_DEPTHS = {
    **dict.fromkeys(["cat", "start"], 0),
    **dict.fromkeys(["vertices", "targets", "variables", "maker", "breaker"], 1),
    **dict.fromkeys(["edges", "arcs", "clauses", "terms"], 2),
}

Json = dict[str, Any]


class PluginError(Exception):
    """The user's file breaks the contract, though its own code raised nothing."""


def plain(value: Any) -> Any:
    """What JSON lacks: sets, generators, and the numbers of Sage and NumPy."""
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=repr)
    if isinstance(value, Iterable):
        return list(value)
    raise PluginError(f"{value!r} cannot be written as JSON")


def named(value: Any, depth: int) -> Any:
    if depth > 0:
        return [named(item, depth - 1) for item in (value if type(value) is list else plain(value))]
    return value if isinstance(value, (str, int)) else str(value)


def with_plain_names(instance: Json) -> Json:
    """Any vertex that is not a string or an integer is called what `str` makes of it."""
    field = "variables" if "variables" in instance else "vertices"
    if not isinstance(instance.get(field), Iterable) or isinstance(instance[field], (str, bytes)):
        return instance
    vertices = instance[field] if type(instance[field]) is list else plain(instance[field])
    instance = {**instance, field: vertices}
    if set(map(type, vertices)) <= {str, int}:
        return instance
    return {k: named(v, NAME_DEPTHS[k]) if k in NAME_DEPTHS else v for k, v in instance.items()}


def from_networkx(graph: Any, own_game: str | None) -> Json:
    """The user's own game gets the fields of ours. Any other is written as node-link JSON."""
    attributes = with_plain_names({**graph.graph, "vertices": graph.nodes})
    vertices = attributes.pop("vertices")
    edges = named(graph.edges(), 2)
    if own_game is not None and attributes.setdefault("problem", own_game) == own_game:
        return {
            **attributes,
            "vertices": vertices,
            "arcs" if graph.is_directed() else "edges": edges,
        }
    marks = ("cat", "target", "start")
    nodes = (
        {"id": name, **{mark: bool(data[mark]) for mark in marks if mark in data}}
        for name, (_, data) in zip(vertices, graph.nodes(data=True))
    )
    return {
        "directed": graph.is_directed(),
        "multigraph": graph.is_multigraph(),
        "graph": {
            k: v
            for k, v in attributes.items()
            if k in NAME_DEPTHS or k in ("problem", "rule", "first")
        },
        "nodes": list(nodes),
        "edges": [{"source": source, "target": target} for source, target in edges],
    }


class Search:
    """Memoised search over one instance of the user's game. Positions are numbered for gadgetry."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.outcome: Callable[[Any], Any] = getattr(game, "outcome", lambda _: None)
        self.numbers: dict[Any, int] = {}
        self.positions: list[Any] = []
        # For a mover who needs a draw and for one who needs a win: the place in `moves` of a move
        # that gets it, or ENDED_WELL, FAILS or OPEN.
        self.known: tuple[dict[Any, int], dict[Any, int]] = ({}, {})
        self.unreported = 0

    ENDED_WELL, FAILS, OPEN = 1 << 60, -1, -2

    def number(self, position: Any) -> int:
        try:
            number = self.numbers.setdefault(position, len(self.positions))
        except TypeError as error:
            raise PluginError(
                f"a position must be hashable, as a tuple or frozenset is: {error}"
            ) from None
        if number == len(self.positions):
            self.positions.append(position)
        return number

    def ending(self, position: Any) -> str | None:
        outcome = self.outcome(position)
        if outcome not in (None, "win", "draw", "loss"):
            raise PluginError(
                f'outcome returned {outcome!r}, and not None, "win", "draw" or "loss"'
            )
        return None if outcome is None else str(outcome)

    def moves(self, position: Any) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        for move in self.game.moves(position) if self.ending(position) is None else ():
            if moves.setdefault(str(move), move) != move:
                raise PluginError(f"two moves of one position are called {move}")
        return moves

    def search(self, root: Any, needs_win: bool, report: Callable[[], None]) -> bool:
        """Whether the mover gets what they need. A player who needs a win meets one who needs a draw."""
        known, play, due = self.known, self.game.play, time.monotonic() + SECONDS_BETWEEN_REPORTS
        stack: list[tuple[Any, Iterator[tuple[int, Any]], list[int]]] = []
        position = root
        while True:
            result = known[needs_win].get(position)
            if result == self.OPEN:
                raise PluginError(f"play can come back to {position!r}, so the game need not end")
            if result is None:
                self.unreported += 1
                if self.unreported >= POSITIONS_BETWEEN_REPORTS or time.monotonic() > due:
                    report()
                    due = time.monotonic() + SECONDS_BETWEEN_REPORTS
                ending = self.ending(position)
                if ending is None:
                    known[needs_win][position] = self.OPEN
                    stack.append((position, enumerate(self.game.moves(position)), [0]))
                    # As if a move had been tried and the opponent had had their way.
                    result, needs_win = self.ENDED_WELL, not needs_win
                else:
                    is_enough = ending == "win" or (ending == "draw" and not needs_win)
                    result = known[needs_win][position] = (
                        self.ENDED_WELL if is_enough else self.FAILS
                    )
            while stack:
                parent, untried, place = stack[-1]
                following = next(untried, None) if result != self.FAILS else None
                if following is not None:
                    place[0], position = following[0], play(parent, following[1])
                    break
                needs_win = not needs_win
                result = known[needs_win][parent] = place[0] if result == self.FAILS else self.FAILS
                stack.pop()
            else:
                return result != self.FAILS

    def steps(self, root: Any, needs_win: bool, report: Callable[[], None]) -> list[Any]:
        """The strategy behind a search, each step after those that it refers to."""
        steps: list[Any] = []
        ids: dict[tuple[Any, bool], int] = {}
        pending: list[tuple[tuple[Any, bool], list[tuple[str, tuple[Any, bool]]] | None]] = [
            ((root, needs_win), None)
        ]
        while pending:
            key, children = pending.pop()
            position, needs_win = key
            result = self.known[needs_win][position]
            if children is not None:
                replies = [[name, ids[child]] for name, child in children]
                ids[key] = len(steps)
                steps.append(
                    "end"
                    if not replies
                    else {"answer": replies}
                    if result == self.FAILS
                    else {"play": replies[0]}
                )
                if len(steps) % POSITIONS_BETWEEN_REPORTS == 0:
                    report()
            elif key not in ids:
                moves = list(self.game.moves(position)) if self.ending(position) is None else []
                chosen = moves if result == self.FAILS else moves[result : result + 1]
                children = [
                    (str(move), (self.game.play(position, move), not needs_win)) for move in chosen
                ]
                pending.append((key, children))
                pending.extend((child, None) for _, child in children)
        return steps


class Worker:
    """One method for each request of the protocol."""

    def __init__(self, path: str, send: Callable[[Json], None]) -> None:
        self.path, self.send = path, send
        self.module: Any = None
        self.search: Search

    def load(self) -> None:
        sys.path.insert(0, os.path.dirname(os.path.abspath(self.path)))
        sys.argv = [self.path]
        module = sys.modules["gadgetry_plugin"] = types.ModuleType("gadgetry_plugin")
        module.__file__ = self.path
        with open(self.path, "rb") as file:
            exec(compile(file.read(), self.path, "exec", dont_inherit=True), module.__dict__)  # noqa: S102
        self.module = module

    def own_game(self) -> str | None:
        problem = getattr(getattr(self.module, "Game", None), "PROBLEM", None)
        return None if problem is None else str(problem)

    def setting(self, name: str, kind: type | tuple[type, ...], example: str) -> Any:
        value = getattr(self.module, name, None)
        if value is not None and not isinstance(value, kind):
            raise PluginError(f"{name} is {value!r}, and should be like {example}")
        return value

    def on_describe(self, _: Json) -> Json:
        for has, needs in [("reduce", "SOURCE"), ("SOURCE", "reduce"), ("SOLVES", "solve")]:
            if hasattr(self.module, has) and not hasattr(self.module, needs):
                raise PluginError(f"there is {has}, but no {needs}")
        lists = (list, tuple, set)
        reply = {
            "protocol": PROTOCOL,
            "source": self.setting("SOURCE", str, '"qbf"'),
            "answer": self.setting("ANSWER", str, '"same"'),
            "requires": self.setting("REQUIRES", lists, '["alternating"]'),
            "properties": self.setting("PROPERTIES", dict, '{"planar": True, "max_degree": 3}'),
            "sizes": self.setting("SIZES", lists, "(2, 8)"),
            "solves": self.setting("SOLVES", lists, '["qbf"]'),
            "intended_play": hasattr(self.module, "intended_play"),
            "game": self.own_game(),
            "searches": True,
        }
        return {key: value for key, value in reply.items() if value is not None}

    def on_reduce(self, request: Json) -> Json:
        # The size comes first, as `reduce` may change its argument.
        size = self.module.size(request["source"]) if hasattr(self.module, "size") else {}
        instance = self.module.reduce(request["source"])
        if isinstance(instance, dict):
            instance = with_plain_names(instance)
        elif hasattr(instance, "is_multigraph"):
            instance = from_networkx(instance, self.own_game())
        else:
            raise PluginError(
                f"reduce returned {instance!r:.200}, and not a dict or a networkx graph"
            )
        return {"instance": instance, "size": size}

    def on_intended_play(self, request: Json) -> Json:
        play = self.module.intended_play(request["source"], request["values"])
        return {
            "play": [
                {**step, "move": str(step["move"]), "or": [str(m) for m in step.get("or", [])]}
                for step in play
            ]
        }

    def on_solve(self, request: Json) -> Json:
        return {"answer": self.module.solve(request["instance"])}

    def on_start(self, request: Json) -> Json:
        self.search = Search(self.module.Game(request["instance"]))
        return {"position": self.search.number(self.search.game.start())}

    def on_look(self, request: Json) -> Json:
        position = self.search.positions[request["position"]]
        return {"outcome": self.search.ending(position), "moves": list(self.search.moves(position))}

    def on_play(self, request: Json) -> Json:
        position = self.search.positions[request["position"]]
        move = self.search.moves(position)[request["move"]]
        return {"position": self.search.number(self.search.game.play(position, move))}

    def on_search(self, request: Json) -> Json:
        search = self.search

        def progress() -> Json:
            count, search.unreported = search.unreported, 0
            return {"id": request["id"], "progress": count}

        def report() -> None:
            self.send({**progress(), "working": True})

        root, needs_win = search.positions[request["position"]], request["wanted"] == "win"
        succeeds = search.search(root, needs_win, report)
        steps = search.steps(root, needs_win, report) if request["steps"] else []
        return {**progress(), "succeeds": succeeds, "steps": steps}

    def answer(self, request: Json) -> None:
        try:
            if self.module is None:
                self.load()
            reply = getattr(self, "on_" + request["ask"].replace("-", "_"))(request)
            self.send({"id": request["id"], **reply})
        except PluginError as error:
            self.send({"id": request["id"], "error": str(error)})
        except BaseException as error:  # noqa: BLE001
            # This text has no file, and its frames would tell the user nothing.
            frames = error.__traceback__
            while frames is not None and frames.tb_frame.f_globals is globals():
                frames = frames.tb_next
            lines = traceback.format_exception(type(error), error, frames, limit=-30)
            self.send(
                {
                    "id": request["id"],
                    "error": "".join(lines)[-10000:].encode(errors="replace").decode(),
                }
            )


def main() -> None:
    # The protocol keeps the real streams. Whatever the user's code prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.dont_write_bytecode = True
    encode = json.JSONEncoder(
        default=plain, separators=(",", ":"), allow_nan=False, check_circular=False
    ).encode

    def send(reply: Json) -> None:
        replies.write(encode(reply).encode() + b"\n")
        replies.flush()

    worker = Worker(sys.argv[1], send)
    for line in requests:
        worker.answer(json.loads(line))


if __name__ == "__main__":
    main()
