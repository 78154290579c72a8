"""The panels that roll, invoke, pay, and begin a test or a struggle."""
