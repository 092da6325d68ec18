import os

import pytest

from bridgeviz.ui import site

VIEWS = [page.path for page in site.PAGES]
VIEWS += ["deals?topic=breaks", "talk?step=2&reveal=4", "auction?calls=1H-X&top=0"]

AUDIT = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
  nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.any[0]?.message ?? ""}`))"""


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_every_page_passes_axe_and_never_scrolls_sideways(need, open_tab, app, width, scheme):
    axe = need(os.environ.get("AXE_JS"), "AXE_JS, the path of axe-core's axe.min.js")
    tab = open_tab(app, width, color_scheme=scheme)
    found = {}
    for view in VIEWS:
        tab.page.goto(app + view)
        tab.settle().page.add_script_tag(path=axe)
        found[view] = tab.page.evaluate(AUDIT)
        if tab.page.locator("[data-testid=stMain]").evaluate("main => main.scrollWidth") > width:
            found[view].append("scrolls sideways")
    assert {view: faults for view, faults in found.items() if faults} == {}
