// How a move travels, by the name that `battles/web/effects/moves.py` gives it. The type supplies the `look`.
// Each returns when it arrives. What it does there is the next line's business.
import { groundOf, sprite, world } from "./canvas.js";
import { hop, lunge, pose, quake, shiver, swell } from "./motion.js";
import {
  along, around, beam, beside, burst, cut, dome, drift, easeOut, fading, gale, gather, heading, lightning, mote, near, orb,
  ring, stamp, stream, strokes, swirl, times, trace, TURN,
} from "./particles.js";
import { lookOf, shaped } from "./shapes.js";

const slam = (t) => 1 + 1.2 * (1 - easeOut(Math.min(1, t * 3)));

// A blow at close quarters: the user rushes in, trailing its type, and `strike` draws what lands.
const contact = (strike) => (scene) => {
  const { user, from, to, look, size } = scene;
  lunge(user, 0.62);
  stream(look, from, along(from, to, 0.8), { at: 170, count: 7, over: 120, life: 260, spread: 18, size: 0.6 * size });
  return strike(scene) ?? 400;
};

function soundWaves({ user, from, to, look, size }, count = 5) {
  swell(user);
  const angle = heading(from, to) + TURN / 4;
  times(count, (index) => ring(look.colours, from, { at: index * 80, life: 520, from: 8, to: 40 * size, squash: 0.45, angle, path: (t) => along(from, to, t * 1.15) }));
}

// Beads of light, drawn out of one Pokémon and into the other.
export function siphon({ colours }, source, sink, { at = 0, size = 1 } = {}) {
  times(9, (index, share) => {
    const path = (t) => beside(along(source, sink, t), 0, (index % 2 ? 26 : -26) * Math.sin(t * Math.PI));
    orb([colours[0], "#fffbe0"], { at: at + 360 * share, life: 460, path, radius: (t) => (3 + 3.5 * Math.sin(t * Math.PI)) * size });
  });
}

const CONTACT = {
  tackle: contact(({ to, look, size }) => stamp(shaped(look, "bang"), to, { at: 290, life: 260, size: 2.2 * size })),
  punch: contact(({ to, look, size }) => stamp(shaped(look, "fist"), to, { at: 240, life: 380, size: 2 * size, grow: slam, angle: 0.2 })),
  kick: contact(({ to, look, size }) => stamp(shaped(look, "foot"), to, { at: 240, life: 380, size: 2 * size, grow: slam, angle: -0.4 })),
  bite: contact(({ to, look, size }) => {
    for (const side of [-1, 1]) {
      const path = (t) => beside(to, 0, side * (34 - 24 * Math.min(1, (t * 1.8) ** 3)));
      mote(shaped(look, "jaw"), { at: 120, life: 500, size: 2.3 * size, path, turn: () => (side > 0 ? TURN / 2 : 0) });
    }
  }),
  slash: contact(({ to, look, size }) => {
    times(3, (index) => cut(look.colours, beside(to, 13 * (index - 1), 5 * (index - 1)), 2.1, { at: 250 + index * 35, reach: 38 * size, width: 7 }));
  }),
  jab: contact(({ from, to, look, size }) => {
    stream(shaped(look, "spike", { aims: true }), along(from, to, 0.5), to, { at: 200, count: 3, over: 180, life: 200, spread: 12, size: 1.7 * size });
  }),
  squeeze: contact(({ foe, to, look }) => {
    times(3, (index) => ring(look.colours, beside(to, 0, 14 * (index - 1)), { at: 220 + index * 60, life: 520, from: 55, to: to.radius * 0.8, squash: 0.3, width: 8 }));
    pose(foe, { scale: ["1", "0.8 1.1", "1"] }, { at: 320, life: 380 });
    return 600;
  }),
};

