"""Links and gifts, as the page sends and takes them."""

from tests.browser.files import pick
from tests.gift_samples import as_file, gift
from tools.project import ROOT

DEAL = "game=swap&size=3x2&tiles=2,1,3,4,6,5"
DROP = """([texts, files]) => {
  const dataTransfer = new DataTransfer();
  for (const [type, text] of Object.entries(texts)) dataTransfer.setData(type, text);
  for (const text of files) dataTransfer.items.add(new File([text], "gift.txt"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def at_the_gift_form(play, **options):
    player = play(touch=True, **options)
    player.press("photos")
    pick(player, "photo", (ROOT / "assets/pictures/macaw.jpg").read_bytes())
    player.sees(scene="crop")
    player.press("use", "gift")
    return player


def test_a_gifts_link_goes_to_the_share_sheet_as_text(play):
    player = at_the_gift_form(play)
    player.page.evaluate("() => { navigator.share = async (data) => window.sent = data }")
    player.until("s.order['send-link']")
    player.press("send-link")
    sent = player.page.wait_for_function("window.sent").json_value()
    assert list(sent) == ["text"] and 16_384 < len(sent["text"]) <= 60_000


def test_a_full_greeting_refuses_what_is_typed_into_it(play):
    player = at_the_gift_form(play)
    field, keyboard = player.page.locator("#greeting"), player.page.keyboard
    field.fill(full := "a\n" * 5 + "b" * 189)
    for refused in "🇯🇵", "\n":
        keyboard.insert_text(refused)
    keyboard.insert_text("c")
    keyboard.press("Home")
    keyboard.type("x")
    assert field.input_value() == full + "c"


def test_a_link_and_two_gifts_can_be_dropped_and_another_pages_picture_says_why_not(play, site_url):
    player = play()
    player.page.evaluate(DROP, [{"text/uri-list": f"{site_url}#{DEAL}"}, []])
    player.sees(tiles=[2, 1, 3, 4, 6, 5])
    player.page.evaluate(DROP, [{"text/plain": "1 3 2/4 5 6"}, []])
    player.sees(tiles=[1, 3, 2, 4, 5, 6])
    player.page.evaluate(DROP, [{"text/html": "<img src=a.jpg>", "text/plain": "a.jpg"}, []])
    player.until("s.message.includes('Save the picture')")
    player.page.evaluate(DROP, [{}, [as_file(gift(greeting=name)) for name in "ab"]])
    player.sees(title="A gift for you")
    player.press("menu", "photos")
    player.sees(gifts=2)


def test_a_challenge_goes_from_one_phone_to_another_with_its_name_as_text(play):
    sender = play(DEAL, touch=True, permissions=["clipboard-read", "clipboard-write"])
    for start, end in (0, 1), (4, 5):
        sender.drag(sender.cell(start), sender.cell(end))
    sender.sees(status="won")
    sender.press("name")
    sender.page.wait_for_selector("textarea[data-control=name]:focus")
    sender.page.keyboard.type("<i>Zoë」\n")
    sender.sees(scene="swap")
    sender.press("share")
    friend = play(sender.page.evaluate("navigator.clipboard.readText()").partition("#")[2], touch=True)
    friend.sees(challenge={"from": "<i>Zoë」", "points": 2, "verdict": ""})
    assert friend.page.locator("#mirror i").count() == 0
