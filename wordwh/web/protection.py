"""Keeping other sites, open in the same browser, from reading this one or making it work."""

from flask import Response, make_response, render_template, request

from wordwh.web.form import Form

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refusal() -> Response | None:
    """The answer to a request that must do no work, or None if it may go on."""
    port = request.environ["SERVER_PORT"]
    hosts = [f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]
    # A site can point its own name at this machine, and only the Host header gives that away.
    if request.headers.get("Host", "").lower() not in hosts:
        return _plain(f"This site answers only at http://{hosts[0]}/", 403)
    if "Sec-Purpose" in request.headers:  # A prefetch, which any site can ask the browser for.
        return _plain("Pages are made only when they are opened.", 403)
    if request.endpoint == "static" or not _is_from_elsewhere():
        return None
    if request.method != "GET" or request.endpoint is None:
        return _plain("Other sites may not use this one.", 403)
    form = Form(request.path, list(request.args.items(multi=True)))
    # A link that someone shared still works, after one click that only the user can make.
    return make_response(render_template("elsewhere.html", form=form), 403)


def _is_from_elsewhere() -> bool:
    headers, own = request.headers, request.host_url
    if "Origin" in headers and f"{headers['Origin']}/" != own:
        return True
    if "Sec-Fetch-Site" in headers:  # "same-site" would be another port of this machine.
        return headers["Sec-Fetch-Site"] not in ("same-origin", "none")
    if "Referer" in headers:
        return not headers["Referer"].startswith(own)
    # An old browser does not say where a request is from, so refuse it. A script is no browser.
    return headers.get("User-Agent", "").startswith("Mozilla/")


def is_browser() -> bool:
    """Whether a person is opening the page, who can be shown progress. A script just waits."""
    return request.headers.get("Sec-Fetch-Mode") == "navigate"


def with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # Back may show a finished page again, but never one that was only waiting or refused.
    is_finished = response.status_code in (200, 304)
    response.headers["Cache-Control"] = "private, no-cache" if is_finished else "no-store"
    return response


def _plain(text: str, status: int) -> Response:
    return Response(f"{text}\n", status, mimetype="text/plain")
