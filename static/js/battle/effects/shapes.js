// What particles look like. A shape is an outline and a highlight, about 10 units in radius, that flies downwards.
const star = (points, outer, inner) =>
  `M${Array.from({ length: 2 * points }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${reach * Math.sin(angle)} ${-reach * Math.cos(angle)}`;
  }).join("L")}Z`;
const disc = (radius, x = 0, y = 0, sweep = 1) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0Z`;

const OUTLINES = {
  star: [star(5, 11, 5.5), star(5, 6, 3)],
  sparkle: [star(4, 12, 3.2), star(4, 6, 1.8)],
  bang: [star(9, 12, 6.5), star(9, 7.5, 4)],
  flame: ["M0-14C2-7 9-4 8 3A8 8 0 0 1-8 3C-8-1-5-3-5-8L-2-5C-2-8-2-11 0-14Z", "M0-3C2 0 5 2 4 5A4 4 0 0 1-4 5C-4 2-1 1 0-3Z"],
  drop: ["M0-12C3-6 8-1 8 3A8 8 0 0 1-8 3C-8-1-3-6 0-12Z", disc(2.6, -3, 3)],
  bolt: ["M4-14-8 2H-1L-4 14 8-3H1Z", "M2-9-4 0H1L-1 7 4-1H-1Z"],
  leaf: ["M0-12C9-6 9 6 0 12C-9 6-9-6 0-12Z", "M0-11C7-5 7 5 0 11Z"],
  crystal: ["M0-13 5-5 5 5 0 14-5 5-5-5Z", "M0-13 5-5 5 5 0 14Z"],
  bubble: [disc(9), disc(2.8, -3.5, -3.5)],
  rock: ["M-9-4-3-10 6-8 11 0 7 9-4 10-10 4Z", "M-9-4-3-10 6-8 3-1-4 1Z"],
  puff: ["M-7 7A5 5 0 0 1-8-3A6 6 0 0 1 3-6A5 5 0 0 1 9 0A4 4 0 0 1 7 7Z", disc(3.2, -2.5, -2.5)],
  feather: ["M0 14C-1 8-8 2-5-7L-2-4-3-10 1-14C8-7 7 4 0 14Z", "M0 12 1-13C6-6 5 3 0 12Z"],
  hoop: [disc(10) + disc(6.5, 0, 0, 0), disc(3)],
  moth: ["M0-2C5-12 13-8 9 0C12 7 4 11 0 3C-4 11-12 7-9 0C-13-8-5-12 0-2Z", disc(2.2, 5.5, -3.5) + disc(2.2, -5.5, -3.5)],
  wisp: ["M4-15C1-8 9-5 8 3A8 8 0 0 1-8 3C-8-5-3-11 4-15Z", "M-6 0-1 3-4 5ZM6 0 1 3 4 5Z"],
  crescent: ["M-12-4C-8 13 8 13 12-4C6 4-6 4-12-4Z", "M-9 1C-5 10 5 10 9 1C4 7-4 7-9 1Z"],
  nut: [`M0-11 9.5-5.5V5.5L0 11-9.5 5.5V-5.5Z${disc(4, 0, 0, 0)}`, "M0-11 9.5-5.5 5-3 0-6-5-3-9.5-5.5Z"],
  heart: ["M0 10C-16-1-7-14 0-5C7-14 16-1 0 10Z", disc(2, -4.5, -3.5)],
  note: ["M1-12C4-8 10-8 9-1C8-4 6-5 3.5-5V6A5.5 4.5 0 1 1 1 2Z", disc(1.4, -3.5, 5)],
  zed: ["M-7-9H7V-5L-1 5H7V9H-7V5L1-5H-7Z", ""],
  coin: [disc(9), "M-2-5H2V5H-2Z"],
  plus: ["M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z", disc(2)],
  chevron: ["M0-8 11 2V9L0-1-11 9V2Z", "M0-7 10 2V4L0-5-10 4V2Z"],
  anger: ["M2-11H6Q6-6 11-6V-2Q2-2 2-11ZM-2-11H-6Q-6-6-11-6V-2Q-2-2-2-11ZM2 11H6Q6 6 11 6V2Q2 2 2 11ZM-2 11H-6Q-6 6-11 6V2Q-2 2-2 11Z", ""],
  fist: ["M-10-6A2.5 2.5 0 0 1-5-7V-1-8A2.5 2.5 0 0 1 0-8V-1-8A2.5 2.5 0 0 1 5-7V0-6A2.5 2.5 0 0 1 10-5V3Q10 8 6 9V13H-5V9Q-12 7-12 1Q-12-1-10-1Z", "M-10 0H1Q4 2 1 4.5H-5Q-10 5-10 0ZM-8.5-6H-6.5V-3H-8.5ZM-3.5-8H-1.5V-4H-3.5ZM1.5-8H3.5V-4H1.5ZM6.5-5H8.5V-2H6.5Z"],
  foot: [`M-7-1Q0-6 7-1Q8 4 4 10Q0 13-4 10Q-8 4-7-1Z${disc(2.7, -6.5, -7)}${disc(3, 0, -9)}${disc(2.7, 6.5, -7)}`, disc(3, 0, 3)],
  jaw: ["M-13 0Q0-10 13 0L10 9 7 0 4.5 4 2-1 0 3-2-1-4.5 4-7 0-10 9Z", "M-12-.5Q0-9 12-.5Q0-5-12-.5Z"],
  spike: ["M0 15 4-8 0-13-4-8Z", "M0 15 4-8 0-13Z"],
  sword: ["M0-16 3-11V5H7V8H1.5V14H-1.5V8H-7V5H-3V-11Z", "M0-16 3-11V5H0Z"],
  eye: ["M-13 0Q0-12 13 0Q0 12-13 0Z", "M0-5.5Q3.5 0 0 5.5Q-3.5 0 0-5.5Z"],
  metronome: ["M-3-13H3L9 9V12H-9V9Z", "M-1.8-11H1.8L5.5 5H-5.5Z"],
  pendulum: [`M-.7 0V-10H-2.2L-3-14H-.7V-19H.7V-14H3L2.2-10H.7V0Z${disc(1.6)}`, "M-1.8-13H1.8L1.5-11.5H-1.5Z"],
  caltrop: ["M0-12 3-2 11 6 1 3-1 9-3 3-11 5-3-2Z", "M0-10 2-1.5 8 4 0 1Z"],
  crest: ["M-15-5C-10 10 10 10 15-5C11-2 9-3 8-5C6 0 3 0 2-3C0 1-3 0-4-3C-6 0-9-1-9-4C-11-2-13-3-15-5Z", "M-12 0C-7 8 7 8 12 0C6 5.5-6 5.5-12 0Z"],
};
export const SHAPES = Object.fromEntries(Object.entries(OUTLINES).map(([name, paths]) => [name, paths.map((path) => new Path2D(path))]));

