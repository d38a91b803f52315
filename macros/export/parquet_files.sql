{% macro unglobbed(path) %}{{ return(modules.re.sub('([*?[])', '[\\1]', path | string)) }}{% endmacro %}

{% macro file_list(files) %}
    {% set literals = [] %}
    {% for file in files %}{% do literals.append(ga4kit.literal(ga4kit.unglobbed(file))) %}{% endfor %}
    {{ return('[' ~ literals | join(', ') ~ ']') }}
{% endmacro %}

{# The shape of a table's rows, parsed from a type such as STRUCT("key" VARCHAR, items STRUCT(price DOUBLE)[]). #}
{% macro duckdb_shape(table) %}
    {% set type = run_query('describe select file_row from ' ~ table ~ ' as file_row').rows[0].column_type %}
    {% set scalars = {'VARCHAR': 'string', 'BIGINT': 'int', 'DOUBLE': 'float', 'BOOLEAN': 'bool'} %}
    {% set token = '("(?:[^"]|"")*"|\\w+) (STRUCT\\(|"?[A-Z][A-Z0-9_ ]*"?(?:\\((?:[^()]|\\([^()]*\\))*\\))?)|(\\)|\\[[0-9]*\\])' %}
    {% set open = [{}] %}
    {% for name, field_type, closing in modules.re.findall(token, 'file_row ' ~ type) %}
        {% if closing == ')' %}
            {% do open.pop() %}
        {% elif closing %}
            {% set last = open[-1] | list | last %}
            {% do open[-1].update({last: [open[-1][last]]}) %}
        {% else %}
            {% set shape = {} if field_type == 'STRUCT(' else scalars.get(field_type, 'other') %}
            {% do open[-1].update({(name[1:-1].replace('""', '"') if name[0] == '"' else name) | lower: shape}) %}
            {% if shape is mapping %}{% do open.append(shape) %}{% endif %}
        {% endif %}
    {% endfor %}
    {{ return(open[0].file_row) }}
{% endmacro %}

{# The files whose footer DuckDB cannot read. `json_serialize_plan` returns an error as a value. #}
{% macro find_unreadable_files(files) %}
    {% set rows = [] %}
    {% for file in files %}
        {% do rows.append([ga4kit.literal(file), ga4kit.literal('select 1 from read_parquet(' ~ ga4kit.file_list([file]) ~ ', hive_partitioning = false) where false')]) %}
    {% endfor %}
    {% set query %}
        select file from ({{ ga4kit.constant_rows({'file': 'string', 'query': 'string'}, rows) }})
        where json_extract(json_serialize_plan(query, optimize := true), '$.error')::bool
    {% endset %}
    {{ return(run_query(query).rows | map('first') | list) }}
{% endmacro %}

{% macro drop_unreadable_files(files) %}
    {% set unreadable = ga4kit.find_unreadable_files(files) %}
    {% for file in unreadable %}{% do exceptions.warn('ga4kit: ' ~ file ~ ' is cut short or is not Parquet, so it is not loaded. Export it again or move it away.') %}{% endfor %}
    {{ return(files | reject('in', unreadable) | list) }}
{% endmacro %}
