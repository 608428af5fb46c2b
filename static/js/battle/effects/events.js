// What each line of the log does on the field, by the name that `battles/web/effects/events.py` gives it.
// Each gets the Pokémon that it is about, the word after its name and the line, and returns how long it takes.
import * as callouts from "../callouts.js";
import { addMark, battlefield, foeOf, removeMarks, setWeather } from "../field.js";
import { rosterOf } from "../rosters.js";
import { bothSpots, groundOf, spotOf, world } from "./canvas.js";
import { ENTRANCES } from "./entrances.js";
import { FAMOUS } from "./famous.js";
import { animate, hop, pose, quake, recoil, shiver, swell, tint, travel } from "./motion.js";
import { MOVES, siphon } from "./moves.js";
import { beside, between, burst, dome, drift, gather, mote, near, rays, ring, stamp, stream, swirl, times, TURN } from "./particles.js";
import { lookOf, shaped } from "./shapes.js";

const SIZES = { 1: 0.8, 2: 1, 3: 1.25 };
const WINDS_UP = ["charging", "airborne", "underground", "underwater", "foresaw", "biding"];
const HIDDEN = ".airborne, .underground, .underwater";
const SCREENS = ["reflect", "light_screen", "safeguard", "mist", "resistance"];
const EMPHASES = { critical: 1, super_effective: 1, one_hit_ko: 2, resisted: -1 };
const [sparkle, smoke] = ["sparkle", "smoke"].map(lookOf);
// The move in the air, and how much harder than usual the lines since then say that it lands.
let blow = { type: "normal", size: 1, emphasis: 0 };

function move(user, _, line) {
  const [name, manner, type, force] = line.dataset.move.split(" ");
  const next = line.nextElementSibling?.dataset.kind;
  blow = { type, size: SIZES[force], emphasis: 0 };
  // Measured before anything is added, which would force a layout.
  const [from, to] = bothSpots(user);
  animate(callouts.name(user, line.dataset.callout), { scale: [0.5, 1.25, 1] }, { life: 320 });
  if (WINDS_UP.includes(next)) return 200;
  removeMarks(user, HIDDEN);
  cue("move", { type, manner });
  const foe = foeOf(user);
  if (next === "miss" && manner !== "self") travel(foe, [[34, 0], [38, 0], [38, 0]], { at: 120, life: 1000 });
  if (next === "miss") to.x -= 22;
  return (FAMOUS[name] ?? MOVES[name])({ user, foe, from, to, look: lookOf(type), size: blow.size });
}

function land(spot) {
  const { type, size, emphasis } = blow;
  const look = lookOf(type);
  const force = size * (emphasis < 0 ? 0.6 : 1 + 0.35 * emphasis);
  blow.emphasis = 0;
  cue("hit", { type, strength: emphasis > 0 ? "strong" : emphasis < 0 ? "weak" : "normal" });
  stamp(shaped(look, "bang"), spot, { life: 240, size: 1.9 * force, angle: between(0, 1) });
  ring(look.colours, spot, { to: 40 * force });
  burst(look, spot, { count: 9 * force, reach: 42 * force, size: 0.6 + 0.2 * force });
  if (emphasis > 0) rays(sparkle.colours, spot, { count: 12, reach: 66 * force, width: 5 });
  if (force > 1.1) quake(2 * force + 3 * emphasis);
  return force;
}

function hit(fighter, _, line) {
  // In a log stored by 1.0, this is all that tells of damage to the bench.
  if (!line.dataset.hp) return 300;
  const force = land(near(spotOf(fighter), 6));
  recoil(fighter, 9 * force);
  const again = ["damage", "critical", "super_effective", "resisted"].includes(line.nextElementSibling?.dataset.kind);
  return again ? 340 : 380 + 200 * force;
}

function show(fighter, name) {
  const [look, spot] = [lookOf(name), spotOf(fighter)];
  if (look.weight < 0) drift(look, spot, { count: 7, over: 240, size: 0.9 });
  else if (look.weight > 0) burst(look, spot, { count: 8 });
  else swirl(look, spot, { count: 8, over: 160, life: 520 });
  shiver(fighter, 2);
  return 560;
}

