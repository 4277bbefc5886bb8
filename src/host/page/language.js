// The reader's language: the one that they have picked, or else their browser's.

/** @import { Words } from "./words.js" */
import { drawFields } from "./fields.js";
import { keepLanguage, pickedLanguage } from "./memory.js";
import { learn, say } from "./words.js";

/** In milliseconds. */
const RETRY = 1000;

/** @returns {Promise<Words>} */
async function fetchWords() {
  const languages = [pickedLanguage(), ...navigator.languages].filter(Boolean).join();
  for (;;) {
    try {
      return await (await fetch(`words?${new URLSearchParams({ languages })}`)).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

/** `data-say` names the message for an element's text, and `data-say-alt` and the like that for an attribute. */
function fillLabels() {
  for (const element of document.querySelectorAll("body *")) {
    for (const { name, value } of [...element.attributes]) {
      if (name === "data-say") element.textContent = say(value);
      if (name.startsWith("data-say-")) element.setAttribute(name.replace("data-say-", ""), say(value));
    }
  }
}

/**
 * A reload keeps the seat, and brings the log in the new language too.
 * @param {string} tag
 */
async function choose(tag) {
  keepLanguage(tag);
  location.reload();
  return true;
}

export async function loadLanguage() {
  const words = await fetchWords();
  learn(words);
  document.documentElement.lang = words.tag;
  fillLabels();
  const picker = { title: say("page-language"), value: words.tag, choices: words.languages, choose };
  for (const id of ["door-language", "room-language"]) drawFields(id, [picker], true);
}
