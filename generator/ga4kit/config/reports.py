"""Settings of the reports and of the item funnel."""

import re
from typing import Annotated, Literal, Self

import pydantic

from ga4kit.config.base import Problem, Section, Text, UsdRate, key, unknown
from ga4kit.config.fields import ColumnName, Field, ItemParam

# What the reports call their own figures and keys.
_OWN_COLUMNS = re.compile(
    "report_date|property_(id|name)|session_(date|id)|user_pseudo_id|currency|views|sessions|events|entrances|exits"
    "|scrolls|engagement_time_msec|key_events|transactions|quantity|revenue(_usd)?|page_path",
    re.IGNORECASE,
)
_ITEM_FIELDS = [
    *("item_id", "item_name", "item_brand", "item_variant", "item_category"),
    *(f"item_category{level}" for level in range(2, 6)),
    *("coupon", "affiliation", "item_list_id", "item_list_name", "promotion_id", "promotion_name"),
]


def _check_dimension(name: str) -> str:
    if _OWN_COLUMNS.fullmatch(name):
        raise Problem(f'the reports have a column "{name}" of their own, so a dimension needs another name.')
    return name


def _check_fields(fields: list[Field]) -> list[Field]:
    columns = [_check_dimension(str(field.column)).lower() for field in fields]
    for place, column in enumerate(columns):
        if column in columns[:place]:
            raise Problem(f'two dimensions are named "{column}". Give one another `column`.', place)
    return fields


def _check_currency(code: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", code):
        raise Problem(f'"{code}" is no currency code. Write it like EUR.')
    return code.upper()


SessionColumns = list[Annotated[ColumnName, pydantic.AfterValidator(_check_dimension)]]
EventFields = Annotated[list[Field], pydantic.AfterValidator(_check_fields)]


class DimensionsByReport(Section):
    acquisition: SessionColumns | None = key("For `ga4_report_acquisition`.")
    conversion_rates: SessionColumns | None = key("For `ga4_report_conversion_rates`.")
    ecommerce: SessionColumns | None = key("For `ga4_report_ecommerce`.")
    pages: SessionColumns | None = key("For `ga4_report_pages`.")
    item_sales: SessionColumns | None = key("For `ga4_report_item_sales`.")


class Reports(Section):
    currency: Annotated[str, pydantic.AfterValidator(_check_currency)] | None = key(
        "The currency of `revenue_reporting` and `refunded_reporting`, and of the dashboard."
    )
    fallback_usd_rate: UsdRate | None = key(
        "US dollars for one unit of that currency, on days when no recent order shows Google's rate."
    )
    dimensions: SessionColumns | None = key(
        "Columns of `ga4_sessions` that split every report but those on consent and currency rates."
    )
    dimensions_by_report: DimensionsByReport | None = key("Further columns of `ga4_sessions`, for one report each.")
    page_dimensions: EventFields | None = key("Fields of the event, such as `page_title`, that split the pages report.")
    consent_dimensions: EventFields | None = key(
        "Fields of the event, such as `country`, that split the consent report."
    )
    item_dimensions: list[ColumnName] | None = key(
        "Further fields of an item, or `item_params`, that split item sales."
    )
    exclude_events: list[Text] | None = key("Events that get no rows in `ga4_report_conversion_rates`.")

    @pydantic.model_validator(mode="after")
    def _check_rate(self) -> Self:
        if self.fallback_usd_rate and self.currency in (None, "USD"):
            raise Problem("this is the rate of the reporting currency. Set `currency` too.", "fallback_usd_rate")
        return self


class ItemFunnel(Section):
    item_key: Literal["item_id", "item_name"] | None = key(
        "What identifies an item from step to step. Take `item_name` where the checkout sends other ids than the shop."
    )
    attributes: list[ColumnName] | None = key(
        "Fields of an item, or `item_params`, that label it. They never split it."
    )
    dimensions: SessionColumns | None = key("Columns of `ga4_sessions` that split the funnel and the list report.")


def check_item_fields(reports: Reports | None, funnel: ItemFunnel | None, item_params: list[ItemParam] | None) -> None:
    known = _ITEM_FIELDS + [str(param.column) for param in item_params or []]
    for location, names in [
        (("reports", "item_dimensions"), reports and reports.item_dimensions),
        (("item_funnel", "attributes"), funnel and funnel.attributes),
    ]:
        for place, name in enumerate(names or []):
            if name not in known:
                raise Problem(
                    f"{unknown('item field', name, known)} A parameter needs `item_params`.", *location, place
                )
