// The side panel: the log, chat, and a command line.

/** @import { Push, Reply } from "./protocol.js" */
import { byId, h, input } from "./dom.js";
import { speak, toast } from "./notices.js";

const MOST_ENTRIES = 500;
/** Within this many pixels of its end, the log follows what is added. */
const NEAR_THE_END = 40;

const log = byId("log");
let isFollowing = true;

log.addEventListener("scroll", () => {
  isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
});

function follow() {
  if (isFollowing) log.scrollTop = log.scrollHeight;
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
function add(text, kind) {
  if (!text) return;
  log.append(h("p", { class: kind }, text));
  if (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
  requestAnimationFrame(follow);
}

/** @param {boolean} isOpen */
function open(isOpen) {
  byId("side").classList.toggle("open", isOpen);
  byId("show-log").ariaExpanded = String(isOpen);
  byId("show-log").classList.remove("unread");
  follow();
}

/**
 * @param {Push} push
 * @param {boolean} isLive
 */
export function logPush({ events, text }, isLive) {
  const isChat = events[0]?.type === "said";
  add(text, isChat ? "chat" : undefined);
  if (isChat && isLive && log.offsetParent === null) byId("show-log").classList.add("unread");
}

export function clearLog() {
  log.replaceChildren();
  open(false);
}

/** @param {Reply} reply */
function answerOf({ question, error, text }) {
  return question ? `${question.label} ${question.text}?` : (error?.message ?? text ?? "");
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
    isFollowing = true;
    if (text && !(await submit(text))) field.value ||= text;
  });
}

/** @param {(command: string) => Promise<Reply | null>} ask */
export function connectLog(ask) {
  byId("show-log").addEventListener("click", () => open(!byId("side").classList.contains("open")));
  onSubmit("chat", async (text) => {
    const reply = await ask(`say ${text}`);
    if (reply?.error) toast(reply.error.message);
    return Boolean(reply?.ok);
  });
  onSubmit("command", async (text) => {
    add(`> ${text}`, "answer");
    const reply = await ask(text);
    if (!reply) return false;
    add(answerOf(reply), "answer");
    speak(answerOf(reply));
    return true;
  });
}
