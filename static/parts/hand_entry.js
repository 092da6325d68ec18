// Entry hand by hand. The server hears nothing until the deal is used, so 39 taps need no waiting.
{
  const SEATS = { N: "North", E: "East", S: "South", W: "West" };
  const tapped = new Map(); // each card has one holder, so none can be dealt twice
  let seat = "N";

  const size = (who) => [...tapped.values()].filter((holder) => holder === who).length;
  const short = () => Object.keys(SEATS).filter((who) => size(who) < 13);
  const fourth = () => (short().length === 1 ? short()[0] : "");

  function paint() {
    const box = page.querySelector(".hands");
    if (!box) return;
    const [cards, filled] = [[...box.querySelectorAll("[data-card]")], fourth()];
    for (const card of cards) {
      const holder = tapped.get(card.dataset.card) ?? filled;
      card.dataset.holder = holder;
      card.setAttribute("aria-pressed", holder === seat);
      card.disabled = tapped.has(card.dataset.card)
        ? holder !== seat
        : Boolean(filled) || size(seat) === 13;
    }
    for (const tab of box.querySelectorAll("[data-seat]")) {
      tab.setAttribute("aria-pressed", tab.dataset.seat === seat);
      tab.lastChild.textContent = `${tab.dataset.seat === filled ? 13 : size(tab.dataset.seat)} of 13`;
    }
    box.querySelector("[role=status]").textContent = filled
      ? `${SEATS[filled]} has the rest. Pick a hand to change it.`
      : `Tap ${SEATS[seat]}'s cards. Tap again to take one back.`;
    box.querySelector("input").value = cards.map((card) => card.dataset.holder || "-").join("");
  }

  function tap(card) {
    if (tapped.delete(card)) return;
    tapped.set(card, seat);
    if (size(seat) === 13) seat = short()[0];
  }

  page.addEventListener("click", ({ target }) => {
    const data = target.closest(".hands button")?.dataset;
    if (!data) return;
    if (data.card) tap(data.card);
    else if (data.seat) seat = data.seat;
    else if ("restart" in data) {
      tapped.clear();
      seat = "N";
    }
    paint();
  });
  addEventListener("bridgeviz:drawn", paint);
}
