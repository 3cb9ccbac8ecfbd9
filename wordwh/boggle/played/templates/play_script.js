"use strict";
{% for part in ("round", "tracing", "scoring", "review", "saving", "play") %}
{% include part ~ ".js" %}

{% endfor %}
