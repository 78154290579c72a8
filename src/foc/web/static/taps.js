// The second half of a double tap is swallowed: it would land on whatever has since taken the first one's place.
// Browsers do not agree on counting taps, so time and distance decide.

export const DOUBLE_TAP = 500; // milliseconds
const FINGER = 16; // pixels
let first;

document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("a, button, summary");
    if (!control || !event.detail) return; // no pointer made it
    const tap = { x: event.clientX, y: event.clientY, at: performance.now() };
    if (first && tap.at - first.at < DOUBLE_TAP && Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER) {
      event.preventDefault();
      event.stopPropagation();
    } else first = tap;
  },
  { capture: true },
);
