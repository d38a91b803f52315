"""The top level of ga4kit.yml. Each key that macros read has its default in macros/data/defaults.sql."""

from typing import Any, Self

import pydantic

from ga4kit.config.attribution import Attribution, GoogleAds
from ga4kit.config.base import Problem, Section, Text, key
from ga4kit.config.core import EventId, Filters, Transactions
from ga4kit.config.events import Event, EventOptions, EventSet
from ga4kit.config.fields import ItemParam, Param, QueryParam, UserProperty
from ga4kit.config.monitoring import Anomalies, Parameters, Pii
from ga4kit.config.reports import ItemFunnel, Reports, check_item_fields
from ga4kit.config.sessions import Sessions, Stitching


class Config(Section):
    # Events
    params: list[Param] | None = key("Event parameters to store as further columns of `ga4_events`.")
    user_properties: list[UserProperty] | None = key("User properties to store as columns of `ga4_events`.")
    query_params: list[QueryParam] | None = key("Query parameters of the page's URL to store as columns, decoded.")
    item_params: list[ItemParam] | None = key("Item parameters to add as fields of `items`.")
    key_events: list[Text] | None = key("The events that count as conversions, and make a session engaged.")
    strip_query_params: list[Text] | None = key("Query parameters to remove from every stored URL, in any letter case.")
    event_id: EventId | None = key("What makes two rows the same event.")
    filters: Filters | None = key("Rows to hide from `ga4_events` and all that follows. They stay stored.")

    # Sessions and orders
    sessions: Sessions | None = key("The columns of `ga4_sessions`, and the rules for sources and channels.")
    stitching: Stitching | None = key("How ids spread to the other sessions of a device, in `stitched_ids`.")
    transactions: Transactions | None = key("How purchases become orders.")

    # Attribution and Google Ads
    attribution: Attribution | None = key("Touches, journeys, conversions and the models that share credit.")
    google_ads: GoogleAds | None = key("Conversion actions, and rates for spend that is not in USD.")

    # Reports
    reports: Reports | None = key("The reporting currency, and further dimensions of the reports.")
    item_funnel: ItemFunnel | None = key("What identifies and labels an item in the funnel, and further dimensions.")

    @pydantic.model_validator(mode="after")
    def _check_item_fields(self) -> Self:
        check_item_fields(self.reports, self.item_funnel, self.item_params)
        return self

    # Monitoring
    parameters: Parameters | None = key("The inventory of parameters, `ga4_parameters`.")
    pii: Pii | None = key("What counts as personal data, and whether it is redacted.")
    anomalies: Anomalies | None = key("The daily series that `ga4_anomalies` watches.")

    # Event models. The macros get them in resolved form.
    events: list[Event] | None = key("The events that get a model of their own.", exclude=True)
    event_sets: list[EventSet] | None = key("Sets of Google's events that get one too.", exclude=True)
    event_defaults: EventOptions | None = key(
        "For every event model. An event's own fields, filter, rules and tags add to these; others replace them.",
        exclude=True,
    )

    @pydantic.model_validator(mode="before")
    @classmethod
    def _refuse_vars(cls, given: Any) -> Any:
        for name in ("properties", "start_date", "modules", "lineage", "checks"):
            for spelling in (name, f"ga4kit_{name}"):
                if isinstance(given, dict) and spelling in given:
                    raise Problem(f"this is a dbt var. Set ga4kit_{name} under `vars` in dbt_project.yml.", spelling)
        return given
