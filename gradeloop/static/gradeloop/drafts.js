// Keeps the student's text. No version of it replaces another unless the student has seen both.
// The browser holds a copy only until the server has one: computers are shared.

import { say } from "./messages.js";

const byId = (id) => document.getElementById(id);
const box = byId("answer");
const page = byId("answer-form").dataset;
const panel = byId("other-version");
// Each tab has a copy of its own, or two tabs with no network would overwrite each other's.
const ownKey = `${page.storageKey}:${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
const CHOOSE_FIRST = say("chooseFirst");

let saved = { text: box.defaultValue, version: page.version };
let unanswered = []; // checksums of the texts that were sent since, and may have arrived
let others = []; // versions to ask about: the server's has a `version`, a local copy has a `key`

const checksum = (text) =>
  `${text.length}:${[...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0)}`;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // a frame may be denied storage
  }
}

// Even a box that is back at the saved text needs saving, if something else may have arrived.
export const isSaved = () => box.value === saved.text && !unanswered.length;
export const isWaitingForChoice = () => others.some((other) => other.version);

// Returns whether the text would survive the closing of the page.
export function keepLocally() {
  const copy = { text: box.value, follows: [checksum(saved.text), ...unanswered] };
  const isKept = withStorage((storage) => {
    if (isSaved()) storage.removeItem(ownKey);
    else storage.setItem(ownKey, JSON.stringify(copy));
    return true;
  });
  return isKept || isSaved();
}

// Sends the box's text as a draft or an attempt. `post` takes the fields and gives the reply.
export async function send(post, text = box.value) {
  if (isWaitingForChoice()) throw new Error(CHOOSE_FIRST);
  unanswered = [...new Set([...unanswered, checksum(text)])];
  keepLocally();
  const reply = await post({ text, over: saved.version });
  const unseen = reply.unseen;
  const isOurs = unseen && unanswered.includes(checksum(unseen.text)); // only its reply was lost
  if (!unseen || isOurs) {
    saved = unseen ?? { text, version: reply.version };
    unanswered = [];
    keepLocally();
    return unseen ? send(post, text) : reply;
  }
  others.unshift(unseen);
  ask();
  throw new Error(CHOOSE_FIRST);
}

function ask() {
  panel.hidden = !others.length;
  byId("other-text").value = others[0]?.text ?? "";
  if (others.length) byId("announcement").textContent = CHOOSE_FIRST;
}

export function focusOnChoice() {
  if (others.length) panel.focus();
}

function forget(copy) {
  // A tab that is still open may have written more since.
  withStorage((storage) => storage.getItem(copy.key) === copy.stored && storage.removeItem(copy.key));
}

function choose(choice) {
  const other = others.shift();
  if (choice === "other") box.value = other.text;
  if (choice === "both") box.value = `${box.value}\n\n${other.text}`;
  if (other.version) [saved, unanswered] = [other, []];
  if (keepLocally() && other.key) forget(other);
  ask();
  (others.length ? panel : box).focus();
  box.dispatchEvent(new Event("input"));
}

// Takes up what earlier pages could not save.
export function recover() {
  const copies = withStorage((storage) =>
    Object.entries(storage)
      .filter(([key]) => key.startsWith(page.storageKey))
      .map(([key, stored]) => ({ ...JSON.parse(stored), key, stored })),
  );
  for (const copy of copies ?? []) {
    // Release 0.1 stored `over`, the text that the copy was typed over.
    const followsSaved = copy.follows?.includes(checksum(saved.text)) ?? copy.over === saved.text;
    if (followsSaved && box.value === saved.text) box.value = copy.text;
    if (![box.value, saved.text, ""].includes(copy.text)) others.push(copy);
    else if (keepLocally()) forget(copy);
  }
  ask();
}

panel.addEventListener("click", ({ target }) => target.dataset.keep && choose(target.dataset.keep));
addEventListener("beforeunload", (event) => keepLocally() || event.preventDefault());
