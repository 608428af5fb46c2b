// How fast turns play: normal, fast or instant. The browser remembers, and reduced motion means instant.
const KEY = "pokebattle-speed";
const RATES = { normal: 1, fast: 2, instant: Infinity };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const speedButton = document.getElementById("speed");
let chosen = localStorage.getItem(KEY) in RATES ? localStorage.getItem(KEY) : "normal";

export const isInstant = () => calm.matches || chosen === "instant";
// Effects give their times at normal speed.
export const paced = (ms) => ms / RATES[chosen];

function show() {
  speedButton.hidden = false;
  speedButton.dataset.speed = chosen;
  speedButton.title = speedButton.ariaLabel = `Speed: ${chosen}`;
}

// A page that only shows a position has none.
speedButton?.addEventListener("click", () => {
  const names = Object.keys(RATES);
  chosen = names[(names.indexOf(chosen) + 1) % names.length];
  localStorage.setItem(KEY, chosen);
  show();
});
if (speedButton) show();
