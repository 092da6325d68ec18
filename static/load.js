// Loads the app's styles and scripts when Streamlit hands over the first screen.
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

export async function handOver(screen, setTriggerValue, paths) {
  app ??= load(paths);
  (await app).arrived(screen, (press) => setTriggerValue("press", press));
}
