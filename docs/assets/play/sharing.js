/* A replay as a file and as a link. The link's fragment is "#replay=" and the replay's bytes, compressed in
   the zlib format (whose checksum gives away any damage) and written in URL-safe base 64. */
(() => {
  const { make, say, tell } = DurakPlay;
  const PREFIX = "#replay=", MOST_LETTERS = 32000, MOST_BYTES = DurakPlay.most_bytes;
  const through = (bytes, filter) => new Blob([bytes]).stream().pipeThrough(filter);

  /* Gives up as soon as there is too much, however much more there would be. */
  async function inflate(packed) {
    const reader = through(packed, new DecompressionStream("deflate")).getReader(), chunks = [];
    for (let size = 0, chunk; chunk = (await reader.read()).value; chunks.push(chunk)) {
      if ((size += chunk.length) > MOST_BYTES) return reader.cancel().then(() => null, () => null);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  DurakPlay.sharing = {
    MOST_BYTES,
    isLink: (hash) => hash.startsWith(PREFIX),

    async read(hash) {
      const letters = hash.slice(PREFIX.length);
      let bytes;
      try {
        bytes = letters.length <= MOST_LETTERS
          && await inflate(Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt()));
      } catch { throw new Error(say("damaged")); }
      if (!bytes) throw new Error(say("oversized"));
      return bytes;
    },

    /* Shows the link in a status box, and copies it where the browser allows. */
    async offer(text, box) {
      const bytes = new TextEncoder().encode(text);
      const packed = new Uint8Array(await new Response(through(bytes, new CompressionStream("deflate"))).arrayBuffer());
      const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
      if (bytes.length > MOST_BYTES || letters.length > MOST_LETTERS) return tell(box, "bad", say("too_long"));
      const value = location.href.split(/[?#]/)[0] + PREFIX + letters;
      const field = make("input", { className: "pl-link", readOnly: true, value, onfocus: () => field.select() });
      field.setAttribute("aria-label", say("link"));
      const copied = await navigator.clipboard?.writeText(value).then(() => true, () => false);
      tell(box, "", say(copied ? "copied" : "copy"), field);
    },

    save(text, name) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
      make("a", { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60000, href);
    },
  };
})();
