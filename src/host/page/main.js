// The page: one more client of the line protocol. It draws what it is sent, and holds no rules.

/** @import { Ending } from "./connection.js" */
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Door } from "./door.js";
import { keep, leavePlace, placeOfThisTab } from "./memory.js";
import { showConnection } from "./notices.js";
import { RoomScreens } from "./room.js";
import { enterRoom, leaveRoom, roomInAddress } from "./route.js";

/** @type {Partial<Record<Ending["reason"], string>>} */
const NEXT_STEPS = {
  kicked: "You can start a game of your own here.",
  replaced: "Carry on here to take it back.",
  "room-closed": "You can open a new one here.",
  gone: "Ask the host for the link, or start a game here.",
};

const connection = new Connection({
  entered(welcome, missed) {
    keep(welcome);
    enterRoom(welcome.room);
    showConnection("");
    byId("door").hidden = true;
    room.enter(missed);
  },
  joined: keep,
  pushed: (push) => room.hear(push),
  lost: () => showConnection("Connecting to the game…"),
  ended({ reason, message }) {
    const isSeatGone = reason !== "replaced" && reason !== "quit";
    leavePlace({ isSeatGone });
    if (reason !== "replaced") leaveRoom();
    showDoor([message, NEXT_STEPS[reason]].join(" ").trim());
  },
});
const room = new RoomScreens(connection);
const door = new Door(connection);

/** @param {string} message */
function showDoor(message) {
  showConnection("");
  room.close();
  door.show(message);
}

/** Shows what the address names: a room that this tab has a place in, or else the door. */
function followAddress() {
  const code = roomInAddress();
  if (code === connection.room) return room.draw();
  connection.hangUp();
  const place = placeOfThisTab();
  if (place?.room !== code) return showDoor("");
  room.close();
  connection.comeBack(place);
}

addEventListener("popstate", followAddress);
followAddress();
