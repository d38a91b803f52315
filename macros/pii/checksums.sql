{% macro letters_and_digits(text) %}{{ return(ga4kit.replace_all('upper(' ~ text ~ ')', '%(?:25)*..|[^A-Z0-9]', '')) }}{% endmacro %}

{# A digit's place in the second string is the digit sum of its double. #}
{% macro passes_luhn(text) %}
    {% set digit = "substr(lpad(" ~ ga4kit.letters_and_digits(text) ~ ", 16, '0'), place, 1)" %}
    {% set term = "strpos(if(mod(place, 2) = 0, '0123456789', '0516273849'), " ~ digit ~ ') - 1' %}
    {{ return('(mod(' ~ ga4kit.sum_over_places(16, term) ~ ', 10) = 0)') }}
{% endmacro %}

{# An IBAN, with its first four characters moved to the end and letters counted from 10, leaves 1 when divided by 97.
   That number has up to 62 digits, so it is taken nine at a time, each times its power of ten's remainder. #}
{% macro passes_mod_97(text) %}
    {% set turned = ga4kit.replace_all(ga4kit.letters_and_digits(text), '^(....)(.*)$', '\\2\\1') %}
    {% set number = "cast(strpos('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', iban_sign) - 1 as string)" %}
    {% set digits = 'array_to_string(' ~ ga4kit.array_map(ga4kit.extract_all(turned, '.'), 'iban_sign', number) ~ ", '')" %}
    {% set term -%}
        {{ ga4kit.safe_cast("substr(lpad(" ~ digits ~ ", 63, '0'), place * 9 - 8, 9)", 'int') }}
        * case place{% for place in range(1, 8) %} when {{ place }} then {{ 10 ** (9 * (7 - place)) % 97 }}{% endfor %} end
    {%- endset %}
    {{ return('(mod(' ~ ga4kit.sum_over_places(7, term) ~ ', 97) = 1)') }}
{% endmacro %}
