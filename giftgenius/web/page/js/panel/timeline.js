// The conversation's steps and branches: going back, and trying another budget.

import { isForgotten } from "../chat/reply.js";
import { call, path } from "../core/api.js";
import { ask } from "../core/dialog.js";
import { emptyState, h, icon } from "../core/dom.js";
import { change, open } from "../core/loading.js";
import { say } from "../core/outbox.js";
import { state, update } from "../core/state.js";
import { budgetOf, phrase, t } from "../core/words.js";
import { branchName, compare } from "./compare.js";

export function timelinePane() {
  const exchanges = state.conversation?.exchanges ?? [];
  if (!exchanges.length) return emptyState("history", t("timeline.empty"), t("timeline.empty_lead"));
  return [
    state.branches.length > 1 &&
      h(
        "section.group",
        {},
        h("h3.label", {}, t("timeline.branches")),
        h("ul.branches", {}, state.branches.map(branch)),
      ),
    h("ol.steps", {}, exchanges.map(step)),
  ];
}

function branch(each) {
  const here = each.thread_id === state.threadId;
  const name = branchName(each);
  const comparing = { onclick: () => compare(each), "aria-label": t("timeline.compare_with", { name }) };
  return h(
    "li",
    {},
    h(
      "button.branch",
      { onclick: () => open(each.thread_id), "aria-current": here && "true", "data-key": each.thread_id },
      h("strong", {}, name),
      h("span", {}, budgetOf(each.turn.budget) ?? t("timeline.no_budget")),
    ),
    here
      ? h("span.here", {}, t("timeline.here"))
      : h("button.chip", comparing, icon("columns-2"), t("timeline.compare")),
  );
}

function step(exchange, index, exchanges) {
  const { id, said, cause, checkpoint_id, thread_id, at, budget } = exchange;
  const words = said && isForgotten(said) ? t("chat.forgotten") : said;
  const isNow = index === exchanges.length - 1;
  const own = thread_id === state.threadId;
  const time = new Date(at).toLocaleTimeString(state.language, { timeStyle: "short" });
  const leaving = state.branches.filter(
    (each) => each.forked_at && each.forked_at === checkpoint_id && each.thread_id !== state.threadId,
  );
  const action = (key, act) =>
    h(
      "button.link",
      { onclick: () => act(exchange), "data-key": `${key} ${id}`, "aria-describedby": `step-${index}` },
      t(`timeline.${key}`),
    );
  return h(
    "li.step",
    { "aria-current": isNow && "step", "data-inherited": !own },
    h("p.when", {}, [isNow ? t("timeline.now") : time, budgetOf(budget)].filter(Boolean).join(" · ")),
    h("p.what", { id: `step-${index}` }, words ?? t(cause === "message" ? "chat.resume" : `chat.${cause}`)),
    checkpoint_id && h("div.links", {}, own && !isNow && action("back", goBack), action("budget", tryBudget)),
    leaving.map((each) =>
      h(
        "button.chip.offshoot",
        { onclick: () => open(each.thread_id) },
        icon("git-branch"),
        branchName(each),
      ),
    ),
  );
}

function goBack({ thread_id, checkpoint_id }) {
  async function act() {
    await change("POST", path`/conversations/${thread_id}/rewind`, { checkpoint_id });
    update({ drawer: null });
  }
  ask({
    title: t("timeline.confirm_back"),
    lead: t("timeline.confirm_back_lead"),
    confirm: t("timeline.back"),
    act,
  });
}

function tryBudget({ thread_id, checkpoint_id, budget }) {
  const currency = budget?.currency ?? state.me.currency;
  async function act(typed) {
    const amount = amountOf(typed);
    const turn = await call("POST", path`/conversations/${thread_id}/fork`, { checkpoint_id });
    await open(turn.thread_id);
    say(phrase("what_if", { amount: written(amount, currency) }));
  }
  const field = { label: t("timeline.amount", { currency }), inputmode: "decimal", maxlength: 16 };
  ask({
    title: t("timeline.budget"),
    lead: t("timeline.budget_lead"),
    field,
    confirm: t("timeline.try"),
    act,
  });
}

/** In a notation that both readers know: "$80", "¥8,000", "CAD 80". */
function written(amount, currency) {
  const currencyDisplay = ["USD", "JPY", "EUR", "GBP"].includes(currency) ? "symbol" : "code";
  const style = { style: "currency", currency, currencyDisplay, trailingZeroDisplay: "stripIfInteger" };
  return amount.toLocaleString("en", style).replace(/\s/, " ");
}

/** "80", "$1,200.50", "８０００円", and "79,90" with a decimal comma. */
function amountOf(typed) {
  const digits = typed
    .normalize("NFKC")
    .replace(/[\p{Sc}\s円]/gu, "")
    .replace(/,(\d{1,2})$/, ".$1")
    .replaceAll(",", "");
  if (!/^\d+(\.\d{1,2})?$/.test(digits) || !Number(digits)) throw new RangeError(t("timeline.bad_amount"));
  return Number(digits);
}
