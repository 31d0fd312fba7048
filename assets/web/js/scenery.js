// The place where the table stands, behind every screen.

import { find } from "./dom.js";
import { loadPicture } from "./loading.js";

/** @param {string} place */
export function showPlace(place) {
  const url = `/art/place/${encodeURIComponent(place)}.jpg`;
  loadPicture(url, () => {
    find("body").style.setProperty("--place", `url("${url}")`);
    find("#scenery").toggleAttribute("data-loaded", true);
  });
}
