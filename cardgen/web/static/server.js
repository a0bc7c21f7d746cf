// Talking to cardgen. An Error with `isRefusal` is the server's final word; any other may pass.

import { savedPlaces, state, update } from "./state.js";

const NOT_ANSWERING = "cardgen is not answering. Start it again.";
const ASK_AGAIN_AFTER = 1500;

let whyAway = "";

function away(reason) {
  whyAway = reason;
  return Object.assign(new Error(reason), { isAway: true });
}

// A notice may also say what was not done meanwhile, and that is still so.
function noteReturn() {
  if (whyAway && state.notice.includes(whyAway)) {
    const rest = state.notice.replace(whyAway, "").trim();
    update({ notice: rest && `${rest} cardgen is back, so try again.` });
  }
  whyAway = "";
}

async function send(path, init) {
  const wasAway = whyAway;
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw away(NOT_ANSWERING);
  });
  if (response.ok) {
    if (wasAway) noteReturn();
    return response;
  }
  const fallback = response.status === 413 ? "That file is too large." : response.statusText;
  const details = await response.json().catch(() => ({ error: fallback }));
  if (details.isLocked) throw away(details.error);
  throw Object.assign(new Error(details.error), details, { isRefusal: response.status <= 500 });
}

function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const isOpen = state.file && body.file === state.file;
  const models = isOpen ? { ids: state.ids, savedPlaces: savedPlaces() } : {};
  return send(path, {
    method: "POST",
    headers,
    body: JSON.stringify({ kind: state.kind, ...models, ...body }),
  });
}

export async function ask(path, body) {
  return (await (body ? post(path, body) : send(path))).json();
}

export async function askForFileAndNotes(path, body) {
  const response = await post(path, body);
  return [await response.blob(), JSON.parse(response.headers.get("Cardgen-Notes") ?? "[]")];
}

async function sendFile(path, body, query = {}) {
  const headers = { "Content-Type": "application/octet-stream" };
  const address = `${path}?${new URLSearchParams(query)}`;
  return (await send(address, { method: "POST", headers, body })).json();
}

export const upload = (file, picture) => sendFile("picture", picture, { file, name: picture.name });
export const uploadSheet = (sheet) => sendFile("sheet", sheet, { name: sheet.name });
export const editionIn = (pdf) => sendFile("edition", pdf);

// Asks once for each question, and calls `then` when the answer is in. Until then it is empty.
// A question that did not reach the server is asked again, for as long as the page shows it.
export function asker(path, then) {
  let last = {};
  return (body, ...alsoDependsOn) => {
    const question = JSON.stringify([body, alsoDependsOn]);
    if (last.question !== question) last = { question, isDue: true };
    const asked = last;
    if (!asked.isDue) return asked;
    asked.isDue = false;
    const askAgain = () => {
      asked.isDue = true;
      then();
    };
    ask(path, body)
      .then(
        (result) => Object.assign(asked, { result, error: undefined }),
        (error) => {
          asked.error = error;
          if (!error.isRefusal) setTimeout(askAgain, ASK_AGAIN_AFTER);
        },
      )
      .then(() => then());
    return asked;
  };
}

export async function quit() {
  await ask("quit", {});
  const reason = "cardgen has stopped. You can close this page.";
  update({ notice: away(reason).message, shared: null });
}
