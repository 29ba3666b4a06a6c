// The clipboard, which a browser may refuse, as it does to a page that came over plain HTTP.

/**
 * Whether the browser let the text be copied.
 * @param {string} text
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
