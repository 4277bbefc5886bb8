// The address and the history, so that Back closes a panel, and then leads from a room to the door.

/** @typedef {"lobby" | "log"} Panel */

/**
 * The code in a link, however it was pasted, or else `text` without its spaces and stops.
 * @param {string} text
 */
export function codeIn(text) {
  const code = text.match(/#([a-z0-9]+)/i)?.[1] ?? text.replace(/[\s.,#-]/g, "");
  return code.toUpperCase();
}

export function roomInAddress() {
  return codeIn(location.hash);
}

/**
 * Makes the room an entry of the history, with the door before it.
 * @param {string} code
 */
export function enterRoom(code) {
  if (history.state?.room === code) return;
  leaveRoom();
  history.pushState({ room: code }, "", `#${code}`);
}

export function leaveRoom() {
  history.replaceState(null, "", location.pathname);
}

/** @returns {Panel | undefined} */
export function openPanel() {
  return history.state?.panel;
}

/**
 * Closing a panel also takes its entry out of the way of Back.
 * @param {Panel | undefined} panel
 */
export function setPanel(panel) {
  const wasOpen = Boolean(openPanel());
  const state = { ...history.state, panel };
  if (panel && !wasOpen) return history.pushState(state, "");
  history.replaceState(state, "");
  if (!panel && wasOpen) history.back();
}
