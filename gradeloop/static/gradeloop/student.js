// The student's page: saves the draft, submits, and shows the grade when it arrives.

import { showCounts } from "./counts.js";
import * as drafts from "./drafts.js";
import { Failure, clearErrors, clearErrorsBelow, mainErrorKind, showError, showErrorAt } from "./errors.js";
import { say } from "./messages.js";
import { showLocalTimes } from "./times.js";

const SAVE_AFTER_MS = 700;
const RETRY_SAVE_MS = 5000;
const SLOW_AFTER_MS = 8000;
const WATCH_AFTER_DATE_MS = 300000; // for the server's grace, and for a clock that is a little off
const LONG_QUEUE = 20;
const KEEPALIVE_BYTES = 30000; // browsers let only small requests outlive their page
const FAILURE_KINDS = { 401: "expired", 403: "closed", 429: "wait" };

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
  let response, reply;
  try {
    const signal = AbortSignal.timeout(30000);
    response = await fetch(url, { headers, credentials: "omit", signal, ...post });
    reply = await response.json();
  } catch {
    throw new Failure("offline", say("offline"));
  }
  if (reply.error) {
    const wait = Number(response.headers.get("Retry-After"));
    throw new Failure(FAILURE_KINDS[response.status] ?? "input", reply.error, wait);
  }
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
      if (drafts.isSaved()) byId("saved").textContent = say("draftSaved");
      if (mainErrorKind()) poll(); // its cause may have gone
    }
  } catch (error) {
    byId("saved").textContent = say("draftNotSaved", { reason: error.message });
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

function edited() {
  byId("saved").textContent = "";
  clearErrors("input");
  showCounts(box.value);
  drafts.keepLocally();
  if (!saveTimer) saveIn(Math.max(SAVE_AFTER_MS, savedAt + pace.save_ms - Date.now()));
}

// Progress

let shown = { pending: "pending" in page, closed: "closed" in page, attempts: Number(page.attempts) };
let waitingSince = Date.now();
let isSubmitting = false;
let pollTimer;

const summary = () => [...document.querySelectorAll("[data-say]")].map((e) => e.innerText).join(" ");

// Keeps what is open, typed and focused there.
function replaceHtml(part, html) {
  const open = [...part.querySelectorAll("details[open]")].map((details) => details.id);
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const typed = [...part.querySelectorAll("textarea")].map(({ id, value }) => [id, value]);
  part.innerHTML = html;
  showLocalTimes(part);
  typed.forEach(([id, value]) => byId(id) && (byId(id).value = value));
  open.forEach((id) => byId(id)?.setAttribute("open", ""));
  if (focused) byId(focused)?.focus();
}

function showButton() {
  // `disabled` would take the focus away from somebody on a keyboard.
  button.ariaDisabled = String(isSubmitting || shown.closed);
}

function show(news) {
  const state = { ...shown, ...news };
  const before = summary();
  const parts = { html: progress, allowance: byId("allowance"), outline: byId("outline") };
  for (const [name, part] of Object.entries(parts)) {
    if (part && state[name] && state[name] !== shown[name]) replaceHtml(part, state[name]);
  }
  if ("html" in news) clearErrors("closed"); // if it is still so, that is said beside the button
  shown = state;
  showButton();
  const slow = byId("slow");
  if (slow && (state.ahead >= LONG_QUEUE || Date.now() - waitingSince > SLOW_AFTER_MS)) slow.hidden = false;
  if (summary() !== before) byId("announcement").textContent = summary();
  // After the announcement, so that a screen reader does not read out every step forward.
  if (slow) byId("ahead").textContent = state.ahead > 1 ? say("ahead", { count: state.ahead }) : "";
}

// Quick at first and then ever slower, so that a whole class can wait without swamping the server.
function pollLater() {
  const waited = Date.now() - waitingSince;
  clearTimeout(pollTimer);
  const soon = Math.max(Math.min(100 + waited / 5, 5000), pace.queued_ms);
  pollTimer = setTimeout(poll, shown.pending ? soon : pace.idle_ms);
}

// A page that is only waiting asks for less, unless the student has just come back to it.
async function refresh(isBack) {
  const attempts = shown.attempts;
  const isInDoubt = mainErrorKind() === "offline"; // a submit may have arrived, though its reply did not
  show(await call(page.stateUrl + (shown.pending && !isInDoubt && !isBack ? "?waiting" : "")));
  clearErrorsBelow("offline");
  if (shown.attempts > attempts) clearErrors();
  else if (isInDoubt) showError(new Failure("input", say("notSubmitted")));
}

function hasDateJustPassed() {
  const ages = [...form.querySelectorAll("time")].map((time) => Date.now() - Date.parse(time.dateTime));
  return ages.some((age) => age > 0 && age < WATCH_AFTER_DATE_MS);
}

async function poll(event) {
  // With no attempt there is no grade to wait for, but a date may pass or be put off.
  const mayChange = shown.attempts || shown.closed || mainErrorKind() || hasDateJustPassed();
  try {
    if (shown.pending || ((mayChange || event) && !document.hidden)) await inTurn(() => refresh(Boolean(event)));
  } catch (error) {
    if (error.kind !== "offline") showError(error);
    if (error.kind === "expired") return;
  }
  pollLater();
}

async function submit() {
  const before = shown.attempts;
  clearErrors();
  try {
    byId("saved").textContent = say("submitting");
    const state = await drafts.send((fields) => call(page.submitUrl, fields));
    waitingSince = Date.now();
    show(state);
    byId("latest").scrollIntoView({ block: "nearest" });
    const isRepeat = state.attempts === before && !state.pending;
    byId("saved").textContent = isRepeat ? "" : say("submitted");
    if (isRepeat) showError(new Failure("input", say("sameAsLast")));
    pollLater();
  } catch (error) {
    byId("saved").textContent = "";
    if (drafts.isWaitingForChoice()) {
      showError(new Failure("input", say("nothingSubmitted", { reason: error.message })));
      drafts.focusOnChoice();
      return;
    }
    showError(error);
    saveIn(0);
    if (error.kind === "closed") poll();
  }
}

// For a button below the answer box. It is found again, since the page may change meanwhile.
async function act(findButton, url, fields) {
  try {
    await inTurn(async () => show(await call(url, fields)));
    clearErrorsBelow();
    return true;
  } catch (error) {
    showErrorAt(findButton() ?? progress, error);
    return false;
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaDisabled === "true") return;
  isSubmitting = true;
  showButton();
  await inTurn(submit);
  isSubmitting = false;
  showButton();
});
button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
progress.addEventListener("click", async ({ target }) => {
  const attempt = target.dataset.unhelpful;
  if (!attempt || target.ariaDisabled === "true") return;
  if (await act(() => byId(target.id), page.unhelpfulUrl, { attempt })) {
    byId("announcement").textContent = byId(target.id).textContent;
  }
});
progress.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  const findButton = () => byId(`appeal-${fields.attempt}`)?.querySelector("button");
  if (await act(findButton, page.appealUrl, fields)) byId("latest").focus();
});
progress.addEventListener("input", () => clearErrorsBelow("input"));

// The page moves to another question only once this one's text is safe on the server.
byId("move")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: move, submitter } = event;
  await inTurn(saveDraft);
  if (!drafts.isSaved()) {
    byId("saved").scrollIntoView({ block: "nearest" });
    byId("announcement").textContent = byId("saved").textContent;
    drafts.focusOnChoice();
    return;
  }
  byId("move-to").value = submitter.value;
  move.submit();
});
box.addEventListener("input", edited);
box.addEventListener("blur", ({ relatedTarget }) => relatedTarget === button || saveIn(0));
addEventListener("focus", poll);
addEventListener("online", poll);
document.addEventListener("visibilitychange", (event) => (document.hidden ? inTurn(saveDraft) : poll(event)));

drafts.recover();
edited();
pollLater();
