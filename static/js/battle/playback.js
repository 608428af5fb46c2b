// Plays new log lines in order on the field as it was, then shows the field that the server sent.
// Nothing waits for it: `finish` jumps to the end at once.
import * as callouts from "./callouts.js";
import { wipe } from "./effects/canvas.js";
import { versus } from "./effects/entrances.js";
import { EVENTS, soundOf } from "./effects/events.js";
import { stopAll } from "./effects/motion.js";
import { fighterAt, holdBack, keepLoopsInStep, setWeather, showFinal, showHealth, showStatus } from "./field.js";
import * as teams from "./rosters.js";
import { isInstant, paced, speedButton } from "./speed.js";

const root = document.getElementById("battle");
const log = document.getElementById("log");
// Someone who is further behind than this would rather see how things stand.
const MOST_LINES = 40;
let timer = null;

export const isPlaying = () => timer !== null;

// Shows one line, and returns how long it takes at normal speed.
export function play(line) {
  const { kind, effect, place, position, target, hp, callout } = line.dataset;
  const [name, detail] = effect.split(" ");
  const fighter = fighterAt(place ?? "near", position);
  if (kind === "move") fighter.target = target && fighterAt(...target.split(" "));
  const length = EVENTS[name](fighter, detail, line);
  if (name === "enter") teams.sendOut(fighter, line.dataset);
  if (hp !== undefined) {
    teams.showHealth(fighter, line.dataset);
    const change = showHealth(fighter, line.dataset);
    if (change < 0 && kind !== "enter") callouts.float(fighter, callout ?? `−${-change}%`, "loss");
    if (change > 0 && kind !== "enter") callouts.float(fighter, callout ?? `+${change}%`, "gain");
  } else if (callout && kind !== "move") callouts.float(fighter, callout, kind);
  if ("status" in line.dataset) showStatus(fighter, line.dataset);
  return length;
}

function playNext() {
  log.querySelector(".current")?.classList.remove("current");
  const line = log.querySelector(".unplayed");
  if (!line) return settle();
  line.classList.replace("unplayed", "current");
  // Set first, so that a line that fails to draw cannot hold back the rest.
  timer = setTimeout(playNext, 500);
  const length = play(line);
  root.classList.toggle("throwing", Boolean(root.querySelector(".ball.thrown")));
  clearTimeout(timer);
  timer = setTimeout(playNext, paced(length));
}

function start(lines, wait = 0) {
  for (const line of lines) {
    line.classList.add("unplayed");
    if (line.dataset.picture) new Image().src = line.dataset.picture;
  }
  if (isPlaying()) return;
  root.classList.add("playing");
  callouts.clear();
  timer = setTimeout(playNext, paced(wait));
}

function settle() {
  clearTimeout(timer);
  timer = null;
  showFinal();
  teams.showFinal();
  callouts.recall();
  root.classList.remove("playing", "throwing");
  root.dispatchEvent(new Event("played"));
}

export function finish() {
  if (!isPlaying()) return;
  stopAll();
  wipe();
  soundOf([...log.querySelectorAll(".unplayed")], { endingOnly: true });
  for (const line of log.querySelectorAll(".unplayed, .current")) line.classList.remove("unplayed", "current");
  settle();
}

root.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  if (target === log) {
    // The same lines can come twice: by socket, and in the answer to a form.
    const until = Number(fragment.dataset.until);
    if (until <= Number(root.dataset.seen)) return event.preventDefault();
    if (fragment.dataset.since !== root.dataset.seen) return location.reload();
    root.dataset.seen = until;
    const lines = [...fragment.children];
    const skipped = isInstant() || document.hidden || lines.length > MOST_LINES;
    if (skipped || lines.length + log.querySelectorAll(".unplayed").length > MOST_LINES) finish();
    if (skipped) soundOf(lines);
    else start(lines);
  } else if (target.id === "field" && isPlaying()) {
    holdBack(fragment.firstElementChild);
    event.preventDefault();
  } else if (target === teams.rosters) {
    teams.holdBack(fragment.firstElementChild);
    event.preventDefault();
    if (!isPlaying()) teams.showFinal();
  }
});
root.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "field") return;
  keepLoopsInStep();
  callouts.recall();
});
// On the click, for after an earlier event the same tap would land on what it uncovered.
root.addEventListener("click", ({ target }) => target.closest(".battlefield") && finish());
speedButton.addEventListener("click", () => isInstant() && finish());

// A battle that has only just begun is played from an empty field.
if (root.dataset.seen === "1" && !isInstant() && !document.hidden) {
  holdBack(document.getElementById("field").cloneNode(true));
  for (const fighter of root.querySelectorAll(".fighter")) fighter.classList.add("gone", "awaited");
  setWeather();
  teams.conceal();
  start([...log.children], versus());
} else callouts.recall();
