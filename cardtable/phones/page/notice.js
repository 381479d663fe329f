// The strip at the top of the screen: what is wrong with the connection, or for a moment why a tap did nothing.

import { byId, fill, icon, make } from "./dom.js";

const FLASH = 3500;

let standing = "";
let passing = "";
let timer = 0;

function draw() {
  const text = passing || standing;
  fill(byId("notice"), text && make("p", {}, icon(passing ? "warning" : "wait"), text));
}

/** @param {string} text Stays until it is replaced. */
export function post(text) {
  standing = text;
  draw();
}

/** @param {string} text */
export function flash(text) {
  passing = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(flash, FLASH, "");
  draw();
}
