// Shows an error beside what caused it, and only for as long as its cause lasts.

// Its `kind` is "offline", "closed", "expired", "wait" or "input".
export class Failure extends Error {
  constructor(kind, message, waitSeconds = 0) {
    super(message);
    this.kind = kind;
    this.waitSeconds = waitSeconds;
  }
}

const mainError = document.getElementById("error");
let waitTimer;

// Above the Submit button.
export function showError(failure) {
  mainError.textContent = failure.message;
  mainError.dataset.kind = failure.kind;
  clearTimeout(waitTimer);
  if (failure.waitSeconds) waitTimer = setTimeout(() => clearErrors("wait"), failure.waitSeconds * 1000);
}

// Above another button, which may be far down the page.
export function showErrorAt(button, failure) {
  clearErrorsBelow();
  const note = Object.assign(document.createElement("p"), { className: "note bad", role: "alert" });
  note.dataset.kind = failure.kind;
  note.dataset.below = "";
  button.before(note);
  note.textContent = failure.message;
  note.scrollIntoView({ block: "nearest" });
}

export const mainErrorKind = () => mainError.dataset.kind;

// Clears the main error if it is of one of these kinds. With no kind, it clears any.
export function clearErrors(...kinds) {
  if (kinds.length && !kinds.includes(mainErrorKind())) return;
  mainError.textContent = "";
  delete mainError.dataset.kind;
}

export function clearErrorsBelow(kind) {
  for (const note of document.querySelectorAll("[data-below]")) {
    if (!kind || note.dataset.kind === kind) note.remove();
  }
}
