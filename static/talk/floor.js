// Draws the auction from the floor. Legal calls and counts come from floor.py's `positions`.
const ROWS = 7; // of the auction: the latest are shown
const STYLES = { P: "pass", X: "double", XX: "redouble" };
let positions;

// The position after these calls, or nothing if one is illegal.
function positionAfter(calls) {
  positions ??= JSON.parse(document.querySelector("[data-positions]").dataset.positions).map(
    ([call, size, remaining, contract, next]) => ({ call, size, remaining, contract, next }),
  );
  const after = (position, call) =>
    position?.next.map((at) => positions[at]).find((next) => next.call === call);
  return calls.reduce(after, positions[0]);
}

const split = (spelt) => (spelt ? spelt.split("-") : []);

// The step's first reveal opens an auction if nobody has, and its second closes it.
function callsAt(place, example) {
  let calls = positionAfter(split(place.calls)) ? split(place.calls) : [];
  if (place.reveal >= 1 && !calls.length) calls = split(example);
  while (place.reveal >= 2 && positionAfter([...calls, "P"])) calls.push("P");
  return calls;
}

// The turn at which the last bidder's side first named its strain, or -1 in a pass-out.
function declarersTurn(calls) {
  const strains = calls.map((call) => (call in STYLES ? null : call.slice(1)));
  const last = strains.findLastIndex(Boolean);
  return strains.findIndex((strain, turn) => strain === strains[last] && (last - turn) % 2 === 0);
}

function headline(calls, firstColumn, seats) {
  const { size, remaining, contract } = positionAfter(calls);
  const big = (words) => `<strong class="big">${words}</strong>`;
  if (!contract) return `${big(size)}${size === remaining ? "" : `: ${remaining}`} auctions remain`;
  const turn = declarersTurn(calls);
  const result = turn < 0 ? "Passed out" : `${contract} by ${seats[(firstColumn + turn) % 4]}`;
  const asText = result.replace(/[♠♥♦♣]/, "$&\ufe0e");
  return `${big(asText.replace(/[♥♦]./, '<span class="red">$&</span>'))}: 1 auction remains`;
}

function draw(floor, calls) {
  const firstColumn = Number(floor.dataset.column);
  const table = floor.querySelector("table");
  const seats = [...table.rows[0].cells].map((heading) => heading.textContent);
  floor.dataset.calls = calls.join("-");
  floor.querySelector(".remaining").innerHTML = headline(calls, firstColumn, seats);

  for (const button of floor.querySelectorAll("[data-call]")) {
    button.ariaDisabled = tapped(calls, button.dataset.call) ? null : "true";
  }

  const written = (call) => floor.querySelector(`[data-call="${call}"]`).innerHTML;
  const cells = [
    ...Array(firstColumn).fill("<td></td>"),
    ...calls.map((call) => `<td class="${STYLES[call] ?? ""}">${written(call)}</td>`),
  ];
  if (!positionAfter(calls).contract) cells.push('<td class="waiting">?</td>');
  const rows = [];
  while (cells.length) rows.push(`<tr>${cells.splice(0, 4).join("")}</tr>`);
  table.innerHTML = table.rows[0].outerHTML + rows.slice(-ROWS).join("");
}

// The calls after a button of the bidding box is tapped, or nothing if it is not on offer.
function tapped(calls, button) {
  const edited = { Undo: calls.slice(0, -1), Clear: [] }[button];
  if (edited) return calls.length ? edited : null;
  return positionAfter([...calls, button]) ? [...calls, button] : null;
}

addEventListener("talk:fill", ({ detail: { copy, place } }) => {
  const floor = copy.querySelector(".floor");
  if (floor) draw(floor, callsAt(place, floor.dataset.example));
});

addEventListener("click", ({ target }) => {
  const button = target.closest?.(".floor [data-call]");
  const calls =
    button && tapped(split(button.closest(".floor").dataset.calls), button.dataset.call);
  if (!calls) return;
  dispatchEvent(new CustomEvent("talk:change", { detail: { calls: calls.join("-"), reveal: 0 } }));
});
