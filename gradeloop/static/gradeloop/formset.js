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

// Ideas with no points get an equal share of the top score as the question is saved.
document.getElementById("share-points").addEventListener("click", ({ target }) => {
  for (const box of target.form.querySelectorAll("[name^=ideas-][name$=-points]")) box.value = "";
  document.getElementById("points-shared").textContent = "Each idea gets its share when you save.";
  target.form.dispatchEvent(new Event("input"));
});
