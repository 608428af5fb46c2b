// The sound of each cue that a page can give.
import { cry } from "./cries.js";
import { hit, MANNERS } from "./hits.js";

const fanfare = (step, lead, second, bass) => (synth) => {
  synth.melody(lead, { step, volume: 0.11 });
  synth.melody(second, { step, volume: 0.06 });
  synth.melody(bass, { step, wave: "triangle", volume: 0.25 });
};
const chime = (score, step, wave = "triangle") => (synth) => synth.melody(score, { step, wave, volume: 0.22 });

export const CUES = {
  hit,
  move: (synth, { manner }) => (MANNERS[manner] ?? MANNERS.contact)(synth),
  miss: (synth) => synth.noise({ pitch: [3000, 500], sharpness: 4, length: 0.3, attack: 0.05, volume: 0.8 }),
  enter: (synth, detail) => {
    synth.tone({ wave: "sine", pitch: [250, 1200], length: 0.1, volume: 0.25 });
    cry(synth, detail.cry, { at: 0.12 });
  },
  faint: (synth, detail) => {
    cry(synth, detail.cry, { sinking: true });
    synth.tone({ wave: "triangle", at: 0.35, pitch: [300, 50], length: 0.45, volume: 0.4 });
  },
  throw: (synth) => synth.tone({ wave: "sine", pitch: [350, 1100, 600], length: 0.45, hold: 0.7 }),
  shake: (synth) => [0, 0.09].forEach((at) => synth.tone({ at, wave: "triangle", pitch: [420 - 900 * at, 200], length: 0.08, volume: 0.5 })),
  broke_free: (synth) => {
    synth.noise({ pitch: [900, 4000], length: 0.22, volume: 0.7 });
    synth.tone({ pitch: [200, 700], length: 0.15, volume: 0.1 });
  },
  rise: chime("c5 e5 g5 c6 e6", 0.05),
  fall: chime("eb5 b4 g4 eb4 b3", 0.06),
  heal: chime("g5 d6 a5 e6 b6 -", 0.07, "sine"),
  status: (synth) => synth.tone({ pitch: [300, 210], wobble: { rate: 13, cents: 220 }, length: 0.4, hold: 0.5, volume: 0.09 }),
  shiny: chime("e7 b6 . g7 d7 . b7 -", 0.05, "sine"),
  attention: chime("e5 a5 - -", 0.12),
  found: fanfare(0.09, "d5 a5 f#5 d6 - -", "a4 f#5 d5 a5 - -", "d3 - - d4 - -"),
  level_up: fanfare(0.075, "f5 g5 a5 c6 . a5 d6 - - -", "c5 e5 f5 a5 . f5 bb5 - - -", "f3 - - - . f3 bb3 - - -"),
  caught: fanfare(0.11, "e5 g5 d6 - b5 - a5 b5 e6 - - -", "b4 e5 a5 - g5 - f#5 g5 b5 - - -", "c3 - - - g3 - d3 - e3 - - -"),
  win: fanfare(0.12, "d5 g5 a5 b5 - g5 e5 a5 b5 c6 - a5 d6 - - - - -", "b4 d5 f#5 g5 - d5 c5 e5 g5 a5 - f#5 b5 - - - - -", "g3 - - g2 - - a2 - - d3 - - g3 - - - - -"),
  lose: fanfare(0.2, "e5 c5 d5 b4 - a4 - - -", "c5 a4 a4 g#4 - e4 - - -", "a2 - f2 e2 - a2 - - -"),
  evolution: fanfare(0.1, "c5 g5 d5 a5 e5 b5 f#5 c#6 g#5 d#6 a5 e6 b5 - e6 - - - - -", "e4 - f#4 - g#4 - a#4 - c5 - c#5 - f#5 - g#5 - - - - -", "c3 - d3 - e3 - f#3 - g#3 - a3 - b3 - e3 - - - - -"),
  badge: fanfare(0.13, "f5 - c5 f5 g5 - d5 g5 a5 bb5 c6 g5 f6 - - - - -", "a4 - a4 c5 bb4 - bb4 d5 f5 g5 a5 e5 a5 - - - - -", "f3 - - - g3 - - - c3 - c4 - f3 - - - - -"),
  hall_of_fame: fanfare(
    0.19,
    "g4 c5 d5 e5 - g5 a5 - f5 d5 - e5 f5 a5 c6 b5 - g5 d6 - b5 c6 - - - - -",
    "e4 g4 b4 c5 - e5 f5 - c5 a4 - c5 d5 f5 a5 g5 - d5 g5 - f5 e5 - - - - -",
    "c3 - - c3 - - f3 - - d3 - - f3 - - g3 - - g2 - - c3 - - - - -",
  ),
};
