// A card that is played leaves the page, so whoever uses the keyboard is taken to the next hand.
{
  let byKeyboard = false;
  document.addEventListener("click", ({ target, detail }) => {
    byKeyboard = detail === 0 && Boolean(target.closest(".offers"));
  });
  addEventListener("bridgeviz:drawn", () => {
    if (byKeyboard && document.activeElement === document.body)
      document.querySelector(".offers button")?.focus();
  });
}
