// The auction from the floor. It knows no law: it looks everything up in floor.py's `positions`.
let floorTable;

function floorPosition(calls) {
  floorTable ??= JSON.parse(document.querySelector("[data-positions]").dataset.positions).map(
    ([call, remaining, contract, next]) => ({ call, remaining, contract, next }),
  );
  const after = (position, call) =>
    position?.next.map((at) => floorTable[at]).find((to) => to.call === call);
  return calls.reduce(after, floorTable[0]);
}

// What a slide makes of the calls that were tapped; nothing, if it is another kind of slide.
function floorCalls(slide, spelt) {
  const { does, example } = slide.querySelector(".floor")?.dataset ?? {};
  if (!does) return undefined;
  let calls = spelt && floorPosition(spelt.split("-")) ? spelt.split("-") : [];
  if (does !== "keep" && !calls.length) calls = example.split("-");
  while (does === "close" && floorPosition([...calls, "P"])) calls.push("P");
  return calls;
}

function tapped(slide, spelt, button) {
  const calls = floorCalls(slide, spelt);
  return ({ Undo: calls.slice(0, -1), Clear: [] }[button] ?? [...calls, button]).join("-");
}

function drawFloor(copy, slide, spelt) {
  const ROWS = 7; // the latest that are shown
  const STYLES = { P: "pass", X: "double", XX: "redouble" };
  const calls = floorCalls(slide, spelt);
  if (!calls) return;
  const [floor, written] = [copy.querySelector(".floor"), slide.querySelector(".floor")];
  const { remaining, contract } = floorPosition(calls);
  for (const button of floor.querySelectorAll("button"))
    button.disabled = button.dataset.edit
      ? !calls.length
      : !floorPosition([...calls, button.dataset.call]);

  // Python's own line also names the declarer.
  const figure = (contract || remaining)
    .replace(/[♠♥♦♣]/, "$&\ufe0e")
    .replace(/[♥♦]./, '<span class="red">$&</span>');
  const words = `${contract && ": 1"} ${remaining === "1" ? "auction remains" : "auctions remain"}`;
  floor.querySelector(".remaining").innerHTML =
    written.dataset.calls === calls.join("-")
      ? written.querySelector(".remaining").innerHTML
      : `<strong class="big">${figure}</strong>${words}`;

  const cell = (call) =>
    `<td class="${STYLES[call] ?? ""}">${floor.querySelector(`[data-call="${call}"]`).innerHTML}</td>`;
  const cells = [...Array(+floor.dataset.column).fill("<td></td>"), ...calls.map(cell)];
  if (!contract) cells.push('<td class="waiting">?</td>');
  const rows = [];
  while (cells.length) rows.push(`<tr>${cells.splice(0, 4).join("")}</tr>`);
  const table = floor.querySelector("table");
  table.innerHTML = table.rows[0].outerHTML + rows.slice(-ROWS).join("");
}