const RANGED = {
  shot({ user, from, to, look, size }) {
    lunge(user, 0.1, { life: 360 });
    const path = (t) => along(from, to, t);
    stream(look, from, to, { at: 190, count: 7, over: 170, spread: 12, sway: 5, size: 0.55 * size });
    orb(look.colours, { at: 150, life: 340, path, radius: () => 9 * size });
    mote(look, { at: 150, life: 340, path, size: 1.5 * size });
    return 480;
  },
  volley({ user, from, to, look, size }) {
    lunge(user, 0.08, { life: 360 });
    stream(look, from, to, { at: 100, count: 10, over: 320, spread: 18, arc: 10, sway: 7, size: 0.9 * size });
    return 580;
  },
  lob({ user, from, to, look, size }) {
    hop(user);
    const path = (t) => beside(along(from, to, t), 0, -150 * t * (1 - t));
    times(6, (index) => mote(look, { at: 120 + index * 28, life: 470, path, size: (index ? 0.9 - index / 10 : 1.9) * size }));
    return 580;
  },
  downpour({ user, to, look, size }) {
    swell(user);
    times(10, (index) => {
      const end = near(to, 26);
      mote(look, { at: 80 + index * 45, life: 340, path: (t) => along({ x: end.x - 20, y: end.y - 110 }, end, t * t), size: 1.25 * size });
    });
    return 620;
  },
  ray({ user, from, to, look, size }) {
    lunge(user, -0.06, { life: 700 });
    gather(look, from, { count: 6, over: 60, reach: 36, size: 0.5 });
    if (look.shape === "bolt") times(2, (index) => lightning(look.colours, from, to, { at: 180 + index * 90, width: 3.5 * size }));
    else beam(look.colours, from, to, { at: 180, width: 8 * size });
    stream(look, from, to, { at: 200, count: 12, over: 360, life: 280, sway: 12 * size, size: 0.7 * size });
    return 560;
  },
  drain({ user, from, to, look, size }) {
    ring(look.colours, to, { from: 52, to: 12 });
    siphon(look, to, from, { at: 160, size });
    swell(user, { at: 450 });
    return 480;
  },
  ripple({ user, from, to, look, size }) {
    swell(user);
    const crest = shaped(look, "crest", { aims: true });
    times(3, (index) => mote(crest, { at: index * 130, life: 560, size: (3.4 - index * 0.5) * size, grow: (t) => 0.3 + t, path: (t) => along(from, to, t * 1.2) }));
    times(11, (index) => {
      const angle = heading(from, to) + (index - 5) * 0.14;
      mote(look, { at: 60 + (index % 2) * 120, life: 640, size: 0.85 * size, path: (t) => around(from, angle, world.width * 0.62 * easeOut(t * 0.8)) });
    });
    return 520;
  },
  sound(scene) {
    soundWaves(scene);
    shiver(scene.foe, 3, { at: 380 });
    return 620;
  },
  storm({ user, from, to, look, size }) {
    swell(user);
    gale(look, from, to, { size: 0.8 * size });
    return 640;
  },
  vortex({ foe, to, look, size }) {
    times(5, (index) => ring(look.colours, beside(groundOf(to), 0, -index * 15), { at: index * 60, life: 620, to: 18 + index * 7, squash: 0.28, width: 4 }));
    swirl(look, to, { count: 18, over: 380, size: 0.75 * size });
    shiver(foe, 4, { at: 250 });
    return 700;
  },
  quake({ user, to, look, size }) {
    hop(user, 14, { life: 300 });
    quake(5 * size, { at: 140, life: 620 });
    times(3, (index) => ring(look.colours, groundOf(to), { at: 140 + index * 130, to: 70, squash: 0.25 }));
    burst(look, groundOf(to), { at: 260, count: 12, reach: 52, size });
    return 640;
  },
};

