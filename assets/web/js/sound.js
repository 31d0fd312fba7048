// The game's own sounds. A browser lets them start only after a touch or a key.

import { loadInTurn } from "./loading.js";
import { recall, remember } from "./memory.js";

const CUES = /** @type {const} */ ([
  "play",
  "draw",
  "turn",
  "refusal",
  "wild",
  "skip",
  "reverse",
  "thump",
  "last_card",
  "riffle",
  "speak",
  "catch",
  "jump_in",
  "swap",
  "bluff",
  "win",
  "loss",
]);
/** Several phones share a room, and each should be heard mostly for its owner. */
const OTHERS_VOLUME = 0.35;

/** @typedef {typeof CUES[number]} Cue */

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<Cue, AudioBuffer>} */
const sounds = new Map();
let muted = recall("muted") === "yes";

export function isMuted() {
  return muted;
}

export function toggleSound() {
  muted = !muted;
  remember("muted", muted ? "yes" : null);
  loadSounds();
  play("turn");
}

export function loadSounds() {
  const decoder = audio;
  if (muted || !decoder) return;
  for (const cue of CUES) {
    const url = `/art/sound/${cue}.wav`;
    loadInTurn(url, async () => {
      sounds.set(cue, await decoder.decodeAudioData(await (await fetch(url)).arrayBuffer()));
    });
  }
}

/** @param {Cue} cue @param {boolean} own whether it is about this phone's owner */
export function play(cue, own = true) {
  const buffer = sounds.get(cue);
  if (muted || !audio || !buffer || document.hidden) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: own ? 1 : OTHERS_VOLUME })).connect(audio.destination);
  source.start();
}

function allow() {
  if (muted || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

addEventListener("click", allow);
addEventListener("keydown", allow);
