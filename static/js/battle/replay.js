// Play and pause for a replay: playing presses Step whenever the last step has been shown.
import "./cards.js";
import { finish, isPlaying } from "./playback.js";
import { paced } from "./speed.js";

const root = document.getElementById("battle");
const button = document.getElementById("play");
const PAUSE_MS = 700;
let timer = null;
let running = false;

function step() {
  const next = document.getElementById("step");
  if (next) next.click();
  else setRunning(false);
}

function setRunning(wanted) {
  running = wanted;
  button.textContent = running ? "Pause" : "Play";
  clearTimeout(timer);
  if (running && !isPlaying()) step();
}

function stepWhenShown() {
  clearTimeout(timer);
  // At instant speed the pause is all the time that there is to read a turn.
  if (running) timer = setTimeout(() => isPlaying() || step(), paced(PAUSE_MS) || PAUSE_MS);
  button.disabled = !document.getElementById("step");
}

button.hidden = false;
button.addEventListener("click", () => setRunning(!running));
root.addEventListener("htmx:beforeRequest", finish);
root.addEventListener("played", stepWhenShown);
root.addEventListener("htmx:oobAfterSwap", stepWhenShown);
root.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful === false && setRunning(false));
stepWhenShown();
