// A cry is made from a species' data, as `cry_of` on the server writes it: "NUMBER WEIGHT TYPE".
// The heavier, the lower and longer; the type gives the voice, and the number the tune.
const VOICES = {
  fire: { wave: "sawtooth", breath: 0.3 },
  water: { wave: "triangle", wobble: { rate: 16, cents: 170 } },
  grass: { wave: "triangle", breath: 0.15 },
  electric: { wave: "square", wobble: { rate: 42, cents: 260 } },
  ice: { wave: "sine", wobble: { rate: 9, cents: 40 } },
  poison: { wave: "sawtooth", wobble: { rate: 12, cents: 280 } },
  psychic: { wave: "sine", wobble: { rate: 7, cents: 160 } },
  bug: { wave: "sawtooth", wobble: { rate: 60, cents: 120 } },
  ghost: { wave: "triangle", wobble: { rate: 5, cents: 320 }, breath: 0.2 },
  rock: { wave: "square", wobble: { rate: 24, cents: 380 }, breath: 0.4 },
  ground: { wave: "sawtooth", wobble: { rate: 20, cents: 240 }, breath: 0.4 },
  dragon: { wave: "sawtooth", wobble: { rate: 30, cents: 200 }, breath: 0.35 },
  dark: { wave: "sawtooth", wobble: { rate: 26, cents: 90 } },
  steel: { wave: "square", wobble: { rate: 110, cents: 500 } },
};

export function cry(synth, description = "1 100", { at = 0, sinking = false } = {}) {
  const [number, hectograms, type] = description.split(" ");
  let seed = Number(number) * 7919;
  const draw = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const { breath, ...voice } = VOICES[type] ?? { wave: "square" };
  const bulk = Math.min(1, Math.log10(1 + Number(hectograms)) / 4);
  const base = 1500 * 0.11 ** bulk * (sinking ? 0.75 : 1);
  const syllables = 1 + Math.floor(draw() * 3);
  for (let index = 1; index <= syllables; index += 1) {
    const last = index === syllables;
    const length = last ? 0.22 + 0.45 * bulk : 0.07 + 0.09 * draw();
    const pitch = [draw(), draw(), draw()].map((drawn) => base * 2 ** (drawn - 0.5));
    if (sinking && last) pitch.push(base / 3);
    const volume = ["sine", "triangle"].includes(voice.wave) ? 0.3 : 0.12;
    synth.tone({ ...voice, at, pitch, length, volume, attack: 0.02, hold: 0.65 });
    if (breath) synth.noise({ at, pitch: pitch.map((each) => each * 3), length, volume: breath, hold: 0.5 });
    at += length + 0.02;
  }
}
