// The two things that our scripts need of Streamlit and that it does not document.

// It follows the address on `popstate`. The documented way to change page will not do:
// `st.switch_page` writes the query and the path as two steps of history, so Back then shows the old
// page with the new query. The server has already drawn the new page by now.
function turnTo(link) {
  const embedding = location.search.slice(1).split("&").filter((part) => /^embed(_options)?=/i.test(part));
  const [path, query] = link.split("?");
  const search = [query, ...embedding].filter(Boolean).join("&");
  history.pushState({}, "", search ? `${path}?${search}` : path);
  dispatchEvent(new PopStateEvent("popstate"));
}

// It covers the page with a dialog when its server stops, and has no option against that.
function dismissConnectionError() {
  document.querySelector("[role=dialog] [aria-label=Close]")?.click();
}
