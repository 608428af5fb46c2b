// The loops. Each bar has eight steps of melody over one chord, from which its bass and broken chords are made.
import { hertz, midiOf } from "./synth.js";

export const STEPS_A_BAR = 8;
export const TUNES = {
  map: {
    tempo: 104, wave: "triangle", bass: [0, null, 7, null, 12, null, 7, null], drums: "k.h.k.h.",
    bars: [
      ["f", "a4 - c5 d5 c5 - f5 -"], ["c", "e5 - d5 c5 g4 - - ."], ["dm", "a4 - d5 e5 f5 - a5 -"], ["bb", "g5 f5 d5 - - - . ."],
      ["f", "c5 - f5 g5 a5 - f5 -"], ["gm", "bb5 - a5 g5 d5 - f5 -"], ["c", "e5 g5 c5 - d5 - e5 -"], ["f", "f5 - - - - - . ."],
      ["bb", "d5 - f5 - bb5 - a5 g5"], ["f", "a5 - f5 - c5 - - ."], ["gm", "bb4 d5 g5 - f5 - d5 -"], ["c", "e5 - - d5 c5 - g4 -"],
      ["dm", "f5 - e5 d5 a5 - - ."], ["bb", "bb5 - f5 d5 f5 - g5 -"], ["c", "g5 - e5 - c5 d5 e5 g5"], ["f", "f5 - - - . . . ."],
    ],
  },
  wild: {
    tempo: 138, wave: "square", bass: [0, 0, 12, 0, 0, 12, 0, 7], drums: "k.shk.sh",
    bars: [
      ["em", "e5 . g5 e5 b4 - d5 e5"], ["em", "g5 - f#5 d5 e5 - - ."], ["c", "e5 . g5 e5 c5 - e5 a5"], ["d", "f#5 - d5 - a4 - - ."],
      ["em", "b4 e5 g5 b5 a5 - g5 -"], ["g", "d5 g5 b5 - a5 g5 d5 -"], ["am", "c5 e5 a5 - g5 - e5 -"], ["b", "f#5 - d#5 - b4 - - ."],
      ["c", "g5 - - e5 c6 - b5 -"], ["g", "b5 - g5 - d5 - - ."], ["am", "a5 - - e5 c5 - e5 -"], ["em", "g5 - e5 - b4 - - ."],
      ["c", "c5 e5 g5 . d5 g5 a5 ."], ["d", "f#5 a5 d6 - a5 - f#5 -"], ["b", "b5 - f#5 - d#5 e5 f#5 -"], ["b", "b4 - - - . . b4 d#5"],
    ],
  },
  trainer: {
    tempo: 150, wave: "square", bass: [0, 12, 0, 12, 0, 12, 7, 12], drums: "khshkksh",
    bars: [
      ["am", "a4 - e5 - d5 e5 a5 -"], ["f", "a5 g5 f5 - c5 - - ."], ["g", "b4 - d5 - g5 - a5 b5"], ["am", "c6 - a5 - e5 - - ."],
      ["dm", "d5 f5 a5 - . a5 g5 f5"], ["am", "e5 - c5 - a4 - c5 e5"], ["f", "f5 - a5 - c6 - b5 a5"], ["e", "g#5 - - - e5 - - ."],
      ["f", "c5 - f5 - a5 - - g5"], ["g", "d5 - g5 - b5 - - a5"], ["c", "g5 - c6 - e6 - d6 c6"], ["am", "a5 - - - e5 - - ."],
      ["dm", "f5 . f5 g5 a5 - d5 -"], ["f", "a5 . a5 b5 c6 - f5 -"], ["e", "b5 - g#5 - e5 - b4 -"], ["e", "e5 - - - . . . ."],
    ],
  },
  boss: {
    tempo: 162, wave: "sawtooth", bass: [0, 0, 12, 0, 0, 12, 0, 12], drums: "khskkhsk",
    bars: [
      ["dm", "d5 - - a4 d5 e5 f5 -"], ["eb", "g5 - - eb5 bb4 - - ."], ["dm", "f5 - - d5 f5 g5 a5 -"], ["a", "e5 - c#5 - a4 - - ."],
      ["gm", "g5 . g5 a5 bb5 - d5 -"], ["dm", "f5 . f5 g5 a5 - d5 -"], ["bb", "d5 f5 bb5 - a5 - f5 -"], ["a", "a5 - - - c#6 - - ."],
      ["bb", "d6 - - bb5 f5 - bb5 -"], ["c", "c6 - - g5 e5 - g5 -"], ["f", "a5 - c6 - f6 - e6 -"], ["dm", "d6 - - - a5 - - ."],
      ["gm", "bb5 a5 g5 . d5 - g5 -"], ["eb", "bb5 g5 eb5 . g5 - bb5 -"], ["a", "a5 - e5 - c#5 - e5 -"], ["a", "a4 . a4 . a4 b4 c#5 -"],
    ],
  },
};

const DRUMS = {
  k: (synth, at) => synth.tone({ at, wave: "sine", pitch: [140, 45], length: 0.14, volume: 0.14 }),
  s: (synth, at) => synth.noise({ at, pitch: [1900], length: 0.12, volume: 0.09 }),
  h: (synth, at) => synth.noise({ at, filter: "highpass", pitch: [7500], length: 0.04, volume: 0.03 }),
};

// One step at a time, since making a whole bar's notes at once would drop a frame. Gives its length in seconds.
export function playStep(synth, { tempo, wave, bass, drums, bars }, number, at) {
  const [chord, melody] = bars[Math.floor(number / STEPS_A_BAR) % bars.length];
  const index = number % STEPS_A_BAR;
  const step = 30 / tempo;
  const root = midiOf(`${chord.replace(/m$/, "")}2`);
  const broken = [24, chord.endsWith("m") ? 27 : 28, 31, 36];
  const [note] = melody.split(" ").slice(index).join(" ").match(/^\S+( -)*/);
  synth.melody(note, { at, step, wave, volume: wave === "triangle" ? 0.08 : 0.028 });
  if (bass[index] !== null) synth.tone({ at, wave: "triangle", pitch: [hertz(root + bass[index])], length: step, hold: 0.5, volume: 0.08 });
  synth.tone({ at, wave: "sine", pitch: [hertz(root + broken[index % 4])], length: 2 * step, volume: 0.03 });
  DRUMS[drums[index]]?.(synth, at);
  return step;
}
