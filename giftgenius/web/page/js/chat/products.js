// The list of ideas as cards. Each keeps the number that the shopper could also type.

import { modal } from "../core/dialog.js";
import { h, icon, iconButton, link } from "../core/dom.js";
import { say } from "../core/outbox.js";
import { day, money, phrase, t } from "../core/words.js";
import { picture } from "./picture.js";

export function productCards({ turn, numbered, products }) {
  const saved = turn.recipient?.wishlist ?? [];
  const cards = turn.suggestions.map((suggestion) => {
    const product = { ...products.find(({ id }) => id === suggestion.id), ...suggestion };
    return card(product, numbered.indexOf(product.id) + 1, saved.includes(product.id));
  });
  return h("ol.cards", {}, cards);
}

function card(product, number, saved) {
  const { id, title, reasons } = product;
  const [why, ...cautions] = reasons;
  const wish = () => say(phrase(saved ? "unwish" : "wish", { number }), { aside: true });
  const choose = {
    onclick: () => say(phrase("choose", { number })),
    "aria-label": t("product.choose_named", { title }),
  };
  return h(
    "li.card",
    { value: number },
    picture(product),
    h("span.number", { "aria-hidden": "true" }, String(number)),
    h(
      "div.about",
      {},
      h("h3", {}, link(product.url, title) ?? title),
      terms(product),
      h("p.why", {}, why),
      cautions.map(caution),
      h(
        "div.actions",
        {},
        h("button.choose", choose, t("product.choose")),
        iconButton("info", t("product.details", { title }), () => closeUp(product, number)),
        iconButton("heart", t("product.wish", { title }), wish, {
          "aria-pressed": String(saved),
          "data-key": id,
        }),
      ),
    ),
  );
}

function terms({ price, delivery_days: days }) {
  const arrival = days != null && t(days ? "product.arrives" : "product.arrives_today", { count: days });
  return h("p.terms", {}, h("span.price", {}, money(price)), arrival && h("span", {}, arrival));
}

function caution(words) {
  return h("p.caution", {}, icon("triangle-alert"), words);
}

function closeUp(product, number) {
  const [why, ...cautions] = product.reasons;
  const told = product.receipt.facts.map(({ quote, learnt_at }) =>
    t("product.told", { quote, date: day(learnt_at) }),
  );
  const saying = (key) => () => {
    dialog.close();
    say(phrase(key, { number }));
  };
  const dialog = modal(
    "dialog.close-up",
    product.title,
    iconButton("x", t("close"), () => dialog.close()),
    picture(product),
    terms(product),
    product.description && h("p.description", {}, product.description),
    h(
      "div.because",
      {},
      h("h3.label", {}, t("product.why")),
      [why, ...new Set(told)].map((words) => h("p", {}, words)),
    ),
    cautions.map(caution),
    h(
      "div.actions",
      {},
      h("button.plain", { onclick: saying("details") }, t("product.ask")),
      h("button.primary", { onclick: saying("choose") }, t("product.choose")),
    ),
  );
}

/** One product on one line, as in a wishlist, an order or a comparison. */
export function productRow(tag, product, below, ...after) {
  const name = h("span.name", {}, link(product.url, product.title) ?? product.title);
  return h(
    `${tag}.row`,
    {},
    picture(product),
    h("div.words", {}, name, below && h("span.below", {}, below)),
    after,
  );
}
