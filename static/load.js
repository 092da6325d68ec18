// Loads the app's styles and scripts for the two components of kit/screen.py, and hands over.
let app;

const at = (path) => new URL(path, import.meta.url);

function fetched(path) {
  // Streamlit lets a browser keep these files, which after an upgrade would be the wrong ones.
  return fetch(at(path), { cache: "no-cache" }).then((reply) => reply.text());
}

async function load(paths) {
  // The `bridgeviz` command's first page has its styles in it, and has asked for its scripts.
  if (!document.querySelector(".bridgeviz")) {
    const texts = await Promise.all(paths.map(fetched));
    const style = document.createElement("style");
    style.id = "bridgeviz-style";
    style.textContent = texts.filter((_, place) => paths[place].endsWith(".css")).join("\n");
    document.body.prepend(style);
  }
  return import("./app.js");
}

export async function presses({ setTriggerValue }, paths) {
  app ??= load(paths);
  (await app).connect((press) => setTriggerValue("press", press));
}

export async function page({ data }, paths) {
  app ??= load(paths);
  (await app).arrived(JSON.parse(new TextDecoder().decode(data)));
}
