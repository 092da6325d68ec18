// The one use of something that Streamlit does not document: it follows the address on `popstate`.
// `st.switch_page` writes the query and the path as two steps of history, so Back then shows the old
// page with the new query. The server has already drawn the new page by now.
function turnTo(link) {
  const embedding = location.search.slice(1).split("&").filter((part) => /^embed(_options)?=/i.test(part));
  const [path, query] = link.split("?");
  const search = [query, ...embedding].filter(Boolean).join("&");
  history.pushState({}, "", search ? `${path}?${search}` : path);
  dispatchEvent(new PopStateEvent("popstate"));
}
