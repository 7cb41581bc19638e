// LTI Platform Storage: the LMS keeps a login's proof for a frame that may have no cookies.

const REPLY_WITHIN_MS = 3000;

const form = document.getElementById("storage");
const page = form.dataset;

// Resolves to null if the platform does not answer. Only its own origin is spoken or listened to.
function ask(subject, more) {
  const parent = window.parent === window ? window.opener : window.parent;
  const message = { subject, message_id: `${subject}-${page.state}`, key: `lti-${page.state}`, ...more };
  return new Promise((resolve) => {
    window.addEventListener("message", ({ origin, data }) => {
      const answers = data?.subject === `${subject}.response` && data.message_id === message.message_id;
      if (origin === page.origin && answers) resolve(data.error ? null : data);
    });
    setTimeout(() => resolve(null), REPLY_WITHIN_MS);
    (page.target === "_parent" ? parent : parent.frames[page.target]).postMessage(message, page.origin);
  }).catch(() => null);
}

if (page.proof) {
  location.replace((await ask("lti.put_data", { value: page.proof })) ? page.next : page.otherwise);
} else {
  form.elements.proof.value = (await ask("lti.get_data"))?.value ?? "";
  form.submit();
}
