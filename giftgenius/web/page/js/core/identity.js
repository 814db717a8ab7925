// The shopper's token: from the shop's page that frames this one, or from a link's #token=.

import { tab } from "./storage.js";

const PATIENCE_MS = 8000;

const embedding = new URLSearchParams(location.search).get("embedded");
export const embedded = window.parent !== window && embedding !== null;
export const closable = embedded && embedding !== "inline";

const linked = new URLSearchParams(location.hash.slice(1)).get("token");
if (linked) {
  tab.set("token", linked);
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

let token = embedded ? null : (linked ?? tab.get("token"));
let renewing = null;

export function credentials() {
  if (token) return { Authorization: `Bearer ${token}` };
  // It counts only on a server with no auth, which is one developer's.
  const user = new URLSearchParams(location.search).get("user_id");
  return user ? { "X-GiftGenius-User": encodeURIComponent(user) } : {};
}

/** The policy's frame-ancestors decides who can be the parent, and these messages hold nothing private. */
export function tellShop(type) {
  parent.postMessage({ giftgenius: type }, "*");
}

/** Asks the shop's page for a token. True if it gave a new one. */
export function renew() {
  if (!embedded) return Promise.resolve(false);
  renewing ??= new Promise((resolve) => {
    const timer = setTimeout(() => end(token), PATIENCE_MS);
    const hear = ({ source, data }) => source === parent && data?.giftgenius === "token" && end(data.token);
    function end(given) {
      clearTimeout(timer);
      removeEventListener("message", hear);
      resolve(Boolean(given) && given !== token);
      [token, renewing] = [given, null];
    }
    addEventListener("message", hear);
    tellShop("need-token");
  });
  return renewing;
}
