// The strokes that effects are made of. Each starts `at` so many milliseconds from now.
import { isStruggling } from "../frame_rate.js";
import { groundOf, sprite, world } from "./canvas.js";
import { SHAPES } from "./shapes.js";

export const TURN = 2 * Math.PI;
export const between = (low, high) => low + Math.random() * (high - low);
export const times = (count, each) => Array.from({ length: Math.round(count) }, (_, index) => each(index, index / Math.round(count)));
export const easeOut = (t) => 1 - (1 - t) ** 3;
export const along = (from, to, t) => ({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t });
export const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
export const around = (spot, angle, reach, squash = 1) => beside(spot, Math.cos(angle) * reach, Math.sin(angle) * reach * squash);
export const near = (spot, reach) => beside(spot, between(-reach, reach), between(-reach, reach));
export const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
export const fading = (t) => Math.min(1, (1 - t) * 4);
const pop = (t) => Math.min(1, easeOut(Math.min(1, t * 5)), 0.3 + (1 - t) * 3);

export function mote(look, { at = 0, life = 500, path, size = 1, grow = pop, turn }) {
  const [outline, highlight] = SHAPES[look.shape];
  const [main, light, dark] = look.colours;
  const spin = between(-7, 7);
  const isOutlined = !isStruggling();
  turn ??= (t) => (look.aims ? heading(path(t), path(t + 0.02)) - TURN / 4 : look.spins ? spin * (t + 1) : 0);
  sprite(at, life, (pen, t) => {
    const { x, y } = path(t);
    const scale = size * grow(t);
    pen.translate(x, y);
    pen.rotate(turn(t));
    pen.scale(scale, scale);
    Object.assign(pen, { globalAlpha: Math.min(1, (1 - t) * 7), fillStyle: main, strokeStyle: dark, lineWidth: 0.9 / Math.max(0.6, size) });
    pen.fill(outline);
    if (isOutlined) pen.stroke(outline);
    pen.fillStyle = light;
    pen.fill(highlight);
  });
}

export const stamp = (look, spot, { angle = 0, ...options }) => mote(look, { path: () => spot, turn: () => angle, ...options });

export function burst(look, spot, { at = 0, count = 10, reach = 42, size = 0.75, life = 560 } = {}) {
  times(count, (_, share) => {
    const [angle, far] = [TURN * share + between(-0.3, 0.3), reach * between(0.6, 1.1)];
    const path = (t) => beside(around(spot, angle, far * easeOut(t)), 0, look.weight * 26 * t * t);
    // Flames stand upright once they are loose.
    mote(look, { at, life: life * between(0.8, 1.15), path, size: size * between(0.7, 1.2), turn: look.weight < 0 ? () => 0 : undefined });
  });
}

export function stream(look, from, to, { at = 0, count = 8, over = 300, life = 340, spread = 8, arc = 0, sway = 0, size = 0.8, grow } = {}) {
  times(count, (index, share) => {
    const end = near(to, spread);
    const across = heading(from, to) + TURN / 4;
    const path = (t) => around(beside(along(from, end, t), 0, -arc * 4 * t * (1 - t)), across, sway * Math.sin(t * TURN + index * 2.4));
    mote(look, { at: at + over * share, life, path, size: size * between(0.85, 1.15), grow: grow ?? ((t) => Math.min(1, 0.4 + t * 3)) });
  });
}

// Particles that travel `by` units up or down across a Pokémon.
export function drift(look, spot, { at = 0, count = 9, over = 320, life = 520, by = -55, size = 0.7, angle } = {}) {
  times(count, (index, share) => {
    const start = beside(spot, spot.radius * 2 * (((index * 0.618) % 1) - 0.5), -by / 2 + between(-18, 18));
    const turn = angle === undefined && by > 0 ? undefined : () => angle ?? 0;
    mote(look, { at: at + over * share, life, path: (t) => beside(start, 0, by * t), size: size * between(0.75, 1.2), turn });
  });
}

export function gather(look, spot, { at = 0, count = 12, over = 220, reach = 58, size = 0.6 } = {}) {
  times(count, (index, share) => mote(look, { at: at + over * share, life: 320, size, path: (t) => around(spot, index * 2.4 + t, reach * (1 - t * t)) }));
}

export function swirl(look, spot, { at = 0, count = 12, over = 260, life = 600, size = 0.7, climb = spot.radius * 2, reach = spot.radius, turn } = {}) {
  times(count, (_, share) => {
    const start = between(0, TURN);
    const path = (t) => beside(around(groundOf(spot), start + t * TURN * 1.3, reach * (0.6 + t * 0.7), 0.3), 0, -climb * t);
    mote(look, { at: at + over * share, life, path, size, turn });
  });
}

// Particles blown across the whole field, the way that `from` faces.
export function gale(look, from, to, { at = 0, count = 22, over = 450, size = 0.75 } = {}) {
  const angle = heading(from, to);
  times(count, (index, share) => {
    const start = around(around(from, angle + TURN / 4, 120 * (((index * 0.618) % 1) - 0.5)), angle, -25);
    const path = (t) => beside(around(start, angle, world.width * 0.85 * t), 0, 6 * Math.sin(t * 8 + index));
    mote(look, { at: at + over * share, life: 480, path, size: size * between(0.6, 1.25) });
    if (index % 3 === 0) streak(look.colours, (t) => beside(path(t), 0, 9), { at: at + over * share, life: 420, width: 1.6 });
  });
}

