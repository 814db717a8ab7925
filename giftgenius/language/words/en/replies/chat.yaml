welcome: I help you choose a gift. Who is it for, and what do they enjoy?
not_understood: Sorry, I didn't follow that.
unheeded:
  choice_yes: Good. Which one? Give me its number or name.
  choice_no: All right. Say "show more" for other ideas, tell me what to change, or leave it here for now.
  confirm: That sounded like a yes, but for this I need a plain one.
  address: I didn't find an address in that. If you don't have it to hand, say "I'll finish later" and I'll keep your choice.
  approval: Sorry, I didn't follow that. An order is for one item; you can still pick another, type a different address, or add gift wrap or a card.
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
  farewell: Goodbye! Come back whenever you like.
  musing: Take your time.
  switch_language: I'll reply in English.
  help: |-
    Tell me who the gift is for, what they enjoy and your budget, and I'll suggest some ideas. Then you can say:
    - "cheaper", "more like the second", "no mugs" or "why that one?"
    - "I'll take number 3", "gift-wrap it" or "I'll finish later"
    - "what do you know about Dad?", "where is my order?" or "what is your return policy?"
    - "off the record", "undo that" or "forget me"
products_named: |-
  {% for line in lines %}
  - {{ line.product|title }} — {{ line.price|money }}
  {% for caution in line.cautions %}
    {{ say("caution." ~ caution) }}
  {% endfor %}
  {% endfor %}

without_model: '({{ say("model_problem." ~ problem) }} I went on without it.)'
model_problem:
  timeout: The language model took too long to answer.
  unreachable: The language model is unavailable just now.
  rate_limited: The language model is getting too many requests just now.
  garbage: The language model gave an answer that could not be read.
  no_key: The language model has no API key; the shop should set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.
  wrong_key: The language model's provider refused the API key; the shop should check OPENAI_API_KEY.
  no_credit: The language model's account is out of credit; the shop should top it up with the provider.
  unknown_model: The language model was not found at the provider; the shop should check GIFTGENIUS_MODEL and OPENAI_BASE_URL.
  too_long: The prompt was too long for the language model's context; the shop should lower GIFTGENIUS_PROMPT_TOKENS or allow a longer context.
  refused: The language model's provider refused the request; the shop should check that the model supports chat and tools.
  turn_cap: This turn has reached its limit for the language model.
  conversation_cap: This conversation has reached its limit for the language model.
  user_cap: You have reached your limit for the language model for now.
