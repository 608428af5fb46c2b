// Play and pause for a replay: playing presses Step whenever the last step has been shown.
(() => {
  const root = document.getElementById("battle");
  const button = document.getElementById("play");
  const PAUSE_MS = 700;
  let timer = null;
  let playing = false;

  function step() {
    const next = document.getElementById("step");
    if (next) next.click();
    else setPlaying(false);
  }

  function setPlaying(wanted) {
    playing = wanted;
    button.textContent = playing ? "Pause" : "Play";
    clearTimeout(timer);
    if (playing) step();
  }

  function stepWhenShown() {
    clearTimeout(timer);
    if (playing) timer = setTimeout(() => playback.playing || step(), PAUSE_MS);
    button.disabled = !document.getElementById("step");
  }

  button.hidden = false;
  button.addEventListener("click", () => setPlaying(!playing));
  root.addEventListener("played", stepWhenShown);
  root.addEventListener("htmx:oobAfterSwap", stepWhenShown);
  root.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful === false && setPlaying(false));
  stepWhenShown();
})();
