"""A phone-sized tab in the system's Chromium or Firefox, with their networking turned off.

Playwright drives Chromium. It needs a patched Firefox, so WebDriver BiDi drives the stock one.
"""

import json
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

WIDTH, HEIGHT = 320, 568
CLOCK = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")
CHROMIUM_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
# Remote control turns off updates, telemetry and safe browsing by itself.
FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


class Tab:
    """What is the same in both browsers. Taps and keys are real input, and not script."""

    def of(self, selector, expression):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.run(f"{found}.map((it) => {expression})")

    def text(self, selector):
        return "".join(self.of(selector, "it.checkVisibility() ? it.innerText : ''"))

    def centre(self, selector):
        assert self.of(selector, "it.checkVisibility()") == [True], selector
        self.of(selector, "it.scrollIntoView({block: 'nearest'})")
        [box] = self.of(selector, "it.getBoundingClientRect().toJSON()")
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def click(self, selector):
        """After the moment for which a new screen ignores taps."""
        self.run("wait(1000)")
        self.tap(*self.centre(selector))

    def until(self, expression):
        _until(lambda: self.run(expression))

    def open(self, path):
        self.go(Path(path).resolve().as_uri())


def _until(is_done):
    deadline = time.monotonic() + 60
    while not (result := is_done()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"there is no {names[0]} on the PATH")


@contextmanager
def chromium(_folder):
    """Yields a function that opens a tab with storage of its own."""
    program = _program("chromium", "chromium-browser", "google-chrome")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_OFFLINE)

        def new_tab():
            size = {"width": WIDTH, "height": HEIGHT}
            context = browser.new_context(viewport=size, is_mobile=True, has_touch=True)
            context.add_init_script(CLOCK)
            return ChromiumTab(context)

        yield new_tab


class ChromiumTab(Tab):
    def __init__(self, context):
        self.page, self.close = context.new_page(), context.close
        self.run, self.reload, self.tap = (
            self.page.evaluate,
            self.page.reload,
            self.page.mouse.click,
        )
        self.type, self.press = self.page.keyboard.insert_text, self.page.keyboard.press
        self.go = self.page.goto

    def second_window(self):
        return ChromiumTab(self.page.context)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def touch(self, *points):
        """A finger lands on the first point, slides through the others, and lifts."""
        session = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
        for kind, (x, y) in zip(kinds, points, strict=True):
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def choose_file(self, selector, path):
        self.page.set_input_files(selector, path)

    def downloaded(self, action):
        with self.page.expect_download() as started:
            action()
        started.value.save_as(started.value.suggested_filename)
        return started.value.suggested_filename

    def pdf(self):
        return self.page.pdf(format="Letter")


@contextmanager
def firefox(folder):
    program = _program("firefox-esr", "firefox")
    client = pytest.importorskip("websockets.sync.client")
    downloads = folder / "downloads"
    downloads.mkdir()
    settings = FIREFOX_OFFLINE | {
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
    }
    lines = (f"user_pref({json.dumps(it)[1:-1]});\n" for it in settings.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            server = folder / "WebDriverBiDiServer.json"
            port = json.loads(_until(lambda: server.exists() and server.read_text()))["ws_port"]
            with client.connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as it:
                send = _sender(it)
                send("session.new", capabilities={})
                send("script.addPreloadScript", functionDeclaration=f"() => {{\n{CLOCK}}}")
                yield lambda: FirefoxTab(send, downloads)
        finally:
            process.terminate()


def _sender(socket):
    numbers = count()

    def send(method, **params):
        socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
        reply = json.loads(socket.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    return send


class FirefoxTab(Tab):
    def __init__(self, send, downloads, user=None, kind="tab"):
        self.send, self.downloads = send, downloads
        self.user = user or send("browser.createUserContext")
        self.tab = {"context": send("browsingContext.create", type=kind, **self.user)["context"]}
        self.resize(WIDTH, HEIGHT)

    def second_window(self):
        return FirefoxTab(self.send, self.downloads, self.user, "window")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", viewport=size, **self.tab)

    def close(self):
        self.send("browser.removeUserContext", **self.user)

    def go(self, url):
        self.send("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def reload(self):
        self.send("browsingContext.reload", wait="complete", **self.tab)

    def _evaluate(self, code):
        reply = self.send("script.evaluate", expression=code, target=self.tab, awaitPromise=False)
        assert reply["type"] == "success", reply
        return reply["result"]

    def run(self, expression):
        return json.loads(self._evaluate(f"JSON.stringify(({expression}) ?? null)")["value"])

    def _act(self, device, actions):
        sources = [{"type": device, "id": device, "actions": actions}]
        self.send("input.performActions", actions=sources, **self.tab)

    def tap(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def touch(self, *points):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        actions = [finger | {"actions": [first, down, *rest, up]}]
        self.send("input.performActions", actions=actions, **self.tab)

    def type(self, text):
        self._act(
            "key", [{"type": way, "value": it} for it in text for way in ("keyDown", "keyUp")]
        )

    def press(self, key):
        self.type({"Tab": "\ue004", "Enter": "\ue006"}.get(key, key))

    def choose_file(self, selector, path):
        element = {"sharedId": self._evaluate(f"document.querySelector('{selector}')")["sharedId"]}
        self.send("input.setFiles", element=element, files=[str(Path(path).resolve())], **self.tab)

    def downloaded(self, action):
        action()
        [file] = _until(lambda: [it for it in self.downloads.glob("*.csv") if it.stat().st_size])
        return shutil.move(file, file.name)

    def pdf(self):
        return b64decode(self.send("browsingContext.print", **self.tab)["data"])
