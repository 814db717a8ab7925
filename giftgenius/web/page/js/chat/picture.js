// A product's picture or, without one, wrapping paper with an icon that suits its name.

import { h, icon, webAddress } from "../core/dom.js";
import { words } from "../core/words.js";

const PAPERS = 4;
const TINTS = 6;

const cues = Object.values(words)
  .flatMap(({ icons }) => Object.entries(icons))
  .flatMap(([name, list]) => list.map((word) => ({ name, word, pattern: patternOf(word) })));

function patternOf(word) {
  return new RegExp(/^[a-z]/.test(word) ? `\\b${word}(?:e?s)?\\b` : word, "i");
}

/** Both languages put the thing itself last: a "coffee tasting notebook" is a notebook. */
function iconFor(text = "") {
  const found = cues.flatMap(({ name, word, pattern }) => {
    const index = text.search(pattern);
    return index < 0 ? [] : [{ name, end: index + word.length, size: word.length }];
  });
  return found.sort((a, b) => b.end - a.end || b.size - a.size)[0]?.name;
}

function hash(text) {
  return [...text].reduce(
    (sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619) >>> 0,
    2166136261,
  );
}

export function picture({ id, title, category, image_url }) {
  const seed = hash(id);
  const name = iconFor(title.replace(/「.*?」/g, "")) ?? iconFor(category) ?? "gift";
  const look = { "data-tint": (seed >>> 4) % TINTS, "data-paper": (seed >>> 12) % PAPERS };
  const src = webAddress(image_url);
  const image = src && h("img", { alt: "", loading: "lazy", src, onerror: () => image.remove() });
  return h("div.picture", look, h("span.seal", {}, icon(name)), image);
}

export function initial(id, name) {
  return h("span.initial", { "data-tint": (hash(id) >>> 4) % TINTS, "aria-hidden": "true" }, [...name][0]);
}
