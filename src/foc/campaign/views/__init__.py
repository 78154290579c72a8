"""What each seat is shown. A view is built up from what the seat may know, never cut down from the whole."""
