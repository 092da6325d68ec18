// Draws what the server sent. All the scripts are joined into one module, so they share names.
const page = document.createElement("div");
const layout = document.head.appendChild(document.createElement("style"));
const drafts = new Map(); // typed text, by its field, which outlives a visit to another page
let [drawn, spotlit] = [];

const kind = (node) => `${node.nodeName} ${node.dataset?.key ?? node.getAttribute?.("name") ?? ""}`;

// Changes only what differs, so that focus, typed text and open folds stay.
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes) return void (old.nodeValue = fresh.nodeValue);
  if (old.dataset.own && old.dataset.own === fresh.dataset.own) return; // its own script draws it
  const opensItself = old.matches("details:not(.fold)");
  if (old.getAttribute("value") !== fresh.getAttribute("value")) drafts.delete(old.name);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || (name === "open" && opensItself)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    if (name === "value" && old.matches("input")) old.value = value ?? "";
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = next;
    while (match && child.attributes && kind(match) !== kind(child)) match = match.nextSibling;
    if (match && kind(match) === kind(child)) {
      while (next !== match) [next] = [next.nextSibling, next.remove()];
      next = match.nextSibling;
      update(match, child);
    } else old.insertBefore(child, next);
  }
  while (next) [next] = [next.nextSibling, next.remove()];
}

// Every control shows what the address says, even after a press that came to nothing.
function resetControls() {
  for (const option of page.querySelectorAll("option[selected]")) option.selected = true;
  for (const slider of page.querySelectorAll("[type=range]:not(:active)")) showStop(slider, slider.defaultValue);
  for (const box of page.querySelectorAll("input, textarea"))
    if (drafts.has(box.name) && box.value !== drafts.get(box.name)) box.value = drafts.get(box.name);
}

function showStop(slider, place) {
  const [output, words] = [slider.parentNode.querySelector("output"), JSON.parse(slider.dataset.stops)[place]];
  slider.value = place;
  if (output.textContent !== words) output.textContent = words;
}

// Streamlit draws the charts after the page. Each is laid over the room that the page left for it.
function placeCharts() {
  const origin = page.getBoundingClientRect();
  const rules = [...page.querySelectorAll("[data-chart]")].map((plot) => {
    const { top, left, width, height } = plot.getBoundingClientRect();
    return `body .st-key-chart-${plot.dataset.chart} { display: flex !important; top: ${top - origin.top}px;
      left: ${left - origin.left}px; width: ${width}px !important; height: ${height}px !important }`;
  });
  if (layout.textContent !== rules.join("")) layout.textContent = rules.join("");
}

function showResult(press) {
  const opened = [...page.querySelectorAll("[open] > [data-fold]")].find((s) => s.dataset.fold === press?.fold);
  const result = page.querySelector("form [data-show]") ?? page.querySelector("[data-show]");
  const isNews = result?.dataset.show !== spotlit || press?.form;
  spotlit = result?.dataset.show;
  const target = opened?.parentNode ?? (isNews && result);
  if (target) target.scrollIntoView({ block: target.offsetHeight > innerHeight ? "start" : "nearest" });
}

function draw() {
  const { data, parentElement } = window.bridgevizPage;
  if (page.parentNode !== parentElement) parentElement.append(page);
  if (data.run === drawn?.run) return;
  const press = answered(data);
  if (data.html !== drawn?.html) {
    const focused = page.contains(document.activeElement) && document.activeElement;
    const [around, before] = [focused?.parentNode, page.querySelector("article")];
    update(page, Object.assign(page.cloneNode(), { innerHTML: data.html }));
    if (page.querySelector("article") !== before) page.scrollIntoView();
    // Whoever uses the keyboard keeps their place.
    if (focused.disabled) around.querySelector(":enabled")?.focus({ preventScroll: true });
    placeCharts();
    // A tooltip would outlive its mark.
    if (press?.go || press?.change || press?.form) document.getElementById("vg-tooltip-element")?.classList.remove("visible");
  }
  drawn = data;
  if (!sent) resetControls();
  if (!press?.form || !data.file) showResult(press);
  if (data.turnTo) turnTo(data.turnTo);
  if (data.file) saveSent(data.file);
  dispatchEvent(new Event("bridgeviz:drawn"));
  sendNext();
}

page.className = "bridgeviz";
page.addEventListener("toggle", placeCharts, true);
page.addEventListener("input", ({ target }) => {
  if (target.type === "range") showStop(target, target.value);
  else if (target.name && target.type !== "file") drafts.set(target.name, target.value);
});
new ResizeObserver(placeCharts).observe(page);
addEventListener("bridgeviz:arrived", draw);
