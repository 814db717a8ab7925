// "What I remember": people, their facts with date and source, and the ways to correct or remove them.

import { productRow } from "../chat/products.js";
import { initial } from "../chat/picture.js";
import { path } from "../core/api.js";
import { ask } from "../core/dialog.js";
import { announce, emptyState, h, icon, iconButton } from "../core/dom.js";
import { change, open, report } from "../core/loading.js";
import { state } from "../core/state.js";
import { capitalised, day, lookUp, money, t, yearly } from "../core/words.js";
import { dataControls } from "./data.js";

const DATES = ["birthday", "anniversary"];

/** Whom the shopper has opened or closed. Otherwise only the first person is open. */
const opened = new Map();

export function memoryPane() {
  if (!state.memory) return [];
  const { people, agreements, remembering } = state.memory;
  return [
    !remembering && h("p.notice", {}, t("memory.paused")),
    section(t("memory.upcoming"), state.upcoming.map(occasion)),
    people.length ? people.map(person) : emptyState("book-heart", t("memory.empty"), t("memory.empty_lead")),
    section(
      t("memory.agreements"),
      agreements.map((words) => h("li.line", {}, icon("check"), capitalised(words))),
    ),
    dataControls(),
  ];
}

function section(title, items, heading = "h3") {
  return items.length > 0 && h("section.group", {}, h(`${heading}.label`, {}, title), h("ul", {}, items));
}

const nameOf = ({ name, label }) => name ?? capitalised(label);

function occasion({ recipient_id, kind, day: date }) {
  const known = state.memory.people.find(({ recipient }) => recipient.id === recipient_id);
  const words = [known && nameOf(known.recipient), lookUp("memory.kinds")[kind] ?? kind]
    .filter(Boolean)
    .join(" · ");
  return h(
    "li.line",
    {},
    icon("calendar-heart"),
    h("span", {}, words),
    h("time", { datetime: date }, day(date)),
  );
}

function person({ recipient, facts, wishlist }, index) {
  const { id, recipient_type: relation } = recipient;
  const name = nameOf(recipient);
  const route = path`/recipients/${id}`;
  const aside =
    recipient.name && (state.language === "en" ? relation : recipient.label !== name && recipient.label);
  const onclick = () => opened.set(id, !details.open);
  const rename = () =>
    ask({
      title: t("memory.rename_named", { name }),
      field: { label: t("memory.name"), value: recipient.name, maxlength: 200 },
      confirm: t("save"),
      act: (value) => change("PATCH", route, { name: value }).then(() => announce(t("memory.saved"))),
    });
  const forgetting = () =>
    forget(t("memory.confirm_person", { name }), t("memory.confirm_person_lead"), route);
  const details = h(
    "details.person",
    { open: opened.get(id) ?? index === 0 },
    h(
      "summary",
      { onclick, "data-key": id },
      initial(id, name),
      h("h3", {}, name, aside && h("small", {}, aside)),
      icon("chevron-down"),
    ),
    facts.length
      ? h("ul.facts", {}, facts.toSorted(byKind).map(fact))
      : h("p.nothing", {}, t("memory.no_facts")),
    section(
      t("memory.wishlist"),
      wishlist.map((product) => wish(route, product)),
      "h4",
    ),
    h(
      "div.links",
      {},
      h("button.link", { onclick: rename, "data-key": `rename ${id}` }, t("memory.rename")),
      h("button.link", { onclick: forgetting }, t("memory.forget_person", { name })),
    ),
  );
  return details;
}

function byKind(one, other) {
  const kinds = Object.keys(lookUp("memory.kinds"));
  return kinds.indexOf(one.kind) - kinds.indexOf(other.kind);
}

function fact({ id, kind, value, status, quote, thread_id, learnt_at, confidence }) {
  const isDate = DATES.includes(kind);
  const shown = isDate ? yearly(value) : (kind === "gender" && lookUp("memory.values")[value]) || value;
  const route = path`/facts/${id}`;
  const label = t(`memory.kinds.${kind}`);
  const correct = () =>
    ask({
      title: t("memory.correct", { value: shown }),
      field: { label: isDate ? t("memory.month_day") : label, value, maxlength: 200 },
      confirm: t("save"),
      act: (text) => change("PATCH", route, { value: text }).then(() => announce(t("memory.saved"))),
    });
  const lead = t(kind === "allergy" ? "memory.confirm_allergy_lead" : "memory.confirm_fact_lead");
  const date = day(learnt_at);
  const mark = status === "current" ? confidence < 1 && t("memory.guess") : t("memory.earlier");
  const source = { onclick: () => open(thread_id), "aria-label": t("memory.open_source", { date }) };
  return h(
    "li.fact",
    { "data-kind": kind, "data-status": status },
    h(
      "div",
      {},
      h(
        "p",
        {},
        h("span.kind", {}, label),
        " ",
        h("strong", {}, shown),
        mark && h("small", {}, ` (${mark})`),
      ),
      h(
        "p.source",
        { title: thread_id && quote },
        thread_id ? h("button.link", source, date) : date,
        " · ",
        thread_id ? t("memory.said", { quote }) : t("memory.corrected"),
      ),
    ),
    status === "current" && iconButton("pencil", t("memory.correct", { value: shown }), correct),
    iconButton("trash-2", t("memory.forget", { value: shown }), () =>
      forget(t("memory.confirm_fact", { value: shown }), lead, route),
    ),
  );
}

function wish(route, product) {
  const remove = () => change("DELETE", route + path`/wishlist/${product.id}`).catch(report);
  const terms = product.purchasable ? money(product.price) : t("product.sold_out");
  return productRow("li", product, terms, iconButton("x", t("memory.unwish", product), remove));
}

function forget(title, lead, route) {
  const act = () => change("DELETE", route).then(() => announce(t("memory.forgotten")));
  ask({ title, lead, confirm: t("memory.confirm"), act });
}
