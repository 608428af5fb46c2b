// The hints and both teams. They cost the server some work, so each is fetched only while it is in sight.
// On a wide screen the hints are docked beside the field, and the browser remembers that they were.
import { rosters } from "./rosters.js";

const KEY = "pokebattle-hints";
const root = document.getElementById("battle");
const hints = document.getElementById("hints");
const wide = matchMedia("(width >= 52rem) and (height >= 32rem)");

function refresh() {
  for (const body of root.querySelectorAll("[data-sheet]")) {
    if (!body.offsetWidth) delete body.dataset.decision;
    else if (body.dataset.decision !== root.dataset.seen) {
      body.dataset.decision = root.dataset.seen;
      htmx.trigger(body, "stale");
    }
  }
}

function dock(wanted) {
  localStorage.setItem(KEY, wanted ? "docked" : "");
  root.classList.toggle("hints-docked", wanted);
  refresh();
}

root.addEventListener("click", (event) => {
  if (!wide.matches || !event.target.closest("[popovertarget=hints]")) return;
  event.preventDefault();
  if (hints.contains(event.target)) document.getElementById("open-hints")?.focus();
  dock(!root.matches(".hints-docked"));
});
root.addEventListener("toggle", refresh, { capture: true });
root.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.matches("[data-sheet]") && !detail.successful) target.textContent = "The server did not answer. Close this, and open it again.";
});
rosters.addEventListener("changed", refresh);
wide.addEventListener("change", () => {
  hints?.hidePopover();
  refresh();
});
// By then HTMX is listening.
addEventListener("load", () => hints && dock(localStorage.getItem(KEY) === "docked"));
