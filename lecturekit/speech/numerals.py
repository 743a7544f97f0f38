"""Written numbers as English words."""

import re

MINUS = "−"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
RAISE = str.maketrans("0123456789-+", SUPERSCRIPTS)
LOWER = str.maketrans(SUPERSCRIPTS + MINUS, "0123456789-+-")

ONES = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SCALES = (
    (10**12, "trillion"),
    (10**9, "billion"),
    (10**6, "million"),
    (1000, "thousand"),
    (100, "hundred"),
)
ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
UNITS = {"%": "percent", "°C": "degrees Celsius", "°F": "degrees Fahrenheit", "°": "degrees"}
CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound"}
YEARS = range(1100, 2100)
MOST_DIGITS = 15  # longer numbers are read digit by digit

WHOLE = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
DECIMAL = rf"(?:{WHOLE}(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+)"
POWER = r"[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
TIMES_TEN = rf"\s?×\s?10{POWER}"
NUMERAL = re.compile(
    rf"""
    (?P<sign>(?<![\w%°)\-])[-−+])?
    (?:
        (?P<infinity>∞)
      | 10(?P<power>{POWER})
      | (?P<top>{WHOLE})/(?P<bottom>{WHOLE})(?![0-9/]|\.[0-9])
      | (?P<rank>{WHOLE})(?:st|nd|rd|th)\b
      | (?P<decade>[0-9]{{1,3}}0)['’]?s\b
      | (?P<currency>[$€£])?(?P<amount>{DECIMAL})
        (?:\s?×\s?10(?P<raised>{POWER})|[eE](?P<exponent>[-−+]?[0-9]+))?
        (?P<unit>%|°[CF]\b|°)?
    )
    """,
    re.VERBOSE,
)
RANGE_DASH = re.compile(r"(?<=[0-9%])–(?=[0-9])")


def cardinal(n: int) -> str:
    if n < 20:
        return ONES[n]
    if n < 100:
        return TENS[n // 10] + (f"-{ONES[n % 10]}" if n % 10 else "")
    size, name = next(scale for scale in SCALES if n >= scale[0])
    many, rest = divmod(n, size)
    return f"{cardinal(many)} {name}" + (f" {cardinal(rest)}" if rest else "")


def ordinal(n: int) -> str:
    def ranked(last: re.Match[str]) -> str:
        return ORDINALS.get(last[0]) or re.sub("y$", "ie", last[0]) + "th"

    return re.sub(r"\w+$", ranked, cardinal(n))


def digit_by_digit(digits: str) -> str:
    return " ".join(ONES[int(digit)] for digit in digits)


def year(n: int) -> str:
    century, rest = divmod(n, 100)
    if n % 1000 < 10:
        return cardinal(n)
    if rest == 0:
        return f"{cardinal(century)} hundred"
    return f"{cardinal(century)} {'oh ' if rest < 10 else ''}{cardinal(rest)}"


def decimal(written: str) -> str:
    whole, point, places = written.replace(",", "").partition(".")
    as_digits = not whole or whole.startswith("0") or len(whole) > MOST_DIGITS
    words = digit_by_digit(whole) if as_digits else cardinal(int(whole))
    return f"{words} point {digit_by_digit(places)}".strip() if point else words


def fraction(top: int, bottom: int) -> str:
    if not 0 < top < bottom <= 10:
        return f"{cardinal(top)} over {cardinal(bottom)}"
    part = {2: "half", 4: "quarter"}.get(bottom) or ordinal(bottom)
    return f"{cardinal(top)} {part}{'s' if top > 1 else ''}"


def power_of_ten(exponent: str) -> str:
    n = int(exponent.translate(LOWER))
    return f"ten to the minus {cardinal(-n)}" if n < 0 else f"ten to the {ordinal(n)}"


def spell_numbers(text: str) -> str:
    """`text` with each numeral in words, and everything else as it was."""
    return NUMERAL.sub(_set_apart, RANGE_DASH.sub(" to ", text))


def _set_apart(found: re.Match[str]) -> str:
    before = found.string[: found.start()][-1:]
    after = found.string[found.end() :][:1]
    sign = {None: "", "+": "plus "}.get(found["sign"], "minus ")
    return " " * before.isalnum() + sign + _magnitude(found) + " " * after.isalnum()


def _whole(written: str) -> int:
    return int(written.replace(",", ""))


def _plain_or_year(written: str) -> str:
    is_year = len(written) == 4 and written.isdigit() and int(written) in YEARS
    return year(int(written)) if is_year else decimal(written)


def _magnitude(found: re.Match[str]) -> str:
    if found["infinity"]:
        return "infinity"
    if found["power"]:
        return power_of_ten(found["power"])
    if found["top"]:
        return fraction(_whole(found["top"]), _whole(found["bottom"]))
    if found["rank"]:
        return ordinal(_whole(found["rank"]))
    if found["decade"]:
        return re.sub("y$", "ie", _plain_or_year(found["decade"])) + "s"
    amount = found["amount"]
    if found[0] == amount:
        return _plain_or_year(amount)
    words = [decimal(amount)]
    if exponent := found["raised"] or found["exponent"]:
        words += ["times", power_of_ten(exponent)]
    if found["unit"]:
        unit = UNITS[found["unit"]]
        words.append(unit.replace("degrees", "degree") if words == ["one"] else unit)
    if found["currency"]:
        words.append(CURRENCIES[found["currency"]] + "s" * (words != ["one"]))
    return " ".join(words)
