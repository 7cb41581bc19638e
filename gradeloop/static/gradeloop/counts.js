// The live counts of words and characters below the answer box.

import { say } from "./messages.js";

const byId = (id) => document.getElementById(id);
const page = byId("answer-form").dataset;
const word = new RegExp(page.wordPattern, "gu"); // the server's own, so that both count alike

export function showCounts(text) {
  showWords(text);
  showCharacters(text);
}

function showWords(text) {
  const least = Number(page.leastWords);
  const most = Number(page.mostWords);
  if (!least && !most) return;
  const count = text.match(word)?.length ?? 0;
  let message = least ? "wordsAtLeast" : "wordsAtMost";
  if (least && most) message = "wordsBetween";
  const counter = byId("words");
  counter.textContent = say(message, { count, least, most });
  counter.classList.toggle("over", most > 0 && count > most);
  counter.hidden = false;
}

function showCharacters(text) {
  const count = [...text].length;
  const limit = Number(page.limit);
  const counter = byId("length");
  counter.textContent = say("characters", { count, limit });
  counter.classList.toggle("over", count > limit);
  counter.hidden = count < limit * 0.8;
}
