// A shop's snippet loads this. It adds a button that opens GiftGenius in a frame, and hands it the token.
(() => {
  const script = document.currentScript;
  const {
    token,
    tokenUrl,
    label = "Find a gift",
    lang = document.documentElement.lang,
    target,
  } = script.dataset;
  const page = new URL(`./?${new URLSearchParams({ embedded: "", lang })}`, script.src);

  // Styles are set as properties, which a shop's own Content-Security-Policy allows.
  const styled = (tag, css) => {
    const element = document.createElement(tag);
    element.style.cssText = css;
    return element;
  };
  const floating = "position:fixed;z-index:2147483000;border:0;box-shadow:0 8px 40px #2b1a1040;";
  const drawer = "right:0;bottom:0;width:min(440px,100vw);height:100dvh;display:none;";
  const frame = styled("iframe", target ? "border:0;width:100%;height:100%;" : floating + drawer);
  const button = styled(
    "button",
    `${floating}right:20px;bottom:20px;padding:14px 22px;border-radius:99px;background:#a63d2c;color:#fff;` +
      "font:600 16px system-ui,sans-serif;cursor:pointer;",
  );
  frame.title = button.textContent = label;
  button.type = "button";

  function toggle(open) {
    if (target) return;
    if (!frame.src) frame.src = page;
    frame.style.display = open ? "block" : "none";
    button.style.display = open ? "none" : "";
    (open ? frame : button).focus();
  }

  async function currentToken() {
    if (!tokenUrl) return token;
    const response = await fetch(tokenUrl, { credentials: "same-origin", cache: "no-store" });
    return response.ok ? (await response.text()).trim() : null;
  }

  button.addEventListener("click", () => toggle(true));
  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== page.origin) return;
    if (data?.giftgenius === "close") toggle(false);
    if (data?.giftgenius !== "need-token") return;
    source.postMessage({ giftgenius: "token", token: await currentToken().catch(() => null) }, page.origin);
  });

  function mount() {
    if (!target) return document.body.append(button, frame);
    page.searchParams.set("embedded", "inline");
    frame.src = page;
    document.querySelector(target).append(frame);
  }
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
  else mount();
})();
