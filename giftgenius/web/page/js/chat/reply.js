// A reply is plain text. Here its lists give way to cards, chips and the quote, and nothing is said twice.

import { h, icon, link } from "../core/dom.js";
import { say } from "../core/outbox.js";
import { money, phrase, t } from "../core/words.js";
import { addressForm } from "./address.js";
import { orderCard, quoteCard } from "./checkout.js";
import { productCards, productRow } from "./products.js";

const MOST_CHIPS = 40;
const MARKS = { "-": "bullets", ">": "quotation" };

/** Forgetting leaves this mark in place of a line. */
export const isForgotten = (text) => /^(?:\s*\[…\])+\s*$/.test(text);

/**
 * Each block is {kind: "text" | "numbers" | "bullets" | "quotation", items: [{text, note}]},
 * and is `joined` if no blank line precedes it.
 */
function blocksOf(reply) {
  const blocks = [];
  let block = null;
  for (const line of reply.split("\n").filter((each) => !isForgotten(each))) {
    const [, number, mark, text] = line.match(/^(?:(\d+)\. |(-|>)(?: |$))?(.*)$/s);
    const kind = number ? "numbers" : (MARKS[mark] ?? "text");
    if (!line.trim()) block = null;
    else if (line.startsWith(" ") && block?.kind === "numbers") block.items.at(-1).note ??= line.trim();
    else if (block?.kind === kind) block.items.push({ text, number });
    else blocks.push((block = { kind, items: [{ text, number }], joined: Boolean(block) }));
  }
  return blocks;
}

const isIdeas = ({ kind, items }) => kind === "numbers" && items.some(({ note }) => note);

/** Which of the conversation's open things belong to which exchange: {[exchange id]: ["cards", …]}. */
export function placesOf({ turn, exchanges }) {
  const places = {};
  const last = exchanges.at(-1);
  const put = (name, exchange = last) => exchange && (places[exchange.id] ??= []).push(name);
  if (!turn) return places;
  const listing = ({ reply }) => blocksOf(reply).some(isIdeas);
  if (turn.options.length) put("options");
  else if (turn.awaiting === "choice" && turn.suggestions.length) put("cards", exchanges.findLast(listing));
  if (turn.awaiting === "address") put("address");
  if (turn.awaiting === "approval" && turn.quote) put("quote");
  if (turn.order)
    put(
      "order",
      exchanges.findLast(({ reply }) => reply.includes(turn.order.id)),
    );
  if (turn.sources.length) put("sources");
  return places;
}

// `replaces` finds the block that a thing stands in for. With no such block it goes at the end.
const THINGS = {
  cards: { replaces: isIdeas, draw: productCards },
  options: { replaces: ({ kind }) => kind === "numbers", draw: optionChips },
  quote: {
    replaces: ({ kind, items }, { quote }) => kind === "bullets" && items[0].text.startsWith(quote.title),
    draw: quoteCard,
    takesRemarks: true,
  },
  address: { draw: (conversation) => addressForm(chosenRow(conversation)) },
  order: {
    draw: ({ turn: { order }, products }) =>
      orderCard(
        order,
        products.find(({ id }) => id === order.product_id),
      ),
  },
  sources: { draw: sourceList },
};

export function replyOf(text, things, conversation) {
  const blocks = blocksOf(text);
  const drawn = blocks.map(plainly);
  for (const { replaces, draw, takesRemarks } of things.map((name) => THINGS[name])) {
    const index = blocks.findLastIndex((block) => replaces?.(block, conversation.turn));
    const remarks = takesRemarks && blocks[index + 1]?.joined && drawn[index + 1];
    if (remarks) drawn[index + 1] = null;
    drawn[index < 0 ? drawn.length : index] = draw(conversation, blocks[index], remarks);
  }
  return drawn;
}

function plainly(block) {
  const { kind, items } = block;
  const prose = { text: "p", quotation: "blockquote" }[kind];
  if (prose) return h(prose, {}, withLinks(items.map(({ text }) => text).join("\n")));
  const entries = items.map(({ text, note, number }) =>
    h("li", { value: number }, text, note && h("small", {}, note)),
  );
  const list = h(kind === "numbers" ? "ol.listed" : "ul.listed", {}, entries);
  if (!isIdeas(block)) return list;
  return h(
    "details.folded",
    {},
    h("summary", {}, t("chat.listed", { count: items.length }), icon("chevron-down")),
    list,
  );
}

function withLinks(text) {
  return text.split(/(https?:\/\/[!-~]*[\w/=#])/).map((part, index) => (index % 2 ? link(part, part) : part));
}

function optionChips({ turn }, block) {
  const chips = turn.options.slice(0, MOST_CHIPS).map((option, index) => {
    const onclick = () => say(phrase("option", { number: index + 1 }));
    return option && h("button.chip.option", { onclick }, block?.items[index]?.text ?? option);
  });
  return h("div.chips", {}, chips);
}

function chosenRow({ turn, products }) {
  const product = products.find(({ id }) => id === turn.selected_id);
  return product && productRow("div", product, product.description || money(product.price));
}

function sourceList({ turn }) {
  const titles = new Set(turn.sources.map(({ title }) => title));
  return h(
    "p.sources",
    {},
    `${t("chat.sources")}:`,
    [...titles].map((title) => h("span.tag", {}, title)),
  );
}
