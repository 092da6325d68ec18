// The clicker. Streamlit's own shortcuts stop while a control has the focus, and lose presses
// that come faster than the server answers; this works from the address alone.
if (!bridgeviz.turn) {
  const KEYS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
  const clicker = () => document.querySelector("[data-presses]");

  const turn = (by) => {
    document.querySelector("[data-testid=stPopover] [aria-expanded=true]")?.click();
    const places = JSON.parse(clicker().dataset.presses).flatMap((presses, step) =>
      Array.from({ length: presses + 1 }, (_, reveal) => `step=${step + 1}&reveal=${reveal}`),
    );
    const query = new URLSearchParams(location.search);
    const step = `step=${query.get("step") ?? 1}`;
    const exactly = places.indexOf(`${step}&reveal=${query.get("reveal") ?? 0}`);
    const now = Math.max(exactly, places.indexOf(`${step}&reveal=0`), 0);
    if (places[now + by]) bridgeviz.change(places[now + by]);
  };

  // For a pasted deal the server writes the address, which would undo a press made meanwhile.
  let turns = Promise.resolve();
  const awaitServer = () => (turns = Promise.all([turns, bridgeviz.redrawn()]));
  bridgeviz.turn = (by) => (turns = turns.then(() => clicker() && turn(by)));

  const pressed = (event) => {
    if (!clicker() || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const field = event.target.matches("input") ? event.target : null;
    // A deal being typed keeps its arrow keys until Enter.
    const typing = field?.type === "text" && field.value && field.closest("[data-testid=stPopoverBody]");
    if (typing && event.key === "Enter") {
      awaitServer();
      setTimeout(() => field.blur());
    }
    if (!KEYS[event.key] || (typing && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    event.stopPropagation();
    field?.blur(); // which takes a tally that was typed but not entered
    bridgeviz.turn(KEYS[event.key]);
  };

  addEventListener("keydown", pressed, true);
  addEventListener("click", ({ target }) => {
    if (target.dataset?.turn) bridgeviz.turn(+target.dataset.turn);
    else if (target.closest("[data-testid=stFormSubmitButton]")) awaitServer();
  }, true);
}
