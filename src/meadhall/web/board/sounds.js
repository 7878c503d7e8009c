/** Short sounds, synthesized with the Web Audio API, and the setting that mutes them. */

import { preference, setPreference } from "/static/lib/preferences.js";

/**
 * @typedef {object} Voice A tone, or a band of noise, that starts sharply and dies away.
 * @property {OscillatorType | "noise"} wave
 * @property {number} hz
 * @property {number} seconds
 * @property {number} [toHz] The pitch that it slides to.
 * @property {number} [at] Seconds after the sound's start.
 * @property {number} [gain]
 * @typedef {keyof typeof SOUNDS} Sound
 */

const VOLUME = 0.25;
const ATTACK_SECONDS = 0.005;
/** A sound that is asked for again this soon is dropped, so that a run of events is not a din. */
const MIN_GAP_SECONDS = 0.06;

/** @type {(wave: Voice["wave"], pitches: number[], step: number, seconds: number, gain?: number) => Voice[]} */
const run = (wave, pitches, step, seconds, gain = 0.6) =>
  pitches.map((hz, index) => ({ wave, hz, at: index * step, seconds, gain }));

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  card: [{ wave: "noise", hz: 1800, toHz: 4500, seconds: 0.11, gain: 0.7 }],
  place: [
    { wave: "sine", hz: 210, toHz: 110, seconds: 0.11 },
    { wave: "noise", hz: 1100, seconds: 0.04 },
  ],
  move: [{ wave: "noise", hz: 500, toHz: 1000, seconds: 0.16, gain: 0.8 }],
  dice: run("noise", [2300, 1700, 2600, 1900, 1400], 0.055, 0.04, 1),
  hit: [
    { wave: "triangle", hz: 150, toHz: 55, seconds: 0.2 },
    { wave: "noise", hz: 900, toHz: 300, seconds: 0.12 },
  ],
  block: run("triangle", [830, 1270, 1990], 0, 0.18, 0.3),
  destroy: [
    { wave: "sine", hz: 110, toHz: 38, seconds: 0.42 },
    ...run("noise", [1500, 800, 450], 0.07, 0.2, 1),
  ],
  heal: run("sine", [523, 784], 0.09, 0.28),
  coin: run("sine", [1760, 2349], 0.06, 0.18, 0.35),
  magic: run("sine", [659, 880, 1109, 1319], 0.05, 0.3, 0.35),
  horn: [
    { wave: "triangle", hz: 196, seconds: 0.22 },
    { wave: "triangle", hz: 294, at: 0.17, seconds: 0.5 },
  ],
  "your-move": run("sine", [587, 880], 0.11, 0.3),
  victory: run("triangle", [294, 392, 494, 587], 0.13, 0.55),
  defeat: run("triangle", [294, 262, 220, 147], 0.19, 0.55),
  "game-over": run("triangle", [294, 392, 294], 0.16, 0.5),
};

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<Sound, number>} */
const lastPlayed = new Map();

export function isMuted() {
  return preference("sound") === "Off";
}

/** @param {boolean} muted */
export function setMuted(muted) {
  setPreference("sound", muted ? "Off" : "On");
  startAudio();
}

/** Start the audio at the viewer's first click or key, before which browsers allow none. */
export function watchForAudio() {
  for (const type of ["click", "keydown"]) document.addEventListener(type, startAudio, true);
}

/**
 * Play a sound, unless sound is muted or has not been allowed yet.
 *
 * @param {Sound | undefined} name
 */
export function playSound(name) {
  if (!name || context?.state !== "running" || isMuted()) return;
  const now = context.currentTime;
  if (now - (lastPlayed.get(name) ?? -Infinity) < MIN_GAP_SECONDS) return;
  lastPlayed.set(name, now);
  synthesize(context, name);
}

/**
 * Schedule a sound's voices on an audio context, from its present time.
 *
 * @param {BaseAudioContext} audio
 * @param {Sound} name
 */
export function synthesize(audio, name) {
  /** @type {Voice[]} */
  const voices = SOUNDS[name];
  for (const { wave, hz, toHz = hz, at = 0, seconds, gain = 1 } of voices) {
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + seconds];
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain * VOLUME, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    envelope.connect(audio.destination);
    const { source, pitched } = wave === "noise" ? noise(audio, seconds) : tone(audio, wave);
    pitched.frequency.setValueAtTime(hz, start);
    pitched.frequency.exponentialRampToValueAtTime(toHz, end);
    pitched.connect(envelope);
    source.start(start);
    source.stop(end);
  }
}

function startAudio() {
  if (isMuted()) return;
  context ??= new AudioContext();
  // A phone suspends it during a call, or while the screen is locked.
  if (context.state !== "running") context.resume();
}

/**
 * @param {BaseAudioContext} audio
 * @param {OscillatorType} type
 */
function tone(audio, type) {
  const source = new OscillatorNode(audio, { type });
  return { source, pitched: source };
}

/**
 * White noise through a band-pass filter, which gives it a pitch.
 *
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const pitched = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(pitched);
  return { source, pitched };
}
