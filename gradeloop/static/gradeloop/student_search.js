// Fills an extension's list of students with those who fit what is typed beside it.

document.addEventListener("input", async ({ target: box }) => {
  if (!box.dataset.finds) return;
  const [list, status] = box.parentElement.querySelectorAll("select, [role=status]");
  const typed = box.value;
  try {
    const reply = await fetch(`${box.dataset.finds}?${new URLSearchParams({ q: typed })}`);
    const { students, has_more: hasMore } = await reply.json();
    if (box.value !== typed) return;
    const chosen = students.length === 1 ? students[0][0] : Number(list.value);
    const options = students.map(([id, name]) => new Option(name, id, false, id === chosen));
    list.replaceChildren(list.options[0], ...options);
    if (!students.some(([id]) => id === chosen)) list.value = "";
    status.textContent = hasMore
      ? `The list has the first ${students.length} students.`
      : `Students found: ${students.length}.`;
  } catch {
    status.textContent = "The search failed. Check your connection, or sign in again in another tab.";
  }
});

// Enter would otherwise save the page.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.dataset.finds) return;
  event.preventDefault();
  event.target.nextElementSibling.focus();
});
