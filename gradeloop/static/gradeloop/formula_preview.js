// Shows a student their answer with its formulas, as a marker will see it.

import { afterPause, post } from "./previews.js";

const PAUSE_MS = 600;
const MAY_HAVE_FORMULA = /\$[^$]+\$|\\[)\]]/; // any other text costs the server nothing

const shownFor = new WeakMap();

async function refresh(preview) {
  const { formulasOf, url, pass } = preview.dataset;
  const text = document.getElementById(formulasOf).value;
  if (shownFor.get(preview) === text) return;
  let reply = {};
  try {
    if (MAY_HAVE_FORMULA.test(text)) reply = await post(url, pass, new URLSearchParams({ text }));
    shownFor.set(preview, text);
  } catch {
    // The answer does not need its preview, and the next edit tries again.
  }
  preview.hidden = !reply.html;
  preview.querySelector("[data-shown]").innerHTML = reply.html ?? "";
  preview.querySelector("[data-unreadable]").hidden = !reply.unreadable;
}

const refreshSoon = afterPause(PAUSE_MS, () =>
  Promise.all([...document.querySelectorAll("[data-formulas-of]")].map(refresh)),
);
document.addEventListener("input", refreshSoon);
document.addEventListener("click", refreshSoon); // a button can put another version into the box
refreshSoon();
