// Plays the page's cues, and the loop that its `data-music` names. The instruments load at the first tap.
const MUTED_KEY = "pokebattle-sound";
const TAPPED_KEY = "pokebattle-tapped";
const ENDS_THE_MUSIC = new Set(["win", "lose", "caught"]);
const LOOKAHEAD_SECONDS = 0.4;
// Building a sound is kept out of the frame that starts its effect.
const CUE_DELAY_MS = 20;
const buttons = document.querySelectorAll("[data-mute]");
let loading, band, musicEnded;

const muted = () => localStorage.getItem(MUTED_KEY) === "off";

async function wake() {
  if (muted()) return band?.context.suspend();
  await (loading ??= load());
  band.context.resume();
}

async function load() {
  // Safari lets a context start only in the tap itself, so it cannot wait for the imports.
  const context = new AudioContext();
  const [{ Synth }, cues, tunes] = await Promise.all([import("./synth.js"), import("./cues.js"), import("./tunes.js")]);
  band = { context, synth: new Synth(context), ...cues, ...tunes };
  let step = 0;
  let due = 0;
  setInterval(() => {
    const tune = band.TUNES[document.querySelector("[data-music]")?.dataset.music];
    const wait = Math.max(0.05, due - context.currentTime);
    if (!tune || musicEnded || document.hidden || context.state !== "running" || wait > LOOKAHEAD_SECONDS) return;
    due = context.currentTime + wait + band.playStep(band.synth, tune, step++, wait);
  }, 80);
}

document.addEventListener("cue", ({ detail }) => {
  musicEnded ||= ENDS_THE_MUSIC.has(detail.name);
  const heard = !document.hidden || detail.name === "attention";
  if (heard && !muted() && band?.context.state === "running") setTimeout(() => band.CUES[detail.name]?.(band.synth, detail), CUE_DELAY_MS);
});

function showMuted() {
  for (const button of buttons) {
    button.hidden = false;
    button.ariaPressed = String(muted());
  }
}

for (const type of ["click", "keydown"]) {
  document.addEventListener(type, (event) => {
    if (type === "click" && event.target.closest("[data-mute]")) localStorage.setItem(MUTED_KEY, muted() ? "on" : "off");
    sessionStorage.setItem(TAPPED_KEY, "yes");
    showMuted();
    wake();
  });
}
// Another tab has been muted.
addEventListener("storage", showMuted);
showMuted();
// The tap that led here counts, where the browser agrees.
if (sessionStorage.getItem(TAPPED_KEY)) wake();
