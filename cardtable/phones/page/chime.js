// The call to your turn: a buzz, and two soft notes made here so that nothing need be downloaded.

import { recall } from "./memory.js";

const NOTES = [659.25, 880];

/** @type {AudioContext | null} */
let context = null;

// A browser allows sound only after a touch or a key, and may suspend it again while the phone sleeps.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  });
}

export function chime() {
  if (!context) return;
  if (recall("vibrate", true)) navigator.vibrate?.([70, 60, 70]);
  if (recall("muted", false) || context.state !== "running") return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = context.currentTime + index * 0.13;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.25, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}
