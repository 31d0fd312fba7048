// For buttons that must not send twice on a slow network.

/** @import {FromGuest} from "./protocol.js" */
import { send } from "./connection.js";

/**
 * A handler that sends `message`, and disables its button until the screen is next drawn.
 * @param {FromGuest} message
 */
export function sendOnce(message) {
  return (/** @type {Event} */ { currentTarget }) => {
    if (send(message) && currentTarget instanceof HTMLButtonElement) currentTarget.disabled = true;
  };
}
