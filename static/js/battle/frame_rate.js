// A device that cannot keep up gets a lighter field: a coarser canvas, no changes of light, and no loops
// during a turn.
import { battlefield } from "./field.js";

const SLOW_MS = 25;
// Longer gaps are pauses between effects.
const PAUSE_MS = 250;
const SAMPLE = 60;
const MOST_SLOW = 5;
let gaps = [];
let last = 0;

export const isStruggling = () => battlefield.classList.contains("struggling");

// Returns true once, when too many of the latest frames were slow.
export function noteFrame(now) {
  if (isStruggling()) return false;
  if (now - last < PAUSE_MS) gaps = [...gaps, now - last].slice(-SAMPLE);
  last = now;
  return battlefield.classList.toggle("struggling", gaps.filter((gap) => gap > SLOW_MS).length > MOST_SLOW);
}
