import os

import pytest

FREAK = "N:AKQJT98765432...+.AKQJT98765432..+..AKQJT98765432.+...AKQJT98765432"
VIEWS = {  # and what to open there
    "?working=1": ["Numbers and downloads", "Share"],
    "transitions": [],
    "magnitudes?landmarks=chess": ["Change the ladder"],
    "samples": ["More filters"],
    f"plays?deal={FREAK}&trump=S": [],
    "auction?calls=1H-X&top=0": ["Type or paste"],
    "deals": [],
    "deals?topic=breaks": [],
    "claims": [],
    "talk?step=2&reveal=4": ["Outline (2/14)"],
}
AUDIT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`))"""


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_every_page_passes_axe_and_never_scrolls_sideways(need, open_tab, app, width, scheme):
    axe = need(os.environ.get("AXE_JS"), "AXE_JS, the path of axe-core's axe.min.js")
    tab = open_tab(app, width, color_scheme=scheme)
    faults = []
    for view, controls in VIEWS.items():
        tab.page.goto(app + view)
        for control in controls:
            tab.settle().tap(control).page.wait_for_timeout(600)  # it fades in
        tab.settle().page.add_script_tag(path=axe)
        faults += [(view, fault) for fault in tab.page.evaluate(AUDIT)]
        assert tab.page.locator("[data-testid=stMain]").evaluate("m => m.scrollWidth") <= width, (
            view
        )
    assert faults == []
