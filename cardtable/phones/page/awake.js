// Keeps the screen from locking. Plain http has no wake lock, but a phone stays awake for a video.
// awake.mp4 is four seconds of black and silence, from ffmpeg's `color` and `anullsrc`.

import { make } from "./dom.js";
import { recall } from "./memory.js";

const video = make("video", { id: "awake", playsinline: true, "aria-hidden": "true" });
// Safari stays awake only for a video that is not muted and does not loop. Chrome takes a large muted one.
video.muted = !navigator.vendor.startsWith("Apple");
video.addEventListener("timeupdate", () => {
  if (video.currentTime > 2) video.currentTime = 0;
});
document.body.append(video);

// Safari fetches a video only in ranges, which the host does not serve.
const reader = new FileReader();
reader.onload = () => {
  video.src = String(reader.result);
  apply();
};
fetch("/awake.mp4")
  .then((answer) => answer.blob())
  .then((blob) => reader.readAsDataURL(blob));

let needed = false;

function apply() {
  if (!needed || !recall("awake", true)) video.pause();
  // A browser may refuse until the page is touched, so each touch asks again.
  else if (video.src && video.paused) video.play().catch(() => {});
}
for (const chance of ["click", "keydown", "visibilitychange"]) document.addEventListener(chance, apply);

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  needed = wanted;
  apply();
}
