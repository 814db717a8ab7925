// The conversation: its exchanges, the one on its way, or a welcome.

import { byId, h, icon } from "../core/dom.js";
import { showEarlier } from "../core/loading.js";
import { say } from "../core/outbox.js";
import { state, watch } from "../core/state.js";
import { lookUp, t } from "../core/words.js";
import { dropTypedAddress } from "./address.js";
import { isForgotten, placesOf, replyOf } from "./reply.js";

const MARGIN_PX = 16;
const CAUSES = {
  rewind: "undo-2",
  fork: "git-branch",
  adopt: "check",
  resume: "history",
  wake: "calendar-heart",
};

const chat = byId("chat");
const working = h("div.reply.working");
let drawn = new Map();
let lastKey = null;
let aside = false;

export function startChat() {
  watch(["threadId", "conversation", "pending"], draw);
  watch(["pending", "progress", "streamed"], drawProgress);
}

function draw() {
  const { threadId, conversation } = state;
  const pending = state.pending?.threadId === threadId ? state.pending : null;
  const parts = conversation ? exchangesOf(conversation) : [];
  if (pending)
    parts.push([pending.body.request_id, () => h("article.exchange", {}, said(pending.shown), working)]);
  if (!threadId && !pending) parts.push(["welcome", welcome]);
  if (conversation?.turn?.quote) dropTypedAddress();
  const hadFocus = chat.contains(document.activeElement);
  const focusKey = document.activeElement?.dataset.key;
  reconcile(parts);
  byId("scroll").ariaLabel = t("chat.label");
  byId("main").toggleAttribute("data-busy", Boolean(state.pending));

  // A long list is read from its top, so the view stops at the start of the newest exchange.
  const key = pending ? "pending" : `${threadId} ${conversation?.exchanges.at(-1)?.id}`;
  const smooth = lastKey === "pending" || pending;
  aside = pending ? pending.aside : aside && lastKey === "pending";
  if (key !== lastKey && !aside) reveal(chat.lastElementChild, smooth);
  lastKey = key;
  if (hadFocus && !chat.contains(document.activeElement)) moveFocusOn(focusKey);
}

function exchangesOf(conversation) {
  const { exchanges, has_earlier, turn, deliver_to } = conversation;
  const places = placesOf(conversation);
  const parts = exchanges.map((exchange) => {
    const things = places[exchange.id] ?? [];
    const key = JSON.stringify([exchange, things, things.length && [turn, deliver_to]]);
    return [key, () => article(exchange, things, conversation)];
  });
  const earlier = () => h("button.chip.earlier", { onclick: showEarlier }, t("chat.earlier"));
  return has_earlier ? [["earlier", earlier], ...parts] : parts;
}

/** What has not changed stays in the document, with its focus, its scroll and whatever was typed into it. */
function reconcile(parts) {
  const next = new Map(
    parts.map(([key, make]) => [state.language + key, drawn.get(state.language + key) ?? make()]),
  );
  for (const [key, element] of drawn) if (!next.has(key)) element.remove();
  [...next.values()].forEach((element, index) => {
    if (chat.children[index] !== element) chat.insertBefore(element, chat.children[index] ?? null);
  });
  drawn = next;
}

function reveal(element, smooth) {
  const still = !smooth || matchMedia("(prefers-reduced-motion: reduce)").matches;
  element?.classList.toggle("arriving", Boolean(smooth));
  // A form or a quote needs the room more than the shopper's own words do.
  const start = element?.querySelector(".reply:has(.address, .quote)") ?? element;
  // scrollIntoView would also scroll a shop's page around the frame.
  byId("scroll").scrollTo({
    top: (start?.offsetTop ?? 0) - MARGIN_PX,
    behavior: still ? "instant" : "smooth",
  });
}

/** The button that was pressed is gone, so Tab goes on from the newest exchange, not from the page's top. */
function moveFocusOn(key) {
  const successor = key && chat.querySelector(`[data-key="${CSS.escape(key)}"]`);
  chat.lastElementChild?.setAttribute("tabindex", "-1");
  (successor || chat.lastElementChild)?.focus({ preventScroll: true });
}

function article(exchange, things, conversation) {
  const cause = CAUSES[exchange.cause];
  return h(
    "article.exchange",
    {},
    cause && h("p.divider", {}, icon(cause), t(`chat.${exchange.cause}`)),
    exchange.said && said(exchange.said),
    h("div.reply", {}, h("h2.unseen", {}, t("chat.agent")), replyOf(exchange.reply, things, conversation)),
  );
}

function said(text) {
  if (isForgotten(text)) return h("p.said.forgotten", {}, t("chat.forgotten"));
  return h("p.said", { dir: "auto" }, h("span.unseen", {}, `${t("chat.you")}: `), text);
}

function drawProgress() {
  const { streamed, progress } = state;
  if (streamed) working.replaceChildren(...replyOf(streamed, []));
  else if (working.querySelector(".status"))
    working.querySelector(".status").textContent = t(`working.${progress}`);
  else working.replaceChildren(h("p.status", {}, t(`working.${progress}`)));
}

function welcome() {
  const examples = lookUp("welcome.examples").map((example, index) => {
    const mark = h("span.initial", { "data-tint": index }, icon(example.icon));
    return h("li", {}, h("button.example", { onclick: () => say(example.text) }, mark, example.text));
  });
  const parcels = [1, 0, 2].map((tint, paper) =>
    h("div.picture.parcel", { "data-tint": tint, "data-paper": paper }),
  );
  return h(
    "section.welcome",
    {},
    h("div.parcels", { "aria-hidden": "true" }, parcels),
    h("h2", {}, t("welcome.title")),
    h("p.lead", {}, t("welcome.lead")),
    h("ul.examples", { "aria-label": t("welcome.try") }, examples),
  );
}
