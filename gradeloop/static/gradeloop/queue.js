// The review queue: sends the card's form, and puts the next card in its place.

import { scoreOf } from "./points.js";
import { showTotal } from "./traits.js";

const byId = (id) => document.getElementById(id);
const marking = byId("marking");
let isSending = false;

function ready() {
  showTotal();
  byId("said").textContent = marking.querySelector("[data-said]")?.textContent ?? "";
  const first = marking.querySelector("[aria-invalid], [data-top], [data-first]");
  first?.focus({ preventScroll: true });
  first?.select?.();
}

marking.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  try {
    const body = new FormData(event.target, event.submitter);
    const headers = { "X-Card": "only" };
    const reply = await fetch(location.href, { method: "POST", body, headers, redirect: "error" });
    if (!reply.ok) throw new Error();
    marking.innerHTML = await reply.text();
    byId("trouble").textContent = "";
    if (marking.getBoundingClientRect().top < 0) marking.scrollIntoView();
    ready();
  } catch {
    byId("trouble").textContent =
      "That was not saved. What you typed is still here. Check your connection, or sign in again in another tab.";
  } finally {
    isSending = false;
  }
});

// Letters are shortcuts only in a mark's own box, where they have no other use.
marking.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("save")?.click();
  if (!event.target.dataset.top || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = { u: "undo", s: "skip", c: "id_comment" }[event.key.toLowerCase()];
  if (!byId(target)) return;
  event.preventDefault();
  byId(target)[target === "id_comment" ? "focus" : "click"]();
});

marking.addEventListener("change", ({ target }) => {
  const score = byId("id_score");
  const ticks = target.closest(".ticks");
  if (ticks && score) score.value = scoreOf(ticks, Number(score.dataset.top));
});

marking.addEventListener("click", ({ target }) => {
  if (!("comment" in target.dataset)) return;
  const box = byId("id_comment");
  box.value = `${box.value} ${target.textContent}`.trim();
  box.focus();
});

ready();
