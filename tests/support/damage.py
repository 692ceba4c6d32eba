"""Ways to damage a request or a file, each drawn from a seeded `Random`.

MAKIMODOSHI_FUZZ_ROUNDS=20 makes every fuzzer try twenty times as many.
"""

import json
import os
from contextlib import suppress
from copy import deepcopy

from hypothesis import HealthCheck, settings

ROUNDS = int(os.environ.get("MAKIMODOSHI_FUZZ_ROUNDS", "1"))

TEXTS = [
    *("", " ", "\0", "a\0b", "\ud800", "a\udcffb", "\r\nX: y", "\u202e\u200b", "\ufeff", "\x7f\x85\u2028"),
    *("0", "-1", "1.5", "1e999", "NaN", "999999", str(2**31), str(2**63), "9" * 19, "9" * 30, "9" * 5000),
    *("²", "٣", "１", "①", "1_0", "ü" * 300, "ﷺ" * 40, "😀" * 40, "x" * 70_000),
    *("../..", "%", "%00", "{x}", "%s", "'\"\\", "<b>", "=1+1", "direct", "a1"),
    *("null", "true", "[]", "{}", "[[]]", "[{}]", '{"a":', '"\\ud800"', "[" * 5000),
]
_VALUES = [
    None,
    True,
    False,
    0,
    -1,
    2**31,
    2**63,
    10**400,
    0.5,
    float("inf"),
    float("nan"),
    [],
    {},
    [[]],
    [{}],
]


def fuzzing(examples):
    """The settings for a fuzzer that Hypothesis drives."""
    return settings(max_examples=examples * ROUNDS, suppress_health_check=list(HealthCheck))


def damaged_field(random, value):
    """A text, a file, or a list of none or several of them, in place of `value`."""
    roll = random.random()
    if roll < 0.06:
        return []
    if roll < 0.12:
        return random.sample([value, value, random.choice(TEXTS)], 2) if type(value) is str else []
    if type(value) is tuple:
        name, content = value
        return (random.choice(TEXTS), content) if roll < 0.5 else (name, damaged_text(random, content))
    if roll < 0.15:
        return "set.yaml", value
    return damaged_text(random, value)


def damaged_text(random, text):
    if text.startswith(("{", "[")) and random.random() < 0.85:
        # A text that only begins like JSON, or is nested too deeply to read, is damaged as a text.
        with suppress(ValueError, RecursionError):
            return json.dumps(damaged_data(random, json.loads(text)))
    cut, roll = random.randint(0, len(text)), random.random()
    if roll < 0.1:
        return text[:cut]
    return text[:cut] + random.choice(TEXTS) + text[cut:] if roll < 0.35 else random.choice(TEXTS)


def damaged_data(random, data):
    """With one value, at any depth, removed, repeated or replaced."""
    whole = [deepcopy(data)]
    holder, key = random.choice(list(places(whole)))
    roll = random.random()
    if roll < 0.1 and holder is not whole:
        del holder[key]
    elif roll < 0.2 and isinstance(holder[key], list):
        holder[key] *= random.choice([2, 60])
    else:
        holder[key] = random.choice(
            TEXTS if isinstance(holder[key], str) and roll < 0.7 else _VALUES + TEXTS[:9]
        )
    return whole[0]


def mixed_up(random, data, donor):
    """With parts of `donor` where they look right, so that most of it gets past the reader."""
    data, parts = deepcopy(data), list(places(deepcopy(donor)))
    for holder, key in random.choices(parts, k=random.randint(1, 3)):
        alike = [(own, at) for own, at in places(data) if _shape(own) & _shape(holder)]
        if not alike:
            continue
        own, at = random.choice(alike)
        if isinstance(own, list):
            own[at : at + random.randint(0, 1)] = [deepcopy(holder[key])]
        else:
            own[key] = deepcopy(holder[key])
    return data


def _shape(holder):
    if isinstance(holder, dict):
        return set(holder) - {"id", "by"}
    return {("list of", key) for entry in holder for key in (entry if isinstance(entry, dict) else [""])}


def damaged_bytes(random, content):
    """Cut off, or with a few bytes overwritten. Runs of zeros are spared, as a database is full of them."""
    if random.random() < 0.1:
        return content[: random.randrange(len(content))]
    damaged = bytearray(content)
    for place in random.choices([at for at, byte in enumerate(content) if byte], k=random.randint(1, 3)):
        damaged[place] = random.randrange(256)
    return bytes(damaged)


def places(value):
    """Each (holder, key) at any depth."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)
