// The instruments. A `Synth` plays into any audio context, so that tests can render it offline.
const SILENCE = 0.0001;
const SEMITONES = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

export const hertz = (midi) => 440 * 2 ** ((midi - 69) / 12);

// "c5", "f#4" or "bb3", as a MIDI number.
export function midiOf(name) {
  const [, letter, accidental, octave] = name.match(/^([a-g])([#b]?)(\d)$/);
  return 12 * (Number(octave) + 1) + SEMITONES[letter] + ({ "#": 1, b: -1 }[accidental] ?? 0);
}

export class Synth {
  constructor(context) {
    this.context = context;
    this.output = new GainNode(context, { gain: 0.7 });
    // Many sounds at once are squeezed, not clipped.
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 16, attack: 0.001 });
    this.output.connect(limiter).connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
    this.hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.hiss.copyToChannel(Float32Array.from({ length: context.sampleRate }, () => Math.random() * 2 - 1), 0);
  }

  // Times are in seconds from now. `pitch` lists the frequencies that it glides through.
  tone({ wave = "square", pitch, wobble, ...shape }) {
    const source = new OscillatorNode(this.context, { type: wave });
    const { start, end } = this.#play(source, source, source.frequency, pitch, shape);
    if (!wobble) return;
    const vibrato = new OscillatorNode(this.context, { frequency: wobble.rate });
    vibrato.connect(new GainNode(this.context, { gain: wobble.cents })).connect(source.detune);
    vibrato.start(start);
    vibrato.stop(end);
  }

  noise({ filter = "bandpass", sharpness = 1, pitch, ...shape }) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
    const colour = new BiquadFilterNode(this.context, { type: filter, Q: sharpness });
    this.#play(source, source.connect(colour), colour.frequency, pitch, shape);
  }

  // One note a step: "-" holds the last, and "." rests.
  melody(score, { step, at = 0, ...voice }) {
    const notes = score.trim().split(/\s+/);
    notes.forEach((note, index) => {
      if ("-.".includes(note)) return;
      let steps = 1;
      while (notes[index + steps] === "-") steps += 1;
      this.tone({ ...voice, pitch: [hertz(midiOf(note))], at: at + index * step, length: steps * step, hold: 0.55 });
    });
  }

  #play(source, last, frequency, pitch, { at = 0, length, volume = 0.2, attack = 0.005, hold = 0 }) {
    const start = this.context.currentTime + at;
    const end = start + length;
    frequency.setValueAtTime(pitch[0], start);
    pitch.slice(1).forEach((to, index) => frequency.exponentialRampToValueAtTime(to, start + (length * (index + 1)) / (pitch.length - 1)));
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
    envelope.gain.setValueAtTime(volume, start + Math.max(attack, length * hold)).exponentialRampToValueAtTime(SILENCE, end);
    last.connect(envelope).connect(this.output);
    source.start(start);
    source.stop(end);
    return { start, end };
  }
}
