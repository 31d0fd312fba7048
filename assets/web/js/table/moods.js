// How each character looks just now. It follows from public events alone.

/** @import {Table} from "../protocol.js" */
import { isLoaded, loadPicture } from "../loading.js";
import { CHARACTERS, figurePicture } from "../widgets.js";

const MOODS = /** @type {const} */ (["think", "sad", "smug", "wince", "cheer", "shock", "talk"]);
const MOOD_MS = 1600;

/** @type {Map<number, {mood: typeof MOODS[number], timer: number}>} */
const feelings = new Map();

/** @param {number} seat @param {typeof MOODS[number]} mood */
export function feel(seat, mood) {
  clearTimeout(feelings.get(seat)?.timer);
  const timer = setTimeout(() => {
    feelings.delete(seat);
    dispatchEvent(new Event("redraw"));
  }, MOOD_MS);
  feelings.set(seat, { mood, timer });
}

/** A mood shows only once its picture is here, so that no one blinks out. @param {Table} table @param {number} seat */
export function moodOf({ players, turn, phase }, seat) {
  const mood =
    feelings.get(seat)?.mood ?? (phase === "playing" && turn === seat ? "think" : "calm");
  return isLoaded(figurePicture(players[seat].portrait, mood)) ? mood : "calm";
}

/** @param {Table} table */
export function loadMoods({ players }) {
  const animals = players.filter(({ portrait }) => CHARACTERS.includes(portrait));
  for (const mood of MOODS) {
    for (const { portrait } of animals) loadPicture(figurePicture(portrait, mood));
  }
}
