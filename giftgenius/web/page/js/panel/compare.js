// Two branches' lists side by side.

import { productRow } from "../chat/products.js";
import { modal } from "../core/dialog.js";
import { h, iconButton } from "../core/dom.js";
import { open } from "../core/loading.js";
import { state } from "../core/state.js";
import { budgetOf, money, t } from "../core/words.js";

export function branchName(branch) {
  const number = state.branches.indexOf(branch);
  return number ? t("timeline.branch", { number }) : t("timeline.original");
}

export function compare(other) {
  const pair = state.branches.filter((each) => each === other || each.thread_id === state.threadId);
  const [left, right] = pair.map(({ turn }) => turn.suggestions.map(({ id }) => id));
  const shared = left.filter((id) => right.includes(id));

  function column(branch) {
    const { suggestions, budget } = branch.turn;
    const rows = suggestions.map((product) => {
      const only = !shared.includes(product.id);
      const row = productRow("li", product, [
        money(product.price),
        only && h("span.tag", {}, t("timeline.only_here")),
      ]);
      row.toggleAttribute("data-only", only);
      return row;
    });
    const onclick = () => open(branch.thread_id).then(() => dialog.close());
    return h(
      "section",
      {},
      h("h3", {}, h("small", {}, branchName(branch)), budgetOf(budget) ?? t("timeline.no_budget")),
      rows.length ? h("ol", {}, rows) : h("p.nothing", {}, t("timeline.no_list")),
      h("button.plain", { onclick }, t("timeline.go_on")),
    );
  }

  const dialog = modal(
    "dialog.comparison",
    t("timeline.compare_title"),
    iconButton("x", t("close"), () => dialog.close()),
    h("p", {}, t("timeline.in_both", { count: shared.length })),
    h("div.sides", {}, pair.map(column)),
  );
}
