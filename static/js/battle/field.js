// Changes to the field between two that the server rendered: who is out, their HP and their marks.
import { paced } from "./speed.js";

export const battlefield = document.querySelector(".battlefield");
export const fighterAt = (place, position = 0) => battlefield.querySelectorAll(`.fighter.${place}`)[position];
export const placeOf = (fighter) => (fighter.matches(".near") ? "near" : "far");
// In doubles, whom it has last aimed at.
export const foeOf = (fighter) => fighter.target ?? fighterAt(fighter.matches(".near") ? "far" : "near");
export const figureOf = (fighter) => fighter.querySelector(".figure");
export const element = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

const SIDE_MARKS = ".spikes, .reflect, .light_screen, .safeguard, .mist";
const nameOf = (fighter) => fighter.querySelector(".plate-name b").textContent;
let final = null;
const finalOf = (fighter) => final?.children[[...fighter.parentNode.children].indexOf(fighter)];

// Keeps the field that the server sent until the lines that lead to it have been played.
export const holdBack = (field) => (final = field);

export function showFinal() {
  if (final) document.getElementById("field").replaceWith(final);
  final = null;
  keepLoopsInStep();
}

// A new field would start its weather and its Pokémon's breathing afresh, with a jump.
export function keepLoopsInStep() {
  for (const animation of battlefield.getAnimations({ subtree: true })) if (animation instanceof CSSAnimation) animation.startTime = 0;
}

export const addMark = (fighter, name) => fighter.querySelector(".stand").appendChild(element("i", `mark ${name}`));

export function removeMarks(fighter, selector = `:not(${SIDE_MARKS})`) {
  for (const mark of fighter.querySelectorAll(`.mark:is(${selector})`)) mark.remove();
}

export function setWeather(name = "") {
  const weather = battlefield.querySelector(".weather");
  weather.className = `weather ${name}`;
  return weather;
}

// The newcomer's plate is borrowed from the final field when it is still out by then.
export function sendOut(fighter, { name, picture, cry }) {
  const last = finalOf(fighter);
  removeMarks(fighter);
  if (last && nameOf(last) === name) {
    const plate = last.querySelector(".plate").cloneNode(true);
    plate.querySelector(".badges").replaceChildren(...plate.querySelectorAll(".real-name"));
    fighter.querySelector(".plate").replaceWith(plate);
    fighter.dataset.species = last.dataset.species;
  } else {
    fighter.querySelector(".plate-name").replaceChildren(element("b", "", name));
    for (const stale of fighter.querySelectorAll(".types, .badges")) stale.replaceChildren();
    fighter.dataset.species = "";
  }
  fighter.dataset.cry = cry;
  // A new element, since an old one shows its last picture until the next has loaded.
  figureOf(fighter).replaceChildren(Object.assign(new Image(), { src: picture, alt: "" }));
  fighter.classList.remove("gone");
}

export function setBar(bar, percent) {
  bar.value = percent;
  bar.className = `bar ${percent > 50 ? "high" : percent > 20 ? "mid" : "low"}`;
}

function sweep(bar, from, to) {
  const track = element("span", "hp-change");
  const part = track.appendChild(element("i", ""));
  Object.assign(part.style, { left: `${Math.min(from, to)}%`, width: `${Math.abs(to - from)}%`, transformOrigin: to > from ? "right" : "left" });
  bar.after(track);
  part.animate({ scale: ["1 1", "0 1"] }, { duration: paced(450), easing: "ease-in" }).onfinish = () => track.remove();
}

// Returns the change, in percent.
export function showHealth(fighter, { kind, hp, figure }) {
  const bar = fighter.querySelector(".bar");
  const percent = Number(hp);
  const change = percent - bar.value;
  if (change && kind !== "enter") sweep(bar, bar.value, percent);
  setBar(bar, percent);
  const last = finalOf(fighter);
  const arrived = last?.dataset.species === fighter.dataset.species && last.querySelector(".bar").value === percent;
  fighter.querySelector(".hp").textContent = figure ?? (arrived ? last.querySelector(".hp").textContent : `${percent}%`);
  return change;
}

export function showStatus(fighter, { name, status }) {
  // A remedy from the bag may be for one that is not out, which events stored by 1.0 do not say.
  if (nameOf(fighter) !== name) return;
  fighter.querySelector(".ailment")?.remove();
  const badges = fighter.querySelector(".badges");
  if (status) badges.insertBefore(element("span", "chip bad ailment", status), badges.querySelector(":not(.real-name)"));
}
