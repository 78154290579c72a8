"""A package, so that Chromium and Playwright's event loop end with these tests and disturb no others."""
