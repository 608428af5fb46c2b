// Coming and going: the trainers' meeting, switches, faints, and the throw of a ball.
import * as callouts from "../callouts.js";
import { battlefield, element, fighterAt, figureOf, removeMarks, sendOut } from "../field.js";
import { groundOf, spotOf, world } from "./canvas.js";
import { animate, later, pose, shade } from "./motion.js";
import { around, beside, burst, gather, mote, rays, ring, times, TURN } from "./particles.js";
import { lookOf } from "./shapes.js";

const SHAKE_MS = 620;
const sparkle = lookOf("sparkle");
const smoke = lookOf("smoke");
const sideOf = (fighter) => (fighter.matches(".near") ? -1 : 1);

export function versus() {
  const banner = battlefield.querySelector(".versus");
  if (!banner) return 200;
  const timing = { life: 1500, easing: "linear" };
  const offset = [0, 0.16, 0.86, 1];
  animate(banner, { opacity: [0, 1, 1, 0], visibility: "visible", offset }, timing);
  [...banner.children].forEach((half, index) => {
    const slide = [100, 0, -2, 100].map((share) => `${index ? share : -share}% 0`);
    animate(half, { translate: slide, offset, easing: "ease-out" }, timing);
  });
  return 1400;
}

// Returns a ball that flies in from beyond the edge on one `side`, and ends `height` above the ground.
function toss(fighter, side, height, life, kind = "") {
  const ball = fighter.querySelector(".stand").appendChild(element("i", `ball ${kind}`));
  const { x, feet } = spotOf(fighter);
  const start = side < 0 ? -x : world.width - x;
  const drop = side < 0 ? world.height * 0.9 - feet : -10;
  const translate = times(9, (index) => {
    const t = index / 8;
    return `${start * (1 - t) * world.unit}px ${(drop * (1 - t) - height * t - 130 * t * (1 - t)) * world.unit}px`;
  });
  animate(ball, { translate, rotate: [`${side * 720}deg`, "0deg"] }, { life, easing: "linear", fill: "forwards" });
  return ball;
}

function appear(fighter, at) {
  for (const animation of figureOf(fighter).getAnimations()) animation.cancel();
  const spot = spotOf(fighter);
  pose(fighter, { scale: [0, 1.15, 0.95, 1] }, { at, life: 400, fill: "backwards" });
  ring(sparkle.colours, groundOf(spot), { at, to: 60, squash: 0.28 });
  rays(["#ffffff", "#fff3c4"], beside(groundOf(spot), 0, -26), { at, reach: 58 });
}

function vanish(fighter, frames, options) {
  callouts.clear(fighter);
  removeMarks(fighter);
  pose(fighter, frames, { life: 380, easing: "ease-in", fill: "forwards", ...options });
}

export const ENTRANCES = {
  enter(fighter, _, { dataset }) {
    const wild = "wild" in battlefield.dataset && fighter.matches(".far");
    const at = wild ? 60 : 360;
    callouts.clear();
    sendOut(fighter, dataset);
    fighter.classList.remove("awaited");
    animate(fighter.querySelector(".plate"), { translate: [`${sideOf(fighter) * -115}% 0`, "0 0"] }, { at, life: 320, fill: "backwards" });
    if (wild) burst(smoke, groundOf(spotOf(fighter)), { count: 8, size: 1.1 });
    else {
      const ball = toss(fighter, sideOf(fighter), 22, at, "own");
      later(at, () => ball.remove());
    }
    appear(fighter, at);
    later(at, () => cue("enter", { cry: dataset.cry }));
    if (!("shiny" in dataset)) return at + 420;
    const spot = spotOf(fighter);
    times(10, (index, share) => mote(sparkle, { at: at + 350 + index * 30, life: 700, size: 0.7 + (index % 2) * 0.5, path: (t) => around(spot, TURN * share + t * 2, spot.radius * (0.6 + t)) }));
    later(at + 350, () => cue("shiny"));
    return at + 1050;
  },
  leave(fighter) {
    gather(sparkle, groundOf(spotOf(fighter)), { over: 80, reach: 46 });
    vanish(fighter, { scale: [1, 1.08, 0] });
    return 420;
  },
  form(fighter, _, { dataset }) {
    burst(smoke, spotOf(fighter), { size: 1.6, reach: 30 });
    pose(fighter, { scale: ["1", "1.3 0.2", "1"] }, { life: 420 });
    later(160, () => (figureOf(fighter).firstElementChild.src = dataset.picture));
    return 480;
  },
  faint(fighter) {
    cue("faint", { cry: fighter.dataset.cry });
    vanish(fighter, { scale: ["1", "1 1.06", "1.15 0"], opacity: [1, 1, 0] }, { at: 150, life: 480 });
    burst(smoke, groundOf(spotOf(fighter)), { at: 520, count: 8, reach: 40 });
    return 900;
  },
  flee(fighter) {
    cue("miss");
    burst(smoke, groundOf(spotOf(fighter)), { count: 7 });
    vanish(fighter, { translate: ["0 0", `${sideOf(fighter) * world.width * world.unit * 0.5}px 0`] });
    return 520;
  },
  throw(_, __, line) {
    const wild = fighterAt("far");
    const spot = spotOf(wild);
    const height = spot.radius * 1.3;
    // The small worlds' engines decide a catch without counting shakes.
    const shakes = Number(line.dataset.shakes) || (line.nextElementSibling?.dataset.kind === "caught" ? 3 : 0);
    const ball = toss(wild, -1, height, 480, `thrown ${line.dataset.ball}`);
    const bounce = [height, 0, 9, 0].map((y) => `0 ${-y * world.unit}px`);
    cue("throw");
    callouts.clear();
    wild.classList.add("in-ball");
    gather(sparkle, beside(groundOf(spot), 0, -height), { at: 440, over: 100 });
    pose(wild, { scale: [1, 0], translate: ["0 0", bounce[0]] }, { at: 480, life: 260, fill: "forwards" });
    animate(ball, { translate: bounce, easing: ["ease-in", "ease-out", "ease-in"] }, { at: 820, life: 420, easing: "linear", fill: "forwards" });
    times(shakes, (index) => {
      const at = 1400 + index * SHAKE_MS;
      animate(ball, { transform: [0, -32, 26, -10, 0].map((tilt) => `translateX(${tilt}%) rotate(${tilt}deg)`) }, { at, life: 400, id: "shake" });
      later(at, () => cue("shake"));
    });
    return 1400 + shakes * SHAKE_MS;
  },
  caught(fighter) {
    const ball = beside(groundOf(spotOf(fighter)), 0, -8);
    cue("caught");
    shade("#0b0e22", 1100, 0.45);
    ring(sparkle.colours, ball);
    burst({ ...lookOf("confusion"), weight: -0.6 }, ball, { count: 8, life: 900 });
    return 1000;
  },
  broke_free(fighter) {
    cue("broke_free");
    fighter.querySelector(".ball")?.remove();
    fighter.classList.remove("in-ball");
    appear(fighter, 0);
    burst(smoke, groundOf(spotOf(fighter)), { count: 7 });
    return 600;
  },
};
