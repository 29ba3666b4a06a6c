// The clipboard, which a browser may refuse, as it does to a page that came over plain HTTP.

/**
 * Whether the browser let the text be copied. WebKit allows it only during a press, so call this before any
 * `await`, and pass a promise if the text is not ready.
 * @param {string | Promise<string>} text
 */
async function copyText(text) {
  try {
    if (typeof text === "string" || !window.ClipboardItem) {
      await navigator.clipboard.writeText(typeof text === "string" ? text : await text);
    } else {
      const content = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      content.catch(() => null); // The write fails with it.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    }
    return true;
  } catch {
    return false;
  }
}
