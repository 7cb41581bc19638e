// The student's page: saves the draft, submits, and shows the grade when it arrives.

import * as drafts from "./drafts.js";

const SAVE_AFTER_MS = 700;
const RETRY_SAVE_MS = 5000;
const SLOW_AFTER_MS = 8000;
const LONG_QUEUE = 20;
const KEEPALIVE_BYTES = 30000; // browsers let only small requests outlive their page
const OFFLINE = "The server cannot be reached. Your text is still here: try again in a moment.";

const byId = (id) => document.getElementById(id);
const form = byId("answer-form");
const box = byId("answer");
const button = byId("submit");
const progress = byId("progress");
const page = form.dataset;
let pace = JSON.parse(page.pace); // the server sets it, by how busy it is

async function call(url, fields) {
  const headers = { Authorization: `Bearer ${page.token}` };
  const body = new URLSearchParams(fields);
  const keepalive = document.hidden && String(body).length < KEEPALIVE_BYTES;
  const post = fields ? { method: "POST", body, keepalive } : {};
  let reply;
  try {
    const signal = AbortSignal.timeout(30000);
    reply = await (await fetch(url, { headers, credentials: "omit", signal, ...post })).json();
  } catch {
    throw new Error(OFFLINE);
  }
  if (reply.error) throw new Error(reply.error);
  pace = reply.pace ?? pace;
  return reply;
}

// Calls go out one at a time, so that an old draft or state never lands on a newer one.
let lastCall = Promise.resolve();
function inTurn(step) {
  lastCall = lastCall.then(step, step);
  return lastCall;
}

// Drafts

let saveTimer;
let savedAt = Date.now();

async function saveDraft() {
  try {
    if (!drafts.isSaved()) {
      await drafts.send((fields) => call(page.draftUrl, fields));
      savedAt = Date.now();
      if (drafts.isSaved()) byId("saved").textContent = "Draft saved";
    }
  } catch (error) {
    byId("saved").textContent = `Draft not saved. ${error.message}`;
    if (!drafts.isWaitingForChoice()) saveIn(Math.max(RETRY_SAVE_MS, pace.save_ms));
  }
}

function saveIn(delay) {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => {
    saveTimer = null;
    inTurn(saveDraft);
  }, delay);
}

function showLength() {
  const length = [...box.value].length;
  const limit = Number(page.limit);
  const counter = byId("length");
  counter.textContent = `${length.toLocaleString("en")} of ${limit.toLocaleString("en")} characters`;
  counter.classList.toggle("over", length > limit);
  counter.hidden = length < limit * 0.8;
}

function edited() {
  byId("saved").textContent = "";
  showLength();
  drafts.keepLocally();
  if (!saveTimer) saveIn(Math.max(SAVE_AFTER_MS, savedAt + pace.save_ms - Date.now()));
}

// Progress

let shown = { pending: "pending" in page, attempts: Number(page.attempts) };
let waitingSince = Date.now();
let pollTimer;

const summary = () => [...progress.querySelectorAll("[data-say]")].map((e) => e.innerText).join(" ");

function show(news) {
  const state = { ...shown, ...news };
  const before = summary();
  if (state.html !== shown.html) {
    const open = [...progress.querySelectorAll("details[open]")].map((details) => details.id);
    const focused = progress.contains(document.activeElement) && document.activeElement.id;
    const typed = [...progress.querySelectorAll("textarea")].map(({ id, value }) => [id, value]);
    progress.innerHTML = state.html;
    typed.forEach(([id, value]) => byId(id) && (byId(id).value = value));
    open.forEach((id) => byId(id)?.setAttribute("open", ""));
    if (focused) byId(focused)?.focus();
  }
  shown = state;
  const slow = byId("slow");
  if (slow && (state.ahead >= LONG_QUEUE || Date.now() - waitingSince > SLOW_AFTER_MS)) slow.hidden = false;
  if (summary() !== before) byId("announcement").textContent = summary();
  // After the announcement, so that a screen reader does not read out every step forward.
  if (slow) byId("ahead").textContent = state.ahead > 1 ? ` behind ${state.ahead.toLocaleString("en")} others` : "";
}

// Quick at first and then ever slower, so that a whole class can wait without swamping the server.
function pollLater() {
  const waited = Date.now() - waitingSince;
  clearTimeout(pollTimer);
  const soon = Math.max(Math.min(100 + waited / 5, 5000), pace.queued_ms);
  pollTimer = setTimeout(poll, shown.pending ? soon : pace.idle_ms);
}

// With no attempt there is no grade to wait for, unless a submit arrived and its reply did not.
let mayHaveSubmitted = false;

async function poll(event) {
  try {
    const ask = async () => show(await call(page.stateUrl + (shown.pending ? "?waiting" : "")));
    if (shown.pending || ((shown.attempts || mayHaveSubmitted || event) && !document.hidden)) await inTurn(ask);
  } catch (error) {
    if (error.message !== OFFLINE) {
      byId("error").textContent = error.message;
      return;
    }
  }
  pollLater();
}

async function submit() {
  const before = shown.attempts;
  byId("error").textContent = "";
  try {
    byId("saved").textContent = "Submitting…";
    const state = await drafts.send((fields) => call(page.submitUrl, fields));
    waitingSince = Date.now();
    show(state);
    byId("latest").scrollIntoView({ block: "nearest" });
    const isRepeat = state.attempts === before && !state.pending;
    byId("saved").textContent = isRepeat ? "" : "Submitted";
    if (isRepeat) byId("error").textContent = "This is the same as your last attempt. Revise it first.";
    pollLater();
  } catch (error) {
    byId("saved").textContent = "";
    if (drafts.isWaitingForChoice()) {
      byId("error").textContent = `Nothing was submitted. ${error.message}`;
      drafts.focusOnChoice();
      return;
    }
    byId("error").textContent = error.message;
    mayHaveSubmitted = true;
    saveIn(0);
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // `disabled` would take the focus away from somebody on a keyboard.
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  await inTurn(submit);
  button.ariaDisabled = "false";
});
button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
progress.addEventListener("click", ({ target }) => {
  const attempt = target.dataset.unhelpful;
  if (!attempt || target.ariaDisabled === "true") return;
  inTurn(async () => {
    show(await call(page.unhelpfulUrl, { attempt }));
    byId("announcement").textContent = byId(target.id).textContent;
  }).catch((error) => (byId("error").textContent = error.message));
});
progress.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  inTurn(async () => {
    show(await call(page.appealUrl, fields));
    byId("latest").focus();
  }).catch((error) => (byId("error").textContent = error.message));
});
box.addEventListener("input", edited);
box.addEventListener("blur", ({ relatedTarget }) => relatedTarget === button || saveIn(0));
addEventListener("focus", poll);
document.addEventListener("visibilitychange", (event) => (document.hidden ? inTurn(saveDraft) : poll(event)));

drafts.recover();
edited();
pollLater();
