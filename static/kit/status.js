// The notice that says what is keeping a press, or which presses could not be made.
import { floating } from "./root.js";

const notice = floating("status", "status");
let delay = "";
let skipped = [];

function show() {
  const names = skipped.map((name) => `“${name}”`).join(", ");
  const words = [delay, names && `Skipped, as not on offer at that point: ${names}.`];
  notice.replaceChildren(words.join(" ").trim());
  notice.hidden = !delay && !names;
  if (names)
    notice.append(" ", Object.assign(document.createElement("button"), { textContent: "OK" }));
}

export function sayDelay(words) {
  if (words === delay) return;
  delay = words;
  show();
}

export function saySkipped(name) {
  skipped.push(name);
  show();
}

notice.addEventListener("click", () => {
  skipped = [];
  show();
});
