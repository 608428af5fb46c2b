// A Pokémon's card, for whoever points at, tabs to or taps its icon. A tap keeps it open, and current.
import { rosters } from "./rosters.js";

const panel = document.getElementById("card");
let cards = null;
let pointed = null;
let pinned = null;
let leaving = null;

// One request brings every card, and holds until the teams change.
async function fetchCards(url) {
  const response = await fetch(url, { headers: { "HX-Request": "true" } });
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function show() {
  const member = pointed ?? pinned;
  for (const each of rosters.querySelectorAll("a")) each.ariaCurrent = each === member ? "true" : null;
  if (!member) return panel.replaceChildren();
  const sheet = await (cards ??= fetchCards(member.href)).catch(() => (cards = null));
  if (member !== (pointed ?? pinned)) return;
  const card = sheet?.getElementById(member.hash.slice(1))?.cloneNode(true);
  card?.removeAttribute("id");
  if (!card?.isEqualNode(panel.firstChild)) panel.replaceChildren(card ?? "The server did not answer. Try again in a moment.");
}

const memberAt = ({ target }) => target.closest(".roster [href]:not(.unseen)");
function point(member) {
  clearTimeout(leaving);
  pointed = member;
  show();
}
function close() {
  pinned = null;
  point(null);
}

rosters.addEventListener("pointerover", (event) => event.pointerType === "mouse" && memberAt(event) && point(memberAt(event)));
rosters.addEventListener("pointerleave", () => (leaving = setTimeout(point, 200, null)));
panel.addEventListener("pointerenter", () => clearTimeout(leaving));
panel.addEventListener("pointerleave", () => point(null));
rosters.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && point(memberAt(event)));
rosters.addEventListener("focusout", () => point(null));
rosters.addEventListener("click", (event) => {
  const member = memberAt(event);
  if (!member || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  pinned = member === pinned ? null : member;
  point(null);
});
rosters.addEventListener("changed", () => {
  cards = null;
  show();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
// On a small screen the card covers the field, so anything else that is done puts it away.
const coversField = () => getComputedStyle(panel).gridRowStart === "field";
document.addEventListener("click", (event) => !rosters.contains(event.target) && (coversField() || panel.contains(event.target)) && close());
