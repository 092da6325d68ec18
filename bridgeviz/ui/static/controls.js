// The buttons and menus of controls.py. A redraw replaces them, so they go by their words.
if (!bridgeviz.press) {
  const words = (control) => control.ariaLabel ?? control.textContent;
  const twin = (old) => [...document.querySelectorAll(`.stHtml ${old.tagName}`)].find((control) => words(control) === words(old));
  const run = () => document.querySelector("[data-run]")?.dataset.run;

  bridgeviz.redrawn = async () => {
    const before = run();
    for (let tries = 100; tries && run() === before; tries--) await new Promise((done) => setTimeout(done, 30));
  };

  // What a button does depends on the page that it is on, so a quick second press waits for the
  // page that the first one brings.
  let presses = Promise.resolve();
  bridgeviz.press = (button) => {
    presses = presses.then(async () => {
      const delta = (button.isConnected ? button : twin(button))?.dataset.change;
      if (!delta) return;
      bridgeviz.change(delta);
      await bridgeviz.redrawn();
    });
  };

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-change]");
    if (button) bridgeviz.press(button);
  });
  document.addEventListener("change", ({ target }) => {
    if (target.matches(".stHtml select")) bridgeviz.change(target.value);
    else if (target.dataset.param) bridgeviz.change(`${target.dataset.param}=${+target.value}`);
  });

  // Whoever uses the keyboard keeps their place.
  let focused;
  document.addEventListener("focusin", ({ target }) => (focused = target.closest(".stHtml") && target));
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    const same = document.activeElement === document.body && twin(focused);
    focused = null;
    if (same) (same.disabled ? same.parentNode.querySelector(":enabled") : same)?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}
