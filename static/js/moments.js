// Plays each `data-moment` once: a dialog is a scene that any tap or key skips, and anything else only a sound.
// A finished battle that is opened again has had its moments, as has a page reached by Back.
(() => {
  const shown = new Set();
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const CALM_CUE_MS = 500;
  const moments = () => [...document.querySelectorAll("[data-moment]")];
  let busy = false;

  function playNext() {
    if (busy || document.hidden || document.querySelector("#battle.playing")) return;
    const moment = moments().find(({ dataset }) => !shown.has(dataset.moment));
    if (!moment) return;
    shown.add(moment.dataset.moment);
    const sound = setTimeout(cue, calm.matches ? CALM_CUE_MS : moment.dataset.cueMs, moment.dataset.cue);
    if (moment.localName === "dialog") showScene(moment, sound);
    else playNext();
  }

  function showScene(scene, sound) {
    busy = true;
    // Out of the result card, which a socket may replace at any time.
    document.body.append(scene);
    scene.showModal();
    const end = setTimeout(() => scene.close(), scene.dataset.ms);
    scene.addEventListener("click", () => scene.close());
    scene.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) scene.close();
    });
    scene.addEventListener("close", () => {
      [end, sound].forEach(clearTimeout);
      scene.remove();
      busy = false;
      playNext();
    });
  }

  const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  for (const moment of moments()) if (wentBack || moment.closest("#result")) shown.add(moment.dataset.moment);
  // After the page's other listeners, one of which gives the result the focus that a scene hands back.
  for (const type of ["played", "htmx:wsAfterMessage", "htmx:afterRequest", "visibilitychange"]) {
    document.addEventListener(type, () => setTimeout(playNext), { capture: true });
  }
  playNext();
})();
