"""Cut the fixed cost of a dbt run in the test process. The SQL that dbt sends, and its results, are unchanged."""

import pickle
from functools import cache

import jinja2
import parsedatetime
from dbt import compilation
from dbt.context import base
from dbt.context.macros import MacroNamespace
from dbt.parser import schemas
from dbt_common import behavior_flags
from dbt_common.clients.jinja import BaseMacroGenerator, MacroFuzzEnvironment
from dbt_common.events.base_types import BaseEvent, EventLevel
from dbt_common.events.event_manager import EventManager
from dbt_common.tests import enable_test_caching


def install_caches():
    enable_test_caching()
    _cache_template_code()
    _cache_macros()
    _cache_cte_injection()
    _skip_debug_events()
    base.safe_load = _cache_yaml(base.safe_load)
    schemas.load_yaml_text = _cache_yaml(schemas.load_yaml_text)
    base.get_context_modules = cache(base.get_context_modules)
    # agate builds the regular expressions of a locale for each query result.
    parsedatetime.Constants = cache(parsedatetime.Constants)
    # Each adapter inspects the whole call stack, to name the source of its behavior flags in a warning.
    behavior_flags.BehaviorFlagRendered._default_source = staticmethod(lambda: "dbt")


def _cache_template_code():
    code_by_source = {}

    def compile_template(environment, source):
        key = (type(environment), source)
        if key not in code_by_source:
            code_by_source[key] = jinja2.Environment.compile(environment, source)
        return code_by_source[key]

    MacroFuzzEnvironment.compile = compile_template


def _cache_macros():
    """dbt wraps a macro anew at each lookup, and binds it to the node's context anew at each call."""
    look_up, bind = MacroNamespace.__getitem__, BaseMacroGenerator.get_macro

    def look_up_once(namespace, name):
        found, key = vars(namespace).setdefault("found", {}), (id(namespace.ctx), name)
        if key not in found:
            found[key] = look_up(namespace, name)
        return found[key]

    def bind_once(generator):
        if "bound" not in vars(generator):
            generator.bound = bind(generator)
        return generator.bound

    MacroNamespace.__getitem__, BaseMacroGenerator.get_macro = look_up_once, bind_once


def _cache_cte_injection():
    inject_ctes, results = compilation.inject_ctes_into_sql, {}

    def inject_cached_ctes(sql, ctes):
        key = (sql, *(cte.sql for cte in ctes))
        if key not in results:
            results[key] = inject_ctes(sql, ctes)
        return results[key]

    compilation.inject_ctes_into_sql = inject_cached_ctes


def _cache_yaml(load):
    """Callers modify the result, so each gets a copy."""
    pickled_by_text = {}

    def load_cached(*args, **kwargs):
        text = args[0] if args else kwargs["contents"]
        if text not in pickled_by_text:
            pickled_by_text[text] = pickle.dumps(load(*args, **kwargs))
        return pickle.loads(pickled_by_text[text])

    return load_cached


def _skip_debug_events():
    """dbt builds a protobuf message for each of thousands of debug events. Tests read only `SQLQuery` of those."""
    initialize, get_attribute, fire = BaseEvent.__init__, BaseEvent.__getattr__, EventManager.fire_event

    def initialize_lazily(event, *args, **kwargs):
        vars(event)["arguments"] = (args, kwargs)

    def get_attribute_lazily(event, name):
        if "pb_msg" not in vars(event):
            args, kwargs = vars(event)["arguments"]
            initialize(event, *args, **kwargs)
        return get_attribute(event, name)

    def fire_unless_debug(manager, event, level=None, *args, **kwargs):
        if type(event).__name__ == "SQLQuery":
            vars(event)["arguments"][1].pop("node_info", None)
        elif (level or event.level_tag()) == EventLevel.DEBUG:
            return
        fire(manager, event, level, *args, **kwargs)

    BaseEvent.__init__, BaseEvent.__getattr__ = initialize_lazily, get_attribute_lazily
    EventManager.fire_event = fire_unless_debug
