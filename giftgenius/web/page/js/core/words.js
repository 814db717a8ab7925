// The page's texts, from words/<language>/page.yaml, and amounts and dates in the page's language.

import { state } from "./state.js";
import { preferences } from "./storage.js";

export const words = await (await fetch("words.json")).json();

const known = (code) => Object.keys(words).find((language) => language === code?.slice(0, 2).toLowerCase());

/** The shopper's own choice, then the conversation's language, then the shop's or the browser's. */
export function languageFor(conversation) {
  const asked = new URLSearchParams(location.search).get("lang");
  const wishes = [preferences.get("language"), conversation?.turn?.locale, asked, ...navigator.languages];
  return wishes.map(known).find(Boolean) ?? "en";
}

export function lookUp(key, language = state.language) {
  return key.split(".").reduce((group, name) => group?.[name], words[language]);
}

export function t(key, values = {}, language = state.language) {
  const text = (values.count === 1 && lookUp(`${key}_one`, language)) || lookUp(key, language);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** What a click says. It is in the conversation's language, which a message in another would switch. */
export function phrase(key, values) {
  return t(`say.${key}`, values, known(state.conversation?.turn?.locale));
}

function minorUnits(currency) {
  return (
    10 ** new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits
  );
}

/** `exact` keeps the zeros of "$5.00", for a column of sums. */
export function money({ amount, currency }, exact = false) {
  const style = { style: "currency", currency, trailingZeroDisplay: exact ? "auto" : "stripIfInteger" };
  return new Intl.NumberFormat(state.language, style).format(amount / minorUnits(currency));
}

/** A date with no time is that day everywhere, and must not slip to the one before. */
export function day(iso) {
  const date = new Date(iso.length === 10 ? `${iso}T12:00` : iso);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(state.language, { year, month: "short", day: "numeric" });
}

export function yearly(monthAndDay) {
  return new Date(`2000-${monthAndDay}T12:00`).toLocaleDateString(state.language, {
    month: "long",
    day: "numeric",
  });
}

export function budgetOf(budget) {
  const amount = (minor) => money({ amount: minor, currency: budget.currency });
  if (budget?.min && budget.max) return `${amount(budget.min)}–${amount(budget.max)}`;
  if (budget?.max) return t("timeline.up_to", { amount: amount(budget.max) });
  return budget?.min ? t("timeline.from", { amount: amount(budget.min) }) : null;
}

export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());
