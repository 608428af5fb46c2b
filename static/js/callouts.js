// Words on the field that say who did what. They repeat the log, so a screen reader skips them.
const callouts = (() => {
  const log = document.getElementById("log");
  const FLOAT = { translate: ["0 0.5rem", "0 0", "0 -0.5rem", "0 -1rem"], opacity: [0, 1, 1, 0], offset: [0, 0.15, 0.8, 1] };

  function place(fighter, className, textContent) {
    const label = Object.assign(document.createElement("span"), { className, textContent, ariaHidden: "true" });
    return fighter.querySelector(".stand").appendChild(label);
  }

  // A move's name stays beside its user until the next turn.
  function name(fighter, move) {
    fighter.querySelector(".last-move")?.remove();
    return place(fighter, "last-move", move);
  }

  function float(fighter, text, kind) {
    const label = place(fighter, `callout ${kind}`, text);
    label.animate(FLOAT, 1000).onfinish = () => label.remove();
  }

  function clear() {
    for (const label of document.querySelectorAll("#field .last-move")) label.remove();
  }

  // Names the last turn's moves on a field that was not played up to.
  function recall() {
    clear();
    const settled = new Set();
    let line = log.lastElementChild;
    if (line?.dataset.kind === "turn") line = line.previousElementSibling;
    // A move from before the last arrival would seem to have been aimed at the newcomer.
    for (; line && !["turn", "enter", "caught"].includes(line.dataset.kind); line = line.previousElementSibling) {
      const { kind, place, callout } = line.dataset;
      if (settled.has(place) || !["move", "faint"].includes(kind)) continue;
      settled.add(place);
      if (kind === "move") name(document.querySelector(`#field .fighter.${place}`), callout);
    }
  }

  recall();
  return { name, float, clear, recall };
})();
