/**
 * Shows a play in the picture. There is a class for each kind of game, and none of them chooses a
 * move. A play is a list of `{ player, name }`.
 */
class Plain {
  constructor(board, view) {
    Object.assign(this, { board, view });
    this.index = new Map(board.names?.map((name, index) => [name, index]));
    this.groups = new Map();
    for (const group of view?.svg.querySelectorAll("[data-part]") ?? []) {
      const { part } = group.dataset;
      this.groups.set(part, [...(this.groups.get(part) ?? []), group]);
    }
    this.marked = [];
  }

  mark(part, style) {
    for (const group of this.groups.get(part) ?? []) {
      group.classList.add(style);
      this.marked.push([group, style]);
    }
  }

  markVertex(name, style) {
    this.mark(`v${this.index.get(name)}`, style);
  }

  /** Draws the position after `play`, in which the reader may make the moves that are `offered`. */
  show(play, offered) {
    for (const [group, style] of this.marked.splice(0)) group.classList.remove(style);
    this.showPosition(play);
    for (const name of offered) this.markVertex(name, "offered");
    this.markVertex(play.at(-1)?.name, "last");
  }

  showPosition(play) {
    for (const { player, name } of play) {
      this.markVertex(name, player === this.board.players[0] ? "first" : "second");
    }
  }

  /** The move that a click means. */
  clicked(group) {
    const part = group?.dataset.part;
    return part?.startsWith("v") ? this.board.names[part.slice(1)] : undefined;
  }

  /** The name of the move that the reader has typed. */
  spelling(text) {
    return this.index.has(text) ? text : text.trim();
  }

  /** Whether a move is there to be made, in a game in which any that is may be. */
  isFree(name, play) {
    return this.index.has(name) && play.every((move) => move.name !== name);
  }

  freeMoves(play) {
    return this.board.names.filter((name) => this.isFree(name, play));
  }

  /** Whether the last move loses at once, where the strategy need not say so. */
  isSuicide() {
    return false;
  }

  /** Why the game has ended. */
  reason() {
    return "";
  }
}

/** Geography, and the cat's part of Chat Noir. */
class Trail extends Plain {
  showWalk(names, isDirected) {
    const path = [this.board.start, ...names].map((name) => this.index.get(name));
    const steps = new Set(path.slice(1).map((head, index) => `${path[index]} ${head}`));
    this.board.edges.forEach(([a, b], edge) => {
      const isWalked = steps.has(`${a} ${b}`) || (!isDirected && steps.has(`${b} ${a}`));
      if (isWalked) this.mark(`e${edge}`, "walked");
    });
    this.markVertex(this.board.start, "start");
    this.mark(`v${path.at(-1)}`, "token");
  }

  showPosition(play) {
    const names = play.map((move) => move.name);
    for (const name of [this.board.start, ...names]) this.markVertex(name, "visited");
    this.showWalk(names, true);
  }

  reason(play) {
    return `There is no move from ${play.at(-1)?.name ?? this.board.start}.`;
  }
}

class Chase extends Trail {
  movesOf(player, play) {
    return play.filter((move) => move.player === player).map((move) => move.name);
  }

  cat(play) {
    return this.movesOf("cat", play).at(-1) ?? this.board.start;
  }

  showPosition(play) {
    const removed = this.movesOf("blocker", play);
    for (const name of removed) this.markVertex(name, "removed");
    this.board.edges.forEach((ends, edge) => {
      if (ends.some((end) => removed.includes(this.board.names[end]))) this.mark(`e${edge}`, "dead");
    });
    this.showWalk(this.movesOf("cat", play), false);
  }

  isFree(name, play) {
    const removals = play.filter((move) => move.player === "blocker");
    return name !== this.cat(play) && super.isFree(name, removals);
  }

  reason(play, winner) {
    const fate = winner === "cat" ? "has reached the target" : "is trapped on";
    return `The cat ${fate} ${this.cat(play)}.`;
  }
}

/** The games in which vertices are claimed. A set is `[the players who want it, its vertices]`. */
class Claims extends Plain {
  withHeld(play) {
    const { players, held } = this.board;
    return [...players.flatMap((player, i) => held[i].map((name) => ({ player, name }))), ...play];
  }

  /** For each set: its vertices, who holds all of it, and whether nobody ever can. */
  sets(play) {
    const owners = new Map(this.withHeld(play).map(({ player, name }) => [name, player]));
    return this.board.sets.map(([makers, vertices]) => {
      const names = vertices.map((vertex) => this.board.names[vertex]);
      const isOpen = (maker) => names.every((name) => (owners.get(name) ?? maker) === maker);
      const holder = makers.find((maker) => names.every((name) => owners.get(name) === maker));
      return { names, holder, isDead: !makers.some(isOpen) };
    });
  }

  showPosition(play) {
    super.showPosition(play);
    this.sets(play).forEach(({ holder, isDead }, edge) => {
      if (holder || isDead) this.mark(`e${edge}`, holder ? "decisive" : "dead");
    });
  }

  isFree(name, play) {
    return super.isFree(name, this.withHeld(play));
  }

  reason(play, winner) {
    const won = this.sets(play).find((set) => set.holder === winner);
    return won ? `The winner holds {${won.names.join(", ")}}.` : "You can complete no set any more.";
  }
}

