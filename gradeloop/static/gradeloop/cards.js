// The pages for marking: sends the card's form, and puts the next card in its place.

export const byId = (id) => document.getElementById(id);
export const marking = byId("marking");
let isSending = false;

// A letter or a digit with no modifier. Shift stays allowed, since some keyboards need it for digits.
export const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);

export function sendCards(whenShown = () => {}) {
  function ready() {
    whenShown();
    byId("said").textContent = marking.querySelector("[data-said]")?.textContent ?? "";
    const first = marking.querySelector("[aria-invalid], [data-top], [data-first]");
    first?.focus({ preventScroll: true });
    first?.select?.();
  }

  // A key that is held down would otherwise save or undo one card after another, unread.
  marking.addEventListener(
    "keydown",
    (event) => {
      const isTyping = event.target.matches("textarea");
      if (!event.repeat || isTyping || !["enter", "u", "s"].includes(event.key.toLowerCase())) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );

  marking.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      const body = new FormData(event.target, event.submitter);
      const headers = { "X-Card": "only" };
      const reply = await fetch(location.href, { method: "POST", body, headers, redirect: "error" });
      if (!reply.ok) throw new Error();
      marking.innerHTML = await reply.text();
      byId("trouble").textContent = "";
      if (marking.getBoundingClientRect().top < 0) marking.scrollIntoView();
      ready();
    } catch {
      byId("trouble").textContent =
        "That was not saved. What you entered is still here. Check your connection, or sign in again in another tab.";
      byId("trouble").scrollIntoView({ block: "nearest" });
    } finally {
      isSending = false;
    }
  });

  ready();
}
