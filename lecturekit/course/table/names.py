"""A column's name: how it is matched, and the label and unit in it."""

import re
import unicodedata

_UNITS = """
    mm cm m km µm um nm ft mi mg g kg lb lbs oz ml ms µs ns s sec min h hr hrs yr hz khz
    kw kwh kpa hpa kb mb gb db usd eur gbp chf mph kph rpm bpm ppm pct percent % °c °f $ € £
    milliseconds seconds minutes hours days weeks months years millimetres millimeters
    centimetres centimeters metres meters kilometres kilometers inches feet miles grams kilograms
    pounds tonnes litres liters dollars euros degrees celsius fahrenheit kelvin volts watts bytes
"""
UNITS = frozenset(unicodedata.normalize("NFKC", _UNITS).split())
_WRITTEN = {"pct": "%", "hz": "Hz", "khz": "kHz", "kw": "kW", "kwh": "kWh", "kpa": "kPa"}
_WRITTEN |= {"hpa": "hPa", "db": "dB", "usd": "USD", "eur": "EUR", "gbp": "GBP", "chf": "CHF"}
_WRITTEN |= {"°c": "°C", "°f": "°F", "mb": "MB", "gb": "GB"}
_TIME_UNITS = frozenset({"s", "sec", "min", "h", "hr"})
_BRACKETED = re.compile(r"(.*?)\s*[(\[（]\s*(?:in )?([^()\[\]（）]+?)\s*[)\]）]")


def key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or how a letter is encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def unit_in(cell: str) -> str | None:
    """The unit, if that is all the cell holds: `mm`, `(km/s)`."""
    if (match := _BRACKETED.fullmatch(cell)) and not match[1]:
        return match[2]
    return cell if all(part in UNITS for part in key(cell).split("/")) else None


def label_and_unit(name: str) -> tuple[str, str]:
    if match := _BRACKETED.fullmatch(name):
        unit = match[2].lower() if len(match[2]) > 3 and key(match[2]) in UNITS else match[2]
        return _phrase(match[1].replace("_", " ").split()) or unit, unit
    words = name.replace("_", " ").split()
    folded = [key(word) for word in words]
    if len(words) < 2:
        return name, ""
    *label, last = words
    if len(label) > 1 and folded[-2] in UNITS and folded[-1] in _TIME_UNITS:
        return _phrase(label[:-1]), f"{label[-1]}/{last}"
    if len(label) > 2 and folded[-2] == "per" and folded[-3] in UNITS:
        return _phrase(label[:-2]), " ".join(words[-3:])
    if folded[-1] in ("c", "f") and folded[-2] in ("temp", "temperature"):
        return _phrase(label), f"°{last.upper()}"
    # In `temp_min` the last word is a minimum, and in `calls_per_min` part of the label.
    minimum = folded[-1] == "min" and not re.search("time|wait|dur|delay|gap|in$", key(name)[:-4])
    if not unit_in(last) or minimum or folded[-2] in ("per", "of"):
        return _phrase(words), ""
    unit = last.lower() if name.isupper() or name.istitle() else last
    return _phrase(label), _WRITTEN.get(folded[-1], unit)


def _phrase(words: list[str]) -> str:
    """Without what joined it to its unit: `time in`, `time,` or `time /`."""
    return re.sub(r"(?i)( in| ?[,/:-])$", "", " ".join(words))
