// The second tap of a double tap must do nothing, whatever has come to lie under the finger.

/** In milliseconds. */
const DOUBLE_TAP = 350;

/**
 * `act`, but not within a double tap of any other such action.
 * @param {() => unknown} act
 */
export function once(act) {
  return () => {
    const { classList } = document.body;
    if (classList.contains("tapped")) return;
    classList.add("tapped");
    setTimeout(() => classList.remove("tapped"), DOUBLE_TAP);
    act();
  };
}