// `weight` pulls a loose particle down, or up. One that `aims` points where it is going, and one that `spins` tumbles.
const look = (shape, colours, habits = {}) => ({ shape, colours: colours.split(" "), weight: 0, ...habits });
const LOOKS = {
  normal: look("star", "#ffe9a8 #ffffff #d9a441", { spins: true }),
  fire: look("flame", "#ff7a2e #ffe066 #d9381e", { weight: -1, aims: true }),
  water: look("drop", "#45a9ff #e3f6ff #1f66d1", { weight: 1.4, aims: true }),
  electric: look("bolt", "#ffd91f #fffbe0 #d98e00", { aims: true }),
  grass: look("leaf", "#45bd55 #b5f08a #1f7d3d", { weight: 0.4, spins: true }),
  ice: look("crystal", "#8fe6f7 #ffffff #3a9fcf", { weight: 0.5, aims: true }),
  fighting: look("bang", "#f2543d #ffd9a0 #a82330"),
  poison: look("bubble", "#b45fe0 #f2ccff #6d2a99", { weight: -0.6 }),
  ground: look("puff", "#d9a45b #f5dca8 #94612b", { weight: 0.8 }),
  flying: look("feather", "#cfe0ff #ffffff #6f8fd9", { weight: 0.3, spins: true }),
  psychic: look("hoop", "#ff6fb1 #ffe0f2 #b82d86"),
  bug: look("moth", "#b0d42e #f7ffc2 #5c7d12", { weight: -0.3 }),
  rock: look("rock", "#ab9468 #dbcba0 #66543a", { weight: 1.8, spins: true }),
  ghost: look("wisp", "#7357c9 #e6d9ff #35236e", { weight: -0.8 }),
  dragon: look("flame", "#6a5cff #7df5e6 #3326b3", { weight: -0.5, aims: true }),
  dark: look("crescent", "#463a5e #ff5c7a #b7a3e0", { spins: true }),
  steel: look("nut", "#a9bfd1 #ffffff #52687f", { weight: 1.2, spins: true }),
  fairy: look("sparkle", "#ffa3e3 #ffffff #d455b0", { spins: true }),

  sparkle: look("sparkle", "#ffd75e #ffffff #e09c1a"),
  mend: look("plus", "#5fe39a #ffffff #1f9c5c", { weight: -1 }),
  slp: look("zed", "#e0e8ff #ffffff #5563b8", { weight: -1 }),
  attraction: look("heart", "#ff6b9d #ffe3ee #c72c66", { weight: -0.8 }),
  confusion: look("star", "#ffd75e #fff6d1 #c98a12", { spins: true }),
  note: look("note", "#7fd4ff #ffffff #2f5fc2", { weight: -0.6 }),
  anger: look("anger", "#ff4757 #ffffff #a8142b"),
  coin: look("coin", "#ffd23e #fff3b8 #b87d0a", { weight: 1.8 }),
  smoke: look("puff", "#e8e8f2 #ffffff #a3a6c2", { weight: -0.4 }),
  rise: look("chevron", "#ff9640 #ffe9b8 #cc4e14"),
  fall: look("chevron", "#5c9dff #d6e8ff #2447b3"),
};
const SAME_AS = {
  air: "flying", earth: "rock", brn: "fire", frz: "ice", par: "electric", psn: "poison", tox: "poison", life: "mend",
  leech_seed: "grass", ingrain: "grass", curse: "ghost", nightmare: "ghost", bound: "normal", resistance: "steel",
  substitute: "smoke", mist: "smoke", spikes: "steel", reflect: "ice", light_screen: "sparkle", safeguard: "mend",
};

// A type that a host has added gets sparkles in its own colour.
export function lookOf(name) {
  const known = [name, SAME_AS[name]].find((each) => Object.hasOwn(LOOKS, each));
  if (known) return LOOKS[known];
  const probe = document.body.appendChild(Object.assign(document.createElement("i"), { className: `type-${name}` }));
  const colour = getComputedStyle(probe).getPropertyValue("--type");
  probe.remove();
  return look("sparkle", `${colour} #ffffff ${colour}`, { spins: true });
}

// Another shape in the same colours.
export const shaped = ({ colours }, shape, habits = {}) => ({ shape, colours, weight: 0, ...habits });
