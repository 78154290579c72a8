"""Write docs/view.schema.json again, after a change to the shape of a view."""

from pathlib import Path

import msgspec

from foc.web.server.api import view_schema

page = Path(__file__).resolve().parent.parent / "docs" / "view.schema.json"
page.write_bytes(msgspec.json.format(msgspec.json.encode(view_schema())) + b"\n")
