"""How large a source may be."""

from foc.rules import BadInput

MOST_BYTES = 200_000_000  # of a file, and of a zip, a Word file or a folder when unpacked
MOST_MARKUP = 5_000_000  # bytes of text and tags, without pictures
MOST_FILES = 5000


def too_large(most: int) -> BadInput:
    return BadInput("too-large", "The file is larger than {n:,} bytes.", n=most)


def check_markup(size: int) -> None:
    if size > MOST_MARKUP:
        refusal = BadInput("too-large", "At most {n:,} bytes of text are read at once.", n=MOST_MARKUP)
        raise refusal.instead("Bring it in one chapter at a time.")
