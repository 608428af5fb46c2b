// The moves that everybody knows have effects of their own. They are called as those of `moves.js` are.
import { figureOf } from "../field.js";
import { groundOf, sprite, world } from "./canvas.js";
import { animate, hop, lunge, pose, quake, shade, shiver, swell, travel } from "./motion.js";
import {
  along, around, beam, beside, between, burst, cut, drift, easeOut, fading, gale, gather, heading, lightning, mote, near, orb,
  rays, ring, stamp, streak, stream, swirl, times, TURN,
} from "./particles.js";
import { lookOf, shaped } from "./shapes.js";

const NIGHT = "#0b0e22";
const upright = () => 0;

function chargedBeam({ user, from, to }, look, tint, width) {
  shade(tint, 1450, 0.7);
  gather(look, from, { count: 16, over: 280, reach: 80 });
  orb(look.colours, { life: 600, path: () => from, radius: (t) => 17 * t });
  beam(look.colours, from, along(from, to, 1.04), { at: 540, life: 800, width });
  const angle = heading(from, to) + TURN / 4;
  times(5, (index) => ring(look.colours, from, { at: 580 + index * 100, life: 340, from: width, to: width * 1.5, squash: 0.35, angle, width: 3, path: (t) => along(from, to, t) }));
  lunge(user, -0.1, { at: 300, life: 900 });
  rays(look.colours, to, { at: 760 });
  quake(4, { at: 700, life: 520 });
  return 1080;
}

function afterimages(user, stops, life) {
  for (const [x, y] of stops) {
    const image = figureOf(user).cloneNode(true);
    image.className = "afterimage";
    figureOf(user).after(image);
    const translate = ["0 0", `${x * world.unit}px ${y * world.unit}px`, "0 0"];
    animate(image, { translate, opacity: [0.2, 0.55, 0] }, { life }).onfinish = () => image.remove();
  }
}

