item: '{{ product|title }}{% if variant and variant.options and product.variants|length > 1 %} ({{ variant.label }}){% endif %}'

ideas: |-
  {{ "One idea" if lines|length == 1 else lines|length ~ " ideas" }}{% if person and person.label %} for {{ person|who }}{% endif %}{% if prices.floor or prices.ceiling %}, {{ say("range", budget=prices) }}{% endif %}{% if errand.deadline %}, needed by {{ errand.deadline|day }}{% endif %}{% if errand.destination %}, for delivery to {{ errand.destination|country }}{% endif %}:

  {% for line in lines %}
  {{ loop.index }}. {{ line.product|title }} — {{ line.price|money }}
     {{ line.reasons|join(" ") }}
  {% endfor %}

reason:
  want: >-
    {% set liked = candidate.topics[1:]|select("in", brief.interests)|list %}
    {{ "Close to" if candidate.loose else "Matches" }} your request for {{ candidate.topics[0] }}{{ say("evidence", candidate=candidate) }}.{% if liked %} It also suits their interest in {{ liked|all }}.{% endif %}
  interest: '{{ "A looser match for" if candidate.loose else "For" }} their interest in {{ candidate.topics|all }}{{ say("evidence", candidate=candidate) }}.'
  hint: Goes with their job ({{ candidate.topics|all }}){{ say("evidence", candidate=candidate) }}.
  similar: In the same vein as {{ candidate.topics[0] if candidate.topics else "the one you liked" }}{{ say("evidence", candidate=candidate) }}.
  occasion: A classic kind of gift for the occasion{% if brief.occasion %} ({{ brief.occasion }}){% endif %}{{ say("evidence", candidate=candidate) }}.
  general: >-
    {% if not candidate.evidence %}A general idea that needs no particular hobby{% elif brief.limits.age is not none and brief.limits.age < 20 %}A classic kind of gift at their age{% else %}A classic kind of gift, whatever their hobbies{% endif %}{{ say("evidence", candidate=candidate) }}.
evidence: '{% if candidate.evidence %}: {{ say("found_in." ~ candidate.found_in, words=candidate.evidence) }}{% endif %}'
found_in:
  name: “{{ words }}” is in its name
  shelf: the shop lists it under “{{ words }}”
  description: the shop describes it with “{{ words }}”

caution:
  allergens_unknown: "Take care: the shop lists no allergens for it, so they are unknown."
  check_label: Please check the label against their allergy.
  diet_unknown: The shop doesn't say whether it suits their diet.
  delivery_unknown: Its delivery time is unknown.
  given_before: You gave this before, and it went down well.

breach:
  stock: it is sold out
  ceiling: at {{ product.price|money }} it is over the budget
  floor: it costs less than the least you wanted to spend
  region: it doesn't ship to {{ brief.limits.region|country }}
  deadline: it takes {{ product.delivery_days }} days to arrive, which is too late
  age: it isn't meant for someone of their age
  allergy: of their allergy to {{ breach.subject }}{{ say("breach_words", breach=breach) }}
  diet: it doesn't suit their {{ breach.subject }} diet{{ say("breach_words", breach=breach) }}
  dislike: you ruled out {{ breach.subject }}{{ say("breach_words", breach=breach) }}
  owns: they already have {{ breach.subject }}{{ say("breach_words", breach=breach) }}
  given: they were given it before
  refused: you passed over it
  audience: >-
    it is meant for {{ {"women": "women", "men": "men", "baby": "a baby", "child": "a child", "pet": "a pet"}.get(breach.subject, "someone older") }}
breach_words: '{% if breach.evidence and breach.evidence|lower not in breach.subject|lower %}, and the shop says “{{ breach.evidence }}”{% endif %}'
because: 'because {{ say("breach." ~ breach.rule, breach=breach, product=product, brief=brief) }}'

obstacle: >-
  {% set topic = obstacle.topic or "gifts" %}
  {% if obstacle.breach.rule == "ceiling" and obstacle.price %}
  Nothing for “{{ topic }}” is within the budget: {{ "above it, " if brief.limits.floor }}prices start at {{ obstacle.price|money }}{% if product %} ({{ product|title }}){% endif %}.
  {% elif obstacle.breach.rule == "floor" and obstacle.price %}
  Nothing for “{{ topic }}” is within the budget: below your minimum, prices go up to {{ obstacle.price|money }}.
  {% elif obstacle.breach.rule == "deadline" and obstacle.days is not none %}
  Nothing for “{{ topic }}” would arrive in time: the quickest takes {{ obstacle.days }} days{% if product %} ({{ product|title }}){% endif %}.
  {% elif obstacle.breach.rule == "refused" %}
  You've seen everything I have for “{{ topic }}”.
  {% elif product %}
  For “{{ topic }}” the nearest is {{ product|title }}, which I left out {{ say("because", breach=obstacle.breach, product=product, brief=brief) }}.
  {% endif %}