function stages(fighter, name, by) {
  const [look, spot] = [lookOf(name), spotOf(fighter)];
  cue(name);
  drift(look, spot, { count: 11, over: 260, life: 440, by, size: 0.85, angle: by > 0 ? TURN / 2 : 0 });
  ring(look.colours, groundOf(spot), { to: spot.radius + 14, squash: 0.28 });
  pose(fighter, { scale: ["1", by > 0 ? "1.04 0.88" : "1.1", "1"] }, { life: 560 });
  return 600;
}

function confetti() {
  const looks = ["confusion", "attraction", "water", "grass"].map((name) => shaped(lookOf(name), "star", { spins: true }));
  times(28, (index) => {
    const x = between(0, world.width);
    const path = (t) => ({ x: x + 10 * Math.sin(t * 7 + index), y: world.height * t - 10 });
    mote(looks[index % 4], { at: between(0, 600), life: between(1100, 1700), path, size: between(0.3, 0.55) });
  });
}

export const EVENTS = {
  ...ENTRANCES,
  move,
  hit,
  show,
  turn(_, __, line) {
    const counter = battlefield.querySelector(".field-notes .chip");
    counter.textContent = line.textContent;
    animate(counter, { scale: [1, 1.25, 1] }, { life: 260 });
    return 260;
  },
  // It is told before the damage, and shown with it.
  emphasis(_, __, line) {
    blow.emphasis += EMPHASES[line.dataset.kind];
    return line.dataset.kind === "critical" ? 120 : 0;
  },
  tally(fighter) {
    ring(sparkle.colours, spotOf(fighter), { width: 3 });
    return 380;
  },
  bench(fighter) {
    animate(rosterOf(fighter), { translate: ["0 0", "0 -3px", "0 0"] }, { life: 300 });
    return 360;
  },
  dodge(fighter) {
    cue("miss");
    burst(smoke, groundOf(spotOf(foeOf(fighter))), { count: 5, reach: 24, size: 0.6 });
    return 520;
  },
  shrug(fighter) {
    ring(smoke.colours, spotOf(fighter), { from: 50, to: 30 });
    hop(fighter, 4);
    return 560;
  },
  guard(fighter) {
    dome(lookOf("mend").colours, spotOf(fighter));
    return 560;
  },
  fizzle(fighter) {
    const spot = spotOf(fighter);
    mote(lookOf("water"), { life: 620, size: 0.7, path: (t) => beside(spot, spot.radius * 0.8, -spot.radius + 14 * t) });
    pose(fighter, { scale: ["1", "1.03 0.94", "1"] }, { life: 520 });
    return 560;
  },
  struggle(fighter) {
    ring(lookOf("anger").colours, spotOf(fighter), { from: 54, to: 30, squash: 0.5 });
    shiver(fighter);
    return 560;
  },
  charge(fighter, name = blow.type) {
    gather(lookOf(name), spotOf(fighter));
    swell(fighter);
    return 580;
  },
  hurt(fighter, name) {
    cue("hit", { type: { brn: "fire", psn: "poison" }[name] ?? name, strength: "weak" });
    show(fighter, name);
    recoil(fighter, 4);
    return 480;
  },
  sap(fighter) {
    siphon(lookOf("grass"), ...bothSpots(fighter), { size: 0.8 });
    shiver(fighter, 3);
    return 520;
  },
  heal(fighter) {
    cue("heal");
    drift(lookOf("mend"), spotOf(fighter), { count: 8, over: 220, size: 0.6 });
    return 480;
  },
  item(fighter) {
    drift(sparkle, spotOf(fighter), { by: 50, size: 0.55, over: 200 });
    hop(fighter, 6);
    return 520;
  },
  rise: (fighter) => stages(fighter, "rise", -65),
  fall: (fighter) => stages(fighter, "fall", 65),
  clear(fighter) {
    burst(smoke, spotOf(fighter), { count: 8, size: 1 });
    return 420;
  },
  mark(fighter, name) {
    removeMarks(fighter, `.${name}`);
    animate(addMark(fighter, name), [{ opacity: 0, scale: 1.4, offset: 0 }], { life: 380 });
    cue(SCREENS.includes(name) ? "rise" : "status");
    if (!SCREENS.includes(name)) return show(fighter, name) + 100;
    burst(shaped(lookOf(name), "sparkle"), spotOf(fighter), { reach: 55, size: 0.55 });
    return 520;
  },
  unmark(fighter, name) {
    removeMarks(fighter, `.${name}`);
    burst(shaped(lookOf(name), "crystal", { weight: 1, spins: true }), spotOf(fighter), { size: 0.55 });
    return 440;
  },
  spikes(fighter) {
    animate(addMark(fighter, "spikes"), [{ opacity: 0, translate: "0 -150%", offset: 0 }], { life: 260, easing: "ease-in" });
    burst(lookOf("ground"), groundOf(spotOf(fighter)), { at: 240, count: 6, size: 0.6 });
    return 520;
  },
  decoy(fighter, broken) {
    const doll = fighter.querySelector(".substitute");
    land(beside(groundOf(spotOf(fighter)), 0, -22));
    if (doll) animate(doll, { rotate: ["0deg", "-18deg", "12deg", "0deg"] }, { life: 420 });
    if (broken) burst(smoke, spotOf(fighter), { size: 1.3 });
    if (broken) doll?.remove();
    return 560;
  },
  hide(fighter, place) {
    cue("miss");
    addMark(fighter, place);
    burst(lookOf({ airborne: "flying", underground: "ground", underwater: "water" }[place]), groundOf(spotOf(fighter)), { count: 12 });
    return 600;
  },
  aim(fighter, atFoe) {
    const spot = spotOf(atFoe ? foeOf(fighter) : fighter);
    times(2, (index) => ring(lookOf("anger").colours, spot, { life: 620, from: 70, to: 16 + index * 14, width: 3 }));
    stamp(shaped(lookOf("anger"), "sparkle"), spot, { at: 200, size: 1.4 });
    return 600;
  },
  swap(fighter) {
    const [one, other] = bothSpots(fighter);
    stream(sparkle, one, other, { count: 4, over: 120, life: 480, arc: 30 });
    stream(lookOf("fairy"), other, one, { count: 4, over: 120, life: 480, arc: -30 });
    return 600;
  },
  weather(_, name) {
    const sky = name ? setWeather(name) : battlefield.querySelector(".weather");
    const fade = { opacity: name ? [0, 1] : [1, 0] };
    animate(sky, fade, { life: 600, fill: "forwards" });
    animate(sky.parentElement, fade, { life: 600, fill: "forwards", pseudoElement: "::before" });
    return 700;
  },
  gust() {
    animate(battlefield.querySelector(".weather"), { scale: [1, 1.08, 1] }, { life: 500 });
    return 200;
  },
  win(fighter, _, line) {
    if (line.previousElementSibling?.dataset.kind !== "caught") cue("win");
    hop(fighter, 14, { life: 620 });
    confetti();
    return 650;
  },
  lose(fighter) {
    cue("lose");
    hop(fighter, 8);
    return EVENTS.curtain();
  },
  curtain() {
    tint("#0b0e22", 1200, 0.45);
    return 600;
  },
};

// One sound stands for lines that are not played: how the battle ended, or else the most that happened.
export function soundOf(lines, { endingOnly = false } = {}) {
  const find = (effect) => lines.findLast(({ dataset }) => dataset.effect === effect);
  const ending = ["caught", "win", "lose"].find(find);
  if (ending) return cue(ending);
  if (endingOnly) return;
  const [, manner, type] = find("move")?.dataset.move.split(" ") ?? [];
  if (find("enter")) cue("enter", { cry: find("enter").dataset.cry });
  else if (find("hit")) cue("hit", { type, strength: find("faint") ? "strong" : "normal" });
  else if (manner) cue("move", { type, manner });
}
