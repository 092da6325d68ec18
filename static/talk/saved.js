// Keeps the place of a saved talk, after the # of its address. deck.js lists the events.
const REST = 300; // ms: Safari refuses more than 100 changes of address in ten seconds
const asSaved = JSON.parse(document.querySelector(".deck").dataset.place);
let place;
let timer;

function show(to) {
  place = to;
  dispatchEvent(new CustomEvent("talk:show", { detail: place }));
}

function readAddress() {
  show({ ...asSaved, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });
}

function writeAddress() {
  const isNews = ([name, value]) => name === "step" || String(value) !== String(asSaved[name]);
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(place).filter(isNews))}`);
}

addEventListener("talk:change", ({ detail }) => {
  show({ ...place, ...detail });
  clearTimeout(timer);
  timer = setTimeout(writeAddress, REST);
});
addEventListener("hashchange", readAddress);
readAddress();
focus(); // in a frame, keys come only after this
