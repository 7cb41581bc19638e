// The prompt's field: previews its Markdown, and uploads pictures into it.

import { afterPause, post } from "./previews.js";

const PAUSE_MS = 400;
const OFFLINE = "The server cannot be reached. Your text is still here.";

const byId = (id) => document.getElementById(id);
const box = byId("id_prompt");
const format = byId("id_prompt_format");
const file = byId("picture-file");
const description = byId("picture-description");
const tools = byId("prompt-tools").dataset;

async function call(url, body) {
  return post(url, tools.pass, body).catch(() => ({ error: OFFLINE }));
}

const previewSoon = afterPause(PAUSE_MS, async () => {
  const isWanted = format.value === "markdown" && box.value.trim() !== "";
  if (isWanted) {
    const reply = await call(tools.previewUrl, new URLSearchParams({ text: box.value }));
    if (reply.error) byId("prompt-shown").textContent = reply.error;
    else byId("prompt-shown").innerHTML = reply.html;
  }
  byId("prompt-preview").hidden = !isWanted;
});

function say(tone, text, focus) {
  Object.assign(byId("picture-status"), { className: `note ${tone}`, textContent: text });
  focus?.focus();
}

let isUploading = false;
let hasCursor = false; // until the box has had the focus, a picture goes to its end

async function addPicture() {
  const [chosen] = file.files;
  const described = description.value.trim().replace(/[\\[\]`*_$<&]/g, "\\$&").replaceAll("\\[", "&#91;");
  if (isUploading) return;
  if (!chosen) return say("bad", "Choose a picture first.", file);
  if (chosen.size > Number(tools.maxBytes)) {
    return say("bad", `${chosen.name} is larger than the limit of ${tools.maxBytes / 1e6} MB.`, file);
  }
  if (!described) return say("bad", "Describe the picture first.", description);
  const body = new FormData();
  body.set("file", chosen);
  say("", "Uploading…");
  isUploading = true;
  const reply = await call(tools.pictureUrl, body);
  isUploading = false;
  if (reply.error) return say("bad", reply.error, file);
  const place = hasCursor ? box.selectionEnd : box.value.length;
  box.setRangeText(`${place ? "\n\n" : ""}![${described}](${reply.address})\n\n`, place, place, "end");
  const wasPlain = format.value !== "markdown";
  format.value = "markdown";
  file.value = description.value = "";
  say("good", `The picture is in the prompt.${wasPlain ? " The prompt is now Markdown, so check its preview." : ""}`);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

byId("picture-add").addEventListener("click", addPicture);
description.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // it would save the question
  addPicture();
});
box.addEventListener("focus", () => (hasCursor = true));
box.addEventListener("input", previewSoon);
format.addEventListener("change", previewSoon);
if (!box.matches(":disabled")) previewSoon();
