// The list of ideas as cards. Each keeps the number that the shopper could also type.

import { h, icon, iconButton, link } from "../core/dom.js";
import { say } from "../core/outbox.js";
import { money, phrase, t } from "../core/words.js";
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
  const { title, reasons, receipt, delivery_days: days } = product;
  const [why, ...cautions] = reasons;
  const told = receipt.facts[0]?.quote;
  const saying = (key) => () => say(phrase(key, { number }));
  const arrival = days != null && t(days ? "product.arrives" : "product.arrives_today", { count: days });
  const choose = { onclick: saying("choose"), "aria-label": t("product.choose_named", { title }) };
  return h(
    "li.card",
    { value: number },
    picture(product),
    h("span.number", { "aria-hidden": "true" }, String(number)),
    h(
      "div.about",
      {},
      h("h3", {}, link(product.url, title) ?? title),
      h("p.terms", {}, h("span.price", {}, money(product.price)), arrival && h("span", {}, arrival)),
      h("p.why", { title: told && t("product.told", { quote: told }) }, why),
      cautions.map((caution) => h("p.caution", {}, icon("triangle-alert"), caution)),
      h(
        "div.actions",
        {},
        h("button.choose", choose, t("product.choose")),
        iconButton("info", t("product.details", { title }), saying("details")),
        iconButton("heart", t("product.wish", { title }), saying("wish"), { "data-saved": saved }),
      ),
    ),
  );
}

/** One product on one line, as in a wishlist, an order or a comparison. */
export function productRow(tag, product, below, ...after) {
  const name = h("span.name", {}, link(product.url, product.title) ?? product.title);
  return h(`${tag}.row`, {}, picture(product), h("div.words", {}, name, below && h("span.below", {}, below)), after);
}
