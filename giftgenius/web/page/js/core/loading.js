// Fetching what the page shows, and keeping this tab in step with the others.

import { call, Failure, get, path } from "./api.js";
import { state, update } from "./state.js";
import { tab } from "./storage.js";
import { languageFor, lookUp, t } from "./words.js";

const PAGE = 20;
const MOST = 1000;

const otherTabs = new BroadcastChannel("giftgenius");
let shown = PAGE;
let latestRead = 0;
let latestAround = 0;

export const mine = (name) => `${state.me.user_id}:${name}`;

export function explain(error) {
  if (!(error instanceof Failure)) throw error;
  if (error.passing) return t("trouble.offline");
  return lookUp(`trouble.${error.status}`) ?? t("trouble.refused", { detail: error.message });
}

export const report = (error) => update({ trouble: explain(error) });

/** Names the open conversation in the address, so that a reload, a bookmark or Back finds it. */
export function locate(threadId, how = "pushState") {
  const hash = threadId ? `#${new URLSearchParams({ c: threadId })}` : "#new";
  if (location.hash !== hash) history[how](null, "", hash);
  tab.set(mine("place"), hash);
}

export function open(threadId, how) {
  locate(threadId, how);
  if (threadId !== state.threadId) {
    shown = PAGE;
    update({ threadId, conversation: null, branches: [], trouble: null });
  }
  update({ drawer: null });
  return refresh();
}

export function showEarlier() {
  shown = Math.min(shown + 2 * PAGE, MOST);
  return refresh();
}

/** A turn that was cut off, here or anywhere else, is finished first. */
export async function read(threadId) {
  const route = path`/conversations/${threadId}`;
  const conversation = await get(`${route}?limit=${shown}`);
  if (!conversation.unfinished) return conversation;
  await call("POST", `${route}/resume`).catch(report);
  return get(`${route}?limit=${shown}`);
}

export function show(conversation, more = {}) {
  latestRead++;
  update({ threadId: conversation.thread_id, conversation, language: languageFor(conversation), ...more });
}

export async function refresh() {
  const { threadId, pending } = state;
  const number = ++latestRead;
  try {
    // A pending request shows its own conversation when it is answered.
    const conversation = threadId && pending?.threadId !== threadId && (await read(threadId));
    if (conversation && number === latestRead) show(conversation);
  } catch (error) {
    if (number !== latestRead) return;
    if (error.status === 404) await open(null, "replaceState");
    return report(error);
  }
  await refreshAround();
}

/** Everything but the open conversation's own messages. */
export async function refreshAround() {
  const { threadId, language } = state;
  const number = ++latestAround;
  const routes = {
    conversations: "/conversations",
    memory: `/memory?language=${language}`,
    upcoming: "/upcoming",
    orders: "/orders",
    inbox: "/inbox",
    ...(threadId && { branches: path`/conversations/${threadId}/branches` }),
  };
  const loads = Object.entries(routes).map(async ([key, route]) => {
    const value = await get(route);
    if (number === latestAround && threadId === state.threadId) update({ [key]: value });
  });
  await Promise.all(loads).catch(report);
}

export function tellOtherTabs() {
  otherTabs.postMessage("changed");
}

/** Makes a change, and then shows what has come of it, here and in the other tabs. */
export async function change(method, route, body) {
  const result = await call(method, route, body);
  tellOtherTabs();
  await refresh();
  return result;
}

export async function afterErasure(farewell) {
  for (const name of ["draft", "outbox", "address"]) tab.set(mine(name), null);
  tellOtherTabs();
  update({ pending: null });
  await open(null, "replaceState");
  update({ trouble: farewell });
}

export function keepInStep() {
  const catchUp = () => document.hidden || refresh();
  otherTabs.addEventListener("message", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
}
