// `scoring.reading.points.score_of`, for the boxes that a marker ticks. A test compares the two.

const rounded = (points) => Number(points.toFixed(6));

// An idea has `points`, `required`, `shown` and `group`. `counts` has each group's count, by name.
function earned(ideas, counts) {
  if (ideas.some((idea) => idea.required && !idea.shown)) return 0;
  const room = new Map(counts);
  const shown = ideas.filter((idea) => idea.shown);
  let sum = 0;
  for (const idea of shown.sort((a, b) => b.required - a.required || b.points - a.points)) {
    if (idea.group && room.get(idea.group) === 0) continue;
    if (idea.group) room.set(idea.group, room.get(idea.group) - 1);
    sum += idea.points;
  }
  return rounded(sum);
}

export function scoreOf(ticks, topScore) {
  const all = (selector) => [...ticks.querySelectorAll(selector)];
  const ideas = all("[name=ideas]").map(({ dataset, checked }) => ({
    points: Number(dataset.points),
    required: "required" in dataset,
    group: dataset.group,
    shown: checked,
  }));
  const counts = all("[data-count]").map(({ dataset }) => [dataset.name, Number(dataset.count)]);
  let sum = earned(ideas, counts);
  if (sum >= Number(ticks.dataset.full)) sum = topScore;
  for (const { dataset } of all("[data-deduction]:checked")) sum -= Number(dataset.deduction);
  const step = Number(ticks.dataset.step);
  return rounded(Math.floor(Math.max(rounded(sum), 0) / step + 0.5) * step);
}
