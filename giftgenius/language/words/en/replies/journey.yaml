# Jinja templates. The filters are in giftgenius/language/voice.py.
who:
  unknown: them
  known: >-
    {% if person.relation == "self" %}you{% elif person.name %}{{ person.name }}{% elif person.relation and (not in_this_language or person.label|length < 3 or person.label.isupper()) %}your {{ person.relation }}{% elif person.relation == "couple" and person.label[0].isupper() %}{{ person.label }}{% elif person.relation == "couple" %}{{ "your" if " and h" in person.label else "the" }} {{ person.label }}{% elif person.relation %}your {{ person.label }}{% else %}{{ person.label }}{% endif %}
person_option: >-
  {{ person|who }}{% if person.name and person.relation %}, your {{ person.relation }}{% endif %}{% if interests %} (likes {{ interests|all }}){% endif %}
range: >-
  {% if budget.floor and budget.ceiling %}{{ budget.floor|money }} to {{ budget.ceiling|money }}{% elif budget.ceiling %}up to {{ budget.ceiling|money }}{% elif budget.floor %}from {{ budget.floor|money }}{% endif %}

ask:
  recipient: Who is the gift for?
  interests: >-
    What sort of thing would {{ person|who if person and person.label else "they" }} enjoy?
    A hobby or a favourite thing is enough, or say "no idea" and I'll suggest some crowd-pleasers.
  budget: How much would you like to spend{% if person and person.label and person.relation != "self" %} on {{ person|who }}{% endif %}?
  choice: >-
    {% if count == 1 %}Say "I'll take it", or tell me what to change.{% else %}Pick one by number or name, or tell me what to change.{% endif %}
  person: |-
    Which one do you mean?
    {% for option in options %}
    {{ loop.index }}. {{ option|sentence }}
    {% endfor %}
    Or say "someone else".
  same_person: Is this the same person as before, {{ options[0] }}?
  forget_person: Shall I forget {{ person|who }}, and all you told me about them? That cannot be undone.
  product: |-
    Which of these do you mean?
    {% for product in products %}
    {{ loop.index }}. {{ product|title }} — {{ product.price|money }}
    {% endfor %}
  change_fact: >-
    {{ say("reminder.change_fact", asked={"changes": changes}, person=person) }}
  allergy: I didn't quite follow, and it may matter. Should I note that {{ person|who if person.label and person.relation != 'self' else 'the recipient' }} is allergic to {{ values|any }}?
  guessed: >-
    I didn't quite follow. Should I note this{% if person.label %} for {{ person|who }}{% endif %}: {{ say("facts", facts=changes) }}?
  gone_off: I didn't quite follow. Should I take {{ values|all }} off the list of interests for {{ person|who }}?
  waive: >-
    We agreed on this: {% for agreement in agreements %}{{ say("agreement", agreement=agreement) }}{{ "; " if not loop.last }}{% endfor %}.
    Shall I set that aside for this gift?
  variant: |-
    {% if variants %}
    Which would you like?
    {% for variant in variants %}
    {{ loop.index }}. {{ variant.label }} — {{ variant.price|money }}
    {% endfor %}
    {% else %}
    Which {{ choices|map("lower")|all }} would you like?
    {% for name, values in choices.items() %}
    - {{ name }}: {{ values|join(", ") }}
    {% endfor %}
    {% endif %}
  address: >-
    {% if not later %}Where should it go? Give me the name and full address; I keep them encrypted, apart from our chat.{% endif %}
  rest_of_address: Thank you. And the street, town and postcode?
  wished: To order one, give me its number.
  which_to_drop: Which one shall I drop? Give me its number, or say "none of these".

reminder:
  recipient: Who is the gift for?
  interests: >-
    {{ "Back to the gift, when you're ready. " if detour }}Tell me something they enjoy, or say "surprise me".
  budget: >-
    {{ "Back to the gift, when you're ready. " if detour }}What budget shall I work to?
  choice: The list is still open. Pick one, or tell me what to change.
  product: Which of those would you like?
  variant: Which size or colour would you like?
  address: To order it, I still need the name and address it should go to.
  approval: '{% if quote %}Shall I order {{ quote.title }} for {{ quote.total|money }} in all? Say "yes" to place the order.{% endif %}'
  person: '{{ say("ask.person", options=options) }}'
  same_person: '{{ say("ask.same_person", options=options) }} Say "yes" or "no".'
  change_fact: >-
    Before I change what I know{% if person %} about {{ person|who }}{% endif %}, please confirm:
    {% for change in asked.changes %}{{ say("statement", statement=change) }}{{ "; " if not loop.last }}{% endfor %}. Is that right?
  waive: Shall I set our standing agreement aside for this gift?
  forget_person: Shall I forget {{ person|who if person else "them" }}? That cannot be undone. Say "yes" or "no".
  forget_me: This erases everything I hold about you and the people you shop for, and cannot be undone. Shall I go ahead?

unchanged:
  change_fact: I've left that as it was.
  waive: I'll keep to our agreement.
  forget_person: I haven't forgotten anybody.
  forget_me: I haven't erased anything.
waived: All right, just for this gift.

budget_is: >-
  The budget{% if person and person.label %} for {{ person|who }}{% endif %} is {{ say("range", budget=budget) or "open" }}.
budget_as_before: I'll use the same budget as last time, {{ say("range", budget=budget) }}.
converted: >-
  Prices here are in {{ converted.currency }}, so I'm taking {{ say("range", budget=budget) }} as {{ say("range", budget=converted) }}
  (at a fixed rate of 1 {{ one }} = {{ rate|rate }} {{ other }}).
no_rate: I have no exchange rate for {{ currency }}. What is that in {{ ours }}?
deadline_passed: The date you needed it by, {{ day|day }}, has passed, so I'm not holding to it. Tell me if there is a new one.
no_last_person: I don't have an earlier gift on record.
starting_over: Let's start afresh.
search_dropped: All right, I've stopped looking. Just ask when you want ideas again.
undone: I've gone back a step.
nothing_to_undo: There is nothing to undo.
allergies_kept: I've kept {{ "the allergy" if allergies|length == 1 else "the allergies" }} to {{ allergies|all }} on file for {{ person|who }}, since going back never drops an allergy.
adopted: What you told me in this branch is now part of what I remember.
saved_for_later: It's all saved. Come back whenever you like, and we'll pick up from here.
