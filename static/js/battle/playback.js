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
const PART_MS = 30;
let timer = null;

export const isPlaying = () => timer !== null;
const subjectOf = ({ dataset }) => fighterAt(dataset.place ?? "near", dataset.position);

// Returns how long it takes at normal speed.
function showEffect(line) {
  const { kind, effect, target } = line.dataset;
  const [name, detail] = effect.split(" ");
  const fighter = subjectOf(line);
  if (kind === "move") fighter.target = target && fighterAt(...target.split(" "));
  const length = EVENTS[name](fighter, detail, line);
  if (name === "enter") teams.sendOut(fighter, line.dataset);
  return length;
}

function showPlate(line) {
  const { hp } = line.dataset;
  const fighter = subjectOf(line);
  if ("status" in line.dataset) showStatus(fighter, line.dataset);
  if (hp === undefined) return 0;
  teams.showHealth(fighter, line.dataset);
  return showHealth(fighter, line.dataset);
}

function showCallout(line, change) {
  const { kind, hp, callout } = line.dataset;
  const fighter = subjectOf(line);
  if (change && kind !== "enter") callouts.float(fighter, callout ?? `${change < 0 ? "−" : "+"}${Math.abs(change)}%`, change < 0 ? "loss" : "gain");
  else if (hp === undefined && callout && kind !== "move") callouts.float(fighter, callout, kind);
}

// Shows all of one line at once, and returns how long it takes at normal speed.
export function play(line) {
  const length = showEffect(line);
  showCallout(line, showPlate(line));
  return length;
}

// Each part of a line gets a frame of its own, since a slow device cannot lay out two in one.
// It yields the milliseconds to wait.
function* partsOf(line) {
  log.querySelector(".previous")?.classList.remove("previous");
  log.querySelector(".current")?.classList.replace("current", "previous");
  line.classList.replace("unplayed", "current");
  yield PART_MS;
  const length = showEffect(line);
  root.classList.toggle("throwing", Boolean(root.querySelector(".ball.thrown")));
  yield PART_MS;
  const change = showPlate(line);
  yield PART_MS;
  showCallout(line, change);
  yield Math.max(PART_MS, paced(length) - 3 * PART_MS);
}

function playNext() {
  const line = log.querySelector(".unplayed");
  if (!line) return settle();
  const parts = partsOf(line);
  (function nextPart() {
    // Set first, so that a line that fails to draw cannot hold back the rest.
    timer = setTimeout(playNext, 500);
    const { done, value } = parts.next();
    clearTimeout(timer);
    if (done) playNext();
    else timer = setTimeout(nextPart, value);
  })();
}

function start(lines, wait = 0) {
  for (const line of lines) {
    line.classList.add("unplayed");
    if (line.dataset.picture) new Image().src = line.dataset.picture;
  }
  if (isPlaying()) return;
  root.classList.add("playing");
  callouts.clear();
  timer = setTimeout(playNext, Math.max(PART_MS, paced(wait)));
}

// What a field from the server does not hold: the last moves' names, and which ball made a catch.
function recall() {
  callouts.recall();
  const ball = [...log.querySelectorAll("[data-ball]")].at(-1)?.dataset.ball;
  if (ball) root.querySelector(".after-catch .far .stand")?.classList.add(ball);
}

function settle() {
  clearTimeout(timer);
  timer = null;
  for (const line of log.querySelectorAll(".unplayed, .current, .previous")) line.classList.remove("unplayed", "current", "previous");
  showFinal();
  teams.showFinal();
  recall();
  root.classList.remove("playing", "throwing");
  root.dispatchEvent(new Event("played"));
}

export function finish() {
  if (!isPlaying()) return;
  stopAll();
  wipe();
  soundOf([...log.querySelectorAll(".unplayed")], { endingOnly: true });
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
  recall();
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
} else recall();
