// Export and erase.

import { call, get } from "../core/api.js";
import { ask } from "../core/dialog.js";
import { h, icon } from "../core/dom.js";
import { afterErasure, report } from "../core/loading.js";
import { t } from "../core/words.js";

const DOWNLOAD_MS = 60_000;

export function dataControls() {
  return h(
    "div.data",
    {},
    h(
      "button.plain",
      { onclick: () => download().catch(report), "data-key": "export" },
      icon("download"),
      t("memory.export"),
    ),
    h("button.plain", { onclick: confirmErasure, "data-key": "erase" }, icon("trash-2"), t("memory.erase")),
  );
}

/** A plain link could not carry the token. */
async function download() {
  const file = new Blob([JSON.stringify(await get("/export"), null, 2)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: "giftgenius-export.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function confirmErasure() {
  ask({
    title: t("memory.confirm_erase"),
    lead: t("memory.confirm_erase_lead"),
    confirm: t("memory.erase"),
    act: erase,
  });
}

async function erase() {
  await call("DELETE", "/me");
  await afterErasure(t("memory.erased"));
}
