// Starts the page, and takes up wherever this shopper left off.

import { startChat } from "./chat/chat.js";
import { focusComposer, startComposer } from "./chat/composer.js";
import { get } from "./core/api.js";
import { byId, h, icon } from "./core/dom.js";
import { embedded, renew } from "./core/identity.js";
import { explain, keepInStep, mine, open, refreshAround } from "./core/loading.js";
import { deliver, unsent } from "./core/outbox.js";
import { state, update } from "./core/state.js";
import { preferences, tab } from "./core/storage.js";
import { languageFor, t } from "./core/words.js";
import { startFrame } from "./frame.js";
import { startPanel } from "./panel/panel.js";
import { startRail } from "./rail.js";

const threadIn = (hash) => new URLSearchParams(hash.slice(1)).get("c");

async function start() {
  if (embedded) await renew();
  update({ me: await get("/me") });
  const pending = unsent();
  const threadId = pending ? pending.threadId : await whereToBegin();
  update({ threadId });
  for (const part of [startRail, startChat, startComposer, startPanel, startFrame]) part();
  byId("app").hidden = false;
  // On a phone it would bring up the keyboard, and in a frame it would take the focus from the shop.
  if (!embedded && matchMedia("(pointer: fine)").matches) focusComposer();
  keepInStep();
  addEventListener(
    "popstate",
    () => location.hash.startsWith("#token=") || open(threadIn(location.hash), "replaceState"),
  );
  if (pending) await Promise.all([deliver(pending), refreshAround()]);
  else await open(threadId, "replaceState");
}

/** A new tab takes up the latest conversation if that still waits for an answer. */
async function whereToBegin() {
  const place = location.hash || tab.get(mine("place"));
  if (place) return threadIn(place);
  const [latest] = await get("/conversations?limit=1");
  return latest && (latest.awaiting || latest.unsettled) ? latest.thread_id : null;
}

function refuse(error) {
  const words = error.status === 401 ? t("trouble.sign_in") : explain(error);
  byId("app").replaceWith(
    h("main.empty.closed", {}, icon("gift"), h("h1.title", {}, "GiftGenius"), h("p", {}, words)),
  );
}

document.documentElement.dataset.scheme = preferences.get("scheme") ?? "";
update({ language: languageFor(null) });
document.documentElement.lang = state.language;
await start().catch(refuse);
