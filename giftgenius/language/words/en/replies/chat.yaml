welcome: I help you choose a gift. Who is it for, and what do they enjoy?
not_understood: Sorry, I didn't follow that.
cannot_answer: I don't know. The shop's documents don't say, and I have no record of you telling me.
documents_silent: The shop's documents don't say, so I don't know.
passage: |-
  From “{{ passage.title }}”{% if passage.heading and passage.heading != passage.title %}, under “{{ passage.heading }}”{% endif %}:
  {% for line in passage.text.splitlines() %}
  > {{ line }}
  {% endfor %}
pleasantry:
  greet: Hello!{% if idle %} Who are you looking for a gift for?{% endif %}
  thanks: You're welcome!
  small_talk: I'm better at gifts than at small talk.{% if idle %} Who are you shopping for?{% endif %}
  switch_language: I'll reply in English.
  help: |-
    Tell me who the gift is for, what they enjoy and your budget, and I'll suggest some ideas. Then you can say:
    - "cheaper", "more like the second", "no mugs" or "why that one?"
    - "I'll take number 3", "gift-wrap it" or "I'll finish later"
    - "what do you know about Dad?", "where is my order?" or "what is your return policy?"
    - "off the record", "undo that" or "forget me"
