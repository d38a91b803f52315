"""Makes untrusted text, such as an event name or a file name, safe to print and to write into generated files."""

import re
import unicodedata

# Controls, format characters such as bidirectional overrides, surrogates, unassigned code points, and line separators.
_ESCAPED_CATEGORIES = ("Cc", "Cf", "Cs", "Cn", "Zl", "Zp")
# The zero-width non-joiner and joiner are part of ordinary Persian, Indic and emoji text.
_CANDIDATE = re.compile("[^ -~\u200c\u200d]")


def escape_control_characters(text: str) -> str:
    r"""Return `text` as one line, with escapes such as `\x1b` and `\n` that Jinja and double-quoted YAML also read."""
    return _CANDIDATE.sub(_escape_character, text)


def _escape_character(match: re.Match[str]) -> str:
    is_escaped = unicodedata.category(match[0]) in _ESCAPED_CATEGORIES
    return match[0].encode("unicode_escape").decode() if is_escaped else match[0]
