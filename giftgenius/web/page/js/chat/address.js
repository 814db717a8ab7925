// The address form, in the order and with the names that each country's post uses.

import { fill, h, icon } from "../core/dom.js";
import { mine } from "../core/loading.js";
import { send } from "../core/outbox.js";
import { state } from "../core/state.js";
import { tab } from "../core/storage.js";
import { t } from "../core/words.js";

const AUTOCOMPLETE = {
  name: "name",
  line_one: "address-line1",
  line_two: "address-line2",
  city: "address-level2",
  state: "address-level1",
  postal_code: "postal-code",
  phone: "tel",
};

// `span` is in sixths of the form's width.
const NAME = { name: "name", span: 4 };
const STREET = [
  { name: "line_one", span: 4 },
  { name: "line_two", span: 2, optional: true },
];
const CITY = { name: "city", span: 2 };
const POSTCODE = { name: "postal_code", span: 2 };
const PHONE = { name: "phone", span: 6, optional: true };

const SHAPES = {
  US: [
    NAME,
    ...STREET,
    CITY,
    { name: "state", span: 2 },
    { ...POSTCODE, label: "zip", example: "62704", form: /^\d{5}(?:[- ]?\d{4})?$/ },
    PHONE,
  ],
  GB: [
    NAME,
    ...STREET,
    CITY,
    { name: "state", label: "county", span: 2, optional: true },
    { ...POSTCODE, label: "postcode", example: "SW1A 1AA", form: /^[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}$/ },
    PHONE,
  ],
  JP: [
    { ...POSTCODE, example: "150-0001", form: /^\d{3}[- ]?\d{4}$/ },
    { name: "state", label: "prefecture", span: 2 },
    { ...CITY, label: "ward" },
    { name: "line_one", label: "block", span: 4 },
    { name: "line_two", label: "building", span: 6, optional: true },
    { ...NAME, span: 3 },
    { ...PHONE, span: 3 },
  ],
  other: [
    NAME,
    ...STREET,
    CITY,
    { name: "state", label: "region", span: 2, optional: true },
    { ...POSTCODE, optional: true },
    PHONE,
  ],
};

// What was typed outlives a redrawing, a refusal or a reload. It is dropped once the shop has taken it.
let typed = {};

export function dropTypedAddress() {
  tab.set(mine("address"), null);
}

/** Full-width digits, any kind of dash and the postal mark are all typed into postcodes. */
const tidied = (postcode) =>
  postcode
    .normalize("NFKC")
    .replace(/[ー‐−–]/g, "-")
    .replace("〒", "")
    .trim()
    .toUpperCase();

export function addressForm(heading) {
  const { threadId, conversation, me } = state;
  typed = tab.get(mine("address")) ?? {};
  if (typed.threadId !== threadId) typed = { threadId };
  typed.country ??= conversation.turn.locale === "ja" ? "JP" : me.country;

  const fields = h("div");
  const shape = () => SHAPES[typed.country] ?? SHAPES.other;
  const draw = () => fill(fields, shape().map(field));
  const country = h("select", { name: "country", autocomplete: "shipping country" }, countries());
  country.value = typed.country;
  country.addEventListener("change", () => {
    typed.country = country.value;
    draw();
  });
  draw();

  function onsubmit(event) {
    event.preventDefault();
    const address = Object.fromEntries(new FormData(event.target));
    send("address", { ...address, postal_code: tidied(address.postal_code) }, t("address.sent"));
  }

  const button = h("button.primary", { type: "submit" }, t("address.submit"));
  return h(
    "form.sheet.address",
    { onsubmit, "aria-label": t("address.title") },
    heading,
    h(
      "div.fields",
      {},
      h("label.field", { "data-span": 2 }, h("span", {}, t("address.country")), country),
      fields,
    ),
    h("div.foot", {}, h("p.note", {}, icon("lock"), t("address.note")), button),
  );
}

function field({ name, label = name, span, optional, example, form }) {
  const input = h("input", {
    name,
    value: typed[name],
    type: name === "phone" ? "tel" : "text",
    required: !optional,
    maxlength: 200,
    autocomplete: `shipping ${AUTOCOMPLETE[name]}`,
    oninput: check,
  });
  function check() {
    typed[name] = input.value;
    tab.set(mine("address"), typed);
    input.setCustomValidity(
      form && input.value && !form.test(tidied(input.value)) ? t("address.like", { example }) : "",
    );
  }
  check();
  const words = h("span", {}, t(`address.${label}`), optional && h("small", {}, ` ${t("address.optional")}`));
  return h("label.field", { "data-span": span }, words, input);
}

function countries() {
  const names = new Intl.DisplayNames(state.language, { type: "region" });
  return state.me.countries
    .map((code) => [code, names.of(code)])
    .sort(([, a], [, b]) => a.localeCompare(b, state.language))
    .map(([value, name]) => h("option", { value }, name));
}
