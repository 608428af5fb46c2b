// What an attack sounds like: its manner on the way, and its type where it lands.
const times = (count, gap, play) => Array.from({ length: count }, (_, index) => play(index * gap, index));

const TEXTURES = {
  normal: (synth) => synth.noise({ pitch: [1800, 500], length: 0.2, volume: 0.7 }),
  fire: (synth) => {
    synth.noise({ filter: "lowpass", pitch: [500, 3200, 400], length: 0.6, volume: 0.6, hold: 0.4 });
    times(5, 0.07, (at) => synth.noise({ at, pitch: [4200], sharpness: 5, length: 0.04, volume: 0.5 }));
  },
  water: (synth) => {
    synth.noise({ pitch: [2600, 700], length: 0.5, volume: 0.6, hold: 0.2 });
    times(4, 0.07, (at, index) => synth.tone({ at, wave: "sine", pitch: [300 + 90 * index, 900 + 160 * index], length: 0.1, volume: 0.3 }));
  },
  grass: (synth) => times(3, 0.07, (at) => synth.noise({ at, filter: "highpass", pitch: [2500, 7000], length: 0.16, volume: 0.35, attack: 0.03 })),
  electric: (synth) => synth.tone({ wave: "sawtooth", pitch: [1400, 180, 900, 120], wobble: { rate: 55, cents: 900 }, length: 0.45, hold: 0.6, volume: 0.16 }),
  ice: (synth) => times(5, 0.045, (at, index) => synth.tone({ at, wave: "sine", pitch: [[2637, 3520, 2093, 3951, 3136][index]], length: 0.35, volume: 0.14 })),
  fighting: (synth) => times(2, 0.1, (at) => synth.noise({ at, filter: "lowpass", pitch: [2200, 200], length: 0.2, volume: 0.8 })),
  poison: (synth) => times(5, 0.07, (at, index) => synth.tone({ at, wave: "triangle", pitch: [420 - 45 * index, 140], length: 0.14, volume: 0.45 })),
  ground: (synth) => synth.noise({ filter: "lowpass", pitch: [700, 120], sharpness: 6, length: 0.8, volume: 0.9, hold: 0.45 }),
  flying: (synth) => synth.noise({ pitch: [600, 3600, 900], sharpness: 3, length: 0.42, volume: 0.9, attack: 0.08, hold: 0.4 }),
  psychic: (synth) => [1, 1.5].forEach((ratio) => synth.tone({ wave: "sine", pitch: [500 * ratio, 900 * ratio, 400 * ratio], wobble: { rate: 11, cents: 180 }, length: 0.6, hold: 0.5, volume: 0.16 })),
  bug: (synth) => synth.tone({ wave: "sawtooth", pitch: [220, 330, 200], wobble: { rate: 38, cents: 160 }, length: 0.36, hold: 0.6, volume: 0.16 }),
  rock: (synth) => times(4, 0.08, (at, index) => synth.noise({ at, pitch: [900 - 130 * index, 200], sharpness: 2, length: 0.16, volume: 1 })),
  ghost: (synth) => [1, 1.06].forEach((ratio) => synth.tone({ wave: "triangle", pitch: [330 * ratio, 620 * ratio, 190 * ratio], length: 0.75, attack: 0.12, hold: 0.5, volume: 0.2 })),
  dragon: (synth) => {
    synth.tone({ wave: "sawtooth", pitch: [110, 190, 70], wobble: { rate: 27, cents: 300 }, length: 0.6, hold: 0.5 });
    synth.noise({ pitch: [900, 300], length: 0.6, volume: 0.5, hold: 0.3 });
  },
  dark: (synth) => [1, 1.414].forEach((ratio) => synth.tone({ wave: "sawtooth", pitch: [260 * ratio, 65 * ratio], length: 0.42, hold: 0.3, volume: 0.14 })),
  steel: (synth) => [620, 1490, 2310, 3370].forEach((partial) => synth.tone({ wave: "sine", pitch: [partial], length: 0.8, volume: 0.16 })),
};
TEXTURES.air = TEXTURES.flying;
TEXTURES.earth = TEXTURES.ground;

export function hit(synth, { type, strength = "normal" }) {
  const [volume, length] = { weak: [0.28, 0.14], normal: [0.5, 0.22], strong: [0.8, 0.5] }[strength];
  const scaled = (instrument) => (sound) => synth[instrument]({ ...sound, volume: (sound.volume ?? 0.2) * volume * 1.5 });
  (TEXTURES[type] ?? TEXTURES.normal)({ tone: scaled("tone"), noise: scaled("noise") });
  synth.tone({ wave: "triangle", pitch: [210, 45], length, volume });
  if (strength === "strong") synth.noise({ filter: "lowpass", pitch: [6000, 250], length, volume: 0.6 });
}

export const MANNERS = {
  contact: (synth) => synth.noise({ pitch: [400, 2000], sharpness: 2, length: 0.2, attack: 0.1, volume: 0.5 }),
  projectile: (synth) => synth.tone({ wave: "triangle", pitch: [1100, 300], length: 0.25, hold: 0.3 }),
  beam: (synth) => synth.tone({ wave: "sawtooth", pitch: [200, 800, 760], wobble: { rate: 30, cents: 50 }, length: 0.45, attack: 0.08, hold: 0.6, volume: 0.07 }),
  wave: (synth) => synth.noise({ filter: "lowpass", pitch: [300, 1800, 500], length: 0.55, attack: 0.2, volume: 0.5, hold: 0.5 }),
  self: (synth) => synth.tone({ wave: "sine", pitch: [330, 660], wobble: { rate: 14, cents: 60 }, length: 0.4, attack: 0.1, hold: 0.5 }),
  status: (synth) => synth.melody("e6 c6 e6 c6", { wave: "sine", step: 0.07, volume: 0.12 }),
};
