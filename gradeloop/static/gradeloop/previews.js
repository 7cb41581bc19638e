// Calls to the server's previews. A signed pass stands in for the cookie that a frame may lack.

export async function post(url, pass, body) {
  const headers = { Authorization: `Bearer ${pass}` };
  const signal = AbortSignal.timeout(60000);
  const response = await fetch(url, { method: "POST", headers, body, credentials: "omit", signal });
  return response.json();
}

// Runs `step` once typing pauses, and never twice at a time, so that replies keep their order.
export function afterPause(delay, step) {
  let timer;
  let running = Promise.resolve();
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => (running = running.then(step, step)), delay);
  };
}
