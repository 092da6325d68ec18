// The exact value of the mark under the pointer or the finger.
import { floating, root } from "./root.js";

const REACH = 20; // px: a finger is wider than most marks
const MARGIN = 8; // px
const tip = floating("tip", "tooltip");

function markAt({ target, clientX: x, clientY: y }) {
  if (target.dataset.tip) return target;
  let [nearest, least] = [null, REACH];
  for (const mark of target.closest("[data-chart]")?.querySelectorAll("[data-tip]") ?? []) {
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (away < least) [nearest, least] = [mark, away];
  }
  return nearest;
}

export function hideTip() {
  tip.hidden = true;
}

function showTip(event) {
  const mark = markAt(event);
  tip.hidden = !mark;
  if (!mark) return;
  const groups = mark.dataset.tip.split(/(?<=\d,)/);
  tip.replaceChildren(...groups.flatMap((group) => [group, document.createElement("wbr")]));
  tip.style.left = "0"; // so that its width is its own
  const furthest = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
  tip.style.left = `${Math.max(MARGIN, Math.min(event.clientX - tip.offsetWidth / 2, furthest))}px`;
  tip.style.top = `${scrollY + Math.max(MARGIN, event.clientY - tip.offsetHeight - 2 * MARGIN)}px`;
}

root.addEventListener("pointermove", (event) => event.pointerType === "mouse" && showTip(event));
root.addEventListener("click", showTip);
addEventListener("keydown", hideTip);
