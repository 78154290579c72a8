"""The dread forecast's page, and the odds beside a prepared fight."""
