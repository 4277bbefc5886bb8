// The page: one more client of the line protocol. It draws what it is sent, and holds no rules.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { Door, invitedTo } from "./door.js";
import { keep, leavePlace, placeOfThisTab } from "./memory.js";
import { showConnection } from "./notices.js";
import { RoomScreens } from "./room.js";

const connection = new Connection({
  entered(welcome, missed) {
    keep(welcome);
    history.replaceState(null, "", `#${welcome.room}`);
    showConnection(false);
    byId("door").hidden = true;
    room.enter(missed);
  },
  pushed: (push) => room.hear(push),
  lost: () => showConnection(true),
  ended({ reason, message }) {
    const isSeatGone = reason !== "replaced" && reason !== "quit";
    leavePlace({ isSeatGone });
    if (isSeatGone) history.replaceState(null, "", location.pathname);
    showConnection(false);
    room.close();
    showDoor(message);
  },
});
const room = new RoomScreens(connection);
const door = new Door(connection);

/** @param {string} message */
function showDoor(message) {
  byId("door").hidden = false;
  door.show(message);
}

// Another room's link, opened in this tab.
addEventListener("hashchange", () => location.reload());

const place = placeOfThisTab();
if (place?.room === invitedTo()) connection.comeBack(place);
else showDoor("");
