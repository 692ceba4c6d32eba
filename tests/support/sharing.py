"""What Share offers, and what a chat reads of a page."""

import re
from html import unescape


def shared(html):
    """By "link", "ask", "long", and the snippets "embed", "question" and "daily"."""
    return {
        name: unescape(value) for name, value in re.findall(r'id="share-(\w+)" readonly value="([^"]*)', html)
    }


def tags_of(html):
    return {
        name: unescape(value) for name, value in re.findall(r'property="og:([\w:]+)" content="([^"]*)', html)
    }
