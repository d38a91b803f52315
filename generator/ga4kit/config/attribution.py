"""Settings of attribution and Google Ads."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self

import pydantic

from ga4kit import package
from ga4kit.config.base import Problem, Section, Sql, Text, UsdRate, key, required
from ga4kit.config.fields import ColumnName, Field, column_for

_Values = Annotated[
    list[Text],
    pydantic.BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    pydantic.Field(min_length=1),
    pydantic.WithJsonSchema({"type": ["array", "string", "number", "boolean"]}),
]
_Currency = Annotated[str, pydantic.StringConstraints(to_upper=True, pattern="^[A-Za-z]{3}$")]
# The columns that a touch or a credit has already.
_TOUCH_COLUMNS = """property_id user_id user_pseudo_id session_id source medium campaign channel ads_campaign_id
    touch_date touched_at touch_number model credit revenue_usd transaction_id conversions"""


def _refuse_repeats(names: Iterable[str | None], what: str, location: str) -> None:
    for name, count in Counter(name.lower() for name in names if name).items():
        if count > 1:
            raise Problem(f'two of these have the {what} "{name}". Give each its own `{what}`.', location)


class ConversionValue(Field):
    def default_column(self) -> str:
        return "revenue_usd"


class Conversion(Section):
    name: Text = required("Its `conversion_name`. With no `events`, `params` or `where`, it is `ga4_transactions`.")
    events: _Values | None = key("The names of the events that convert.")
    params: dict[Text, _Values] | None = key("Parameters that must each have the value, or one of the values.")
    where: Sql | None = key("A further condition on the columns of `ga4_events`.")
    value_usd: ConversionValue | None = key("The event's value in USD. By default `event_value_in_usd`.")
    closing: bool | None = key("Whether it ends the journey, as by default. If not, it is a micro conversion.")

    def is_transactions(self) -> bool:
        return not (self.events or self.params or self.where)

    @pydantic.model_validator(mode="after")
    def _check_value(self) -> Self:
        if self.value_usd and self.is_transactions():
            raise Problem("transactions have their own revenue. Add `events`, or remove this key.", "value_usd")
        return self


class Model(Section):
    shorthand = "type"

    type: Literal["first_touch", "last_touch", "linear", "position_based", "time_decay", "participation", "markov"] = (
        required("The rule that shares a conversion. A bare text stands for this key.")
    )
    name: Text | None = key("What the column `model` shows. By default, the type.")
    include_direct: bool | None = key("As `attribution.include_direct`, for this model alone.")
    first: float | None = key("For `position_based`: the first touch's share. By default 0.4.", ge=0, le=1)
    last: float | None = key("For `position_based`: the last touch's share. By default 0.4.", ge=0, le=1)
    half_life_days: float | None = key("For `time_decay`: the age that halves a share. By default 7.", ge=0.01, le=3650)
    window_days: int | None = key("For `markov`: the days of paths that it learns from. By default 30.", ge=1, le=365)

    @pydantic.model_validator(mode="after")
    def _check_parameters(self) -> Self:
        defaults = package.data("defaults")["attribution_model_parameters"].get(self.type, {})
        given = self.model_dump(exclude={"type", "name", "include_direct"}, exclude_none=True)
        for name in given.keys() - defaults.keys():
            raise Problem(f"a {self.type} model has no parameter {name}.", name)
        shares = defaults | given
        if round(shares.get("first", 0) + shares.get("last", 0), 9) > 1:
            raise Problem(f"first ({shares['first']}) and last ({shares['last']}) add up to more than 1.")
        return self


class Attribution(Section):
    touchpoints: Literal["session", "source_change"] | None = key(
        "One touch a session, or one more for each change of source within it."
    )
    change_fields: list[Literal["source", "medium", "campaign", "term", "content"]] | None = key(
        "With `source_change`: the fields of which one must change.", min_length=1
    )
    channel_column: Text | None = key("The channel grouping to use: `channel`, or one of `sessions.channel_groups`.")
    dimensions: list[ColumnName] | None = key("Further columns of `ga4_sessions` to carry into credits.")
    identity: Text | None = key("Whose journey it is: `user_id`, one of `stitching.ids`, or `device`.")
    lookback_days: int | None = key("How long before a conversion a touch still counts.", ge=1, le=365)
    gap_days: int | None = key("A longer silence ends a journey. By default only the lookback does.", ge=1, le=365)
    include_direct: bool | None = key("Let Direct earn credit on a path that has other touches.")
    revenue: Literal["gross", "net"] | None = key("A transaction's revenue before or after its refunds.")
    conversions: list[Conversion] | None = key("What converts. An event is the first that it matches.", min_length=1)
    models: list[Model] | None = key("The models to compute. A type may come twice, under two names.", min_length=1)
    markov_channels: int | None = key("The Markov chain's states. The smallest channels share the last.", ge=2, le=40)

    @pydantic.model_validator(mode="after")
    def _check_lists(self) -> Self:
        _refuse_repeats((model.name or model.type for model in self.models or []), "name", "models")
        _refuse_repeats(self.dimensions or [], "name", "dimensions")
        if sum(conversion.is_transactions() for conversion in self.conversions or []) > 1:
            raise Problem("two of these stand for the transactions. Give one its `events`.", "conversions")
        for place, name in enumerate(self.dimensions or []):
            if name.lower() in _TOUCH_COLUMNS.split():
                raise Problem(f'attribution has a column "{name}" already. Remove it here.', "dimensions", place)
        return self


class ConversionAction(Section):
    shorthand = "name"

    name: Text = required("Its name in Google Ads. A bare text stands for this key.")
    column: ColumnName | None = key("What its columns `_conversions` and `_conversion_value` start with.")

    @pydantic.model_validator(mode="after")
    def _name_column(self) -> Self:
        self.column = self.column or column_for(self.name).lower().replace(" ", "_")
        if self.column.lower() in ("", "view_through"):
            raise Problem("this needs another name for its columns. Set the key `column`.")
        return self


class GoogleAds(Section):
    conversion_actions: list[ConversionAction] | None = key("Actions that get their own columns in the Ads reports.")
    usd_rates: dict[_Currency, UsdRate] | None = key(
        "USD for one unit of a currency in which you spend. By default, the rate that your orders show."
    )

    @pydantic.model_validator(mode="after")
    def _check_columns(self) -> Self:
        _refuse_repeats((action.column for action in self.conversion_actions or []), "column", "conversion_actions")
        return self
