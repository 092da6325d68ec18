import pytest
from playwright.sync_api import expect

from bridgeviz.ui.pages.talk.steps import STEPS

# Everything that would spoil a slide for the back row.
FLAWS = """() => {
  const flaws = [], main = document.querySelector("[data-testid=stMain]");
  if (main.scrollHeight > innerHeight || main.scrollWidth > innerWidth) flaws.push("scrolls");
  const slide = document.querySelector(".st-key-slide").getBoundingClientRect();
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, element] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
    if (!text || !element.checkVisibility() || element.matches("[data-testid*=Icon]")) continue;
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };  // a chart is scaled
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    if (size < 23.99) flaws.push(`${text} is ${size} px`);
    const box = element.getBoundingClientRect();
    const over = Math.max(slide.top - box.top, box.bottom - slide.bottom, box.right - innerWidth);
    if (element.closest(".st-key-slide") && over > 4) flaws.push(`${text} is off the slide`);
  }
  return flaws;
}"""
FREAK = "N:AKQJT98765432...+.AKQJT98765432..+..AKQJT98765432.+...AKQJT98765432"


def on(tab, step, reveal):
    expect(tab.page.locator(".clicker")).to_have_attribute("data-at", f"{step}.{reveal}")
    return tab.settle()


@pytest.mark.parametrize("screen", [(1024, 768), (1920, 1080)], ids=str)
def test_the_whole_talk_by_keyboard(open_tab, app, screen):
    tab = open_tab(app + "talk", *screen)
    assert tab.page.locator("nav").count() == 0
    for number, step in enumerate(STEPS, 1):
        for reveal in range(step.presses + 1):
            assert on(tab, number, reveal).page.evaluate(FLAWS) == [], (number, reveal)
            assert tab.page.title() == "Club talk · bridgeviz"
            tab.page.keyboard.press("PageDown" if number % 2 else "ArrowRight")
    on(tab, 14, 1).page.keyboard.press("PageUp")
    on(tab, 14, 0).page.keyboard.press("ArrowLeft")
    on(tab, 13, STEPS[12].presses)


@pytest.mark.parametrize(
    "query",
    [
        f"step=1&reveal=2&deal={FREAK}",
        f"step=9&reveal=3&deal={FREAK}&trump=S",
        "step=13&calls=" + "-".join(f"{n}{s}-P-P-X-P-P" for n in "123" for s in "CDHS"),
    ],
    ids=["a freak at the vote", "a freak's count", "a long auction"],
)
def test_the_clubs_own_board_fits_too(open_tab, app, query):
    assert open_tab(f"{app}talk?{query}", 1024, 768).page.evaluate(FLAWS) == []


def test_the_growth_chart_climbs_only_as_far_as_the_talk_has_come(open_tab, app):
    tab = open_tab(app + "talk?step=8", 1024, 768)
    for bars in (1, 22, 23):  # the empty ladder, then up to 5♣ and 5♦
        expect(tab.page.locator(".mark-rect.role-mark path:not([opacity='0'])")).to_have_count(bars)
        tab.page.keyboard.press("PageDown")


def test_the_clicker_outlives_the_controls_and_loses_no_press(open_tab, app):
    tab = open_tab(app + "talk?step=1&reveal=2", 1024, 768)
    tab.page.get_by_label("More ways to bid").fill("12")
    tab.page.get_by_label("More ways to play").fill("17")  # and left there, with no Enter
    for _ in range(10):
        tab.page.keyboard.press("PageDown")
    on(tab, 4, 0).page.reload()
    on(tab, 4, 0).tap("Next →")
    on(tab, 4, 1).tap("Outline (4/14)").tap("The verdict")
    on(tab, 10, 0)
    for _ in range(4):
        tab.page.keyboard.press("ArrowRight")
    tab.shows("The room voted 12 for bidding and 17 for play")


def test_the_speaker_takes_a_deal_and_an_auction_from_the_floor(open_tab, app):
    tab = open_tab(app + "talk?step=9&reveal=2", 1024, 768).tap("Our deal")
    tab.page.get_by_label("Paste a deal").fill("N:AK... .AK.. ..AK. ...AK")
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.press("PageDown")  # at once
    expect(on(tab, 9, 3).page.locator(".big")).to_have_text("16")
    tab.tap("Outline (9/14)").tap("Your auction")
    on(tab, 13, 0).tap("7NT").shows("7auctions remain").page.keyboard.press("PageDown")
    on(tab, 13, 1).page.keyboard.press("PageDown")
    tab.shows("7NT by North")
