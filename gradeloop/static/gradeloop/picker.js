// Numbers the questions in the order in which they are ticked. The teacher can type other numbers.

const form = document.getElementById("picker");
const ticked = () => [...form.querySelectorAll("[name='questions']:checked")];
const placeOf = (box) => form.elements[`place-${box.value}`];

function showChoices() {
  const isSeveral = ticked().length > 1;
  for (const part of form.querySelectorAll("[data-if-several]")) part.hidden = !isSeveral;
}

form.addEventListener("change", ({ target }) => {
  if (target.name !== "questions") return;
  placeOf(target).value = "";
  const places = ticked().map((box) => Number(placeOf(box).value));
  if (target.checked) placeOf(target).value = Math.max(...places) + 1;
  showChoices();
});
showChoices();
