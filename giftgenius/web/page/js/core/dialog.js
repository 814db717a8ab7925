// Modal dialogs. The browser traps the focus, closes on Escape and gives the focus back.

import { h } from "./dom.js";
import { explain } from "./loading.js";
import { t } from "./words.js";

export function modal(name, title, ...children) {
  const heading = h("h2", { id: "dialog-title" }, title);
  const dialog = h(
    name,
    { "aria-labelledby": heading.id, onclose: () => dialog.remove() },
    heading,
    children,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before `act`, and stays open to say why if that fails. `act` gets the field's text, if there is one. */
export function ask({ title, lead, field, confirm, act }) {
  const { label, ...attributes } = field ?? {};
  const input = field && h("input", { required: true, autocomplete: "off", ...attributes });
  const fault = h("p.fault", { role: "alert" });
  const button = h("button.primary", { type: "submit" }, confirm);
  const cancel = h("button.plain", { onclick: () => dialog.close() }, t("cancel"));

  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    try {
      await act(input?.value);
      dialog.close();
    } catch (error) {
      fault.textContent = error instanceof RangeError ? error.message : explain(error);
    } finally {
      button.ariaDisabled = null;
    }
  }

  const entry = field && h("label.field", {}, h("span", {}, label), input);
  const form = h(
    "form",
    { onsubmit },
    lead && h("p", {}, lead),
    entry,
    fault,
    h("div.actions", {}, cancel, button),
  );
  const dialog = modal("dialog.question", title, form);
  input?.select();
}
