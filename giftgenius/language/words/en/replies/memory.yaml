terms: {}

fact:
  likes: likes {{ value }}
  dislikes: no {{ value }}
  owns: already has {{ value }}
  given: was given {{ value }} before
  allergy: allergic to {{ value }}
  diet: 'diet: {{ value }}'
  age: aged {{ value }}
  gender: '{{ value }}'
  job: works as {{ 'an' if value[:1] in 'aeio' else 'a' }} {{ value }}
  town: lives in {{ value }}
  size: size {{ value }}
  birthday: birthday on {{ value|yearly }}
  anniversary: anniversary on {{ value|yearly }}
  note: '{{ value }}'
fact_ended:
  likes: used to like {{ value }}
  dislikes: doesn't mind {{ value }}
  owns: no longer has {{ value }}
  given: was not given {{ value }}
  allergy: not allergic to {{ value }}
  diet: no longer {{ value }}
  age: not aged {{ value }}
  gender: not {{ value }}
  job: used to work as {{ 'an' if value[:1] in 'aeio' else 'a' }} {{ value }}
  town: used to live in {{ value }}
  size: no longer size {{ value }}
  birthday: birthday not on {{ value|yearly }}
  anniversary: anniversary not on {{ value|yearly }}
  note: 'no longer: {{ value }}'
statement: '{{ say(("fact_ended." if statement.ended else "fact.") ~ statement.kind, value=statement.value) }}'
facts: >-
  {% for group in facts|gathered %}{{ say(("fact_ended." if group.ended else "fact.") ~ group.kind, value=group.values_said|any if group.kind == "dislikes" else group.values_said|all) }}{{ "; " if not loop.last }}{% endfor %}
fact_entry: >-
  {{ (person.label or "the recipient")|sentence }}{% if person.relation and person.relation != person.label|lower %} ({{ person.relation }}){% endif %}:
  {% if fact.kind == "dislikes" %}dislikes {{ fact.value }}{% else %}{{ say("fact." ~ fact.kind, value=fact.value) }}{% endif %}

noted: 'Noted{% if person.label %} for {{ person|who }}{% endif %}: {{ say("facts", facts=statements) }}.'
noted_for_now: 'For this gift only: {{ say("facts", facts=statements) }}.'
remembered: 'I remember {{ person|who }}: {{ say("facts", facts=facts) }}.'
nothing_noted: I found nothing in that to note about {{ person|who }}. You can tell me plainly what they like or avoid, or ask for gift ideas.
unfiled: I haven't noted what you told me just before, since I don't know whom you meant.
allergen_mentioned: You mentioned {{ allergens|all }}. If that is an allergy, tell me, and I'll leave it out.
ideas_on_request: Whenever you want gift ideas for {{ person|who }}, just ask.
outweighed: 'That sounded like a guess ({{ say("facts", facts=statements) }}), so I''m keeping what you told me before.'
met: I've made a note of {{ person|who }}{% if person.name and person.relation %}, your {{ person.relation }}{% endif %}.
unsure_who: More than one person could be “{{ mention.label }}”, so I've left that part out. Tell me again with their name.
unknown_person: I don't know {% if mention %}anything about “{{ mention.label }}”{% else %}who you mean{% endif %} yet.

profile: |-
  {% if not (facts or links or orders) %}
  I don't know anything about {{ person|who }} yet.
  {% else %}
  Here is what I know about {{ person|who }}:
  {% for relation, other in links %}
  - {{ relation|sentence }} of {{ other|who }}
  {% endfor %}
  {% for fact in facts %}
  {% if fact.valid_from is none %}
  - {{ say("fact_ended." ~ fact.kind, value=fact.value)|sentence }} (you told me on {{ fact.learnt_at|day }})
  {% else %}
  - {{ ("dislikes " ~ fact.value if fact.kind == "dislikes" else say("fact." ~ fact.kind, value=fact.value))|sentence }} ({% if fact.valid_to %}from {{ fact.valid_from|day }} until {{ fact.valid_to|day }}; no longer{% else %}since {{ fact.valid_from|day }}{% endif %}{{ "; a guess" if fact.confidence < 1 }})
  {% endif %}
  {% endfor %}
  {% for order in orders %}
  - You ordered {{ order.title }} on {{ order.placed_at|day }}
  {% endfor %}
  {% endif %}
people: |-
  {% for person, interests in people %}
  {% if loop.first %}
  These are the people I remember:
  {% endif %}
  - {{ say("person_option", person=person, interests=interests)|sentence }}
  {% else %}
  I don't have anyone on file yet.
  {% endfor %}
from_memory: |-
  Here is what I have:
  {% for memory in found %}
  - {{ memory.at|day }}: {% if memory.kind == "message" %}you said “{{ memory.text|truncate(300) }}”{% else %}{{ memory.text|truncate(400) }}{% endif +%}
  {% endfor %}
never_told: I don't know. I have no record of you telling me that.

agreement: >-
  {% if agreement.kind == "max_price" %}never go above {{ agreement.price|money if agreement.price else "a set price" }}{% elif agreement.kind == "gift_wrap" %}always gift-wrap{% elif agreement.kind == "avoid" %}no {{ agreement.value or "ruled-out things" }} for anyone{% else %}reply in {{ agreement.value|language if agreement.value else "one language" }}{% endif %}
agreed: 'From now on: {{ say("agreement", agreement=agreement) }}.'
revoked: 'I''ve dropped that rule ({{ say("agreement", agreement=agreement) }}).'
no_such_agreement: We had no such rule.
agreements: |-
  {% for agreement in agreements %}
  {% if loop.first %}
  Our standing agreements:
  {% endif %}
  - {{ say("agreement", agreement=agreement)|sentence }}
  {% else %}
  We have no standing agreements.
  {% endfor %}

nothing_to_forget: I have nothing like that on file for {{ person|who }}.
fact_forgotten: I've forgotten that about {{ person|who }}.
person_forgotten: I've forgotten them, and what you told me about them.
erased: I've erased everything I held about you.
renamed: I'll call them {{ name }} from now on.
merged: Understood. “{{ mention.label }}” and {{ person|who }} are one person.
off_the_record: This conversation is off the record from here on. I'll use what you tell me for this gift, and remember none of it afterwards.
stop_remembering: I've stopped remembering. What I already hold stays until you say "forget me".
start_remembering: I'm remembering again from here on.

feedback: >-
  {% if went_well %}I'm glad {{ gift or "it" }} went down well.{% else %}I'm sorry {{ gift or "it" }} missed the mark.{% endif %}
  {% if gift %}I'll bear that in mind next time.{% endif %}
episode:
  suggested: 'Suggested for {{ person|who }}: {{ products|map("title")|join(", ") }}'
  refused: 'Turned down for {{ person|who }}: {{ products|map("title")|join(", ") }}'
  chosen: Chose {{ product|title }} at {{ product.price|money }} for {{ person|who }}{% if reason %}, because {{ reason }}{% endif %}
  ordered: Ordered {{ order.title }} for {{ person|who }}, {{ order.total|money }} in all, as order {{ order.id }}
  feedback: '{{ gift }} went down {{ "well" if went_well else "badly" }} with {{ person|who }}'
  order_number: Order number {{ number }}
