// A browser that blocks third-party storage throws inside a shop's frame. The page then only forgets sooner.

function kept(area) {
  return {
    get(key) {
      try {
        return JSON.parse(window[area].getItem(`giftgenius:${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value) window[area].setItem(`giftgenius:${key}`, JSON.stringify(value));
        else window[area].removeItem(`giftgenius:${key}`);
      } catch {}
    },
  };
}

/** Outlives a reload but not the tab: the only place for a token or a shopper's words. */
export const tab = kept("sessionStorage");
export const preferences = kept("localStorage");
