// What effects do to the page itself: the Pokémon's movements, the shaking of the ground and the light.
import { battlefield, figureOf } from "../field.js";
import { isStruggling } from "../frame_rate.js";
import { paced } from "../speed.js";
import { bothSpots, world } from "./canvas.js";

// Changes of light are kept this far apart at any speed, so that nothing flashes three times a second.
const FLASH_GAP_MS = 400;
const timers = new Set();
let lastFlash = -Infinity;

export function animate(target, frames, { at = 0, life, ...options }) {
  return target.animate(frames, { delay: paced(at), duration: paced(life), easing: "ease-out", ...options });
}

export const later = (at, action) => timers.add(setTimeout(action, paced(at)));

export function stopAll() {
  timers.forEach(clearTimeout);
  timers.clear();
  for (const animation of battlefield.getAnimations({ subtree: true })) if (!(animation instanceof CSSAnimation)) animation.cancel();
}

export const pose = (fighter, frames, options) => animate(figureOf(fighter), frames, options);
const offset = (x, y) => `${x * world.unit}px ${y * world.unit}px`;

// Through `stops`, each an [x, y] in units from where it stands.
export const travel = (fighter, stops, options) => pose(fighter, { translate: ["0 0", ...stops.map(([x, y]) => offset(x, y)), "0 0"] }, options);

// Draws back, then goes `share` of the way to its foe, arriving at 55% of its life.
export function lunge(fighter, share, { life = 560, at = 0 } = {}) {
  const [from, to] = bothSpots(fighter);
  const toward = (part) => offset((to.x - from.x) * part, (to.feet - from.feet) * part);
  const frames = { translate: ["0 0", toward(-0.08), toward(share), "0 0"], offset: [0, 0.33, 0.55, 1], easing: ["ease-out", "ease-in", "ease-out"] };
  pose(fighter, frames, { at, life, easing: "linear" });
}

export const hop = (fighter, height = 10, options = {}) => travel(fighter, [[0, -height], [0, 0], [0, -height / 2]], { life: 460, ...options });
export const shiver = (fighter, by = 4, options = {}) => travel(fighter, [[-by, 0], [by, 0], [-by, 0], [by / 2, 0]], { life: 380, ...options });
export const swell = (fighter, options = {}) => pose(fighter, { scale: ["1", "1.08 0.9", "0.98 1.12", "1"] }, { life: 520, ...options });

export function recoil(fighter, by) {
  const away = fighter.matches(".near") ? -1 : 1;
  travel(fighter, [[by * away, (-by * away) / 3], [(-by * away) / 4, 0], [(by * away) / 5, 0]], { life: 400 });
  pose(fighter, { rotate: ["0deg", `${by * away * 0.8}deg`, "0deg", "0deg"] }, { life: 400 });
  if (!isStruggling() && mayFlash()) figureOf(fighter).animate({ filter: ["brightness(2.2)", "none"] }, 200);
}

export function quake(by, { at = 0, life = 380 } = {}) {
  const jolts = Math.round(life / 55);
  const translate = Array.from({ length: jolts + 1 }, (_, index) => {
    const reach = index && by * (1 - index / jolts) * (index % 2 ? 1 : -1);
    return offset(reach, reach * (index % 3 ? 0.5 : -0.5));
  });
  for (const target of battlefield.querySelectorAll(isStruggling() ? ".stand" : ".backdrop, .stand")) animate(target, { translate }, { at, life, easing: "linear" });
}

// Tints the scenery, and leaves the Pokémon lit.
export function tint(colour, life, depth = 0.6) {
  if (!mayFlash()) return;
  const sheet = battlefield.querySelector(".shade");
  sheet.style.background = colour;
  sheet.animate({ opacity: [0, depth, depth, 0], offset: [0, 0.25, 0.75, 1] }, Math.max(FLASH_GAP_MS, paced(life)));
}

// The same as part of an effect, which a struggling device does without.
export const shade = (...look) => isStruggling() || tint(...look);

function mayFlash() {
  if (performance.now() - lastFlash < FLASH_GAP_MS) return false;
  lastFlash = performance.now();
  return true;
}
