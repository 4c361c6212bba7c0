"""Opens gadgetry's pages in headless Chromium. GADGETRY names the program, and CHROMIUM the browser."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

REPOSITORY = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("GADGETRY", REPOSITORY / "target/debug/gadgetry")).resolve()


@pytest.fixture
def gadgetry(tmp_path):
    """Runs the program in an empty folder that has the examples, and returns its output."""
    shutil.copytree(REPOSITORY / "examples", tmp_path / "examples")

    def run(*arguments, codes=(0, 10, 20)):
        done = subprocess.run(
            [PROGRAM, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode in codes, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "these tests need chromium on the path, or named by CHROMIUM"
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a file of the folder. The test fails if a page has an error or asks for anything else."""
    page = browser.new_page(viewport={"width": 1300, "height": 900})
    page.set_default_timeout(10_000)
    faults, visited = [], []
    page.on("pageerror", faults.append)
    page.on("console", faults.append)
    page.on("request", lambda request: request.url in visited or faults.append(request.url))

    def open_file(name):
        visited.append((tmp_path / name).as_uri())
        page.goto(visited[-1])
        return page

    yield open_file
    page.close()
    assert not faults


@pytest.fixture
def draw(gadgetry, visit):
    def page(*arguments):
        gadgetry("draw", *arguments, "-o", "page.html")
        return visit("page.html")

    return page
