// In doubles: marks whose choice it is, and lets a target be tapped on the field.
import { battlefield, fighterAt } from "./field.js";

const root = document.getElementById("battle");
const buttonFor = (fighter) => [...root.querySelectorAll("#controls [data-target]")].find(({ dataset }) => fighterAt(...dataset.target.split(" ")) === fighter);

function mark() {
  const { position } = document.getElementById("controls").dataset;
  for (const fighter of battlefield.querySelectorAll(".doubles .fighter")) {
    fighter.classList.toggle("choosing", position !== undefined && fighter === fighterAt("near", position));
    fighter.classList.toggle("aimable", Boolean(buttonFor(fighter)));
  }
}

for (const moment of ["htmx:oobAfterSwap", "played"]) root.addEventListener(moment, mark);
root.addEventListener("htmx:configRequest", ({ target, detail }) => {
  const { position } = document.getElementById("controls").dataset;
  if (position && target.matches("#hints [data-sheet]")) detail.parameters.position = position;
});
battlefield.addEventListener("click", ({ target }) => buttonFor(target.closest(".fighter"))?.click());
mark();
