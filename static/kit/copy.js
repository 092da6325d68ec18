// Copies a button's text. The Clipboard API is missing on plain http, which a club's network has.
import { root } from "./root.js";

function copy(button) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", button.dataset.copy);
    event.preventDefault();
  };
  getSelection().selectAllChildren(button);
  document.addEventListener("copy", fill, { once: true });
  button.classList.toggle("done", document.execCommand("copy"));
  getSelection().removeAllRanges();
  setTimeout(() => button.classList.remove("done"), 2000);
}

root.addEventListener("click", ({ target }) => target.dataset.copy && copy(target));
