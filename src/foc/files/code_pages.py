"""Whether text that was read as Windows-1252 was also written in it.

Every old code page uses the same bytes, and a sheet has too few words for statistics to tell which was meant. But
Wałęsa comes out as Wa³êsa, Dvořák as Dvoøák and Иван as Èâàí, and no Western language spells like that.
"""

import re

_VOWEL = "[aeiouyà-æè-ïò-öù-ý]"
_LETTER = "[a-zà-öø-ÿßœšž]"
_ODD_SPELLINGS = (
    # Another alphabet, in which no letter is ASCII.
    r"(?<!\w)[À-ÿ]{2,}(?!\w)",
    r"[À-ÿ]{4}",
    # A byte without a meaning, or a sign or a capital where a small letter belongs.
    r"[\ufffdÿ¤¦¨¬¯¸ˆ˜ƒ]",
    rf"(?![«»´·\xad½])[¢-¾÷€†‡‰]{_LETTER}",
    rf"{_LETTER}[¡¿×„‚“”•™]{_LETTER}",
    rf"{_LETTER}{{2}}[£¥³¹¼¾±¶º¿†‡‚„]",
    r"(?-i:[a-z][À-ÖØ-ÞŠŽŒ])",
    rf"(?<!{_VOWEL})[šž](?!{_VOWEL}|[kptlnmv])",
    # Western letters, standing where the Central European ones with the same bytes would.
    rf"è(?:{_VOWEL}|k)|(?<!\w)è(?!v){_LETTER}|[ae]è|(?<!p)(?<!ci)oè|iè(?!\w)",  # č
    rf"{_VOWEL}[æø]|[æø](?!y){_VOWEL}",  # ć ř
    r"ê(?![clmnpqstv]|\b)|iê(?!n)",  # ę
    rf"[ìòù]{_LETTER}|{_VOWEL}ò",  # ě ň ů
    rf"ñ(?!{_VOWEL})",  # ń
    r"õ(?!e)",  # ő
    r"ã(?![eo])",  # ă
    r"û(?![clmrt]|\b)",  # ű
    r"œ(?![iu])",  # ś
    rf"(?<!{_VOWEL})ï|ï(?:{_VOWEL}|\b)",  # ď
    r"[èø]\w{0,20}[áíúýšž]|[áíúýšž]\w{0,20}[èø]",  # č ř, beside letters that only their languages have
)
_ODD = re.compile("|".join(_ODD_SPELLINGS), re.IGNORECASE)
# These are Turkish or Croatian letters, unless the text has Icelandic's vowels too.
_ICELANDIC, _ITS_VOWELS = re.compile("[ðþý]", re.IGNORECASE), re.compile("[áíóú]", re.IGNORECASE)


def first_garbled(text: str) -> int | None:
    """The place of something that was probably written in another code page."""
    found = _ODD.search(text) or (None if _ITS_VOWELS.search(text) else _ICELANDIC.search(text))
    return found.start() if found else None
