// Past conversations, and the page's language and scheme.

import { focusComposer } from "./chat/composer.js";
import { byId, fill, h, icon, iconButton } from "./core/dom.js";
import { open, refreshAround } from "./core/loading.js";
import { state, update, watch } from "./core/state.js";
import { preferences } from "./core/storage.js";
import { capitalised, day, lookUp, t, words } from "./core/words.js";

export const titleOf = ({ title }) =>
  title ? t("rail.for", { name: capitalised(title) }) : t("rail.untitled");

export function startRail() {
  const [top, list, bottom] = ["div.top", "div.list", "div.bottom"].map((name) => h(name));
  byId("rail").append(top, list, bottom);
  watch([], () => {
    byId("rail").ariaLabel = t("rail.label");
    fill(
      top,
      h("button.skip", { onclick: () => (update({ drawer: null }), focusComposer()) }, t("skip")),
      h("p.brand", {}, h("span.mark", {}, icon("gift")), "GiftGenius"),
      iconButton("x", t("close"), () => update({ drawer: null }), { "data-closes": true }),
      h("button.plain.new", { onclick: startAfresh }, icon("plus"), t("rail.new")),
    );
    const languages = h(
      "div.languages",
      { role: "group", "aria-label": t("rail.language") },
      Object.keys(words).map(language),
    );
    fill(bottom, languages, iconButton("sun-moon", t("rail.theme"), switchScheme));
  });
  watch(["conversations", "threadId"], () => {
    const items = state.conversations.map(item);
    fill(
      list,
      h("h2.label", {}, t("rail.label")),
      items.length ? h("ul", {}, items) : h("p.nothing", {}, t("rail.empty")),
    );
  });
}

export function startAfresh() {
  open(null);
  focusComposer();
}

function item(conversation) {
  const { thread_id, forked_from, awaiting, updated_at } = conversation;
  const about = [day(updated_at), forked_from && t("rail.branch"), awaiting && lookUp(`rail.${awaiting}`)];
  const attributes = {
    onclick: () => open(thread_id),
    "aria-current": thread_id === state.threadId && "page",
    "data-key": thread_id,
  };
  return h(
    "li",
    {},
    h(
      "button",
      attributes,
      h("strong", {}, titleOf(conversation)),
      h("span", {}, about.filter(Boolean).join(" · ")),
    ),
  );
}

function language(code) {
  function onclick() {
    preferences.set("language", code);
    update({ language: code });
    refreshAround();
  }
  const attributes = {
    onclick,
    lang: code,
    "aria-pressed": String(code === state.language),
    "data-key": code,
  };
  return h("button", attributes, words[code].language);
}

/** Choosing the system's own scheme goes back to following the system. */
function switchScheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (document.documentElement.dataset.scheme || system) === "dark" ? "light" : "dark";
  preferences.set("scheme", next === system ? null : next);
  document.documentElement.dataset.scheme = next === system ? "" : next;
}