const STATUS = {
  hex({ user, from, to, look }) {
    swell(user);
    stream(look, from, to, { count: 6, over: 160, life: 400, sway: 16, size: 0.7 });
    times(2, (index) => ring(look.colours, to, { at: 300 + index * 130, from: 56, to: 14 }));
    swirl(look, to, { at: 300, count: 7, over: 120, life: 480, size: 0.55 });
    return 680;
  },
  powder({ user, to, look }) {
    shiver(user);
    drift(shaped(look, "puff"), { ...to, y: to.y - to.radius }, { count: 4, over: 160, life: 700, by: 12, size: 1.1, angle: 0 });
    drift(shaped(look, "bubble"), to, { at: 120, count: 22, over: 380, life: 560, by: 70, size: 0.36 });
    return 760;
  },
  gaze({ from, foe, look }) {
    for (const side of [-1, 1]) stamp(shaped({ colours: [look.colours[1], "#1b2140", look.colours[2]] }, "eye"), beside(from, side * 20, -from.radius * 0.6), { life: 640, size: 1.4, angle: -side * 0.3 });
    ring(look.colours, beside(from, 0, -from.radius * 0.6), { at: 150, to: 80, width: 3 });
    shiver(foe, 3, { at: 300 });
    return 620;
  },
  charm({ user, from, to }) {
    pose(user, { rotate: ["0deg", "-9deg", "9deg", "-9deg", "0deg"] }, { life: 560 });
    stream(lookOf("attraction"), from, to, { count: 6, life: 520, sway: 14, arc: 16 });
    return 700;
  },
  taunt({ user, to }) {
    hop(user);
    times(2, (index) => stamp(lookOf("anger"), beside(to, index ? 20 : -16, -to.radius * 0.7), { at: 180 + index * 160, size: 1.1 }));
    return 620;
  },
  cloud({ user, from, to, look }) {
    lunge(user, 0.08, { life: 360 });
    stream(shaped(look, "puff"), from, to, { count: 11, life: 520, spread: 24, size: 1.7, grow: (t) => 0.25 + t });
    return 700;
  },
  thread({ from, to }) {
    sprite(0, 780, (pen, t) => {
      const reach = 44 * easeOut(Math.min(1, Math.max(0, t * 3 - 0.8)));
      const draw = (points) => (trace(pen, points), strokes(pen, ["#7f86ab", 2.2], ["#ffffff", 1.2]));
      pen.globalAlpha = fading(t);
      draw([from, along(from, to, Math.min(1, t * 3.5))]);
      times(8, (_, share) => draw([to, around(to, TURN * share, reach)]));
      times(3, (loop) => draw(times(9, (index) => around(to, (TURN * index) / 8, reach * 0.29 * (loop + 1)))));
    });
    return 680;
  },
  song({ user, from, to, look }) {
    hop(user, 6);
    stream(shaped(look, "note"), from, to, { count: 7, over: 360, life: 600, sway: 18, spread: 20, size: 1 });
    return 800;
  },
  scatter({ user, from, to }) {
    hop(user);
    stream(shaped(lookOf("steel"), "caltrop", { spins: true }), from, groundOf(to), { count: 5, over: 200, life: 440, arc: 48, spread: 22, size: 1.1 });
    return 560;
  },
};

const SELF = {
  aura({ user, from, look }) {
    swell(user);
    times(3, (index) => ring(look.colours, from, { at: index * 110, life: 480, from: from.radius * 1.3, to: from.radius * 0.8, squash: 0.3, width: 4, path: (t) => beside(groundOf(from), 0, -from.radius * 2 * t) }));
    swirl(look, from, { count: 9, over: 180, life: 520 });
    return 560;
  },
  mend({ user, from, look }) {
    swell(user);
    gather(shaped(look, "sparkle"), from, { count: 14, size: 0.8 });
    ring(lookOf("mend").colours, groundOf(from), { at: 150, to: 54, squash: 0.3 });
    return 520;
  },
  shield({ user, from, look }) {
    pose(user, { scale: ["1", "0.92", "0.92", "1"] }, { life: 560 });
    dome(look.colours, from);
    return 520;
  },
  dance({ user, from, look }) {
    shiver(user, 14, { life: 620 });
    swirl(look, from, { count: 12 });
    return 640;
  },
  summon({ user, from, look }) {
    swell(user);
    const sky = { x: world.width * 0.6, y: 22 };
    stream(look, from, sky, { count: 8, over: 200, sway: 8 });
    ring(look.colours, sky, { at: 320, life: 520, to: world.width * 0.6, squash: 0.25, width: 8 });
    return 600;
  },
};

export const MOVES = { ...CONTACT, ...RANGED, ...STATUS, ...SELF };
