// The quote with its approve button, and an order.

import { h, icon, link } from "../core/dom.js";
import { send } from "../core/outbox.js";
import { day, lookUp, money, t } from "../core/words.js";
import { productRow } from "./products.js";

/** `remarks`, such as "that is over your budget", are read before the button. */
export function quoteCard({ turn: { quote }, products, deliver_to }, _, remarks) {
  const { item_price, shipping, tax, total } = quote;
  const other = { ...total, amount: total.amount - item_price.amount - shipping.amount - tax.amount };
  const line = (key, value, name = "div") => h(name, {}, h("dt", {}, t(`quote.${key}`)), h("dd", {}, value));
  const product = {
    ...products.find(({ id }) => id === quote.product_id),
    id: quote.product_id,
    title: quote.title,
  };
  // The second half of a double click on the address form's button could land here.
  const approve = (click) =>
    click.detail < 2 && send("approval", { quote_id: quote.id }, t("quote.approved"));
  return h(
    "section.sheet.quote",
    { "aria-label": t("quote.title") },
    productRow("div", product),
    h(
      "div.columns",
      {},
      h("dl.parcel", {}, deliver_to && line("to", deliver_to), quote.card && line("card", quote.card)),
      h(
        "dl.sums",
        {},
        line("item", money(item_price, true)),
        line("shipping", money(shipping, true)),
        line("tax", money(tax, true)),
        other.amount !== 0 && line(other.amount > 0 ? "fees" : "discounts", money(other, true)),
        line("total", money(total, true), "div.total"),
      ),
    ),
    remarks,
    h(
      "div.foot",
      {},
      h("p.note", {}, icon("lock"), t("quote.note")),
      h("button.primary", { onclick: approve }, t("quote.approve", { total: money(total) })),
    ),
  );
}

export function orderCard(order, product = {}) {
  const status = lookUp("orders.status")[order.status] ?? order.status.replaceAll("_", " ");
  const coming = order.arrival && !["completed", "canceled"].includes(order.status);
  const tracking = [order.carrier, order.tracking_number].filter(Boolean).join(" ");
  const facts = [
    coming && [icon("truck"), t("orders.arrives", { date: day(order.arrival) })],
    tracking && [icon("map-pin"), tracking],
    link(order.tracking_url, t("orders.track")),
    !order.demo && link(order.permalink, t("orders.view")),
  ];
  const about = `${money(order.total)} · ${t("orders.placed", { date: day(order.placed_at) })}`;
  return h(
    "div.sheet.order",
    {},
    productRow("div", { ...product, id: order.product_id, title: order.title }, about),
    h(
      "p.progress",
      {},
      h("span.tag", { "data-good": order.status !== "canceled" }, status),
      facts.map((fact) => fact && h("span", {}, fact)),
    ),
    h("p.reference", {}, order.id, order.demo && ` · ${t("orders.demo")}`),
  );
}
