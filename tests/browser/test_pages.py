"""Plays the pages as a reader would."""

import json

import pytest
from playwright.sync_api import expect

NAMES = [
    "</script>",
    'a"b',
    "x_1^{&}",
    "\\input{x}",
    "<!--<script>",
    "<img src=x>",
    " ",
    "__proto__",
]

# Follows the longest defence for a while, and then types random moves until the game ends, mostly from
# those on offer. Returns every move and the winner.
RANDOM_PLAY = """(seed) => {
  const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const [game, input] = [".game", ".game input"].map((selector) => document.querySelector(selector));
  const moves = [];
  const note = () => {
    const log = game.querySelector(".log");
    [...log.children].forEach((item, i) => (moves[log.start - 1 + i] = item.textContent.replace(/^\\S+ /, "")));
  };
  game.querySelector("[data-act=restart]").click();
  const watch = game.querySelector("[data-act=watch]");
  for (let left = random(game.textContent.includes("Any empty cell") ? 150 : 4); left > 0; left--) {
    watch.click();
    if (watch.textContent === "Stop") watch.click();
    note();
  }
  for (note(); !game.dataset.winner; note()) {
    const offers = [...game.querySelectorAll(".offers button")].map((button) => button.textContent);
    if (!offers.length) throw new Error(`stuck after ${moves}`);
    input.value = offers[random(offers.length)];
    if (game.querySelector(".status").textContent.includes("Any empty cell") && !random(3)) {
      const [q, r] = input.value.slice(1, -1).split(",").map((at) => Number(at) + random(5) - 2);
      input.value = `${q} ${r}`;
    }
    input.form.requestSubmit();
  }
  return [moves, game.dataset.winner];
}"""


def log(page):
    return page.locator(".log li").all_text_contents()


def vertex(page, name):
    return page.locator(f'.stage g:has(> title:text-is("{name}"))').first


def lit(page):
    return set(page.locator(".stage .lit > title").all_text_contents())


def view_box(page):
    return [float(n) for n in page.locator(".stage svg").get_attribute("viewBox").split()]


def assert_random_plays_are_real(gadgetry, page, plays, *solve):
    """The page's rules are checked against the program's: each play is legal, and ends as it says."""
    reader = page.locator(".game h3").text_content().removeprefix("Play as ")
    for seed in range(1, plays + 1):
        moves, winner = page.evaluate(RANDOM_PLAY, seed * 7919)
        after = json.loads(gadgetry("solve", *solve, "--json", *(f"--after={m}" for m in moves)))
        is_settled_early = winner == "draw" or after["problem"].startswith("pos-")
        assert reader not in (winner, after["winner"]), moves
        assert winner in ("draw", after["winner"]) and (is_settled_early or not after["line"]), (
            moves
        )


def test_a_campaigns_counterexample_is_played_to_its_end_by_mouse(gadgetry, visit):
    campaign = "verify chat-noir --as-printed --random 200 --seed 1 --out run --json"
    report = json.loads(gadgetry(*campaign.split(), codes=[1]))["reductions"][0]
    page = visit("run/report.html")
    expect(page.locator("h1")).to_contain_text(f"disagree: {report['disagree']} of 200")
    assert page.locator(".replay").text_content() == report["counterexamples"][0]["replay"]
    assert page.locator(".mathematics").text_content() == "∀x1 ∃x2(x1 ∨ x1 ∨ x1)"
    bars = page.locator(".plots title").all_text_contents()
    assert all(f"size {size['size']}: {size['true']} true" in bars for size in report["sizes"])

    vertex(page, "u2").click()
    expect(page.locator(".status")).to_have_text("You cannot play u2 here.")
    for name in ["u1'", "u2", "c1"]:
        vertex(page, name).click()
    assert log(page)[:3] == ["blocker t0", "cat u1'", "blocker t1'"]
    while page.locator(".offered").count():
        page.locator(".offered").last.click()
    expect(page.locator(".status")).to_contain_text("Game over: blocker wins. The cat is trapped")

    played = log(page)
    page.get_by_role("button", name="Undo").click()
    assert log(page) == played[:-2]
    page.get_by_role("button", name="Restart").click()
    assert log(page) == ["blocker t0"]


def test_a_game_is_played_to_its_end_by_keyboard(draw):
    page = draw("examples/f2.qdimacs", "-r", "maker-breaker")
    while not page.locator(".offers button:focus").count():
        page.keyboard.press("Tab")
    start = log(page)
    page.keyboard.press("Enter")
    assert len(log(page)) == len(start) + 2 or page.locator(".decisive").count()
    page.keyboard.press("Control+z")
    assert log(page) == start
    page.locator(".offers button").first.focus()
    while page.locator(".offers button").count():
        page.keyboard.press("Enter")
    expect(page.locator(".status")).to_contain_text("Game over: maker wins. The winner holds {")
    assert page.locator(".decisive").count() > 0


