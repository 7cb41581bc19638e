// Adds a row to one of the question page's lists, from the list's empty form.
for (const button of document.querySelectorAll("[data-adds]")) {
  button.addEventListener("click", () => {
    const name = button.dataset.adds;
    const total = document.getElementById(`id_${name}-TOTAL_FORMS`);
    const empty = document.getElementById(`${name}-empty`);
    const row = empty.innerHTML
      .replaceAll("__prefix__", total.value)
      .replaceAll("__number__", ++total.value);
    empty.insertAdjacentHTML("beforebegin", row);
    empty.previousElementSibling.querySelector("textarea, input").focus();
  });
}
