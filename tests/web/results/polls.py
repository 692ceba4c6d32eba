import json
import re


def news(html):
    """The changed rows that a poll of the grid hands to its script."""
    return json.loads(re.search("data-news='(.*?)'", html)[1])
