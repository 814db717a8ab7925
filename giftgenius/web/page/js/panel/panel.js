// The panel beside the chat, and its four tabs.

import { orderCard } from "../chat/checkout.js";
import { byId, emptyState, fill, h, icon, iconButton } from "../core/dom.js";
import { state, update, watch } from "../core/state.js";
import { t } from "../core/words.js";
import { inboxPane, unread } from "./inbox.js";
import { memoryPane } from "./memory.js";
import { timelinePane } from "./timeline.js";

const TABS = {
  memory: { icon: "book-heart", draw: memoryPane, shows: ["memory", "upcoming"] },
  timeline: { icon: "git-branch", draw: timelinePane, shows: ["conversation", "branches"] },
  orders: { icon: "package", draw: ordersPane, shows: ["orders"] },
  inbox: { icon: "inbox", draw: inboxPane, shows: ["inbox"] },
};
const NAMES = Object.keys(TABS);

export function startPanel() {
  const tabs = h("div.tabs", { role: "tablist", onkeydown });
  const top = h("div.top");
  const pane = h("div.pane", { id: "pane", role: "tabpanel", tabindex: 0 });
  byId("panel").append(top, pane);
  top.append(tabs, h("span"));

  watch([], () =>
    top.lastChild.replaceWith(
      iconButton("x", t("close"), () => update({ drawer: null }), { "data-closes": true }),
    ),
  );
  watch(["tab", "inbox"], () => fill(tabs, NAMES.map(tabFor)));
  watch(["tab"], () => {
    byId("panel").ariaLabel = t(`${state.tab}.title`);
    pane.setAttribute("aria-labelledby", `tab-${state.tab}`);
    pane.scrollTop = 0;
  });
  for (const [name, { draw, shows }] of Object.entries(TABS)) {
    watch(["tab", ...shows], () => state.tab === name && fill(pane, h("h2", {}, t(`${name}.title`)), draw()));
  }
}

function unreadBadge() {
  const count = unread();
  return (
    count > 0 && h("span.badge", { role: "img", "aria-label": t("inbox.unread", { count }) }, String(count))
  );
}

function tabFor(name) {
  const selected = name === state.tab;
  const attributes = {
    id: `tab-${name}`,
    role: "tab",
    tabindex: selected ? 0 : -1,
    "aria-selected": String(selected),
    "aria-controls": "pane",
    "data-key": name,
    onclick: () => update({ tab: name }),
  };
  return h("button", attributes, icon(TABS[name].icon), t(`${name}.tab`), name === "inbox" && unreadBadge());
}

function onkeydown(event) {
  const index = NAMES.indexOf(state.tab);
  const next = { ArrowRight: (index + 1) % NAMES.length, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  update({ tab: NAMES.at(next) });
  byId(`tab-${state.tab}`).focus();
}

function ordersPane() {
  if (!state.orders.length) return emptyState("package", t("orders.empty"), t("orders.empty_lead"));
  return h(
    "ul.stack",
    {},
    state.orders.map((order) => h("li", {}, orderCard(order))),
  );
}
