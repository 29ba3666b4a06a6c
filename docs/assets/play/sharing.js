// A replay as a file and as a link. The link's fragment is "#replay=" and the replay's bytes, compressed in the
// zlib format (whose checksum gives away any damage) and written in URL-safe base 64.

const LINK_PREFIX = "#replay=";
const MOST_LINK_LETTERS = 32000;
/** How long a download has to begin. */
const DOWNLOAD_MS = 60000;

/** @param {Uint8Array} bytes */
function toLinkLetters(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} letters */
function fromLinkLetters(letters) {
  const base64 = letters.replaceAll("-", "+").replaceAll("_", "/");
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** @param {Blob} content */
async function deflate(content) {
  const packed = content.stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/**
 * Gives null as soon as there is more than a replay may hold, however much more there would be.
 * @param {Blob} packed
 */
async function inflate(packed) {
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > PAGE.mostBytes) {
      await reader.cancel().catch(() => null);
      return null;
    }
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function addressHoldsReplay() {
  return location.hash.startsWith(LINK_PREFIX);
}

/** Throws an error with a message for the reader if the link cannot be opened. */
async function replayInAddress() {
  const letters = location.hash.slice(LINK_PREFIX.length);
  let bytes = null;
  if (letters.length <= MOST_LINK_LETTERS) {
    try {
      bytes = await inflate(new Blob([fromLinkLetters(letters)]));
    } catch {
      throw new Error(say("damaged"));
    }
  }
  if (!bytes) {
    throw new Error(say("oversized"));
  }
  return bytes;
}

/**
 * Throws an error with a message for the reader if the replay is too long.
 * @param {string} text
 */
async function linkToReplay(text) {
  const content = new Blob([text]);
  const letters = toLinkLetters(await deflate(content));
  if (content.size > PAGE.mostBytes || letters.length > MOST_LINK_LETTERS) {
    throw new Error(say("too-long"));
  }
  return location.origin + location.pathname + LINK_PREFIX + letters;
}

/**
 * Shows a link to a replay in a status box, and copies it. Like `copyText`, it is called before any `await`.
 * @param {string | Promise<string>} text
 * @param {HTMLElement} box
 */
async function offerLink(text, box) {
  const link = Promise.resolve(text).then(linkToReplay);
  try {
    const [value, copied] = await Promise.all([link, copyText(link)]);
    const field = make("input", { className: "pl-link", readOnly: true, value });
    field.setAttribute("aria-label", say("link"));
    field.addEventListener("focus", () => field.select());
    tell(box, "plain", say(copied ? "copied" : "copy"), field);
  } catch (error) {
    tell(box, "bad", messageOf(error));
  }
}

/**
 * The bytes of the file that was chosen, if one was. Throws an error with a message for the reader.
 * @param {HTMLInputElement} picker
 */
async function pickedFile(picker) {
  const file = picker.files?.[0];
  if (!file) {
    return null;
  }
  const fits = file.size <= PAGE.mostBytes;
  const content = fits ? await file.arrayBuffer().catch(() => null) : null;
  picker.value = "";
  if (!content) {
    throw new Error(say(fits ? "unreadable" : "large-file"));
  }
  return new Uint8Array(content);
}

/**
 * @param {string} text
 * @param {string} fileName
 */
function saveReplay(text, fileName) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  make("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
