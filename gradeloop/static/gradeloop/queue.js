// The review queue: its keys, and the sum of the ticked ideas.

import { byId, isPlain, marking, sendCards } from "./cards.js";
import { scoreOf } from "./points.js";
import { showTotal } from "./traits.js";

// Letters are shortcuts only in a mark's own box and on the last card, where they have no other use.
marking.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("save")?.click();
  if (!event.target.matches("[data-top], [data-first]") || !isPlain(event)) return;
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

sendCards(showTotal);
