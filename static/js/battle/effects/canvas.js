// The canvas over the field. An effect is a set of sprites, each a function of how far through its life it is.
// Lengths are in units of one pixel of the far Pokémon's picture, so effects grow with the field.
import { battlefield, foeOf } from "../field.js";
import { isStruggling, noteFrame } from "../frame_rate.js";
import { paced } from "../speed.js";

const canvas = document.getElementById("effects");
const pen = canvas.getContext("2d");
// Without a graphics card every pixel is paid for in each frame.
const MOST_PIXELS = { full: 480_000, light: 90_000 };
export const world = { width: 0, height: 0, unit: 1 };
let density = 1;
let sprites = [];
let frame = null;
let isBlank = true;

function measure() {
  const { clientWidth: width, clientHeight: height } = battlefield;
  const unit = parseFloat(getComputedStyle(canvas).getPropertyValue("--room")) / 100;
  Object.assign(world, { width: width / unit, height: height / unit, unit });
  const sharpness = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS[isStruggling() ? "light" : "full"] / (width * height)));
  density = sharpness * unit;
  Object.assign(canvas, { width: width * sharpness, height: height * sharpness });
}
new ResizeObserver(measure).observe(battlefield);
measure();

// The middle of a Pokémon, the ground under it, and roughly its radius.
export function spotOf(fighter) {
  const { offsetLeft, offsetTop, offsetHeight } = fighter.querySelector(".stand");
  const [x, feet, height] = [offsetLeft, offsetTop + offsetHeight, offsetHeight].map((length) => length / world.unit);
  return { x, y: feet - height / 2, feet, radius: Math.max(26, height / 2) };
}
export const groundOf = ({ x, feet }) => ({ x, y: feet - 2 });
export const bothSpots = (fighter) => [spotOf(fighter), spotOf(foeOf(fighter))];

export function sprite(at, life, draw) {
  sprites.push({ start: performance.now() + paced(at), life: paced(life), draw });
  frame ??= requestAnimationFrame(paint);
}

function paint() {
  const now = performance.now();
  if (noteFrame(now)) measure();
  pen.resetTransform();
  // Even clearing a blank canvas would have it copied to the screen again.
  if (!isBlank) pen.clearRect(0, 0, canvas.width, canvas.height);
  isBlank = true;
  pen.lineCap = pen.lineJoin = "round";
  sprites = sprites.filter(({ start, life }) => now < start + life);
  frame = sprites.length ? requestAnimationFrame(paint) : null;
  for (const { start, life, draw } of sprites) {
    if (now < start) continue;
    isBlank = false;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.globalAlpha = 1;
    draw(pen, (now - start) / life);
  }
}

export const wipe = () => (sprites = []);
