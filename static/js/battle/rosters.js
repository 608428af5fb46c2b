// Both teams' icons. They follow the turn as it is played, so that they give none of it away.
import { placeOf, setBar } from "./field.js";

export const rosters = document.getElementById("rosters");
export const rosterOf = (fighter, within = rosters) => within.querySelector(`.roster.${placeOf(fighter)}`);
const memberOf = (fighter) => rosterOf(fighter).children[fighter.dataset.slot];
let final = null;

// A push holds only the icons that have changed, unless it is a socket's first.
export function holdBack(fresh) {
  if (!("changes" in fresh.dataset)) return (final = fresh);
  final ??= rosters.cloneNode(true);
  for (const member of [...fresh.children]) final.querySelector(`[data-order="${member.dataset.order}"]`).replaceWith(member);
}

// The links themselves stay, and with them the focus and the pointer's place.
function become(member, fresh) {
  if (member.isEqualNode(fresh)) return;
  for (const { name, value } of fresh.attributes) member.setAttribute(name, value);
  member.replaceChildren(...fresh.cloneNode(true).children);
}

export function showFinal() {
  if (!final) return;
  const members = rosters.querySelectorAll("a");
  final.querySelectorAll("a").forEach((fresh, index) => become(members[index], fresh));
  final = null;
  rosters.dispatchEvent(new Event("changed"));
}

// Before the first Pokémon are out, nobody has seen the far side's.
export function conceal() {
  holdBack(rosters.cloneNode(true));
  for (const member of rosters.querySelectorAll(".far a")) member.className = "unseen";
}

export function sendOut(fighter, { slot }) {
  const member = rosterOf(fighter).children[slot];
  memberOf(fighter)?.classList.remove("active");
  fighter.dataset.slot = slot;
  if (member?.matches(".unseen") && final) {
    become(member, rosterOf(fighter, final).children[slot]);
    member.className = "";
  }
  member?.classList.add("active");
}

export function showHealth(fighter, { hp }) {
  const member = memberOf(fighter);
  if (!member) return;
  setBar(member.querySelector(".bar"), Number(hp));
  member.classList.toggle("out", hp === "0");
}
