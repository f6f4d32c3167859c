// Asking the server, and hearing of saves.

export class Refusal extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

export async function get(path, pairs = [], signal = null) {
  const response = await fetch(`${path}?${new URLSearchParams(pairs)}`, { signal });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

export async function ask(path, pairs, signal) {
  const answer = await (await get(path, pairs, signal)).json();
  signal?.throwIfAborted();
  return answer;
}

const RETRY_MS = 1000;
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

// Calls `changed` at the start, at each save and when a lost server is back.
export async function follow(changed, lost) {
  let revision = "";
  let waiting;
  // A browser has six connections to a server for all its tabs, so hidden tabs let go of theirs.
  document.addEventListener("visibilitychange", () => waiting.abort());
  for (;;) {
    waiting = new AbortController();
    if (document.hidden && revision) {
      await new Promise((wake) => waiting.signal.addEventListener("abort", wake));
      continue;
    }
    try {
      revision = await ask("revision", { after: revision }, waiting.signal);
      changed();
    } catch {
      if (waiting.signal.aborted) continue;
      revision = "";
      lost();
      await sleep(RETRY_MS);
    }
  }
}
