// The story reads without this. It remembers the guess, moves on from it, and prints.
{
  const boxes = () => [...document.querySelectorAll(".tale [name=guess]")];
  const remembering = (work) => {
    try {
      work(sessionStorage);
    } catch {} // a browser may refuse storage to a file or a frame
  };
  const recall = () =>
    remembering((store) => boxes().forEach((box) => (box.checked ||= box.id === store.guess)));

  addEventListener("click", ({ target, detail: byPointer }) => {
    if (target.matches?.("[data-handout]")) print();
    if (boxes().includes(target)) remembering((store) => (store.guess = target.id));
    if (!byPointer || !target.closest?.(".tale label")) return;
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
    setTimeout(
      () => target.closest("section").nextElementSibling.scrollIntoView({ behavior }),
      350,
    );
  });
  addEventListener("bridgeviz:drawn", recall);
  recall();
}
