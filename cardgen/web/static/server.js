// Talking to cardgen. A refusal is thrown as an Error that carries the server's words.

async function send(path, init) {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("cardgen is not answering. Start it again with 'cardgen serve'.");
  });
  if (response.ok) return response;
  const fallback = response.status === 413 ? "That file is too large." : response.statusText;
  const details = await response.json().catch(() => ({ error: fallback }));
  throw Object.assign(new Error(details.error), details);
}

function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) });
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
