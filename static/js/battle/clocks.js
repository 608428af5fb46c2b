// Runs the players' clocks between pushes, and says when they start and when time is short.
import { notify, withdraw } from "./notices.js";

const root = document.getElementById("battle");
const LOW_SECONDS = 20;
const REMARK_MS = 5000;
let readAt = performance.now();
let timed = root.querySelector(".clock") !== null;

function show() {
  const elapsed = performance.now() - readAt;
  if (elapsed > REMARK_MS) root.querySelector(".remark")?.remove();
  for (const clock of root.querySelectorAll(".clock")) {
    const ticking = "ticking" in clock.dataset;
    const left = Math.max(0, Math.round(clock.dataset.seconds - (ticking ? elapsed / 1000 : 0)));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const low = ticking && left <= LOW_SECONDS;
    const own = clock.closest(".near") && root.querySelector("[data-your-turn]");
    if (low && own && !clock.matches(".bad")) warn("clock", `Only ${left} seconds left to choose!`);
    clock.classList.toggle("bad", low);
  }
}

function warn(topic, text) {
  notify(topic, "warning", text);
  cue("attention");
}

root.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "status") return;
  if (!timed && target.querySelector(".clock") && !root.querySelector(".watching")) {
    timed = true;
    warn("clock started", "The clock has been started. Whoever runs out of time loses.");
    setTimeout(withdraw, REMARK_MS, "clock started");
  }
  readAt = performance.now();
  show();
});
show();
setInterval(show, 500);
