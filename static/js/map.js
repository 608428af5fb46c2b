// The region's map: picking a stop without leaving the page, and walking the road with the arrow keys.
(() => {
  const sea = document.querySelector(".sea");
  const spot = document.getElementById("spot");
  const zoom = document.getElementById("zoom");
  const stops = [...sea.querySelectorAll(".stop")];
  const picked = () => sea.querySelector(".stop[aria-current]");

  function centre() {
    const [frame, stop] = [sea, picked() ?? stops[0]].map((element) => element.getBoundingClientRect());
    sea.scrollBy(stop.x - frame.x + (stop.width - frame.width) / 2, stop.y - frame.y + (stop.height - frame.height) / 2);
  }
  zoom.checked = zoom.checkVisibility();
  zoom.addEventListener("change", centre);
  centre();

  sea.addEventListener("click", async (event) => {
    const stop = event.target.closest(".stop");
    if (!stop || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { search } = new URL(stop.getAttribute("href"), location);
    picked()?.removeAttribute("aria-current");
    stop.setAttribute("aria-current", "true");
    history.replaceState(null, "", search);
    await htmx.ajax("GET", search, { source: spot, target: spot });
    spot.focus({ preventScroll: true });
    spot.querySelector("header").scrollIntoView({ block: "nearest" });
  });

  sea.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!step || !stops.includes(event.target)) return;
    event.preventDefault();
    stops[stops.indexOf(event.target) + step]?.focus();
  });
  spot.addEventListener("keydown", (event) => event.key === "Escape" && picked()?.focus());
})();
