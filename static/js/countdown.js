// Counts down each element with `data-countdown`, from the seconds that the server last gave it.
(() => {
  const ends = new WeakMap();
  let next = null;

  function tick() {
    clearTimeout(next);
    const timers = document.querySelectorAll("[data-countdown]");
    for (const timer of timers) {
      if (!ends.has(timer)) ends.set(timer, Date.now() + 1000 * timer.dataset.countdown);
      const left = Math.max(0, Math.round((ends.get(timer) - Date.now()) / 1000));
      timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    }
    if (timers.length) next = setTimeout(tick, 250);
  }

  for (const type of ["htmx:wsAfterMessage", "htmx:afterRequest"]) document.addEventListener(type, tick);
  tick();
})();
