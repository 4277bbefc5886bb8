// The side panel: the log, chat, and a command line.

/** @import { Send } from "./connection.js" */
/** @import { Push, Reply, RoomState } from "./protocol.js" */
import { byId, h, input } from "./dom.js";
import { speak, toast } from "./notices.js";
import { say } from "./words.js";

const MOST_ENTRIES = 500;

/** The log is laid out from its end, so the browser keeps it there unless the reader has scrolled up. */
const entries = byId("entries");

/**
 * @param {string} text
 * @param {string} [kind]
 */
function add(text, kind) {
  if (!text) return;
  entries.append(h("p", { class: kind }, text));
  if (entries.childElementCount > MOST_ENTRIES) entries.firstElementChild?.remove();
}

/**
 * @param {Push} push
 * @param {boolean} isLive
 */
export function logPush({ events, text }, isLive) {
  // What came after the move is no longer so.
  if (events[0]?.type === "retried") entries.replaceChildren();
  const isChat = events[0]?.type === "said";
  add(text, isChat ? "chat" : undefined);
  if (isChat && isLive && entries.offsetParent === null) byId("show-log").classList.add("unread");
}

/**
 * @param {RoomState} room
 * @param {boolean} isOpen
 */
export function drawLog({ you }, isOpen) {
  byId("side").classList.toggle("open", isOpen);
  if (isOpen) byId("show-log").classList.remove("unread");
  input("#chat input").placeholder = you ? say("page-chat-hint") : say("page-chat-needs-seat");
  for (const control of byId("chat").children) control.toggleAttribute("disabled", !you);
}

export function clearLog() {
  entries.replaceChildren();
  byId("side").classList.remove("open");
}

/** @param {Reply} reply */
function answerOf({ question, error, text }) {
  if (question) return say("page-question", { question: question.label, answers: question.text });
  return error?.message ?? text ?? "";
}

/**
 * What was typed stays in its field unless the server has taken it.
 * @param {string} id
 * @param {(text: string) => Promise<boolean>} submit
 */
function onSubmit(id, submit) {
  const field = input(`#${id} input`);
  byId(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    byId("log").scrollTop = 0;
    if (text && !(await submit(text))) field.value ||= text;
  });
}

/**
 * @param {Send} send
 * @param {(command: string) => Promise<Reply | null>} ask The same, but it leaves a refusal to be shown here.
 */
export function connectLog(send, ask) {
  onSubmit("chat", async (text) => Boolean(await send(`say ${text}`)));
  onSubmit("command", async (text) => {
    add(`> ${text}`, "answer");
    const reply = await ask(text);
    if (!reply) {
      toast(say("page-offline-unsent"));
      return false;
    }
    add(answerOf(reply), "answer");
    speak(answerOf(reply));
    return true;
  });
}
