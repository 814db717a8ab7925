notice:
  occasion: >-
    {{ say("woke_for_occasion", person=person, occasion=occasion, day=day) }} There is a conversation ready for choosing a gift.
  unfinished: >-
    You haven't finished {% if product %}ordering {{ product|title }}{% else %}choosing a gift{% endif %}{% if person and person.label %} for {{ person|who }}{% endif %}.
    It's saved where you left it.
  price: '{{ product|title if product else "The gift you were watching" }} came down to the price you were waiting for.'
  stock: '{{ product|title if product else "The gift you were watching" }} came back in stock.'
woke_for_occasion: >-
  {% if person.relation == "self" %}Your{% else %}{{ person|who|sentence }}{{ "'" if person.relation in ("parents", "grandparents") else "'s" }}{% endif %}
  {{ occasion }} is on {{ day|day }}.
woke_for_product: |-
  You asked me to keep an eye on this, and it is in stock at {{ product.price|money }} now:
  1. {{ product|title }} — {{ product.price|money }}

# Going back
rewound: I've gone back to that point.
forked: This is a separate branch. What you tell me here stays here until you adopt it or order, except allergies.
supposing: Just supposing, then. Say "undo that" to go back{% if budget and (budget.floor or budget.ceiling) %} to your budget of {{ say("range", budget=budget) }}{% endif %}.
withdrawn: >-
  I've withdrawn what you told me since{% if person.label %} about {{ person|who }}{% endif %}:
  {% for statement in statements %}{{ say("statement", statement=statement) }}{{ "; " if not loop.last }}{% endfor %}.
agreements_kept: >-
  What we agreed for every gift still stands until you drop it:
  {% for agreement in agreements %}{{ say("agreement", agreement=agreement) }}{{ "; " if not loop.last }}{% endfor %}.
order_stands: Going back doesn't undo an order. {{ order.title }} is still ordered, as order {{ order.id }}.
cannot_undo_order: I can't undo an order once it is placed; please contact the shop and quote order {{ order_id }}.
cannot_undo_edit: I can't undo that change to what I remember. Tell me how it should be, and I'll note it.
