// Saves a chart as SVG or PNG, under its title, in the colours on screen.
if (!bridgeviz.save) {
  const [MARGIN, HEADING] = [24, 44];

  const element = (name, attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
    return made;
  };

  const standalone = (figure) => {
    const chart = figure.querySelector("svg.marks");
    const copy = chart.cloneNode(true);
    // Outside the page there is no style sheet to say what the colours are.
    const copies = copy.querySelectorAll("*");
    chart.querySelectorAll("*").forEach((mark, i) => {
      for (const paint of ["fill", "stroke"])
        if (mark.hasAttribute(paint)) copies[i].setAttribute(paint, getComputedStyle(mark)[paint]);
    });
    const title = figure.querySelector(".chart-title").textContent;
    const page = getComputedStyle(document.querySelector(".stApp"));
    const width = Math.max(+chart.getAttribute("width") * 1.06, title.length * 10) + 2 * MARGIN;
    const height = +chart.getAttribute("height") + HEADING + MARGIN;
    const heading = element("text", {
      x: MARGIN, y: 30, fill: page.color,
      "font-family": "Helvetica, Arial, sans-serif", "font-size": 18, "font-weight": "bold",
    });
    heading.textContent = title;
    const body = element("g", { transform: `translate(${MARGIN} ${HEADING})` });
    body.append(...copy.children);
    const svg = element("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
    svg.append(element("rect", { width, height, fill: page.backgroundColor }), heading, body);
    return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  };

  const asPng = async (svg) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
    await image.decode();
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [3 * image.width, 3 * image.height]; // sharp on a slide
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Promise((done) => canvas.toBlob(done));
  };

  bridgeviz.save = async (button) => {
    const download = button.dataset.save;
    const svg = standalone(button.closest("[class*=st-key-figure-]"));
    const href = URL.createObjectURL(download.endsWith(".png") ? await asPng(svg) : svg);
    Object.assign(document.createElement("a"), { href, download }).click();
  };

  document.addEventListener("click", ({ target }) => target.dataset?.save && bridgeviz.save(target));
}
