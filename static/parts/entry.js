// The entry's menu of boards, and Hand by hand, whose taps the server hears only when they are done.
import { press } from "../kit/presses.js";
import { root } from "../kit/root.js";

const NAMES = { N: "North", E: "East", S: "South", W: "West" };
const SEATS = Object.keys(NAMES);
const NOBODY = "-";

let holders; // of each card, from the ♠A to the ♣2
let full; // how many cards a hand should have: fewer than 13 in an ending
let seat;

const size = (who) => holders.filter((holder) => holder === who).length;
const short = () => SEATS.filter((who) => size(who) < full);

function begin(from) {
  holders = [...from];
  full = size("N") || 13;
  seat = "N";
}

// Gives a card to the chosen hand, or takes it back. A hand that is full passes the turn on.
function tap(place) {
  const from = holders[place];
  holders[place] = from === seat ? NOBODY : seat;
  if (from === seat || size(seat) < full || !short().length) return;
  const [next, ...others] = short();
  if (!others.length && size(next) + size(NOBODY) === full) {
    holders = holders.map((holder) => (holder === NOBODY ? next : holder));
  } else {
    seat = short().includes(from) ? from : next;
  }
}

function advice() {
  const long = SEATS.find((who) => size(who) > full);
  if (long) return `${NAMES[long]} has too many. Tap the card that goes to ${NAMES[seat]}.`;
  if (short().length) return `Tap ${NAMES[seat]}'s cards. Tap again to take one back.`;
  return `To swap two cards, tap the one that ${NAMES[seat]} should have.`;
}

function paint() {
  const box = root.querySelector(".by-hand");
  if (!box) return;
  const field = box.querySelector("input");
  // The server's drawing has no `data-ready`, so it is gone whenever the deal on show changes.
  if (!field.dataset.ready) begin(box.dataset.own);
  field.dataset.ready = "yes";
  field.value = holders.join("");
  box.querySelectorAll("[data-card]").forEach((card, place) => {
    const holder = NAMES[holders[place]];
    card.dataset.holder = holder ? holders[place] : "";
    card.setAttribute("aria-pressed", holders[place] === seat);
    card.setAttribute("aria-label", `${card.textContent}, ${holder ?? "not dealt"}`);
  });
  for (const tab of box.querySelectorAll("[data-seat]")) {
    tab.setAttribute("aria-pressed", tab.dataset.seat === seat);
    tab.lastChild.textContent = `${size(tab.dataset.seat)} of ${full}`;
  }
  const status = box.querySelector("[role=status]");
  if (status.textContent !== advice()) status.textContent = advice();
}

root.addEventListener("click", ({ target }) => {
  const button = target.closest(".by-hand [type=button]");
  if (!button) return;
  const cards = [...root.querySelectorAll(".by-hand [data-card]")];
  if (button.dataset.card) tap(cards.indexOf(button));
  else if (button.dataset.seat) seat = button.dataset.seat;
  else begin(NOBODY.repeat(cards.length));
  paint();
});

root.addEventListener("change", ({ target }) => {
  if (!target.matches("select[name=pick]")) return;
  const fields = { pick: target.value };
  press(() => ({ form: "pick", fields }), target);
});

addEventListener("bridgeviz:drawn", paint);
