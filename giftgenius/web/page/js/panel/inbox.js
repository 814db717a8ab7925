// What the agent wrote while the shopper was away.

import { path } from "../core/api.js";
import { emptyState, h } from "../core/dom.js";
import { change, open, report } from "../core/loading.js";
import { state } from "../core/state.js";
import { day, t } from "../core/words.js";

export const unread = () => state.inbox.filter(({ read }) => !read).length;

export function inboxPane() {
  if (!state.inbox.length) return emptyState("inbox", t("inbox.empty"), t("inbox.empty_lead"));
  return h("ul.stack", {}, state.inbox.map(notice));
}

function notice({ id, text, thread_id, created_at, read }) {
  const markRead = () => change("POST", path`/inbox/${id}/read`).catch(report);
  return h(
    "li.sheet.letter",
    { "data-unread": !read },
    h("p.when", {}, day(created_at)),
    h("p", {}, text),
    h(
      "div.links",
      {},
      thread_id &&
        h("button.link", { onclick: () => open(thread_id).then(markRead), "data-key": id }, t("inbox.open")),
      !read && h("button.link", { onclick: markRead }, t("inbox.read")),
    ),
  );
}