export function ring([main, light], spot, { at = 0, life = 420, from = 6, to = 46, squash = 1, width = 5, angle = 0, path = () => spot } = {}) {
  sprite(at, life, (pen, t) => {
    const [{ x, y }, radius] = [path(t), from + (to - from) * easeOut(t)];
    pen.globalAlpha = fading(t);
    pen.beginPath();
    pen.ellipse(x, y, radius, radius * squash, angle, 0, TURN);
    strokes(pen, [main, width * (1 - t * 0.7)], [light, width * 0.4 * (1 - t * 0.7)]);
  });
}

export function orb([main, light], { at = 0, life = 400, path, radius }) {
  sprite(at, life, (pen, t) => glow(pen, path(t), radius(t), main, light, Math.min(1, (1 - t) * 8)));
}

function glow(pen, { x, y }, radius, main, light, alpha = 1) {
  for (const [share, fillStyle, opacity] of [[1.45, main, 0.3], [1, main, 0.95], [0.62, light, 1]]) {
    Object.assign(pen, { fillStyle, globalAlpha: alpha * opacity });
    pen.beginPath();
    pen.arc(x, y, Math.max(0, radius * share), 0, TURN);
    pen.fill();
  }
}

export function beam([main, light, dark], from, to, { at = 0, life = 620, width = 9 } = {}) {
  sprite(at, life, (pen, t) => {
    const [tail, head] = [Math.max(0, t * 5 - 4), Math.min(1, t * 4)].map((share) => along(from, to, share));
    const thick = width * (1 + 0.1 * Math.sin(t * 22)) * Math.min(1, 0.3 + (1 - t) * 4);
    trace(pen, [tail, head]);
    pen.globalAlpha = 0.3;
    strokes(pen, [dark, thick * 1.7]);
    pen.globalAlpha = 1;
    strokes(pen, [main, thick], [light, thick * 0.45]);
    glow(pen, tail, thick * 0.75, main, light);
    glow(pen, head, thick * 1.05, main, light);
  });
}

// It writhes but stays lit, since lightning that flickered would flash.
export function lightning([main, light, dark], from, to, { at = 0, life = 480, width = 4, jag = 11 } = {}) {
  const across = heading(from, to) + TURN / 4;
  const kinks = times(9, (index) => (index % 8 ? (index % 2 ? 1 : -1) * between(0.4, 1) * jag : 0));
  sprite(at, life, (pen, t) => {
    const points = kinks.map((kink, index) => around(along(from, to, index / 8), across, kink * (1 + 0.4 * Math.sin(t * 16 + index * 2))));
    trace(pen, points.slice(0, 2 + Math.floor(t * 40)));
    Object.assign(pen, { globalAlpha: fading(t), lineJoin: "miter" });
    strokes(pen, [dark, width + 1.5], [main, width], [light, width * 0.4]);
    pen.lineJoin = "round";
  });
}

// A line that is drawn along `path`, and rubbed out from behind.
export function streak([main, light], path, { at = 0, life = 360, width = 5 } = {}) {
  sprite(at, life, (pen, t) => {
    const [tail, head] = [t ** 3, easeOut(Math.min(1, t * 1.6))];
    const spine = times(9, (index) => path(tail + ((head - tail) * index) / 8));
    const across = heading(spine[0], spine[8]) + TURN / 4;
    for (const [fillStyle, thick] of [[main, width], [light, width / 2]]) {
      const edge = (side) => spine.map((point, index) => around(point, across, side * thick * 0.6 * Math.sin((index * Math.PI) / 8)));
      trace(pen, [...edge(1), ...edge(-1).reverse()]);
      pen.fillStyle = fillStyle;
      pen.fill();
    }
  });
}

export function cut(colours, spot, angle, { reach = 40, ...options } = {}) {
  streak(colours, (t) => around(around(spot, angle, reach * (2 * t - 1)), angle - TURN / 4, 9 * Math.sin(t * Math.PI) - 5), options);
}

export function rays(colours, spot, { at = 0, count = 10, reach = 70, width = 4 } = {}) {
  times(count, (_, share) => {
    const angle = TURN * share + between(-0.2, 0.2);
    streak(colours, (t) => around(spot, angle, reach * (0.3 + 0.7 * t)), { at, life: 340, width });
  });
}

export function dome([main, light], spot, { at = 0, life = 620 } = {}) {
  sprite(at, life, (pen, t) => {
    const radius = (spot.radius + 12) * easeOut(Math.min(1, t * 3.5));
    const corners = (reach) => times(6, (_, share) => around(spot, TURN * share + t * 0.5, reach));
    trace(pen, corners(radius));
    pen.closePath();
    Object.assign(pen, { fillStyle: main, globalAlpha: 0.35 * fading(t) });
    pen.fill();
    pen.globalAlpha = fading(t);
    strokes(pen, [main, 4], [light, 1.6]);
    corners(radius / 2).forEach((inner, index, all) => {
      trace(pen, [all.at(index - 1), inner, corners(radius)[index]]);
      strokes(pen, [light, 0.8]);
    });
  });
}

export function trace(pen, points) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function strokes(pen, ...layers) {
  for (const [strokeStyle, lineWidth] of layers) Object.assign(pen, { strokeStyle, lineWidth }).stroke();
}
