"""The bookkeeping that commands share. It asks `foc.rules` what is so, and writes the answer on the table."""
