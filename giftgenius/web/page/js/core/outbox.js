// Sending. A request is kept, under one id, until it is answered: a reload or a restart only repeats it.

import { path, stream } from "./api.js";
import { announce } from "./dom.js";
import {
  afterErasure,
  locate,
  mine,
  read,
  refresh,
  refreshAround,
  report,
  show,
  tellOtherTabs,
} from "./loading.js";
import { state, update } from "./state.js";
import { tab } from "./storage.js";
import { lookUp, t } from "./words.js";

const LONGEST_PAUSE_MS = 4000;

// randomUUID exists only on https and localhost.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The checkpoint makes the server refuse an answer to a list or a quote that has changed since. */
export function say(text, manner) {
  const { threadId, conversation } = state;
  const seen = conversation?.unfinished ? null : conversation?.turn?.checkpoint_id;
  return send("messages", { text, ...(threadId && { checkpoint_id: seen }) }, text, manner);
}

/**
 * `shown` stands for the request in the chat meanwhile. What was `typed` is given back if it is refused,
 * and an `aside` leaves the view where it is. False if an earlier request is still on its way.
 */
export function send(action, fields, shown, { typed, aside } = {}) {
  if (state.pending) return false;
  const { threadId } = state;
  const route = threadId ? path`/conversations/${threadId}/${action}` : "/conversations";
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const zone = timeZone?.startsWith("Etc/Unknown") ? null : timeZone;
  deliver({
    threadId,
    route,
    shown,
    typed,
    aside,
    body: { ...fields, request_id: newId(), time_zone: zone },
  });
  return true;
}

export const unsent = () => tab.get(mine("outbox"));

export async function deliver(pending) {
  tab.set(mine("outbox"), pending);
  update({ pending, progress: "default", streamed: "", trouble: null });
  try {
    const turn = await persistently(() => stream(pending.route, pending.body, hear));
    if (turn.erased) return await afterErasure(turn.reply);
    const conversation = await persistently(() => read(turn.thread_id));
    tab.set(mine("outbox"), null);
    arrive(pending, conversation);
  } catch (error) {
    tab.set(mine("outbox"), null);
    update({ pending: null, returned: pending.typed ? pending.shown : null });
    await refresh();
    report(error);
  }
}

function hear({ node, token }) {
  if (token) update({ streamed: state.streamed + token });
  else if (lookUp(`working.${node}`)) update({ progress: node });
  else if (state.progress === "reconnecting") update({ progress: "default" });
}

async function persistently(attempt) {
  for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!error.passing) throw error;
      if (state.progress !== "reconnecting") announce(t("working.reconnecting"));
      update({ progress: "reconnecting", streamed: "" });
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/** The shopper may have opened another conversation meanwhile, and is left there. */
function arrive(pending, conversation) {
  if (state.threadId === pending.threadId) {
    locate(conversation.thread_id, "replaceState");
    show(conversation, { pending: null });
    // The reasons under each product are read where the cards are.
    announce(conversation.turn.reply.replace(/^ +.*\n?/gm, ""));
  }
  update({ pending: null });
  tellOtherTabs();
  refreshAround();
}
