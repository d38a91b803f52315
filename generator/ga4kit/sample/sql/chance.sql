-- Every draw is a hash of a key and a label, so no result depends on threads, batches or row order.
create macro draw(key, label) as hash(xor(hash(key), hash(label || ':' || getvariable('seed'))));
create macro below(size, key, label) as (draw(key, label) % size::ubigint)::bigint;
create macro uniform(key, label) as (below(1000000000, key, label) + 0.5::double) / 1000000000;
create macro exponential(mean, key, label) as -mean * ln(uniform(key, label));

-- A weighted choice: `tickets` lists each id as often as its weight, and `pick` draws one.
create macro tickets(id, weight) as flatten(list(repeat([id], weight) order by id));
create macro pick(choices, key, label) as choices[1 + below(len(choices), key, label)];

-- Days count from the first shard. The shop's property is in UTC.
create macro date_of(day) as getvariable('first_day') + day::int;
create macro micros_of(day) as epoch_us(date_of(day)::timestamp);

-- A fault needs a healthy past to stand out against, so short samples have none.
create macro in_last_days(day, span) as getvariable('days') >= 21 and day >= getvariable('days') - span;
create macro tag_is_broken(day) as in_last_days(day, 8);
create macro type_has_changed(day) as in_last_days(day, 12);
create macro email_leaks(day) as getvariable('days') - 1 - day in (3, 10);

create macro text_param(name, content) as
    {key: name, value: {string_value: content::varchar, int_value: null::bigint, double_value: null::double}};
create macro int_param(name, content) as
    {key: name, value: {string_value: null::varchar, int_value: content::bigint, double_value: null::double}};
-- As in GA4, the slot follows the value: a whole amount arrives as an integer.
create macro number_param(name, content) as {
    key: name,
    value: {
        string_value: null::varchar,
        int_value: if(content = floor(content), content::bigint, null),
        double_value: if(content = floor(content), null, content::double)
    }
};
create macro filled(params) as list_filter(
    params, lambda p: p.value.string_value is not null or p.value.int_value is not null
);
