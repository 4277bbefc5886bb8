// A tap must never reach something that has only just come to lie under the finger.

// Both in milliseconds.
const DOUBLE_TAP = 700;
const SETTLING = 500;
/** How far apart the two taps of a double tap may be, in pixels. */
const FINGER = 20;

/** @type {{ control: Element, x: number, y: number, time: number } | null} */
let last = null;
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

// What a tap itself has brought under the finger, such as a dialog or what lay behind one.
addEventListener(
  "click",
  (event) => {
    const { clientX: x, clientY: y, detail: taps, target } = event;
    const control = target instanceof Element && target.closest("button, a, summary");
    // A click that comes from the keyboard counts no taps.
    if (!control || taps === 0) return;
    const time = performance.now();
    const isSecond = last && time - last.time < DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < FINGER;
    if (isSecond && control !== last?.control) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { control, x, y, time };
  },
  { capture: true },
);

/**
 * Keeps taps from `element` for a moment, since the game has just laid it out anew.
 * @param {Element} element
 */
export function settle(element) {
  const release = () => element.classList.remove("settling");
  element.classList.add("settling");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(release, SETTLING));
}
