// Checking by idea: a digit flips its row, and Enter confirms the screenful.

import { byId, isPlain, marking, sendCards } from "./cards.js";

let hasSeenAll = false;

function noteScroll() {
  const last = [...marking.querySelectorAll(".verdict")].at(-1);
  hasSeenAll ||= !last || last.getBoundingClientRect().bottom <= innerHeight + 1;
}

function whenShown() {
  hasSeenAll = false;
  if (byId("save")?.getBoundingClientRect().top > innerHeight) marking.scrollIntoView();
  noteScroll();
}

addEventListener("scroll", noteScroll, { passive: true });

// The keys work only while the focus is inside the card, as WCAG 2.1.4 asks.
marking.addEventListener("keydown", (event) => {
  if (!isPlain(event)) return;
  const key = event.key.toLowerCase();
  if (key === "enter" && event.target.closest("a, button, summary")) return;
  const target = /^\d$/.test(key)
    ? marking.querySelector(`[data-key="${key}"]`)
    : byId({ enter: "save", u: "undo", w: "whole" }[key]);
  if (!target) return;
  event.preventDefault();
  if (event.repeat) return;
  noteScroll();
  // No key confirms a row that has never been on the screen.
  if (key === "enter" && !hasSeenAll) return scrollBy(0, innerHeight * 0.6);
  if ("key" in target.dataset) target.focus();
  target.click();
});

// A click on the card's background must not take the keys away.
marking.tabIndex = -1;
sendCards(whenShown);
