// Words on the field that say who did what. They repeat the log, so a screen reader skips them.
import { battlefield, element, fighterAt } from "./field.js";
import { paced } from "./speed.js";

const log = document.getElementById("log");
const FLOAT = {
  translate: ["0 0.6rem", "0 0", "0 -0.1rem", "0 -0.4rem", "0 -1rem"],
  scale: [0.4, 1.2, 1, 1, 1],
  opacity: [0, 1, 1, 1, 0],
  offset: [0, 0.1, 0.2, 0.8, 1],
};

function place(fighter, className, text) {
  return fighter.appendChild(Object.assign(element("span", className, text), { ariaHidden: "true" }));
}

// A move's name stays beside its user until the next turn.
export function name(fighter, move) {
  fighter.querySelector(".last-move")?.remove();
  return place(fighter, "last-move", move);
}

export function float(fighter, text, kind) {
  const isNumber = ["gain", "loss"].includes(kind);
  const rivals = isNumber ? ".gain, .loss" : kind === "critical" ? ".critical" : ":not(.gain, .loss, .critical)";
  fighter.querySelector(`.callout:is(${rivals})`)?.remove();
  const label = place(fighter, `callout ${kind}`, text);
  label.animate(FLOAT, Math.max(700, paced(1100))).onfinish = () => label.remove();
}

export function clear(within = battlefield) {
  for (const label of within.querySelectorAll(".last-move")) label.remove();
}

// Names the last turn's moves on a field that was not played up to.
export function recall() {
  clear();
  const settled = new Set();
  let line = log.lastElementChild;
  if (line?.dataset.kind === "turn") line = line.previousElementSibling;
  // A move from before the last arrival would seem to have been aimed at the newcomer.
  for (; line && !["turn", "enter", "caught"].includes(line.dataset.kind); line = line.previousElementSibling) {
    const { kind, place, position, callout } = line.dataset;
    const fighter = fighterAt(place, position);
    if (settled.has(fighter) || !["move", "faint"].includes(kind)) continue;
    settled.add(fighter);
    if (kind === "move") name(fighter, callout);
  }
}
