// Something to look at, in a dialog that only its reader closes.

/** @import { Child } from "./dom.js" */
/** @import { Side } from "./cards.js" */
import { cardPicture, sorted } from "./cards.js";
import { byId, h } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

/**
 * @param {(Node | string)[]} title
 * @param {Child[]} content
 * @returns {Element} It is in the page for as long as this content is.
 */
export function showSheet(title, ...content) {
  const body = h("div", { class: "stack" }, ...content);
  byId("sheet-title").replaceChildren(...title);
  byId("sheet-body").replaceChildren(body);
  if (!dialog.open) dialog.showModal();
  byId("sheet-title").focus();
  return body;
}

/** @param {Element} body What `showSheet` gave. */
export function isShown(body) {
  return dialog.open && body.isConnected;
}

export function closeSheet() {
  dialog.close();
}

/**
 * Cards that are big enough to read.
 * @param {string[]} cards
 * @param {Side | undefined} side
 */
export function spread(cards, side) {
  return h("div", { class: "spread" }, ...sorted(cards).map((card) => cardPicture(card, { side })));
}
