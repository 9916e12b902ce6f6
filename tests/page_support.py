"""What a browser test of the studio does to the page, and the content that it starts from."""

from contextlib import contextmanager

HOSTILE = "<img src=x onerror=alert(1)>"
JOB = f"""\
about: {HOSTILE}
uses: [survival]
rules:
  # Keeps her throat wet.
  drink: {{priority: 4, when: me.gold > 5000, do: rest}}
  stroll:
    priority: 5   # the usual
    activity: resting
    do: linger
    with: {{spot: minoc_bank}}
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def put(box, text):
    """All at once, as if pasted and entered. In Firefox, Playwright's `fill` causes no `change` event."""
    box.focus()
    box.evaluate(
        """(box, text) => {
            box.value = text;
            for (const name of ["input", "change"]) box.dispatchEvent(new Event(name, { bubbles: true }));
        }""",
        text,
    )


def type_keys(box, text):
    """As a person does: over what is there, one key at a time, and into whatever has the focus by then."""
    box.click()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.type(text)


# The page's own fetch is wrapped, which works alike in every browser.
_HOLD = """(call) => {
    const fetch = window.fetch, held = (window.held ??= {})[call] = {};
    const letGo = new Promise((resolve) => { held.letGo = resolve; });
    window.fetch = async (address, options) => {
        if (address !== `call/${call}` || held.isAsked) return fetch(address, options);
        held.isAsked = true;
        const response = await fetch(address, options), answer = await response.json();
        await letGo;
        setTimeout(() => { held.isAnswered = true; });
        return Object.assign(response, { json: async () => answer });
    };
}"""


@contextmanager
def held_back(page, call, cause):
    """The answer to the call that `cause` makes reaches the page only when the block ends. The check is "lint"."""
    page.evaluate(_HOLD, call)
    cause()
    _until(page, call, "isAsked")
    yield
    page.evaluate("(call) => held[call].letGo()", call)
    _until(page, call, "isAnswered")


def _until(page, call, state):
    page.wait_for_function("([call, state]) => held[call][state]", arg=[call, state])
