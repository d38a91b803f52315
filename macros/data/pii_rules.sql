{# What counts as personal data. Patterns are RE2, ignore case, hold no capturing group, and take percent-encoded text
   as it stands, so that redaction leaves the rest of a URL alone. Of a type:
     names      parameters, and keys of a URL's query, whose value is personal whatever it looks like
     value      what it looks like anywhere in a text
     unless     what only looks like it
     unless_in_items  what only looks like it under a name that starts with `item_`
     checksum   a macro that must hold for the match
     is_number  an id or a version could pass for it, so it does not count under `id_names` #}
{% macro pii_rules() %}
{% set pct = '%(?:25)*' %}
{% set gap = '(?:[ +-]|' ~ pct ~ '2[0bd])' %}
{% set space = '(?:[ +]|' ~ pct ~ '20)' %}
{% set dot = '(?:[.]|' ~ pct ~ '2e)' %}
{% set colon = '(?::|' ~ pct ~ '3a)' %}
{% set escaped = '[^\\x00-\\x7f]|' ~ pct ~ '(?:2[bde]|5f|3[0-9]|[46][1-9a-f]|[57][0-9a]|[89a-f][0-9a-f])' %}
{% set open, close = '(?:[(]|' ~ pct ~ '28)', '(?:[)]|' ~ pct ~ '29)' %}
{% set octet = '(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])' %}
{% set hextet = '[0-9a-f]{1,4}' %}
{% set whose = '(?:(?:user|customer|client|contact|billing|shipping|member|account|login|lead|visitor|your|home|work|mobile)[_-]?)' %}
{% set iban_lengths = {
    15: 'no', 16: 'be', 18: 'dk|fi|fo|gl|nl', 19: 'mk|si', 20: 'at|ba|ee|kz|lt|lu|xk', 21: 'ch|hr|li|lv',
    22: 'bg|bh|cr|de|gb|ge|ie|me|rs|va', 23: 'ae|gi|il|iq', 24: 'ad|cz|es|md|pk|ro|sa|se|sk|tn|vg', 25: 'pt', 26: 'is|tr',
    27: 'fr|gr|it|mc|mr|sm', 28: 'al|az|by|cy|do|gt|hu|lb|pl', 29: 'br|eg|ps|qa|ua', 30: 'jo|kw|mu', 31: 'mt',
} %}
types:
  email:
    names: '{{ whose }}?e[_-]?mail(?:[_-]?address)?'
    value: '(?:\w|{{ escaped }})[\w.-]*(?:(?:[+]|{{ escaped }})[\w.-]*){0,31}(?:@|{{ pct }}40)(?:(?:[a-z0-9-]|{{ escaped }})+{{ dot }})+(?:[a-z]|{{ pct }}(?:[46][1-9a-f]|[57][0-9a])){2,}'
    unless: '(?:@|{{ pct }}40)[0-9]+(?:[.][0-9]|x\b)|[.](?:png|jpe?g|gif|svg|webp|avif|ico|css|m?js|json|woff2?|mp4)$'
  phone:
    names: '{{ whose }}?(?:tel|(?:tele|cell|mobile)?[_-]?phone(?:[_-]?(?:number|no))?|mobile[_-]?number|msisdn)'
    value: '(?:[+]|{{ pct }}2b)[1-9](?:(?:{{ gap }}|{{ dot }}|{{ open }}|{{ close }}){0,2}[0-9]){7,14}|tel{{ colon }}[+]?[0-9-]{7,20}|(?:1[-.])?(?:{{ open }}[2-9][0-9]{2}{{ close }}{{ gap }}?|[2-9][0-9]{2}(?:{{ gap }}|[.]))[0-9]{3}(?:{{ gap }}|[.])[0-9]{4}|0[1-9](?:[0-9] [0-9]{4} [0-9]{4}|[0-9]{2} [0-9]{3} [0-9]{3,4}|[0-9]{3} [0-9]{6}|(?: [0-9]{2}){4})'
    # A coordinate, or a product's measurements: three multiples of ten, or any three numbers in an item's field.
    unless: '^(?:[+]|{{ pct }}2b)[0-9]+[.][0-9]+$|^[0-9]{2}0{{ space }}[0-9]{2}0{{ space }}[0-9]{3}0$'
    unless_in_items: '^[1-9][0-9]{2} [0-9]{3} [0-9]{4}$'
    is_number: true
  card:
    names: '(?:credit[_-]?)?card[_-]?(?:number|no)|cc[_-]?(?:number|num)|cvv|cvc'
    value: '(?:4[0-9]{3}|5[1-5][0-9]{2}|2(?:2[2-9]|[3-6][0-9]|7[0-2])[0-9]|6011|(?:35|62|64|65)[0-9]{2})(?:{{ gap }}?[0-9]{4}){3}|3[47][0-9]{2}{{ gap }}?[0-9]{6}{{ gap }}?[0-9]{5}|3[068][0-9]{2}{{ gap }}?[0-9]{6}{{ gap }}?[0-9]{4}'
    checksum: passes_luhn
    is_number: true
  iban:
    names: '{{ whose }}?iban|bank[_-]?account(?:[_-]?number)?'
    value: '{% for length, countries in iban_lengths.items() %}(?:{{ countries }})[0-9]{2}(?:{{ gap }}?[a-z0-9]{4}){{ "{%d}" % (length // 4 - 1) }}{% if length % 4 %}{{ gap }}?[a-z0-9]{{ "{%d}" % (length % 4) }}{% endif %}{{ "|" if not loop.last }}{% endfor %}'
    unless: '(?-i:^(?:[0-9a-f]{4}){4,6}$)'
    checksum: passes_mod_97
    is_number: true
  ip_address:
    names: '{{ whose }}?ip[_-]?addr(?:ess)?|{{ whose }}ip'
    value: '{{ octet }}(?:{{ dot }}{{ octet }}){3}|[23][0-9a-f]{3}(?:(?:{{ colon }}{{ hextet }}){7}|(?:{{ colon }}{{ hextet }}){1,6}{{ colon }}{2}(?:{{ hextet }}(?:{{ colon }}{{ hextet }}){0,5})?)'
    # A version starts with two small numbers, or ends in 0.
    unless: '^1?[0-9][.]1?[0-9][.]|[.]0$|^127[.]'
    is_number: true
  token:
    names: '{{ whose }}?(?:password|passwd|pwd)|(?:(?:access|auth|id|refresh|reset|api|bearer)[_-]?)?token|api[_-]?key|client[_-]?secret|authorization'
    value: '(?-i:eyJ[\w-]{8,}[.][\w-]{8,}[.][\w-]*|[sr]k_(?:live|test)_\w{10,}|AKIA[0-9A-Z]{16}|AIza[\w-]{35}|gh[opsu]_\w{30,}|xox[abp]-[\w-]{10,}|ya29[.][\w-]{20,}|Bearer(?: |[+]|{{ pct }}20)[\w.-]{20,})'
  name:
    names: '{{ whose }}?(?:(?:first|last|full|given|family|sur)[_-]?name)|(?:customer|contact|billing)[_-]?name'
  address:
    names: '{{ whose }}?(?:street(?:[_-]?address)?|address[_-]?line[_-]?[12]?)|(?:billing|shipping|home|postal)[_-]?address'
  birth_date:
    names: '{{ whose }}?(?:dob|date[_-]?of[_-]?birth|birth[_-]?(?:date|day))'
  national_id:
    names: '{{ whose }}?(?:ssn|social[_-]?security(?:[_-]?number)?|national[_-]?id|passport[_-]?(?:number|no))'

# The name of an id, an order number, a time or a version: it ends in one of these words, or in one of these letters.
id_names: '(?:[\w.-]*[_.-])?(?:[cgpstu]?u?ids?|orders?|(?:order|invoice|tracking|serial|transaction|ref|part)(?:[_ -]?(?:number|num|nr|no))?|session|time|micros|msec|ts|sku|ean|gtin|upc|isbn|imei|ver|v|build|release|chrome|firefox|safari|edg|g[al])|\w*(?:clid|braid|(?-i:I[dD])|(?:order|session|user|client|transaction|product|item)id|timestamp|version)'
# What joins such a name to its value inside a text.
id_label: '(?:[=/:# ]|{{ pct }}(?:3[ad]|2[03f])){1,3}'
# A value that says nothing about a person, whatever its parameter is called: a flag, a placeholder or a hash.
blank: '.?|true|false|yes|no|on|off|null|none|undefined|n/a|unknown|redacted|\*+|[(<\[][a-z0-9_ ]*[)>\]]|{{ pct }}(?:28|3c|5b)[a-z0-9_]*{{ pct }}(?:29|3e|5d)|[0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}'
equals: '(?:=|{{ pct }}3d)'
query_value: '(?:[^&#%\s]|%(?:[013-9a-f][0-9a-f]|2[0-24-57-9a-f]))+'
# A word takes the + after it along, since in a URL that is a space and opens no phone number.
filler: '\w[\w.-]*(?:[+]|{{ pct }}2b)?|{{ pct }}[0-9a-f]{2}|(?s:.)'
{% endmacro %}

{# When a row's own `user_id` or `user_pseudo_id` is masked in its texts. #}
{% macro user_id_rules() %}
# From this length on, an id is masked anywhere. A shorter `user_id` is masked only as a whole word after `label`.
min_length: 6
label: '(?:^|[^a-z0-9]|%[0-9a-f]{2})(?:u|(?:user|member|account|customer|client|profile|author)s?|people)(?:[_-]?id)?(?:[/=:_ -]|%2f|%3d)'
# Values of `user_id` that identify nobody.
constants: ['', '0', '-1', (not set), anonymous, 'false', guest, n/a, none, 'null', undefined, unknown, visitor]
# The percent-encoding of the punctuation that ids contain.
escapes: {'|': '%7C', '@': '%40', ':': '%3A', '+': '%2B', '/': '%2F', '=': '%3D', ' ': '%20'}
{% endmacro %}
