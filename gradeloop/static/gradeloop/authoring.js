// The question page: tries the unsaved rubric, and takes up or rejects suggestions.

const TRY_AFTER_MS = 600;
const POLL_MS = 250;
const GIVE_UP_MS = 120000;

const byId = (id) => document.getElementById(id);
const form = byId("question-form");
const urls = byId("tryout").dataset;

function note(place, tone, text) {
  place.replaceChildren(Object.assign(document.createElement("p"), { className: tone, textContent: text }));
}

// Only the newest request for a place may fill it.
const newest = new Map();
async function tryOut(place, sample) {
  const began = performance.now();
  newest.set(place, began);
  const body = new FormData(form);
  body.set("sample", sample);
  if (!place.children.length || !sample) note(place, "muted", "Grading…");
  try {
    let reply = await (await fetch(urls.url, { method: "POST", body })).json();
    let progress = 0;
    let movedAt = began;
    while (reply.next && newest.get(place) === began) {
      if (reply.progress > progress) {
        progress = reply.progress;
        movedAt = performance.now();
        note(place, "muted", `Grading… ${Math.round(100 * progress)}%`);
      }
      if (performance.now() - movedAt > GIVE_UP_MS) throw new Error();
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      reply = await (await fetch(reply.next)).json();
    }
    if (newest.get(place) !== began) return;
    if (reply.error) note(place, "note warn", reply.error);
    else place.innerHTML = reply.html;
  } catch {
    note(place, "note bad", "No result came. Check that you are signed in and that a worker runs.");
  }
}

let timer;
function trySoon() {
  clearTimeout(timer);
  const sample = byId("sample").value.trim();
  if (sample) timer = setTimeout(() => tryOut(byId("sample-result"), sample), TRY_AFTER_MS);
}
byId("sample").addEventListener("input", trySoon);
form.addEventListener("input", trySoon);
byId("preview").addEventListener("click", () => tryOut(byId("preview-result"), ""));

function accept({ kind, idea }, text) {
  if (kind === "key_phrase") {
    const box = byId(`id_ideas-${idea}-key_phrases`);
    box.value = `${box.value}\n${text}`.trim();
    box.focus();
  } else {
    form.querySelector(`[data-adds="${kind}s"]`).click();
    const box = document.activeElement;
    box.value = text;
    // With no points of its own, it gets a share of what the other ideas leave of the top score.
    if (kind === "idea") box.closest(".item").querySelector("[name$=-points]").value = "";
  }
  trySoon();
}

for (const item of document.querySelectorAll("[data-kind]")) {
  item.addEventListener("click", ({ target }) => {
    if (target.name === "accept") {
      accept(item.dataset, item.querySelector(".typed").textContent);
    } else if (target.name === "reject") {
      const token = form.elements.csrfmiddlewaretoken.value;
      const body = new URLSearchParams({ key: item.dataset.key, csrfmiddlewaretoken: token });
      fetch(urls.rejectUrl, { method: "POST", body });
      byId("suggestions").focus();
    } else {
      return;
    }
    item.remove();
  });
}
