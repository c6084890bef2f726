"""The browser, as Chromium schedules it."""
