/** Lights a term of the mathematics and its parts of the picture, while it is pointed at or in focus. */
function linkTerms(exhibit, view) {
  const terms = [...exhibit.querySelectorAll(".mathematics")].at(-1);
  const light = (target) => {
    for (const lit of exhibit.querySelectorAll(".lit")) lit.classList.remove("lit");
    const name = target?.closest(".term")?.dataset.term;
    const lights = terms.querySelector(`[data-term="${name}"][data-lights]`)?.dataset.lights;
    view.svg.classList.toggle("lighting", Boolean(lights));
    if (!lights) return;
    const parts = new Set(lights.split(" "));
    const groups = [...view.svg.querySelectorAll("[data-part]")].filter((g) => parts.has(g.dataset.part));
    for (const lit of [...groups, ...terms.querySelectorAll(`[data-term="${name}"]`)]) lit.classList.add("lit");
  };
  for (const type of ["pointerover", "focusin"]) terms.addEventListener(type, (event) => light(event.target));
  for (const type of ["pointerleave", "focusout"]) terms.addEventListener(type, () => light());
}

for (const exhibit of document.querySelectorAll(".exhibit")) {
  const [figure, section] = [exhibit.querySelector("figure"), exhibit.querySelector(".game")];
  const view = figure && new View(figure);
  if (view) linkTerms(exhibit, view);
  if (section) new Game(section, view);
}
