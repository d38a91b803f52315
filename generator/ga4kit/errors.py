"""The one exception that reaches users."""

import click

from ga4kit.escaping import escape_control_characters


class UserError(click.ClickException):
    """An error that the user can fix. It is shown as its message, with no traceback, and the exit code is 1.

    Each argument is one line. Messages quote untrusted text, so control characters are escaped, newlines included.
    """

    def __init__(self, *lines: str) -> None:
        super().__init__("\n".join(map(escape_control_characters, lines)))
