/* Draws a view on a `.dv-table` element, moving the cards from wherever they lay. It knows no rules.
   DurakTable(element, setup).draw(view, {before, as, refused, showing, ribbon}) returns the cards drawn, as {card, zone, node}.
   `refused` and `showing` are {seat, cards}: cards that were tried, and cards held up without being played.
   Lengths are in card widths (1em), with the measures by which seating.py planned the table. */
window.DurakTable = (table, { words, seats, shape, ring, front }) => {
  const CARD = 1.4, LABEL = .62, INDEX = .43, ROW = .8, PAIR = 1.44, PAIR_ROW = 1.85, RING = .85;
  const Cards = window.DurakCards;
  const add = (parent, className) => parent.appendChild(Object.assign(document.createElement("div"), { className }));
  const zones = Object.fromEntries([...table.querySelectorAll(".dv-zone")].map((zone) => [zone.dataset.zone, zone]));
  const stockLabel = add(zones.stock, "dv-label"), medal = add(zones.stock, "dv-medal");
  const discardLabel = add(zones.discard, "dv-label"), banner = add(table, "dv-ribbon"), compass = add(zones.play, "dv-way");
  const jitter = (i) => (i * 7 % 5) - 2;
  let drawn = [], shown;

  /* Where every card of a view lies, lowest first. */
  function place(view, as, refused) {
    const spots = [], frame = table.getBoundingClientRect(), em = parseFloat(getComputedStyle(table).fontSize);
    const box = (name, top = 0) => {
      const { x, y, width, height } = zones[name].getBoundingClientRect();
      return { x: (x - frame.x) / em, y: (y - frame.y) / em + top, w: width / em, h: height / em - top };
    };
    const put = (zone, card, up, x, y, turn = 0, more) => spots.push({ zone, card, up: up && !!card, x, y, turn, ...more });
    const fan = (zone, cards, up, { x, y, w, h }, loose) => {
      const rows = Math.ceil(cards.length / (Math.floor((w - .99) / INDEX) + 1)), across = Math.ceil(cards.length / rows);
      // A few cards lie side by side; more overlap, leaving their indices.
      const room = (w - 1) / (across - 1), step = !loose && rows == 1 && across < 7 && room > 1.07 ? 1.07 : Math.min(.47, room);
      const down = Math.min(ROW, (h - CARD) / (rows - 1 || 1));
      x += (w - 1 - step * (across - 1)) / 2;
      if (loose) y += (h - CARD - down * (rows - 1)) / 2;
      cards.forEach((card, i) => put(zone, card, up, x + step * (i % across), y + down * Math.floor(i / across), loose ? jitter(i) * 1.5 : 0));
    };
    const stack = (zone, cards, turned, x, y, loose) => cards.forEach((card, i) => {
      const lift = Math.min(i, 4) * .014;
      if (turned && !i) put(zone, turned, true, x + .44, y - .08, 90, { scale: .86 });
      else put(zone, card, false, x - .05 - lift, y - .06 - lift, loose ? jitter(i) * 2.5 : 0, { scale: .86, count: i == cards.length - 1 && cards.length, flat: i > 4 });
    });
    const bottomUp = (cards) => [...cards].reverse();

    const stock = box("stock", LABEL), discard = box("discard", LABEL);
    let play = box("play");
    if (ring) {
      const { x, y, w, h } = play, rx = Math.min(w / 2 - .4, h * 1.2), ry = h / 2 - .4;
      // A squarish ring leaves more room for the pile than an ellipse. Cards lie along it at equal distances.
      const line = [];
      for (let a = 0, far = 0; a < 6.283; a += .01) {
        const sin = Math.sin(a), cos = Math.cos(a), r = Math.hypot(sin * sin, cos * cos) ** -.5;
        const px = rx * r * sin, py = -ry * r * cos, [lx, ly] = line.at(-1) || [-.01, py];
        line.push([px, py, far += Math.hypot(px - lx, py - ly), Math.atan2(py - ly, px - lx) * 57.3]);
      }
      bottomUp(view.stock).forEach((card, i) => {
        const [px, py, , turn] = line.find((point) => point[2] >= line.at(-1)[2] * i / ring);
        put("stock", card, false, x + (w - 1) / 2 + px, y + (h - CARD) / 2 + py, turn, { scale: .52 });
      });
      play = { ...play, x: x + w / 2 - rx + RING - .4, w: 2 * (rx + .4 - RING) };
    } else stack("stock", bottomUp(view.stock), view.turned, stock.x, stock.y);
    stack("discard", view.discard, false, discard.x + .14, discard.y, true);

    view.hands.forEach((hand, seat) => {
      const area = box(seat, LABEL), own = view.stocks[seat] || view.reserve[seat] || [];
      if (front) {
        const down = view.down[seat] || [], up = view.up[seat] || [], drop = front - 1.5;
        // The rows make way for a reserve only where there is no room beside them.
        const room = area.w - (own.length && area.w < 5.2 ? .95 : 0), w = Math.min(room, 3.2), middle = area.x + room / 2;
        const row = (name, cards, places, y, scale) => cards.forEach((card, i) => put(name + seat, card, name == "up",
          middle - .5 + (i - (places - 1) / 2) * Math.min(1.1 * scale, (w - scale) / (places - 1 || 1)), y,
          0, { scale, place: name == "down" && i + 1 }));
        // Face-down cards are numbered as `flip` counts them. A long row lies apart from the face-up one.
        const spread = drop > .5, places = Math.max(up.length, spread ? 0 : down.length);
        row("down", down, spread ? down.length : places, area.y - (spread ? .35 : 0), spread ? .49 : 1);
        row("up", up, places, area.y + drop, 1);
        stack("own" + seat, bottomUp(own), view.own_turned[seat], view.stocks[seat] ? middle - .8 + (area.w - room) / 2 : middle + w / 2 + .08, area.y + drop);
        area.y += front;
        area.h -= front;
      }
      const trump = view.trumps[seat] || view.trump;
      const order = (card) => !card ? 9 : Cards.isJoker(card) ? 8 : card.at(-1) == trump ? 7 : "♠♥♣♦".indexOf(card.at(-1));
      const open = as == null || as == seat;
      // Over a pile a hand is held by suit, with the trumps last; elsewhere ranks matter, and stay together.
      fan("hand" + seat, open && (shape == "pile" || ring) ? [...hand].sort((a, b) => order(a) - order(b)) : hand, open, area);
    });

    if (view.attacker == null && !view.beats.length) fan("table", view.table, true, { ...play, x: play.x + .1, w: play.w - .2 }, true);
    else {
      const groups = view.table.flatMap((_, i) => {
        const beat = view.beats.find(({ on }) => on.includes(i)) || { on: [i], cards: [] };
        return i == Math.min(...beat.on) ? { ...beat, size: beat.on.length + beat.cards.length > 2 ? 2 : 1 } : [];
      });
      const across = Math.floor(play.w / PAIR + .01), rows = [];
      for (const group of groups) {
        if (!rows.length || rows.at(-1) + group.size > across) rows.push(0);
        group.row = rows.length - 1;
        group.column = rows[group.row];
        rows[group.row] += group.size;
      }
      const step = Math.min(1.7, play.w / Math.max(...rows));
      const scale = step < 1.55 ? .92 : 1; // keeps crowded pairs apart
      const down = Math.min(PAIR_ROW, (play.h - PAIR_ROW + .01) / (rows.length - 1 || 1));
      for (const { on, cards, row, column } of groups) {
        const x = play.x + (play.w - step * rows[row] + step - PAIR) / 2 + step * column;
        const y = play.y + (play.h - 1.7 - down * (rows.length - 1)) / 2 + down * row;
        on.forEach((index, i) => put("table", view.table[index], true, x + i * 1.6 / (on.length - 1 || 1), y, -2, { scale, beaten: cards.length }));
        cards.forEach((card, i) => on.length > 1
          ? put("table", card, true, x + .8, y + .6, 90, { scale })
          : put("table", card, true, x + .44 * scale + i * .5, y + .26, 4, { scale }));
      }
    }

    for (const card of refused?.cards || []) {
      const spot = spots.find((spot) => spot.card == card && !spot.refused && ["hand" + refused.seat, "up" + refused.seat].includes(spot.zone));
      if (spot) Object.assign(spot, { up: true, y: spot.y - .13, refused: [play.x + play.w / 2 - .3, play.y + (play.h - CARD) / 2] });
    }
    return spots;
  }

  /* Pair each new spot with an old one, by the first test that fits. Returns the old ones left over. */
  function match(spots, old, tests, found) {
    old = [...old];
    for (const test of tests) spots = spots.filter((spot) => {
      const at = old.findIndex((was) => test(spot, was));
      if (at >= 0) found(spot, old.splice(at, 1)[0]);
      return at < 0;
    });
    return old;
  }
  const stayed = (a, b) => a.card == b.card && a.zone == b.zone;

  function label(view, { refused, ribbon }) {
    const { result } = view;
    seats.forEach((_, seat) => {
      const role = result?.loser === seat ? "loser" : result?.winner === seat ? "winner" : view.out.includes(seat) ? "out" : result ? ""
        : view.defender === seat ? view.taking ? "taking" : "defender" : view.attacker === seat ? "attacker" : view.turn === seat ? "turn" : "";
      const plate = zones[seat].firstElementChild, own = view.trumps[seat];
      plate.dataset.role = role;
      plate.classList.toggle("dv-turn", view.turn === seat);
      plate.classList.toggle("dv-wrong", refused?.seat === seat);
      plate.lastElementChild.textContent = words[role] || "";
      if (own) plate.lastElementChild.insertAdjacentHTML("afterbegin", suit(own));
    });
    // Between two players it makes no difference which way the turn goes.
    compass.dataset.way = seats.length > 2 && view.direction || "";
    stockLabel.textContent = view.trump ? words.trump : view.stock.length && !ring ? words.stock : "";
    if (view.trump && view.stock.length && !ring) stockLabel.innerHTML += suit(view.trump);
    medal.innerHTML = view.trump && (ring || !view.stock.length) ? suit(view.trump) : "";
    discardLabel.textContent = view.discard.length ? words.discard : "";
    const epaulettes = result?.epaulettes && `${words.epaulettes}: ${words[result.epaulettes] || Cards.index(result.epaulettes, words)}`;
    banner.textContent = [ribbon, refused ? words.refuse : result && words.over, epaulettes].filter(Boolean).join(" · ");
    banner.classList.toggle("dv-wrong", !!refused);

    const list = (name, ...where) => {
      const cards = drawn.filter(({ zone }) => where.includes(zone)), open = cards.filter(({ up }) => up);
      const parts = open.map(({ card }) => Cards.name(card, words));
      if (cards.length > open.length) parts.push(`${words.hidden}: ${cards.length - open.length}`);
      return parts.length ? `${name}: ${parts.join(", ")}. ` : "";
    };
    table.setAttribute("aria-label", seats.map((name, i) => list(view.trumps[i] ? `${name} (${words.trump}: ${view.trumps[i]})` : name, "hand" + i, "up" + i, "down" + i, "own" + i)).join("")
      + ["table", "stock", "discard"].map((zone) => list(words[zone], zone)).join("") + (view.trump ? `${words.trump}: ${view.trump}` : ""));
  }
  const suit = (suit) => `<span class="dv-suit${Cards.isRed(suit) ? " dv-red" : ""}">${Cards.suit(suit)}</span>`;

  function draw(view, options = {}) {
    shown = [view, options];
    if (!table.offsetWidth) return drawn;
    const { before, as, refused } = options, spots = place(view, as, refused);
    match(spots, before ? place(before) : spots, [stayed], (spot) => spot.stayed = true);
    for (const card of options.showing?.cards || []) {
      const spot = spots.find((spot) => spot.card == card && spot.zone == "hand" + options.showing.seat);
      if (spot) Object.assign(spot, { up: true, y: spot.y - .16, stayed: false });
    }
    const tests = [stayed, (a, b) => a.card && a.card == b.card, (a, b) => !a.card || !b.card];
    for (const { node } of match(spots, drawn, tests, (spot, was) => spot.was = was)) node.remove();
    spots.forEach((spot, z) => {
      const { was, card, x, y } = spot, node = spot.node = was?.node || add(table, ""), face = spot.up ? card : "";
      delete spot.was;
      if (node.dataset.card !== face) node.innerHTML = (node.dataset.card = face) && Cards.face(face, words);
      node.dataset.at = spot.zone;
      node.dataset.count = spot.count || "";
      node.dataset.place = spot.place || "";
      const classes = { card: 1, red: Cards.isRed(face), moved: !spot.stayed, refused: spot.refused, beaten: spot.beaten, flat: spot.flat };
      node.className = Object.keys(classes).filter((name) => classes[name]).map((name) => "dv-" + name).join(" ");
      node.style.cssText = `z-index:${z + 1};transform:translate(${x}em,${y}em)rotate(${spot.turn}deg)scale(${spot.scale || 1});--scale:${spot.scale || 1}`;
      if (!was || matchMedia("(prefers-reduced-motion:reduce)").matches) return;
      // A card in flight passes over the others. A refused one goes to the table and comes back.
      if (was.zone != spot.zone) node.animate({ zIndex: [z + 500, z + 500] }, 450);
      if (spot.refused && !was.refused) {
        const tried = { transform: `translate(${spot.refused[0]}em,${spot.refused[1]}em)rotate(9deg)`, zIndex: 999, easing: "ease" };
        node.animate([{ easing: "ease" }, { ...tried, offset: .35 }, { ...tried, offset: .65 }, {}], 1200);
      }
    });
    drawn = spots;
    label(view, options);
    return drawn;
  }

  new ResizeObserver(() => shown && draw(...shown)).observe(table);
  return { draw };
};
