// The message box, the replies that can be given with one click, and word of trouble.

import { byId, fill, h, icon, iconButton } from "../core/dom.js";
import { mine } from "../core/loading.js";
import { say } from "../core/outbox.js";
import { state, update, watch } from "../core/state.js";
import { tab } from "../core/storage.js";
import { phrase, t } from "../core/words.js";

const COMPOSING = 229;

const box = h("textarea", { id: "message", rows: 1, dir: "auto", enterkeyhint: "send", onkeydown, oninput });
const button = h("button.round.send", { type: "submit" }, icon("arrow-up"));

export function startComposer() {
  byId("composer").append(box, button);
  byId("composer").addEventListener("submit", submit);
  write(tab.get(mine("draft")) ?? "");
  watch(["threadId", "pending"], label);
  watch(["conversation"], drawQuickReplies);
  watch(["trouble"], drawTrouble);
  watch(["returned"], takeBack);
}

export const focusComposer = () => box.focus();

/** Enter also settles an IME's conversion. Safari ends the composition first, and only keyCode tells. */
function onkeydown(event) {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== COMPOSING)
    submit(event);
}

function oninput() {
  tab.set(mine("draft"), box.value);
  box.style.height = "auto";
  box.style.height = box.value ? `${box.scrollHeight}px` : "";
}

function write(text) {
  box.value = text;
  oninput();
}

function submit(event) {
  event.preventDefault();
  const text = box.value.trim();
  const [count, most] = [[...text].length, state.me.max_message_chars];
  if (count > most) update({ trouble: t("chat.too_long", { count, most }) });
  else if (text && say(text, { typed: true })) write("");
}

function takeBack() {
  if (!state.returned) return;
  write([state.returned, box.value].filter(Boolean).join("\n"));
  update({ returned: null });
}

function label() {
  box.ariaLabel = t("chat.message");
  box.placeholder = t(state.threadId ? "chat.reply" : "chat.placeholder");
  button.ariaLabel = t("chat.send");
  button.ariaDisabled = String(Boolean(state.pending));
}

function quickReplies({ question, turn: { awaiting, options, quote } }) {
  if (awaiting === "choice") return options.length ? [] : ["more", "cheaper", "pricier"];
  if (awaiting === "approval") return [...(quote?.gift_wrap ? [] : ["wrap"]), "change_address", "cancel"];
  if (awaiting === "variant" || awaiting === "address") return ["cancel"];
  return { interests: ["surprise"], confirm: ["yes", "no"] }[question] ?? [];
}

function drawQuickReplies() {
  const keys = state.conversation?.turn ? quickReplies(state.conversation) : [];
  const hadFocus = byId("quick").contains(document.activeElement);
  const chip = (key) => h("button.chip", { "data-key": key, onclick: () => say(phrase(key)) }, phrase(key));
  byId("quick").ariaLabel = t("chat.suggested");
  fill(byId("quick"), keys.map(chip));
  if (hadFocus && !byId("quick").contains(document.activeElement))
    byId("scroll").focus({ preventScroll: true });
}

function drawTrouble() {
  const dismiss = iconButton("x", t("close"), () => update({ trouble: null }));
  fill(
    byId("trouble"),
    state.trouble && h("div.notice", {}, icon("info"), h("p", {}, state.trouble), dismiss),
  );
}
