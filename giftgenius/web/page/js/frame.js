// The bar above the chat, and the rail and panel as drawers where there is no room for them.

import { path } from "./core/api.js";
import { byId, fill, h, icon, iconButton } from "./core/dom.js";
import { closable, tellShop } from "./core/identity.js";
import { change, report } from "./core/loading.js";
import { state, update, watch } from "./core/state.js";
import { budgetOf, t } from "./core/words.js";
import { compare } from "./panel/compare.js";
import { unread } from "./panel/inbox.js";
import { startAfresh, titleOf } from "./rail.js";

const REGIONS = ["rail", "main", "panel"];

export function startFrame() {
  watch(["conversation", "branches", "inbox"], drawBar);
  watch(["drawer"], drawDrawer);
  byId("shade").addEventListener("click", () => update({ drawer: null }));
  // The same widths as in layout.css.
  for (const width of [960, 1240]) {
    matchMedia(`(min-width: ${width}px)`).addEventListener("change", () => update({ drawer: null }));
  }
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing || document.querySelector("dialog")) return;
    if (state.drawer) update({ drawer: null });
    else if (closable) tellShop("close");
  });
}

function drawBar() {
  const { conversation } = state;
  const title = conversation ? titleOf(conversation) : "GiftGenius";
  const budget = budgetOf(conversation?.turn?.budget);
  const opener = (name, drawer, label) =>
    iconButton(name, label, () => update({ drawer }), { "data-opens": drawer, "data-key": drawer });
  const waiting = unread() ? `, ${t("inbox.unread", { count: unread() })}` : "";
  const panel = opener("book-heart", "panel", t("memory.title") + waiting);
  if (waiting) panel.append(h("span.badge"));
  document.documentElement.lang = state.language;
  document.title = conversation ? `${title} · GiftGenius` : `GiftGenius · ${t("tagline")}`;
  fill(
    byId("bar"),
    h(
      "div.heading",
      { "data-idle": !conversation },
      opener("menu", "rail", t("rail.label")),
      h("h1", {}, title),
      budget && h("span.tag", {}, budget),
      h("span.gap"),
      conversation && iconButton("plus", t("rail.new"), startAfresh, { "data-opens": "rail" }),
      panel,
      closable && iconButton("x", t("close"), () => tellShop("close")),
    ),
    conversation?.provisional && branchBanner(conversation),
  );
}

function branchBanner({ thread_id, forked_from }) {
  const parent = state.branches.find((branch) => branch.thread_id === forked_from);
  const keep = () => change("POST", path`/conversations/${thread_id}/adopt`).catch(report);
  return h(
    "div.banner",
    {},
    icon("git-branch"),
    h("p", {}, t("chat.provisional")),
    parent && h("button.link", { onclick: () => compare(parent), "data-key": "compare" }, t("chat.compare")),
    h("button.link", { onclick: keep, "data-key": "keep" }, t("chat.keep")),
  );
}

function drawDrawer() {
  const { drawer } = state;
  const before = byId("app").dataset.drawer;
  byId("app").dataset.drawer = drawer ?? "";
  for (const id of REGIONS) byId(id).inert = Boolean(drawer) && id !== drawer;
  if (drawer && !before) byId(drawer).querySelector("[data-closes]").focus({ preventScroll: true });
  if (before && !drawer) byId("bar").querySelector(`[data-key="${before}"]`).focus();
}
