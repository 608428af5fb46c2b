// Counts down each element with `data-countdown`, from the seconds that the server last gave it.
(() => {
  const ends = new WeakMap();
  setInterval(() => {
    for (const timer of document.querySelectorAll("[data-countdown]")) {
      if (!ends.has(timer)) ends.set(timer, Date.now() + 1000 * timer.dataset.countdown);
      const left = Math.max(0, Math.round((ends.get(timer) - Date.now()) / 1000));
      timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    }
  }, 250);
})();
