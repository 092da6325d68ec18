"""No press is lost, made twice or made out of turn, however slow the link."""

import pytest
from playwright.sync_api import expect

from tests.browser.slow_link import SlowLink
from tests.serving import free_port, streamlit

FOUR_TAPS = ("1♦", "1♠", "2♣", "1♦")


def ladder(open_tab, url):
    return open_tab(url + "?top=1NT")


def watch_the_handle(page):
    """Notes where the slider's handle is after each screen."""
    page.evaluate("""() => {
      window.handles = [];
      const slider = document.querySelector("[type=range]");
      addEventListener("bridgeviz:drawn", () => handles.push(+slider.value));
    }""")


def test_the_latest_of_many_keys_on_a_slider_wins(open_tab, slow):
    tab = open_tab(slow.url)
    page, entries = tab.page, tab.page.evaluate("history.length")
    watch_the_handle(page)
    page.get_by_role("slider").focus()
    for _ in range(32):
        page.keyboard.press("ArrowLeft")
    tab.at("?top=1H")
    handles = page.evaluate("handles")
    assert handles == sorted(handles, reverse=True) and len(handles) < 16
    assert page.evaluate("history.length") == entries + 1


def test_a_drag_redraws_on_its_way_and_is_one_step_of_history(open_tab, app):
    tab = open_tab(app)
    page, box = tab.page, tab.page.get_by_role("slider").bounding_box()
    entries, middle = page.evaluate("history.length"), box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + box["width"] - 5, middle)
    page.mouse.down()
    for share in (0.6, 0.3, 0):
        before = page.locator(".lead").inner_text()
        page.mouse.move(box["x"] + share * box["width"], middle, steps=5)
        expect(page.locator(".lead")).not_to_have_text(before)
        page.wait_for_timeout(400)  # a finger that rests has not let go
    assert page.url == app
    page.mouse.up()
    tab.at("?bids=")
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    expect(tab.shows("85.6 million").page.get_by_role("slider")).to_have_value("35")


@pytest.mark.slow
def test_a_sliders_move_has_its_step_of_history_though_a_link_follows_at_once(open_tab, app):
    tab = open_tab(app + "?top=1NT")
    tab.page.get_by_role("slider").press("ArrowLeft")
    tab.page.evaluate("document.querySelector('.onward').click()")
    tab.at("transitions?top=1S").page.go_back()
    tab.at("/?top=1S").shows("312,341").page.go_back()
    tab.at("/?top=1NT").shows("6,871,509")


@pytest.mark.slow
@pytest.mark.parametrize("breaks", [False, True], ids=["stalls", "breaks"])
def test_four_taps_land_once_each_when_the_link(open_tab, slow, breaks):
    tab = ladder(open_tab, slow.url)
    slow.stall(5)
    for bid in FOUR_TAPS:
        tab.poke(bid)
    expect(tab.page.locator(".status")).to_contain_text("What you pressed is kept")
    if breaks:
        slow.cut()
    tab.at("?bids=1C%2C1D%2C1H%2C1NT%2C2C")
    expect(tab.page.locator(".status")).to_be_hidden()


def test_a_tap_that_is_not_on_offer_when_its_turn_comes_is_named(open_tab, slow):
    tab = open_tab(slow.url + "auction")
    slow.stall(1)
    for call in ("1H", "1C", "2C"):
        tab.page.locator(f"button[data-key='{call}']").click(force=True)
    assert "1H-2C" in tab.settle().page.url
    expect(tab.page.locator(".status")).to_contain_text("1♣")
    expect(tab.tap("OK").page.locator(".status")).to_be_hidden()


@pytest.mark.slow
def test_a_file_that_takes_long_is_waited_for_and_a_later_press_follows_it(open_tab, slow):
    tab = open_tab(slow.url + "board").tap("Bring your own").settle()
    slow.stall(5)
    tab.upload("1H P 4H AP")
    expect(tab.page.locator(".status")).to_have_text("Reading the file…")
    tab.tap("Every deal").page.wait_for_timeout(4200)
    expect(tab.page.locator(".status")).to_have_text("Reading the file…")
    expect(tab.page.locator("main.page-all-deals")).to_be_visible()
    assert "calls=1H-P-4H" in tab.settle().tap("Your board").shows("4♥ by").page.url


@pytest.mark.slow
def test_a_server_that_stops_during_an_upload_is_said_not_to_answer(open_tab):
    with streamlit() as server:
        link = SlowLink(server.url)
        tab = open_tab(link.url + "board").tap("Bring your own")
        link.stall(60)
        expect(tab.upload("1H P 4H AP").page.locator(".status")).to_have_text("Reading the file…")
        link.close()
    expect(tab.page.locator(".status")).to_contain_text("The server is not answering")


def test_presses_straight_after_a_change_of_page_need_no_reminder(open_tab, slow):
    tab = open_tab(slow.url + "?top=2C")
    for page in ("Your board", "Bidding tree", "Every deal", "How big?"):
        tab.tap(page)
    tab.page.wait_for_function(
        "location.pathname === '/magnitudes' || !document.querySelector('.status').hidden"
    )
    expect(tab.page.locator(".status")).to_be_hidden(timeout=1)
    for earlier in ("all-deals", "transitions", "board", ""):
        tab.settle().page.go_back()
        expect(tab.page.locator(f"main.page-{earlier or 'ladder'}")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second"), [("One level", "Only 1♣"), ("Bidding tree", "How big?")]
)
def test_back_overrules_a_press_that_is_on_its_way(open_tab, slow, first, second):
    tab = open_tab(slow.url).tap(first).settle()
    slow.stall(1)
    tab.tap(second).page.go_back()
    tab.page.wait_for_timeout(2000)
    tab.at(slow.url).shows("85.6 million").page.go_back()
    assert tab.page.url == "about:blank"


@pytest.mark.slow
@pytest.mark.parametrize("write", ["pushState", "replaceState"])
def test_back_outlasts_an_address_written_before_the_app_hears_of_it(open_tab, app, write):
    tab = open_tab(app + "?top=1NT")
    tab.page.add_init_script(f"""addEventListener("popstate", ({{ isTrusted }}) => {{
      if (isTrusted) history.{write}({{}}, "", "samples?top=1NT&seed=1");
    }})""")
    tab.page.reload()
    tab.settle().tap("Random auctions").at("samples?top=1NT&seed=1").page.go_back()
    expect(tab.page.locator("main.page-ladder")).to_be_visible()
    tab.at("/?top=1NT")


@pytest.mark.slow
def test_share_works_while_the_server_is_away_and_presses_land_when_it_is_back(open_tab):
    with streamlit(port=(port := free_port())) as server:
        tab = open_tab(server.url + "?top=2C")
    tab.tap("One level").tap("How big?")
    expect(tab.page.locator(".status")).to_contain_text("not answering")
    tab.page.wait_for_timeout(3000)  # for Streamlit to put up its own dialog
    assert tab.shared_link() == server.url + "?top=2C"
    with streamlit(port=port):
        tab.at("magnitudes?top=1NT").shows("6,871,509")
        expect(tab.page.locator(".status")).to_be_hidden()
