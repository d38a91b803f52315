{# Masking of shared relations. It does not depend on `pii.redact` or on the `pii` module. #}

{# A query of the CTE `rows` with personal data masked in `columns`. Aggregate after it, so that equal rows merge.
   A column is the name of a string column, or a dict from `describe_columns`.
   With `has_user_ids`, the row's `_user_id` and `_user_pseudo_id` are masked too.
   One pattern match per row selects the rows that need the large expression, which is rendered once for all columns. #}
{% macro mask_columns(rows, columns, has_user_ids=true) %}
    {% if not execute or not columns %}{{ return('select * from ' ~ rows) }}{% endif %}
    {% set user_ids = ['_user_id', '_user_pseudo_id'] if has_user_ids else none %}
    {% set texts, cells, first_pass, second_pass, conditions = [], [], [], [], [] %}
    {% for entry in columns %}
        {% set column = {'sql': entry, 'name': entry, 'is_string': true} if entry is string else entry %}
        {% set text = column.sql if column.is_string else 'cast(' ~ column.sql ~ ' as string)' %}
        {% do texts.append('coalesce(' ~ text ~ ", '')") %}
        {% do cells.append(ga4kit.struct({'column_name': ga4kit.literal(column.name), 'content': texts[-1]})) %}
        {% do first_pass.append(ga4kit.replace_column(column, ga4kit.mask_by_context(text, column.name, user_ids))) %}
        {% set element = ga4kit.get_array_element('_masked_texts', loop.index) %}
        {% do second_pass.append(ga4kit.replace_column(column, 'coalesce(nullif(' ~ element ~ ", ''), " ~ text ~ ')')) %}
        {# A user's pattern may be anchored, so it is matched against each column. #}
        {% for rule in ga4kit.setting('pii').patterns if rule.value %}{% do conditions.append(ga4kit.matches(text, rule.value)) %}{% endfor %}
    {% endfor %}
    {% do conditions.append(ga4kit.matches(ga4kit.encode_user_id_mask(texts | join(' || chr(10) || ')), ga4kit.pii_patterns().suspect)) %}
    {% set masked = ga4kit.mask_text('_cell.content', '_cell.column_name', prefilter=false) %}
    select * {{ ga4kit.without(['_masked_texts']) }} replace ({{ second_pass | join(', ') }})
    from (
        select *, if({{ conditions | join(' or ') }}, {{ ga4kit.array_map('[' ~ cells | join(', ') ~ ']', '_cell', masked) }}, null) as _masked_texts
        from (select * replace ({{ first_pass | join(', ') }}) from {{ rows }}) as masked_by_context
    ) as masked_by_pattern
{% endmacro %}

{# An entry of `select * replace`. An integer cannot hold a mask, so it becomes NULL where `masked_text` differs from it. #}
{% macro replace_column(column, masked_text) %}
    {% set value = masked_text if column.is_string else 'if(' ~ masked_text ~ ' = cast(' ~ column.sql ~ ' as string), ' ~ column.sql ~ ', null)' %}
    {{ return(value ~ ' as ' ~ column.sql) }}
{% endmacro %}

{# `mask_pii` of a text that has passed `mask_user_ids`. Cached, since rendering it is slow. #}
{% macro mask_text(text, parameter='cast(null as string)', prefilter=true) %}
    {% set cache, key = ga4kit.run_memory('masked_texts'), [text, parameter, prefilter] | join('\n') %}
    {% if key not in cache %}
        {% set masked = ga4kit.mask_pii(ga4kit.encode_user_id_mask(text), parameter, prefilter=prefilter) %}
        {% do cache.update({key: ga4kit.decode_user_id_mask(masked)}) %}
    {% endif %}
    {{ return(cache[key]) }}
{% endmacro %}

{# Masks what the patterns cannot find in `text`: all of it if the column's `name` is personal, else the `user_ids`. #}
{% macro mask_by_context(text, name, user_ids=none) %}
    {% set parameter, no_event = ga4kit.literal(name), 'cast(null as string)' %}
    {% set masked = ga4kit.mask_user_ids(text, *user_ids) if user_ids else text %}
    {% if name == 'user_id' %}
        {% set masked = 'if(' ~ text ~ ' is null, null, ' ~ ga4kit.literal(ga4kit.get_user_id_mask()) ~ ')' %}
    {% endif %}
    {% set is_exempt = ga4kit.is_pii_exempt('user_id', none, parameter, no_event) %}
    {% set masked = masked if is_exempt == 'false' else 'if(' ~ is_exempt ~ ', ' ~ text ~ ', ' ~ masked ~ ')' %}
    {% set personal_names = ga4kit.pii_patterns().types.values() | map(attribute='names') | join('|') %}
    {% if modules.re.fullmatch('(?i)' ~ personal_names, name) or ga4kit.setting('pii').patterns | selectattr('parameter') | list %}
        {{ return("coalesce('[' || " ~ ga4kit.named_pii_type(text, parameter, no_event) ~ " || ']', " ~ masked ~ ')') }}
    {% endif %}
    {{ return(masked) }}
{% endmacro %}

{# For `mask_columns`: the string and integer columns among the quoted `columns` of `relation`.
   `names` are their names in the report, where those differ. #}
{% macro describe_columns(relation, columns, names=none) %}
    {% set types = ga4kit.get_built_column_types(relation) if columns else {} %}
    {% set described = [] %}
    {% for column in columns %}
        {% set type = types.get(column[1:-1] | lower) %}
        {% if type in ('STRING', 'VARCHAR', 'INT64', 'BIGINT', 'INTEGER') %}
            {% do described.append({'sql': column, 'name': names[loop.index0] if names else column[1:-1], 'is_string': type in ('STRING', 'VARCHAR')}) %}
        {% endif %}
    {% endfor %}
    {{ return(described) }}
{% endmacro %}

{# Types by lower-case column name. Empty when dbt parses, or compiles before `relation` is built. #}
{% macro get_built_column_types(relation) %}
    {% set built = ga4kit.existing(relation) if execute else none %}
    {% set types = {} %}
    {% for name, type in (ga4kit.column_types(built) if built else {}).items() %}{% do types.update({name | lower: type}) %}{% endfor %}
    {{ return(types) }}
{% endmacro %}

{# For `mask_columns`: `columns`, if they can hold a visitor's text. The package's own channels are constants. #}
{% macro get_maskable_channels(columns) %}
    {% for point in ['session_sources', 'sessions', 'touchpoints', 'journeys'] if ga4kit.custom_model(point) %}{{ return(columns) }}{% endfor %}
    {{ return([]) }}
{% endmacro %}
