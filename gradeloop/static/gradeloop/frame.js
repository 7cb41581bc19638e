// What pages say to the LMS around them.

const lms = window.opener ?? window.parent;

// Asks for a frame that fits the page. Canvas listens; the others scroll.
if (window.parent !== window) {
  const fit = () => Math.max(document.body.scrollHeight, 400);
  new ResizeObserver(() => {
    window.parent.postMessage({ subject: "lti.frameResize", height: fit() }, "*");
  }).observe(document.body);
}

document.querySelector("form[data-sends-itself]")?.submit();

document.querySelector("[data-ends-registration]")?.addEventListener("click", () => {
  lms.postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