export const FAMOUS = {
  thunder({ to, look }) {
    shade(NIGHT, 1200, 0.75);
    const cloud = { shape: "puff", colours: ["#4b5180", "#6d74a8", "#2a2e55"] };
    const top = Math.max(6, to.y - 85);
    times(3, (index) => lightning(look.colours, { x: to.x + (index - 1) * 26, y: top }, groundOf(to), { at: 340 + index * 70, life: 600, width: index === 1 ? 10 : 4, jag: 14 }));
    times(5, (index) => stamp(cloud, { x: to.x + (index - 2) * 24, y: top - (index % 2) * 7 }, { at: index * 30, life: 1100, size: 2.5 }));
    ring(look.colours, groundOf(to), { at: 460, to: 75, squash: 0.3, width: 8 });
    quake(4, { at: 440 });
    return 760;
  },
  thunderbolt({ user, from, to, look }) {
    shade(NIGHT, 1000);
    shiver(user, 3);
    times(5, (_, share) => lightning(look.colours, from, around(from, TURN * share, 44), { life: 360, width: 2, jag: 5 }));
    times(3, (index) => lightning(look.colours, from, near(to, 10), { at: 240 + index * 70, life: 520, width: 6 - index * 1.5, jag: 12 + index * 6 }));
    times(6, (_, share) => lightning(look.colours, to, around(to, TURN * share, 50), { at: 440, width: 2.2, jag: 6 }));
    return 680;
  },
  flamethrower({ user, from, to, look }) {
    shade("#4a0d05", 1150, 0.5);
    lunge(user, 0.08, { life: 900 });
    stream(look, from, to, { at: 100, count: 34, over: 620, life: 380, spread: 16, sway: 4, size: 1.9, grow: (t) => 0.25 + t });
    drift(look, to, { at: 480, count: 8, size: 1.3 });
    return 800;
  },
  fireblast({ user, from, to, look }) {
    shade("#4a0d05", 1300, 0.65);
    lunge(user, 0.1, { life: 400 });
    orb(look.colours, { at: 100, life: 400, path: (t) => along(from, to, t), radius: (t) => 8 + 10 * t });
    stream(look, from, to, { at: 130, count: 6, over: 120, life: 400, size: 1.2 });
    times(5, (_, share) => times(5, (step) => {
      const path = (t) => around(to, TURN * (share - 0.25), 13 * (step + 0.5) * easeOut(Math.min(1, t * 3)));
      mote(look, { at: 480, life: 720, path, size: 1.7 - step * 0.2, turn: upright });
    }));
    return 800;
  },
  surf({ user, from, to, look }) {
    const [main, light, dark] = look.colours;
    const way = Math.sign(to.x - from.x);
    const crestAt = (t) => ({ x: world.width * (0.5 + way * (1.5 * t - 0.62)), y: world.height * (0.62 - 0.46 * Math.sin(Math.min(1, t * 1.15) * 2.3)) });
    hop(user, 24, { life: 900 });
    sprite(0, 1150, (pen, t) => {
      const { x, y } = crestAt(t);
      pen.translate(x, y);
      pen.scale(way, 1);
      const floor = world.height;
      [[dark, 0.75], [main, 0.8], [light, 0.3]].forEach(([fillStyle, alpha]) => {
        Object.assign(pen, { fillStyle, globalAlpha: alpha * fading(t) * Math.min(1, t * 8) });
        pen.fill(new Path2D(`M-330 ${floor}C-190 90-90 60-45 12C-20-12 30-8 38 26C14 14 0 40 12 70S70 130 130 ${floor}Z`));
        pen.translate(-15, 15);
      });
      Object.assign(pen, { fillStyle: "#ffffff", globalAlpha: fading(t) }).translate(45, -45);
      pen.beginPath();
      times(9, (index) => {
        const [fx, fy] = [-56 + index * 12, 0.014 * (index * 12 - 54) ** 2 - 3];
        pen.moveTo(fx, fy);
        pen.arc(fx, fy, 7 + 2 * Math.sin(index * 2 + t * 14), 0, TURN);
      });
      pen.fill();
    });
    times(6, (index) => burst(look, crestAt(0.2 + index * 0.1), { at: 230 + index * 115, count: 4, size: 0.55 }));
    return 780;
  },
  hydropump({ user, from, to, look }) {
    shade("#06224d", 1150, 0.55);
    lunge(user, -0.1, { life: 900 });
    beam(look.colours, from, to, { at: 120, life: 860, width: 19 });
    stream(look, from, to, { at: 140, count: 20, over: 560, life: 280, sway: 20, size: 0.8 });
    times(3, (index) => burst(look, to, { at: 340 + index * 160, count: 7, reach: 62 }));
    quake(2.5, { at: 320, life: 520 });
    return 780;
  },
  icebeam({ from, to, look }) {
    shade("#0c2f57", 1200, 0.55);
    beam(look.colours, from, to, { at: 80, life: 720, width: 7 });
    stream(shaped(look, "sparkle", { spins: true }), from, to, { at: 100, count: 14, over: 420, sway: 13, size: 0.6 });
    for (const index of [-3, 3, -2, 2, -1, 1, 0]) {
      const size = 2.6 - Math.abs(index) * 0.42;
      stamp(look, beside(groundOf(to), index * 12, -size * 9), { at: 340 + Math.abs(index) * 50, life: 800, size, angle: index * 0.2 });
    }
    return 760;
  },
  blizzard({ from, foe, to, look }) {
    shade("#1d4a80", 1300, 0.65);
    gale({ shape: "sparkle", colours: ["#ffffff", "#ffffff", "#a8dcf5"], spins: true }, from, to, { count: 34, over: 750, size: 0.6 });
    gale(look, from, to, { at: 100, count: 14, over: 600, size: 1.2 });
    shiver(foe, 4, { at: 450 });
    return 900;
  },
  earthquake({ user, from, to }) {
    hop(user, 22, { life: 360 });
    quake(9, { at: 160, life: 950 });
    const crack = ["#4a2f1a", "#ff9f45", "#8a5a2e"];
    lightning(crack, groundOf(from), beside(groundOf(to), 30 * Math.sign(to.x - from.x), 0), { at: 160, life: 1000, width: 6, jag: 8 });
    times(4, (index) => {
      const spot = along(groundOf(from), groundOf(to), (index + 1) / 4);
      lightning(crack, spot, beside(spot, index % 2 ? 48 : -48, between(-6, 12)), { at: 240 + index * 60, life: 800, width: 2.5, jag: 4 });
      burst(lookOf(index % 2 ? "rock" : "ground"), spot, { at: 240 + index * 120, count: 7, reach: 46, size: 1 });
    });
    return 860;
  },
  rockslide({ user, to, look }) {
    swell(user);
    times(9, (index) => {
      const end = beside(groundOf(to), 76 * (((index * 0.618) % 1) - 0.5), between(-16, -4));
      const path = (t) => beside(end, 0, t < 0.5 ? -(end.y + 25) * (1 - 4 * t * t) : -60 * (t - 0.5) * (1 - t) * 2);
      mote(look, { at: index * 60, life: 700, path, size: between(1.2, 2.1), grow: () => 1 });
      if (index % 2) burst(lookOf("ground"), end, { at: 350 + index * 60, count: 3, reach: 22 });
    });
    quake(4, { at: 350, life: 560 });
    return 760;
  },
  psychic({ from, foe, to, look }) {
    shade("#4d0f63", 1250, 0.7);
    stamp(shaped(look, "eye"), beside(from, 0, -from.radius * 0.6), { life: 1000, size: 1.6 });
    times(6, (index) => ring(index % 2 ? look.colours : lookOf("dragon").colours, to, { at: 140 + index * 110, life: 800, from: 20, to: 88, squash: 0.45, angle: index * 1.05, width: 6 }));
    swirl(shaped(look, "sparkle"), to, { at: 200, count: 14, over: 450, reach: to.radius + 10 });
    travel(foe, [[0, -14], [-4, -18], [4, -18], [0, -20]], { at: 160, life: 780, easing: "ease-in" });
    pose(foe, { scale: ["1", "1.15 0.88", "0.86 1.14", "1.15 0.88", "1"] }, { at: 200, life: 700 });
    return 920;
  },
  shadowball({ from, to, look }) {
    shade("#1d0b38", 1200, 0.55);
    const start = along(from, to, 0.2);
    const colours = ["#9a6bff", "#1a0b33"];
    gather(look, start, { count: 10 });
    orb(colours, { life: 520, path: () => start, radius: (t) => 19 * easeOut(t) });
    stream(look, start, to, { at: 500, count: 7, over: 140, life: 300, sway: 9 });
    orb(colours, { at: 460, life: 340, path: (t) => along(start, to, t * t), radius: () => 19 });
    ring(colours, to, { at: 780, to: 70, width: 10 });
    return 790;
  },
  hyperbeam: (scene) => chargedBeam(scene, { shape: "sparkle", colours: ["#ff8a3d", "#fffbe6", "#ff3d6e"] }, NIGHT, 22),
  solarbeam: (scene) => chargedBeam(scene, { shape: "leaf", colours: ["#c3f24d", "#fffde0", "#3fbf55"], spins: true }, "#0d3320", 19),
  explosion({ user, from, to }) {
    const fire = lookOf("fire");
    shade("#3d0a05", 1350, 0.75);
    pose(user, { scale: [1, 0.85, 1.1, 0.8, 1.4, 1] }, { life: 560, easing: "ease-in" });
    stamp(shaped(fire, "bang"), from, { at: 420, life: 520, size: 7 });
    times(2, (index) => ring(fire.colours, from, { at: 420 + index * 130, life: 700, to: world.width, width: 14 }));
    times(4, (index) => stamp(shaped(fire, "bang"), near(along(from, to, (index + 1) / 4), 16), { at: 520 + index * 70, life: 420, size: 3.2, angle: index }));
    burst(lookOf("smoke"), from, { at: 620, count: 9, reach: 90, size: 2.2, life: 760 });
    quake(10, { at: 420, life: 760 });
    return 860;
  },
  razorleaf({ user, from, to, look }) {
    swell(user);
    swirl(look, from, { count: 10, over: 120, life: 420 });
    stream(look, beside(from, 0, -20), to, { at: 280, count: 16, over: 340, life: 300, spread: 22, sway: 20, size: 1 });
    times(3, (index) => cut(look.colours, near(to, 10), index * 2.2, { at: 540 + index * 90 }));
    return 780;
  },
  swift({ user, from, to }) {
    hop(user);
    for (const arc of [42, 0, -30]) stream(lookOf("confusion"), from, to, { at: 80, count: 6, life: 440, arc, size: 1.05 });
    return 660;
  },
  triattack({ from, to }) {
    shade(NIGHT, 1150, 0.5);
    ["fire", "ice", "electric"].map(lookOf).forEach((look, index) => {
      const path = (t) => around(along(from, to, Math.max(0, t * 1.6 - 0.6) ** 2), TURN * (index / 3 + t * 1.3), 27 * Math.min(1, t * 5));
      orb(look.colours, { life: 800, path, radius: () => 10 });
      mote(look, { life: 800, path, turn: upright });
      burst(look, around(to, (TURN * index) / 3, 18), { at: 760, count: 6 });
    });
    return 790;
  },
  quickattack({ user, from, to, look }) {
    lunge(user, 0.8, { life: 340 });
    afterimages(user, [0.25, 0.5].map((share) => [(to.x - from.x) * share, (to.feet - from.feet) * share]), 420);
    times(6, (index) => streak(["#ffffff", look.colours[0]], (t) => beside(along(from, to, t * 1.2), 0, (index - 2.5) * 13), { at: 60 + (index % 3) * 30, width: 3 }));
    return 240;
  },
  crosschop({ user, to, look }) {
    shade(NIGHT, 850, 0.5);
    lunge(user, 0.55);
    [0.8, 2.35].forEach((angle, index) => cut(look.colours, to, angle, { at: 260 + index * 110, life: 520, reach: 58, width: 13 }));
    return 520;
  },
  seismictoss({ user, foe, to }) {
    shade("#101a4d", 1250);
    lunge(user, 0.6, { life: 420 });
    const height = `0 ${-to.feet * world.unit * 0.8}px`;
    pose(foe, { translate: ["0 0", height, height, "0 0"], rotate: ["0deg", "160deg", "200deg", "360deg"], offset: [0, 0.45, 0.75, 1] }, { at: 220, life: 680, easing: "linear" });
    times(5, (index) => streak(["#ffffff", "#cfe0ff"], (t) => ({ x: to.x + (index - 2) * 15, y: to.feet * t }), { at: 620 + (index % 2) * 50, width: 3 }));
    ring(lookOf("ground").colours, groundOf(to), { at: 890, to: 80, squash: 0.25, width: 9 });
    burst(lookOf("rock"), groundOf(to), { at: 890 });
    return 900;
  },
  swordsdance({ user, from }) {
    swell(user, { at: 350 });
    const sword = shaped(lookOf("steel"), "sword");
    times(5, (_, share) => mote(sword, { life: 900, size: 1.5, path: (t) => beside(around(from, TURN * (share + t), (from.radius + 12) * (1 - t ** 4), 0.3), 0, -from.radius * t * t) }));
    rays(lookOf("sparkle").colours, beside(from, 0, -from.radius), { at: 760, reach: 44 });
    return 860;
  },
  dragondance({ user, from, look }) {
    shade("#1b0f4d", 1050, 0.55);
    travel(user, [[-12, -8], [0, -18], [12, -8], [0, 0], [-8, -8]], { life: 800 });
    [look, lookOf("fire")].forEach((flame, strand) => times(12, (index) => {
      const path = (t) => beside(around(groundOf(from), TURN * (t * 1.6 + strand / 2), from.radius + 8, 0.3), 0, -from.radius * 2.3 * t);
      mote(flame, { at: index * 22, life: 760, path, size: 1.2 - index * 0.06 });
    }));
    return 860;
  },
  doubleteam({ user, from, look }) {
    afterimages(user, [[-48, 0], [-24, 0], [24, 0], [48, 0]], 820);
    ring(look.colours, groundOf(from), { life: 700, to: 75, squash: 0.2 });
    return 700;
  },
  metronome({ user, from, to }) {
    const wag = (t) => 0.5 * Math.sin(t * TURN * 2);
    pose(user, { rotate: ["0deg", "6deg", "-6deg", "6deg", "-6deg", "0deg"] }, { life: 880 });
    const spot = along(from, to, 0.5);
    stamp(shaped(lookOf("ground"), "metronome"), spot, { life: 900, size: 2.4 });
    mote(shaped(lookOf("anger"), "pendulum"), { life: 900, size: 2.4, turn: wag, path: () => beside(spot, 0, 12) });
    drift(lookOf("note"), from, { count: 4, over: 480 });
    return 880;
  },
  splash({ user, from }) {
    travel(user, [[-4, -26], [0, 0], [5, -30], [0, 0], [0, -16]], { life: 860, easing: "linear" });
    for (const at of [280, 570]) burst(lookOf("water"), groundOf(from), { at, count: 7, reach: 40, size: 0.5 });
    return 860;
  },
};
