// The click of a disc, unless the user has turned sound off.

import { recall } from "./storage.js";

const SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let context;

export const hasSound = () => recall("sound", true);

export function playDisc() {
  // A browser stays silent until the user has touched the page.
  if (!hasSound() || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(context, { frequency: 520 }), new GainNode(context)];
  const [now, end] = [context.currentTime, context.currentTime + SECONDS];
  tone.frequency.exponentialRampToValueAtTime(180, end);
  volume.gain.setValueAtTime(0.2, now).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(end);
}
