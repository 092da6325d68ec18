// The show of hands: takes the two tallies at the first step, and gives them back at the verdict.
const refused = new Map(); // what was typed in a box, if it is no tally

addEventListener("talk:fill", ({ detail: { copy, place } }) => {
  for (const box of copy.querySelectorAll("[data-tally]")) {
    const name = box.dataset.tally;
    box.defaultValue = refused.get(name) ?? (Number(place[name]) || "");
    if (box !== document.activeElement) box.value = box.defaultValue;
    box.setAttribute("aria-invalid", refused.has(name));
  }
  const voted = copy.querySelector(".voted");
  if (!voted) return;
  const votes = [...voted.querySelectorAll("[data-votes]")];
  for (const vote of votes) vote.textContent = Number(place[vote.dataset.votes]) || 0;
  voted.hidden = refused.size > 0 || votes.every((vote) => vote.textContent === "0");
});

addEventListener("input", ({ target }) => {
  const { tally, most } = target.dataset;
  if (!tally) return;
  const count = Number(target.value);
  const isSound = /^\s*\d*\s*$/.test(target.value) && count <= Number(most);
  if (isSound) refused.delete(tally);
  else refused.set(tally, target.value);
  dispatchEvent(new CustomEvent("talk:change", { detail: { [tally]: isSound ? count : 0 } }));
});

addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || !target.dataset?.tally) return;
  const stage = target.closest(".stage");
  const boxes = [...stage.querySelectorAll("[data-tally]")];
  (boxes.find((box) => box !== target && !box.value) ?? stage).focus();
});
