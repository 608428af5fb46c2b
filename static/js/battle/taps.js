// Drops the second tap of a double tap, which would land on whatever the first one brought up:
// "Take it back", the next turn's move, a sheet's first row, the result's buttons or the next battle.
// A tap anywhere else, and every key, counts at once.
const KEY = "pokebattle-last-tap";
const WITHIN_MS = 450;
const WITHIN_PIXELS = 32;

document.addEventListener(
  "click",
  (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || event.target.closest("[data-mute], #speed, .roster")) return;
    const tap = { x: event.clientX, y: event.clientY, at: performance.timeOrigin + event.timeStamp };
    const last = JSON.parse(sessionStorage.getItem(KEY));
    if (last && Math.abs(tap.at - last.at) < WITHIN_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < WITHIN_PIXELS) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else sessionStorage.setItem(KEY, JSON.stringify(tap));
  },
  { capture: true },
);
