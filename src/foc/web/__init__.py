"""The live table: the Keeper's laptop, the phones and the screen, in the browser."""
