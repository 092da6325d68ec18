// The deck in a saved file, which keeps its place after the # of its address.
if (document.documentElement.matches(".saved")) {
  const deck = startDeck({
    keep(place) {
      const worthKeeping = Object.entries(place).filter(([, value]) => value && value !== "0");
      history.replaceState(null, "", `#${new URLSearchParams(worthKeeping)}`);
    },
  });
  const follow = () => deck.show(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  addEventListener("hashchange", follow);
  follow();
  window.focus(); // in a frame, keys come only after this
}
