// The sum of `scoring.reading.points.award`, for the ideas that a marker ticks. A test compares them.
// An idea has `points`, `required`, `shown` and `group`. `counts` has each group's count, by name.
export function total(ideas, counts, topScore) {
  if (ideas.some((idea) => idea.required && !idea.shown)) return 0;
  const room = new Map(counts);
  const shown = ideas.filter((idea) => idea.shown);
  let sum = 0;
  for (const idea of shown.sort((a, b) => b.required - a.required || b.points - a.points)) {
    if (idea.group && room.get(idea.group) === 0) continue;
    if (idea.group) room.set(idea.group, room.get(idea.group) - 1);
    sum += idea.points;
  }
  return Math.min(Number(sum.toFixed(6)), topScore);
}