def test_watching_plays_the_longest_defence(draw):
    page = draw("examples/f2.qdimacs", "-r", "chat-noir")
    page.get_by_role("button", name="Watch").click()
    expect(page.locator(".status")).to_contain_text("has reached the target", timeout=15_000)
    assert log(page)[0] == "blocker t0" and any(move.startswith("cat c") for move in log(page))


@pytest.mark.parametrize(
    ("reduction", "variable", "clause"),
    [
        ("chat-noir", {"u2", "v2", "v2'", "t2", "t2'"}, {"a2", "b2", "c2"}),
        ("maker-maker", {"e1", "y1", "~y1", "y1'", "~y1'"}, set()),
        ("geography", {"w2", "u2", "x2", "~x2", "v2"}, {"c2"}),
        # Normalisation puts a variable in front, and this construction counts from the inside.
        (
            "examples/plugins/node_kayles.py",
            {"x4", "~x4", "y4.0", "y4.1", "y4.2", "y4.3"},
            {"c2", "x4", "x3", "x1"},
        ),
    ],
)
def test_pointing_at_a_term_lights_its_gadget(draw, reduction, variable, clause):
    page = draw("examples/f1.qdimacs", "-r", reduction)
    page.locator("[data-term=v1][data-lights]").hover()
    assert lit(page) == variable
    page.locator("[data-term=e1][data-lights]").focus()
    assert lit(page) == clause and page.locator(".stage .lit[data-part^=e]").count() > 0
    page.locator("h1").click()
    assert page.locator(".lit").count() == 0


def test_a_board_pans_zooms_and_takes_clicks(draw):
    page = draw("examples/f1.qdimacs", "-r", "yavalath")
    whole = view_box(page)
    page.locator("[data-term=v0][data-lights]").hover()
    assert page.locator(".stage .lit[data-part^=t]").count() > 0

    page.get_by_role("button", name="Zoom in").click()
    zoomed = view_box(page)
    assert zoomed[2] == pytest.approx(whole[2] / 1.5)
    page.mouse.move(900, 400)
    page.mouse.down()
    page.mouse.move(800, 400, steps=2)
    page.mouse.up()
    assert view_box(page)[0] > zoomed[0] and len(log(page)) == 1
    page.mouse.wheel(0, -100)
    page.wait_for_function(
        f"document.querySelector('.stage svg').viewBox.baseVal.width < {zoomed[2] - 1}"
    )
    page.keyboard.press("0")
    assert view_box(page) == whole

    page.locator(".offers button").first.click()
    page.get_by_role("button", name="Restart").click()
    offer = page.locator(".offers button").first.text_content()
    page.locator('.stage circle[r="7"]').first.click(force=True)
    assert log(page)[1] == f"black {offer}"


@pytest.mark.parametrize("formula", ["f1", "f2"])
@pytest.mark.parametrize(
    "reduction", ["chat-noir", "maker-breaker", "geography", "modified-yavalath"]
)
def test_the_papers_games_end_as_the_rules_say(gadgetry, draw, formula, reduction):
    gadgetry("reduce", reduction, f"examples/{formula}.qdimacs", "-o", "game.json")
    assert_random_plays_are_real(gadgetry, draw("game.json"), 8, "game.json")


@pytest.mark.parametrize(
    "problem",
    ["maker-maker", "positional", "maker-breaker-position", "pos-cnf", "pos-dnf", "yavalath"],
)
def test_other_games_end_as_the_rules_say(gadgetry, draw, problem):
    for seed in "123":
        gadgetry("generate", problem, "--vars", "9", "--seed", seed, "-o", "game.json")
        assert_random_plays_are_real(gadgetry, draw("game.json"), 5, "game.json")


def test_a_formula_and_a_game_of_the_users_can_be_played(gadgetry, draw):
    page = draw("examples/f2.qdimacs")
    assert page.evaluate(RANDOM_PLAY, 1)[1] == "forall"
    expect(page.locator(".status")).to_contain_text("is false")

    rules = ["game.json", "--game", "examples/plugins/node_kayles.py"]
    gadgetry("reduce", rules[-1], "examples/f1.qdimacs", "-o", "game.json")
    assert_random_plays_are_real(gadgetry, draw(*rules), 3, *rules)


def test_names_stay_text(gadgetry, draw, tmp_path):
    edges = [NAMES[i : i + 3] for i in range(len(NAMES) - 2)]
    name = "<b>&amp;.json"
    (tmp_path / name).write_text(
        json.dumps({"problem": "maker-breaker", "vertices": NAMES, "edges": edges})
    )
    page = draw(name)
    assert page.title() == page.locator("h1").text_content() == name
    assert page.locator(".stage title").all_text_contents() == NAMES
    assert page.locator(".mathematics p").first.locator("code").all_text_contents() == NAMES
    assert page.locator("img, b").count() == 0 and page.locator("script").count() == 2
    assert_random_plays_are_real(gadgetry, page, 10, name)
