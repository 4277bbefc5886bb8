// The page: one more client of the line protocol. It draws what it is sent, and holds no rules.

/** @import { Ending } from "./connection.js" */
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Door } from "./door.js";
import { loadLanguage } from "./language.js";
import { keep, leavePlace, placeOfThisTab } from "./memory.js";
import { showConnection } from "./notices.js";
import { RoomScreens } from "./room.js";
import { enterRoom, leaveRoom, roomInAddress } from "./route.js";
import { say } from "./words.js";

/** @type {Partial<Record<Ending["reason"], string>>} */
const NEXT_STEPS = {
  kicked: "page-after-kicked",
  replaced: "page-after-replaced",
  "room-closed": "page-after-room-closed",
  gone: "page-after-gone",
};

await loadLanguage();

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
  lost: () => showConnection(say("page-connecting")),
  ended({ reason, message }) {
    const isSeatGone = reason !== "replaced" && reason !== "quit";
    leavePlace({ isSeatGone });
    if (reason !== "replaced") leaveRoom();
    const next = NEXT_STEPS[reason];
    showDoor(next ? `${message} ${say(next)}` : message);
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
