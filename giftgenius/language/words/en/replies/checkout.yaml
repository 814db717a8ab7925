chosen: >-
  {{ "Good choice:" if newly else "Your choice is" }} {{ say("item", product=product, variant=variant) }}, in stock at {{ price|money }}{{ "" if newly else " today" }}.
  {% if over %}That is over your budget of {{ over|money }}. {% endif %}{% for caution in cautions %}{{ say("caution." ~ caution) }} {% endfor %}
choice_dropped: All right, I haven't ordered it.
choice_sold_out: I'm sorry, {{ product|title if product else "the gift you chose" }} is sold out now.
choice_withdrawn: I've set {{ product|title }} aside {{ say("because", breach=breach, product=product, brief=brief) }}.
variant_unavailable: I can't get it in {{ options|join(" / ") }}.
address_reused: I'll send it to the address you gave for {{ person|who }} before. Type another to change it.
no_address_on_file: I have no address from an earlier order.
address_changed: I'll send it to that address instead.
address_kept: I've kept that address, encrypted, for when you order.
gift_wrap: I'll have it gift-wrapped.
no_gift_wrap: No gift wrap, then.
card: 'The card will read: “{{ words }}”'
card_words: >-
  {{ {"birthday": "Happy birthday!", "christmas": "Merry Christmas!", "anniversary": "Happy anniversary!", "mother's day": "Happy Mother's Day!", "father's day": "Happy Father's Day!", "wedding": "Congratulations!", "new baby": "Congratulations!", "graduation": "Congratulations!"}.get(occasion, "Thinking of you.") }}
  I hope you enjoy this.
card_number_dropped: That looked like a card number, so I dropped it without storing it. I never take card details.

quote: |-
  Here is the shop's quote:
  - {{ quote.title }}: {{ quote.item_price|money }}
  - Shipping: {{ quote.shipping|money }}
  - Tax: {{ quote.tax|money }}
  {% if quote.other.amount %}
  - {{ "Fees" if quote.other.amount > 0 else "Discounts" }}: {{ quote.other|money }}
  {% endif %}
  - Total: {{ quote.total|money }}
  {% if quote.arrival %}It should arrive by {{ quote.arrival|day }}.{% else %}Its arrival date is unknown.{% endif %}{{ " It will be gift-wrapped." if quote.gift_wrap }}{{ " Your card goes with it." if quote.card }}
  {% if over %}
  With shipping and tax, the total is over your budget of {{ over|money }}.
  {% endif %}
  {% if late %}
  That is after your deadline of {{ late|day }}.
  {% endif %}
  {% if quote.demo %}
  This is a demo shop: it takes no money and ships nothing.
  {% endif %}

  Shall I place the order? Say "yes" to approve it.
requote:
  price_changed: The price changed before I could order, so nothing has been ordered.
  expired: That quote had expired, so nothing has been ordered.
  superseded: I haven't ordered, because that "yes" wasn't for the latest quote.
refusal:
  sold_out: I'm sorry, {{ product|title if product else "it" }} has just sold out. Nothing was ordered.
  not_deliverable: The shop can't deliver {{ product|title if product else "it" }} to that address. Nothing was ordered.
  bad_address: The shop couldn't use that address as it stands. It needs a name, street, town, postcode and country; add what is missing, or give it again in full.
  card_too_long: The card message is too long for the shop, so I've taken it off. Give me a shorter one, or say "order it".
  declined: The payment was declined, so nothing was ordered.
  not_approved: Nothing was ordered, because no quote has been approved.
  hand_over: I can't take payment for this shop, so nothing was ordered. {% if url %}You can finish the purchase here, {{ url }}{% else %}Please finish the purchase on the shop's own site.{% endif %}
  unavailable: I can't reach the shop's checkout just now, and nothing was ordered. Your choice is saved; say "order it" to try again.
order_pending: I've sent the order for {{ quote.title }}, but the shop hasn't confirmed it yet. I won't order it again; ask me in a moment and I'll check.
ordered: >-
  Ordered: {{ order.title }}, {{ order.total|money }} in all. Your order number is {{ order.id }}.
  {% if order.arrival %}It should arrive by {{ order.arrival|day }}. {% endif %}{% if order.demo %}As this is a demo shop, no money was taken.{% endif %}
already_ordered: >-
  {% if order and order.id is defined %}This gift is already ordered: {{ order.title }}, order {{ order.id }}, {{ order.total|money }}.{% else %}This gift is already ordered.{% endif %}
  I won't order again unless you say "order another one".
order_is_final: That order is already placed, so I can't change it.
cannot_cancel: >-
  {% if order %}I can't cancel an order once it is placed; please contact the shop and quote order {{ order.id }}.{% else %}There is no order to cancel.{% endif %}
order_status: >-
  Order {{ order.id }} ({{ order.title }}, placed on {{ order.placed_at|day }}) is {{ order.status|replace("_", " ") }}.
  {% if order.arrival %}Expected arrival: {{ order.arrival|day }}. {% endif %}{% if order.tracking_number %}Tracking: {{ order.carrier or "" }} {{ order.tracking_number }} {{ order.tracking_url or "" }}{% endif %}
order_not_ours: That is order {{ number }}. It wasn't placed through me, so I can't see its status; the shop can look it up by that number.
order_noted: I've noted order {{ number }}.
orders: |-
  {% for order in orders[:20] %}
  - {{ order.placed_at|day }}: {{ order.title }}{% if order.recipient_id in people %} for {{ people[order.recipient_id]|who }}{% endif %}, {{ order.total|money }} (order {{ order.id }})
  {% else %}
  I have no record of such an order.
  {% endfor %}
word:
  "yes": "yes"
  "no": "no"
no_longer_sold: Something on the list is no longer sold.
nothing_to_repeat: I have no earlier order to repeat. Tell me who the gift is for and what they enjoy.
