/* Has a replay verified, from the box, a file or a link, and shows it in a viewer or shows the line at fault. */
(() => {
  const { ask, make, onPress, say, session, sharing, tell } = DurakPlay;
  const root = document.getElementById("pl-referee");
  if (!root) return;
  const [form, box, picker, status, stage] = ["form", "textarea", "[type=file]", ".pl-status", ".pl-replay"].map((selector) => root.querySelector(selector));
  // The bytes of a file or a link, until the text is edited: their encoding is for the engine to judge.
  let original, latest = 0;

  function edited(bytes) {
    original = bytes;
    latest++;
    session.set("referee", box.value);
    status.replaceChildren();
    stage.replaceChildren();
  }
  function receive(bytes) {
    box.value = new TextDecoder().decode(bytes);
    edited(bytes);
  }

  function showFault({ message, line }) {
    if (!line) return tell(status, "bad", message);
    const lines = box.value.split("\n"), text = lines[line - 1] ?? "", start = lines.slice(0, line - 1).join("\n").length + (line > 1);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start + text.length);
    box.scrollTop = (line - 4) * parseFloat(getComputedStyle(box).lineHeight);
    tell(status, "bad", make("b", {}, say("line", line) + ". "), message, text.trim() && make("samp", {}, text.slice(0, 300)));
  }

  async function check() {
    const bytes = original || new TextEncoder().encode(box.value), mine = ++latest;
    stage.replaceChildren();
    if (!box.value.trim()) return tell(status, "bad", say("empty"));
    if (bytes.length > sharing.MOST_BYTES) return tell(status, "bad", say("large_file"));
    try {
      const { html } = await ask({ do: "referee", bytes }, status);
      if (mine != latest) return;
      stage.innerHTML = html; // The engine's own template, which escapes the replay's text.
      const figure = stage.firstElementChild, viewer = DurakViewer(figure);
      figure.querySelector(".dv-link").style.display = "none"; // The address of a step would not hold the replay.
      figure.append(make("button", { type: "button", className: "pl-on", onclick: () => DurakPlay.playOn(bytes, String(viewer.at)) }, say("play_on")));
      tell(status, "good", say("verified"));
      status.scrollIntoView();
    } catch (error) {
      if (mine == latest) showFault(error);
    }
  }

  async function followLink() {
    if (!sharing.isLink(location.hash)) return;
    try {
      receive(await sharing.read(location.hash));
      tell(status, "", say("received"));
      form.querySelector("button").focus({ preventScroll: true });
    } catch (error) {
      stage.replaceChildren();
      tell(status, "bad", error.message);
    }
    root.scrollIntoView();
  }

  box.value = session.get("referee") ?? box.value;
  box.oninput = () => {
    edited(null);
    // A reload must bring back the edited text, not the link's.
    if (sharing.isLink(location.hash)) history.replaceState(null, "", "#referee");
  };
  form.onsubmit = (event) => { event.preventDefault(); check(); };
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    const bytes = file.size <= sharing.MOST_BYTES && await file.arrayBuffer().catch(() => null);
    picker.value = "";
    if (!bytes) return tell(status, "bad", say(bytes === null ? "unreadable" : "large_file"));
    receive(new Uint8Array(bytes));
    check();
  };
  onPress(root, {
    open: () => picker.click(),
    share: () => box.value.trim() ? sharing.offer(box.value, status) : tell(status, "bad", say("empty")),
  });
  addEventListener("hashchange", followLink);
  followLink();
})();
