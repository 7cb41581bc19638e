// Every teacher's page: a double click sends a form once, and unsaved edits are not lost unasked.

const DOUBLE_CLICK_MS = 1000;

const guarded = document.querySelector("form[data-guards-edits]");
const typed = () => new URLSearchParams(new FormData(guarded)).toString();
// A page that came back with a refusal holds edits from the start.
const saved = guarded && !guarded.querySelector("[role=alert], .errorlist") ? typed() : null;
const hasEdits = () => guarded !== null && typed() !== saved;
const sentAt = new WeakMap();
let isSaving = false;

// For a button beside the guarded form, which would otherwise load the page anew.
async function sendInPlace(form, submitter) {
  const note = form.querySelector("[role=status]") ?? form.appendChild(document.createElement("p"));
  note.setAttribute("role", "status");
  note.textContent = "Sending…";
  try {
    const reply = await fetch(form.action, { method: "POST", body: new FormData(form, submitter) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const said = page.querySelector(".messagelist").textContent.trim();
    note.className = "note";
    note.textContent = `${said} This goes by the saved version. Your edits are still here, and not saved yet.`;
  } catch {
    note.className = "note bad";
    note.textContent = "That did not work. Check your connection, or sign in again in another tab.";
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (event.timeStamp - sentAt.get(form) < DOUBLE_CLICK_MS) return event.preventDefault();
  sentAt.set(form, event.timeStamp);
  isSaving = form === guarded;
  if ("inPlace" in form.dataset && hasEdits()) {
    event.preventDefault();
    sendInPlace(form, event.submitter);
  }
});

addEventListener("beforeunload", (event) => {
  if (!isSaving && hasEdits()) event.preventDefault();
  isSaving = false;
});
