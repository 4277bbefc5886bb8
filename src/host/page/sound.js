// Short cues by sound and vibration. The notes are made here, so there is nothing to download.

import { byId } from "./dom.js";
import { keepMuted, wasMuted } from "./memory.js";

/**
 * Each cue's notes, in semitones from the A above middle C, with the milliseconds of its buzzes and their pauses.
 * @satisfies {Record<string, { notes: number[], loudness: number, buzz?: number[] }>}
 */
const CUES = {
  turn: { notes: [3, 10], loudness: 0.2, buzz: [60] },
  hurry: { notes: [10, 10, 10], loudness: 0.2, buzz: [60, 60, 60] },
  card: { notes: [-14], loudness: 0.1 },
  uno: { notes: [7, 15], loudness: 0.15 },
  win: { notes: [3, 7, 10, 15, 10, 15], loudness: 0.2, buzz: [80, 60, 80, 60, 200] },
};
// Both in seconds.
const BEAT = 0.11;
const RING = 0.25;

let isMuted = wasMuted();
/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page make sound only once it has been touched, and a phone's lock suspends it again.
addEventListener("click", () => {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

byId("sound").ariaPressed = String(!isMuted);
byId("sound").addEventListener("click", () => {
  isMuted = !isMuted;
  keepMuted(isMuted);
  byId("sound").ariaPressed = String(!isMuted);
  cue("turn");
});

/** @param {keyof typeof CUES} name */
export function cue(name) {
  if (isMuted || !audio) return;
  const sound = CUES[name];
  if ("buzz" in sound) navigator.vibrate?.(sound.buzz);
  if (audio.state !== "running") return;
  for (const [index, note] of sound.notes.entries()) {
    const start = audio.currentTime + index * BEAT;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(sound.loudness, start).exponentialRampToValueAtTime(0.001, start + RING);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING);
  }
}
