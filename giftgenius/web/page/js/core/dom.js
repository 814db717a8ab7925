// Building the page. Strings only ever become text nodes, so nobody's text can become markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child);

/** h("button.quiet", {onclick, "aria-label": "…"}, "Text", child). Children that are falsy are left out. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `page/icons.svg#${name}`);
  svg.append(use);
  return svg;
}

export function iconButton(name, label, onclick, attributes = {}) {
  return h("button.round", { "aria-label": label, title: label, onclick, ...attributes }, icon(name));
}

/** Replaces the children. The focus goes to the successor with the same data-key, or stays in the parent. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...present(children));
  if (!focused || focused === document.activeElement) return;
  const key = focused.dataset.key;
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (successor || parent.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/** A shop's link or picture counts only if it is a whole http or https address. */
export function webAddress(text) {
  return /^https?:\/\/\S/i.test(text ?? "") ? text : null;
}

export function link(address, ...children) {
  const href = webAddress(address);
  return href && h("a", { href, target: "_blank", rel: "noopener noreferrer" }, children);
}

export function emptyState(name, title, lead) {
  return h("div.empty", {}, icon(name), h("p.title", {}, title), h("p", {}, lead));
}

export function announce(text) {
  byId("announcer").replaceChildren(h("p", {}, text));
}
