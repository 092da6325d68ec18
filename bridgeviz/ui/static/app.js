// Links and Copy buttons in our own HTML. Streamlit's sanitiser drops a script with a
// less-than sign before a letter or a slash, so these files have none.
if (!window.bridgeviz) {
  const app = (window.bridgeviz = {});

  // Streamlit redraws for a change of address, as it does for the browser's Back.
  app.go = (href) => {
    const [from, to] = [location.pathname, new URL(href, location.href)];
    if (to.href !== location.href) history.pushState({}, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
    if (to.pathname !== from) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  };

  // A name with no value is dropped.
  app.change = (delta) => {
    const named = (part) => part.split("=")[0];
    const changes = delta.split("&");
    const kept = location.search.slice(1).split("&").filter((part) => !changes.map(named).includes(named(part)));
    const query = [...kept, ...changes.filter((part) => part.includes("="))].filter(Boolean).join("&");
    app.go(location.pathname + (query && `?${query}`));
  };

  // The Clipboard API is missing on plain http, which is what a club's network has.
  const copy = (button) => {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", button.dataset.copy);
      event.preventDefault();
    };
    getSelection().selectAllChildren(button);
    document.addEventListener("copy", fill, { once: true });
    button.classList.toggle("done", document.execCommand("copy"));
    getSelection().removeAllRanges();
    setTimeout(() => button.classList.remove("done"), 2000);
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a.go");
    const button = event.target.closest("[data-copy]");
    const mark = event.target.__data__?.datum; // of a chart
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      link.closest(".outline")?.closest("details").removeAttribute("open");
      app.go(link.href);
    } else if (button) copy(button);
    else if (mark?.go) app.change(mark.go);
  });
}
