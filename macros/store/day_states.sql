{# A query of each property's days: what the ledger will say once the day is loaded, and `reason`, NULL if it is up to
   date. `source` names the shard to read; where it is NULL, the day is derived again from its stored rows. The
   shards in `blocked` count as absent. #}
{% macro day_states(store, is_whole, logic, blocked) %}
    {% set start = ga4kit.date_var('ga4kit_start_date') %}
    {% set streaming_since = run_started_at.date() - modules.datetime.timedelta(3) %}
    with
        listed as (
            select *, concat(property_id, '/', cast(day as string), '/', export_kind) as shard_key
            from ({{ ga4kit.shard_macro('list_shards')(ga4kit.properties()) }}) as shards
        ),
        best as (
            select *, count(*) over (partition by property_id, day) > 1 as has_lesser_shard
            from listed
            where day >= {{ ga4kit.date_literal(start or '0001-01-02') }} and not {{ ga4kit.is_one_of('shard_key', blocked | map(attribute='shard_key')) }}
            qualify row_number() over (partition by property_id, day order by {{ ga4kit.kind_rank('export_kind') }}) = 1
        ),
        loaded as ({{ ga4kit.latest_loads(store) }}),
        counted as (
            {% if is_whole or ga4kit.existing(store) is none %}
            select property_id, day, export_kind, {{ 'row_count' if is_whole else '0 as row_count' }} from loaded
            {% else %}
            select property_id, event_date as day, min(export_kind) as export_kind, count(*) as row_count
            from {{ store }} where {{ ga4kit.any_day('event_date') }} group by 1, 2
            {% endif %}
        ),
        compared as (
            select
                property_id, day, best, loaded,
                coalesce(loaded.export_kind, counted.export_kind) as stored_kind,
                coalesce(counted.row_count, 0) as stored_rows,
                coalesce(counted.row_count, 0) != coalesce(loaded.row_count, 0) as is_damaged
            from best
            full join loaded using (property_id, day)
            full join counted using (property_id, day)
        ),
        erasing as ({{ ga4kit.erasures_by_day(store, 'compared') }}),
        judged as (
            select
                compared.*,
                coalesce(erasing.is_forgotten, false) as is_forgotten,
                erasing.erasure_number,
                coalesce(erasing.scrub_number > coalesce(compared.loaded.erasure_number, 0), false) as needs_scrub,
                coalesce(erasing.accept_number > coalesce(compared.loaded.erasure_number, 0), false) as is_accepted,
                -- A fingerprint may end in further parts, which count only where both have them.
                coalesce(
                    starts_with(compared.best.fingerprint, compared.loaded.fingerprint) or starts_with(compared.loaded.fingerprint, compared.best.fingerprint),
                    false
                ) as is_same_shard,
                -- A lesser kind never replaces a better one, unless the better one's rows are gone for good.
                compared.best.source is not null and (
                    {{ ga4kit.kind_rank('compared.best.export_kind') }} <= {{ ga4kit.kind_rank('compared.stored_kind') }}
                    or (compared.is_damaged and compared.stored_rows = 0)
                ) as is_readable
            from compared
            left join erasing using (property_id, day)
        )
    select
        property_id,
        day,
        case
            when is_forgotten then if(stored_kind is null, null, 'forgotten')
            when is_readable and stored_kind is null then 'new'
            when is_readable and best.export_kind != stored_kind then 'replaced'
            when is_readable and not is_same_shard then 'changed'
            when stored_kind is null then null
            when is_damaged then if(is_readable, 'rows missing', 'recounted')
            when erasure_number > coalesce(loaded.erasure_number, 0) then 'erasure'
            {% if logic %}
            when loaded.logic != '{{ logic }}' and (is_readable or loaded.logic != '{{ ga4kit.mark_as_derived(logic) }}') then 'rules changed'
            {% endif %}
            when is_readable and best.may_lag and day >= {{ ga4kit.date_literal(streaming_since) }} then 'streaming'
            when {{ should_full_refresh() if logic else 'false' }} then 'full refresh'
            when {{ ga4kit.is_reprocessed('day') }} then 'reprocess'
        end as reason,
        if(is_readable and not is_forgotten, best.source, null) as source,
        if(is_forgotten, null, if(is_readable, best.export_kind, stored_kind)) as export_kind,
        if(is_readable, best.location, loaded.location) as location,
        if(is_forgotten, null, if(is_readable, best.fingerprint, if(is_damaged, null, loaded.fingerprint))) as fingerprint,
        if(is_forgotten, null, if(is_readable, best.shard_rows, loaded.shard_rows)) as shard_rows,
        {% for column in ['created_at', 'modified_at'] %}
        {{ ga4kit.to_micros('if(is_readable, best.' ~ column ~ ', loaded.' ~ column ~ ')') }} as {{ column }},
        {% endfor %}
        coalesce(loaded.load_number, 0) + 1 as load_number,
        erasure_number,
        needs_scrub,
        is_accepted,
        is_forgotten,
        if(is_readable and not is_forgotten, best.shard_key, null) as shard_key,
        best.has_lesser_shard,
        loaded.location as stored_location,
        loaded.fingerprint as stored_fingerprint,
        {{ ga4kit.to_micros('loaded.modified_at') }} as stored_modified_at,
        stored_kind is not null as is_stored,
        stored_rows,
        sum(stored_rows) over (partition by day) as stored_rows_of_day,
        coalesce(loaded.row_count, 0) - stored_rows as missing_rows,
        best.source is not null as is_listed
    from judged
{% endmacro %}
