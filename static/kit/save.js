// Copying, and saving: a file that the server sent, or a chart in the colours on screen.
const [MARGIN, LINE] = [24, 24];

function saveBlob(blob, download) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download }).click();
}

function saveSent({ name, data }) {
  saveBlob(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt())]), name);
}

function svgElement(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  made.append(...children);
  return made;
}

function standalone(figure, showing) {
  const chart = document.querySelector(`.st-key-chart-${figure.querySelector(".plot").dataset.chart} svg.marks`);
  const copy = chart.cloneNode(true);
  // Outside the page there is no style sheet to say what the colours are.
  const copies = copy.querySelectorAll("*");
  chart.querySelectorAll("*").forEach((mark, i) => {
    for (const paint of ["fill", "stroke"])
      if (mark.hasAttribute(paint)) copies[i].setAttribute(paint, getComputedStyle(mark)[paint]);
  });
  const lines = [figure.querySelector(".chart-title").textContent, showing].filter(Boolean);
  const { color, backgroundColor } = getComputedStyle(page);
  const top = LINE * (lines.length + 1);
  const width = Math.max(chart.getAttribute("width") * 1.06, ...lines.map((line) => line.length * 9.5)) + 2 * MARGIN;
  const height = +chart.getAttribute("height") + top + MARGIN;
  const heading = (line, i) =>
    svgElement("text", {
      x: MARGIN, y: LINE * (i + 1.3), fill: color,
      "font-family": "Helvetica, Arial, sans-serif", "font-size": i ? 15 : 18, "font-weight": i ? 400 : 700,
    }, line);
  const svg = svgElement(
    "svg", { width, height, viewBox: `0 0 ${width} ${height}` },
    svgElement("rect", { width, height, fill: backgroundColor }),
    ...lines.map(heading),
    svgElement("g", { transform: `translate(${MARGIN} ${top})` }, ...copy.children),
  );
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [3 * image.width, 3 * image.height]; // sharp on a slide
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done));
}

// The Clipboard API is missing on plain http, which is what a club's network has.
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

page.addEventListener("click", async ({ target }) => {
  const { save, showing } = target.dataset;
  if (target.dataset.copy) copy(target);
  if (!save) return;
  const svg = standalone(target.closest(".chart"), showing);
  saveBlob(save.endsWith(".png") ? await asPng(svg) : svg, save);
});
