// Talking to cardgen. An Error with `isRefusal` is the server's final word; any other may pass.

import { state } from "./state.js";

async function send(path, init) {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("cardgen is not answering. Start it again with 'cardgen serve'.");
  });
  if (response.ok) return response;
  const fallback = response.status === 413 ? "That file is too large." : response.statusText;
  const details = await response.json().catch(() => ({ error: fallback }));
  throw Object.assign(new Error(details.error), details, { isRefusal: response.status < 500 });
}

function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return send(path, {
    method: "POST",
    headers,
    body: JSON.stringify({ kind: state.kind, ...body }),
  });
}

export async function ask(path, body) {
  return (await (body ? post(path, body) : send(path))).json();
}

export async function askForFile(path, body) {
  return (await post(path, body)).blob();
}

export async function upload(crew, picture) {
  const query = new URLSearchParams({ file: crew, name: picture.name });
  const headers = { "Content-Type": "application/octet-stream" };
  return (await send(`picture?${query}`, { method: "POST", headers, body: picture })).json();
}

// Asks once for each question, and calls `then` when the answer is in. Until then it is empty.
export function asker(path, then) {
  let last = {};
  return (body, ...alsoDependsOn) => {
    const question = JSON.stringify([body, alsoDependsOn]);
    if (last.question !== question) {
      const asked = { question };
      last = asked;
      ask(path, body)
        .then(
          (result) => Object.assign(asked, { result }),
          (error) => Object.assign(asked, { error }),
        )
        .then(() => then());
    }
    return last;
  };
}
