"""Settings of sessions, their sources and channels, and id stitching."""

from typing import Literal, Self

import pydantic

from ga4kit.config.base import Problem, Section, Sql, Text, key, required
from ga4kit.config.fields import ColumnName, Field, column_for
from ga4kit.config.hostnames import Domains
from ga4kit.config.source_list import Category, read_source_list


class SessionColumn(Field):
    aggregate: Literal["first", "last", "min", "max", "count", "sum"] | None = key(
        "How the values of a session's events become one. NULLs are skipped. By default `first`."
    )
    where: Sql | None = key("Take only events for which this is true.")
    event: Text | None = key("Take only events of this name. With no field, the column counts them.")

    def origin(self) -> tuple[str, str]:
        counts_events = not self.origins() and (self.aggregate or (self.event and "count")) == "count"
        return ("", "") if counts_events else super().origin()

    def described(self) -> str:
        source = self.origin()[1] or "events"
        limits = (f" on {self.event}" if self.event else "") + (f" where {self.where}" if self.where else "")
        return self.description or f"The {self.aggregate or 'first'} of {source}{limits}."

    def default_column(self) -> str | None:
        if self.origin()[0]:
            return super().default_column()
        return column_for(f"{self.event}_count") if self.event else None

    @pydantic.model_validator(mode="after")
    def _settle_aggregate(self) -> Self:
        if not self.origins():
            self.aggregate = "count"
        if self.aggregate == "sum" and self.type in ("string", "bool"):
            raise Problem("a sum needs the type int or float.", "type")
        if self.aggregate == "sum" and not self.type:
            self.type = "float"
        return self


class SessionKey(Field):
    def default_column(self) -> str:
        return "session_id"


class SourceRule(Section):
    when: Sql = required("A condition on the columns of `ga4_events`, `touch_referrer_host` and `touch_gclid`.")
    name: Text | None = key("What `source_rule` shows. By default `rule_<number>`.")
    source: Text | None = key("The source. A part that the rule leaves out is what the default rules found.")
    medium: Text | None = key("The medium.")
    campaign: Text | None = key("The campaign.")
    term: Text | None = key("The term.")
    content: Text | None = key("The content.")
    source_sql: Sql | None = key("The source, as an expression.")
    medium_sql: Sql | None = key("The medium, as an expression.")
    campaign_sql: Sql | None = key("The campaign, as an expression.")
    term_sql: Sql | None = key("The term, as an expression.")
    content_sql: Sql | None = key("The content, as an expression.")

    @pydantic.model_validator(mode="after")
    def _check_parts(self) -> Self:
        parts = self.model_fields_set - {"when", "name"}
        if not parts:
            raise Problem("this rule sets nothing. Give it a source, medium or campaign.")
        for part in sorted(parts):
            if f"{part}_sql" in parts:
                raise Problem(f"a rule takes {part} or {part}_sql, not both.", f"{part}_sql")
        return self


class ClickId(Section):
    name: Text = required("The URL's query parameter, such as `ttclid`.")
    source: Text = required("The source that it proves.")
    medium: Text = required("The medium that it proves.")


class ChannelRule(Section):
    channel: Text = required("The channel's name.")
    when: Sql = required("A condition on the session's columns, `source_category` and `default_channel`.")


class ChannelGroup(Section):
    column: ColumnName = required("The grouping's column. `channel` replaces the default grouping.")
    rules: list[ChannelRule] = required("The first that holds wins. With none, Google's channel stands.", min_length=1)


class Sessions(Section):
    preset: Literal["none", "standard", "extended"] | None = key("Which device, place and app columns sessions have.")
    lookback_days: int | None = key("How far back a direct session looks for a source.", ge=0, le=3650)
    key_: SessionKey | None = key(
        "What identifies a session within a property, in place of `user_pseudo_id` and `ga_session_id`.", alias="key"
    )
    columns: list[SessionColumn] | None = key("Further columns of `ga4_sessions`.")
    drop_columns: list[Text] | None = key("Columns to leave out of `ga4_sessions`.")
    source_rules: list[SourceRule] | None = key(
        "Rules that give an event's source, tried in order before the defaults."
    )
    own_domains: Domains | None = key("Your other domains. A referral from them or their subdomains is no source.")
    referral_exclusions: Domains | None = key("Further domains whose referrals are no source.")
    default_referral_exclusions: bool | None = key("Also exclude the built-in list of payment and sign-in hosts.")
    click_ids: list[ClickId] | None = key("Further URL parameters that prove a paid click.")
    source_categories: dict[Text, Category] | None = key("The category of a source, ahead of the built-in list.")
    source_categories_file: Text | None = key(
        "A CSV file in the project with the columns `source` and `category`. "
        "Google's `SOURCE_CATEGORY_SEARCH` spelling works too. `source_categories` wins over it.",
        exclude=True,
    )
    channel_groups: list[ChannelGroup] | None = key("Your own channel groupings, each with a `last_non_direct_` twin.")
    source: bool | None = key("Work out each session's source. If false, those columns and the channel are NULL.")
    channel: bool | None = key("Work out the default channel. If false, it is NULL.")
    last_non_direct: bool | None = key("Work out the `last_non_direct_*` columns. If false, they are NULL.")

    @pydantic.model_validator(mode="after")
    def _join_categories(self, info: pydantic.ValidationInfo) -> Self:
        listed = {}
        if self.source_categories_file and info.context:
            try:
                listed = read_source_list(info.context["root"] / self.source_categories_file)
            except Problem as problem:
                raise Problem(f"{self.source_categories_file}: {problem}", "source_categories_file") from None
        listed |= {source.lower(): category for source, category in (self.source_categories or {}).items()}
        self.source_categories = listed or None
        return self


class Stitching(Section):
    lookback_days: int | None = key(
        "A session takes an id that its device showed up to this many days before.", ge=0, le=3650
    )
    lookahead_days: int | None = key("Failing that, one that it shows up to this many days later.", ge=0, le=3650)
    ids: list[Field] | None = key(
        "Ids to stitch besides `user_id`. Each is a column of `ga4_sessions` and of `stitched_ids`."
    )
