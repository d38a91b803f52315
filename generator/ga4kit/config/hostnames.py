"""Host names in settings, normalized to the forms in which the export holds them."""

import re
from typing import Annotated

import idna
import pydantic

from ga4kit.config.base import Problem, Text

# The export's placeholder for an unknown host.
_NOT_SET = "(not set)"


def _normalize_hostname(value: str) -> str:
    """Return the host in lower-case ASCII, without a scheme, a trailing slash or a trailing dot."""
    if value == _NOT_SET:
        return value
    host = re.sub(r"(?i)^([a-z][a-z0-9+.-]*:)?//", "", value.strip()).removesuffix("/")
    # Dropping a port or a path would widen the setting to the whole host.
    if parts := re.fullmatch(r"([^:/?#@\[]+)(:[0-9]+|/.*|:[0-9]+/.*)", host):
        raise Problem(
            f'"{value}" has a port or a path ("{parts[2]}"), but this setting matches whole hosts. Write "{parts[1]}", '
            "or use a SQL condition on `page_location` or `page_referrer`."
        )
    try:
        labels = idna.uts46_remap(host, std3_rules=False).removesuffix(".").split(".")
        host = ".".join(label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels)
    except idna.IDNAError:
        host = ""
    if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", host):
        raise Problem(f'"{value}" is not a host name. Write one host per entry, like example.com, with no wildcard.')
    return host


def _normalize_domain(value: str) -> str:
    """A domain matches its subdomains, so a leading `*.` or `.` is redundant."""
    return _normalize_hostname(re.sub(r"^\s*\*?\.", "", value))


def _decode_label(label: str) -> str:
    try:
        return label.removeprefix("xn--").encode().decode("punycode") if label.startswith("xn--") else label
    except UnicodeError:
        raise Problem(f'the host name label "{label}" is not valid Punycode.') from None


def _add_unicode_forms(hosts: list[str]) -> list[str]:
    """Browsers send an internationalized host as Punycode. Tags that set the URL themselves may send Unicode."""
    return list(dict.fromkeys([*hosts, *(".".join(map(_decode_label, host.split("."))) for host in hosts)]))


Hostnames = Annotated[
    list[Annotated[Text, pydantic.AfterValidator(_normalize_hostname)]], pydantic.AfterValidator(_add_unicode_forms)
]
Domains = Annotated[
    list[Annotated[Text, pydantic.AfterValidator(_normalize_domain)]], pydantic.AfterValidator(_add_unicode_forms)
]
