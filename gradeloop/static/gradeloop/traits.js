// A mark on traits: the running total, and the level that each typed score falls in.

const boxes = () => [...document.querySelectorAll(".trait [data-top]")];

// NaN unless the box holds a score on its trait's scale.
function scoreIn(box) {
  const typed = box.value.trim().replace(",", ".");
  const score = typed === "" ? NaN : Number(typed);
  return score >= 0 && score <= Number(box.dataset.top) ? score : NaN;
}

export function showTotal() {
  const output = document.querySelector(".traits output");
  if (!output) return;
  for (const box of boxes()) {
    const levels = [...box.closest(".trait").querySelectorAll("[data-level]")];
    const reached = levels.findLast((level) => Number(level.dataset.level) <= scoreIn(box));
    for (const level of levels) level.setAttribute("aria-pressed", level === reached);
  }
  const scores = boxes().map(scoreIn).filter(Number.isFinite);
  const total = Number(scores.reduce((sum, score) => sum + score, 0).toFixed(4));
  const left = boxes().length - scores.length;
  const toDo = left ? `, ${left} ${left === 1 ? "trait" : "traits"} to go` : "";
  output.textContent = `Total: ${total} of ${output.dataset.outOf}${toDo}`;
}

document.addEventListener("input", ({ target }) => {
  if (target.closest(".trait")) showTotal();
});

// The box takes no focus here, or a phone's keyboard would cover the descriptions.
document.addEventListener("click", ({ target }) => {
  const level = target.closest("[data-level]");
  if (!level) return;
  level.closest(".trait").querySelector("[data-top]").value = level.dataset.level;
  showTotal();
});

document.addEventListener("keydown", (event) => {
  const isPlainEnter = event.key === "Enter" && !event.ctrlKey && !event.metaKey;
  const all = boxes();
  const place = all.indexOf(event.target);
  if (!isPlainEnter || place < 0) return;
  const empty = [...all.slice(place + 1), ...all.slice(0, place)].find((box) => !box.value.trim());
  if (!empty) return;
  event.preventDefault();
  empty.focus();
  empty.closest(".trait").scrollIntoView({ block: "nearest" });
});

showTotal();
