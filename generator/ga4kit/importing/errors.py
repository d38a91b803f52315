"""The error of an input file."""

NUMERIC_USER_ID = "holds user_pseudo_id as a number, which loses digits. Export it again as text."


class BadFile(Exception):
    """Why a file cannot be imported, as the rest of a sentence that starts with its name."""
