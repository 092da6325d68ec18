// Sends presses to the server, one at a time. It alone changes the address, as it draws the page.
const [PATIENCE, POLL, RETRY] = [4000, 350, 15000]; // ms
const queue = []; // each gives a press when its turn comes, or nothing
let [send, sent, timer] = [];

export default ({ setTriggerValue }) => {
  send = (press) => setTriggerValue("press", press);
  if (window.bridgevizPage) draw();
};

function press(make) {
  queue.push(make);
  sendNext();
}

function sendNext() {
  if (sent) return;
  clearTimeout(timer);
  while (queue.length && !sent) sent = queue.shift()();
  page.classList.toggle("busy", Boolean(sent));
  if (sent) {
    sent.id = Math.random();
    timer = setTimeout(giveUp, PATIENCE);
    send(sent);
  } else if (drawn?.waiting) timer = setTimeout(() => press(() => ({})), POLL);
}

// Presses made while the server is away are dropped, so that none is acted on by surprise.
function giveUp() {
  [sent, queue.length] = [null, 0];
  page.classList.replace("busy", "unanswered");
  resetControls();
  if (drawn?.waiting) timer = setTimeout(() => press(() => ({})), RETRY);
}

function answered({ answers }) {
  page.classList.remove("unanswered");
  const press = sent?.id === answers ? sent : null;
  if (press) sent = null;
  return press;
}

// What a button does depends on the page that it is on, so a quick second press is read from the
// page that the first one brings.
function pressButton(button) {
  const words = (control) => control.ariaLabel ?? control.textContent;
  const wanted = words(button);
  press(() => {
    const same = [button, ...page.querySelectorAll("button")].find((b) => b.isConnected && words(b) === wanted);
    return same?.dataset.change && { change: same.dataset.change };
  });
}

const inBase64 = (blob) =>
  new Promise((done) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => done(reader.result?.split(",")[1] ?? "") });
    reader.readAsDataURL(blob);
  });

async function submit(form) {
  const fields = Object.fromEntries(new FormData(form));
  for (const box of form.querySelectorAll("[type=file]")) {
    if (!box.files.length) return;
    fields[box.name] = await inBase64(box.files[0].slice(0, +box.dataset.limit + 1));
    box.value = ""; // so that the same file can be chosen again
  }
  press(() => ({ form: form.dataset.key, fields }));
}

function closeDropDowns(except) {
  for (const open of page.querySelectorAll(".drop[open]"))
    if (!open.contains(except)) open.querySelector("summary").click();
}

document.addEventListener("click", (event) => {
  const near = (selector) => event.target.closest(selector);
  if (event.isTrusted) closeDropDowns(near("a.go") ? null : event.target);
  if (near("a.go") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    const go = near("a.go").getAttribute("href");
    event.preventDefault();
    press(() => ({ go }));
  } else if (near("[data-fold]")) {
    const [fold, open] = [near("[data-fold]").dataset.fold, !near("details").open];
    event.preventDefault();
    press(() => ({ fold, open }));
  } else if (near("[data-change]")) pressButton(near("[data-change]"));
  else if (near("[class*=st-key-chart-]")) {
    // A mark that can be tapped has its press as its Vega-Lite description.
    const [, what, value] = event.target.getAttribute("aria-label")?.match(/^(go|change) (.*)/) ?? [];
    if (what) press(() => ({ [what]: value }));
  }
});
page.addEventListener("change", ({ target }) => {
  const change = target.value;
  if (target.matches("select:not([name])")) press(() => ({ change }));
  else if (target.matches("[type=range], [type=file]")) submit(target.form);
});
page.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target);
});
addEventListener("keydown", ({ key }) => key === "Escape" && closeDropDowns(null));
addEventListener("popstate", ({ isTrusted }) => isTrusted && ([sent, queue.length] = [null, 0]));
