"""WebKit's driver tells nothing of a page's errors, so the server gives every page a first script that notes them."""

from unittest.mock import patch

from starlette.responses import Response

from foc.web.server import runner

ADDRESS = "/watch.js"
# They are kept by the window, and so outlast the page.
SCRIPT = """
const note = (fault) => (sessionStorage.faults += `${fault}\\n`);
sessionStorage.faults ??= "";
addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), true);
addEventListener("unhandledrejection", ({ reason }) => note(reason));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
"""


def watching():
    application = runner.application
    return patch.object(runner, "application", lambda host: _with_script(application(host)))


def _with_script(app):
    async def serve(scope, receive, send):
        async def amend(message):
            if message["type"] == "http.response.start":
                message["headers"] = [pair for pair in message["headers"] if pair[0] != b"content-length"]
            elif "body" in message:
                message["body"] = message["body"].replace(
                    b"<head>", f'<head><script src="{ADDRESS}"></script>'.encode()
                )
            await send(message)

        if scope["type"] != "http":
            return await app(scope, receive, send)
        if scope["path"] == ADDRESS:
            return await Response(f"{{{SCRIPT}}}", media_type="text/javascript")(scope, receive, send)
        uncompressed = [pair for pair in scope["headers"] if pair[0] != b"accept-encoding"]
        return await app(scope | {"headers": uncompressed}, receive, amend)

    return serve
