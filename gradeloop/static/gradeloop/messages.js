// What the student's scripts say. The server provides it, in `lms/student_pages/script_messages.py`.

import { locale } from "./times.js";

const messages = JSON.parse(document.getElementById("script-messages").textContent);

export const say = (name, values = {}) =>
  messages[name].replace(/%\((\w+)\)s/g, (_, key) => values[key].toLocaleString(locale));