/** A formula, whose moves are such as `x3=1`. */
class Values extends Plain {
  showPosition(play) {
    const made = play.map((move) => move.name);
    for (const [variable, value] of made.map((name) => name.split("="))) {
      this.markVertex(variable, value === "1" ? "first" : "second");
    }
    this.board.clauses.forEach((clause, edge) => {
      if (clause.some((literal) => made.includes(literal))) this.mark(`e${edge}`, "dead");
    });
    this.mark(`e${this.falseClause(play)}`, "decisive");
  }

  falseClause(play) {
    const values = new Map(play.map((move) => move.name.split("=")));
    const isFalse = ([variable, value]) => values.has(variable) && values.get(variable) !== value;
    return this.board.clauses.findIndex((clause) => clause.every((l) => isFalse(l.split("="))));
  }

  clicked() {}

  reason(play, winner) {
    return winner === "exists" ? "Every clause is true." : `Clause ${this.falseClause(play) + 1} is false.`;
  }
}

/** Yavalath. A cell is called `(q,r)`. */
class Stones extends Plain {
  constructor(board, view) {
    super(board, view);
    const cells = (flat) => flat.flatMap((q, i) => (i % 2 ? [] : `(${q},${flat[i + 1]})`));
    this.listed = new Set(cells(board.cells));
    this.fixed = new Map(["white", "black"].flatMap((c) => cells(board[c]).map((cell) => [cell, c])));
    this.layer = view.svg.appendChild(document.createElementNS(view.svg.namespaceURI, "g"));
  }

  coordinates(name) {
    return /^\((-?\d+),(-?\d+)\)$/.exec(name)?.slice(1).map(Number);
  }

  spelling(text) {
    const numbers = /^\s*\(?\s*(-?\d+)[\s,]+(-?\d+)\s*\)?\s*$/.exec(text);
    return numbers ? `(${Number(numbers[1])},${Number(numbers[2])})` : text.trim();
  }

  /** The stones that `play` has put down. A swap takes over the only one. */
  placed(play) {
    const first = play[0]?.name === "swap" ? this.fixed.keys().next().value : play[0]?.name;
    return new Map(play.map(({ player, name }) => [name === "swap" ? first : name, player]));
  }

  centre(name) {
    const { origin, block, cell } = this.board.view;
    const [q, r] = this.coordinates(name).map((at, axis) => Math.floor((at - origin[axis]) / block));
    return { x: cell[0] * (q + r / 2), y: cell[1] * r };
  }

  clicked(_, { x, y }) {
    const { origin, block, cell } = this.board.view;
    const r = Math.round(y / cell[1]);
    const q = Math.round(x / cell[0] - r / 2);
    return block === 1 ? `(${origin[0] + q},${origin[1] + r})` : undefined;
  }

  disc(name, r, attributes) {
    const { x, y } = this.centre(name);
    const disc = this.layer.appendChild(document.createElementNS(this.layer.namespaceURI, "circle"));
    for (const pair of Object.entries({ cx: x, cy: y, r, ...attributes })) disc.setAttribute(...pair);
  }

  show(play, offered) {
    this.layer.replaceChildren();
    const placed = [...this.placed(play)];
    const cells = offered.filter((name) => this.coordinates(name));
    for (const [name, colour] of placed) this.disc(name, 10, { fill: colour, stroke: "#1a1a1a" });
    for (const name of cells) this.disc(name, 7, { fill: "none", stroke: "#0072b2", "stroke-width": 2.5 });
    for (const name of this.row(play) ?? placed.slice(-1).map(([name]) => name)) {
      this.disc(name, 12, { fill: "none", stroke: "#d55e00", "stroke-width": 3 });
    }
    if (this.isLive) this.showAction(placed.at(-1)?.[0], cells[0]);
    this.isLive = true;
  }

  showAction(...names) {
    for (const name of names.filter(Boolean)) this.view.follow(this.centre(name));
  }

  isFree(name, play) {
    const [q, r] = this.coordinates(name) ?? [];
    const isOnBoard = this.listed.has(name) || Math.max(...[q, r, q + r].map(Math.abs)) < this.board.side;
    return isOnBoard && !this.fixed.has(name) && !this.placed(play).has(name);
  }

  /** There may be millions, so none is listed. */
  freeMoves() {
    return [];
  }

  /** The row through the last stone that ends the game, if there is one. */
  row(play) {
    const { player, name } = play.at(-1) ?? {};
    const [placed, start] = [this.placed(play), this.coordinates(name)];
    const reach = (dq, dr, steps = 1) => {
      const cell = `(${start[0] + steps * dq},${start[1] + steps * dr})`;
      const isOwn = (placed.get(cell) ?? this.fixed.get(cell)) === player;
      return isOwn ? [cell, ...reach(dq, dr, steps + 1)] : [];
    };
    const axes = start ? [[1, 0], [0, 1], [1, -1]] : [];
    const rows = axes.map(([dq, dr]) => [...reach(-dq, -dr).reverse(), name, ...reach(dq, dr)]);
    const { win, lose } = this.board;
    return rows.find((row) => row.length >= win) ?? rows.find((row) => lose.includes(row.length));
  }

  isSuicide(play) {
    return this.row(play)?.length < this.board.win;
  }

  reason(play) {
    const row = this.row(play);
    if (!row) return "The board is full.";
    return `The row of ${row.length}, ${row.join(" ")}, ${this.isSuicide(play) ? "loses" : "wins"}.`;
  }
}

const MARKS = { plain: Plain, trail: Trail, chase: Chase, claims: Claims, values: Values, stones: Stones };