not_stocked: I couldn't find {{ "anything like" if wanted else "anything for" }} {% for topic in topics %}“{{ topic }}”{{ "" if loop.last else " or " if loop.revindex == 2 else ", " }}{% endfor %} in this shop.
nothing_fits: >-
  So nothing fits yet. {% if by_price %}You could change the budget, or tell{% else %}Tell{% endif %} me something else they enjoy, or say "surprise me" for general ideas.
nothing_similar: I have nothing else like {{ products|map("title")|any }} that fits.
nothing_at_that_price: I have nothing {{ "cheaper" if cheaper else "dearer" }} that fits. Pick from the last list, or tell me something else they enjoy.
no_more: That's all I have that fits. Pick one from the last list, or tell me what to change.

which_one: >-
  {% if pick and pick.words %}I couldn't find “{{ pick.words }}” in this shop.{% elif not count %}There is no list to choose from yet.{% elif pick and pick.position %}The list has only {{ count }}. Which one do you mean?{% else %}Which one do you mean? Give me its number or name.{% endif %}
cannot_choose: I can't offer {{ product|title }} {{ say("because", breach=breach, product=product, brief=brief) }}. Pick another, or tell me what to change.
why: >-
  {{ product|title }}{% if not offer %} is one that you picked yourself.{% else %}:
  {{ say("reason." ~ offer.basis, candidate=offer, brief=brief) }}
  {% for fact in facts %}On {{ fact.learnt_at|day }} you told me “{{ fact.quote }}”. {% endfor %}{% if prices.ceiling %}At {{ product.price|money }} it is within the budget.{% endif %}{% endif %}
why_not: >-
  {% if breaches %}I left out {{ product|title }} {% for breach in breaches[:2] %}{{ say("because", breach=breach, product=product, brief=brief) }}{{ " and " if not loop.last }}{% endfor %}.{% else %}No
  rule bars {{ product|title }} ({{ product.price|money }}); others just matched better. Say "I'll take it" if you'd like it.{% endif %}
on_the_list: '{{ product|title }} is on the list, at number {{ place }}.'
details: |-
  {{ product|title }} — {{ product.price|money }}, {{ "in stock" if product.purchasable else "sold out" }}.
  {% if product.description_in(language) %}
  {{ product.description_in(language)|truncate(500) }}
  {% endif %}
  {% if product.variants|length > 1 %}
  Comes in: {{ product.variants|selectattr("for_sale")|map(attribute="label")|join(", ")|truncate(200) }}.
  {% endif %}
  {% if product.allergens is none %}The shop gives no allergen information.{% elif product.allergens %}Listed allergens: {{ product.allergens|all }}.{% else %}The shop lists no allergens, but do check the label.{% endif %} {% if product.delivery_days is none %}Its delivery time is unknown.{% else %}Delivery takes about {{ product.delivery_days }} days.{% endif %}

price_changed: The price of {{ product|title }} has gone {{ "up" if new.amount > old.amount else "down" }} from {{ old|money }} to {{ new|money }}.
now_sold_out: '{{ product|title }} has sold out since I showed it.'

wish_added: I've saved {{ product|title }} to the wishlist for {{ person|who }}.
wish_removed: I've taken {{ product|title }} off the wishlist for {{ person|who }}.
wish_unclear: I couldn't tell which one to take off.
wishlist: |-
  {% if products %}
  The wishlist for {{ person|who }}:
  {% for product in products %}
  {{ loop.index }}. {{ product|title }} — {{ product.price|money }}{{ "" if product.purchasable else " (sold out)" }}
  {% endfor %}
  {% else %}
  The wishlist{% if person %} for {{ person|who }}{% endif %} is empty.
  {% endif %}
watching: I'll let you know when {{ product|title }} is {% if price %}in stock at {{ price|money }} or less{% else %}back in stock{% endif %}.
cannot_watch: I can't keep an eye on it while this conversation isn't being remembered.
