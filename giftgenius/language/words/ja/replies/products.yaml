item: '{{ product|title }}{% if variant and variant.options and product.variants|length > 1 %}（{{ variant.label }}）{% endif %}'

ideas: |-
  {% if person and person.label %}{{ person|who }}への{% endif %}おすすめ{{ lines|length }}点です{% if prices.floor or prices.ceiling %}（{{ say("range", budget=prices) }}）{% endif %}{% if errand.deadline %}（期日: {{ errand.deadline|day }}）{% endif %}{% if errand.destination %}（お届け先: {{ errand.destination|country }}）{% endif %}。

  {% for line in lines %}
  {{ loop.index }}. {{ line.product|title }} — {{ line.price|money }}
     {{ line.reasons|join }}
  {% endfor %}

reason:
  want: >-
    {% set liked = candidate.topics[1:]|select("in", brief.interests)|list %}
    ご希望の「{{ candidate.topics[0] }}」{{ "に近い品" if candidate.loose }}です{{ say("evidence", candidate=candidate) }}。{% if liked %}{{ liked|all }}がお好きな方にも合います。{% endif %}
  interest: '{{ candidate.topics|all }}がお好きな方に{{ "、関連する品として" if candidate.loose }}おすすめです{{ say("evidence", candidate=candidate) }}。'
  hint: '{{ candidate.topics|all }}のお仕事に合いそうです{{ say("evidence", candidate=candidate) }}。'
  similar: '{{ candidate.topics[0] if candidate.topics else "お気に召した品" }}に近い品です{{ say("evidence", candidate=candidate) }}。'
  occasion: '{{ brief.occasion|term if brief.occasion and brief.occasion|term != brief.occasion else "今回" }}の贈り物に向いています{{ say("evidence", candidate=candidate) }}。'
  general: '{{ "この年ごろの方に" if candidate.evidence and brief.limits.age is not none and brief.limits.age < 20 else "趣味を問わず" }}贈りやすい品です{{ say("evidence", candidate=candidate) }}。'
evidence: '{% if candidate.evidence %}（{{ say("found_in." ~ candidate.found_in, words=candidate.evidence) }}）{% endif %}'
found_in:
  name: 商品名に「{{ words }}」
  shelf: 分類は「{{ words }}」
  description: 商品情報に「{{ words }}」

caution:
  allergens_unknown: アレルゲンの表示がなく不明です。ご注意ください。
  check_label: アレルギーについては、商品の表示を必ずご確認ください。
  diet_unknown: 食事制限に合うかどうかは不明です。
  delivery_unknown: お届け日数は不明です。
  given_before: 以前お贈りして喜ばれた品です。

breach:
  stock: 売り切れの
  ceiling: '{{ product.price|money }}でご予算を超える'
  floor: ご予算の下限に届かない
  region: '{{ brief.limits.region|country }}へは配送できない'
  deadline: お届けに{{ product.delivery_days }}日かかり間に合わない
  age: 対象年齢に合わない
  allergy: '{{ breach.subject }}のアレルギー{{ say("breach_words", breach=breach) }}の'
  diet: 食事制限「{{ breach.subject }}」に合わない{{ say("breach_words", breach=breach) }}
  dislike: 避けたい「{{ breach.subject }}」にあたる{{ say("breach_words", breach=breach) }}
  owns: '「{{ breach.subject }}」はすでにお持ち{{ say("breach_words", breach=breach) }}の'
  given: 以前に贈った品の
  refused: 見送られた品の
  audience: >-
    {{ {"women": "女性", "men": "男性", "baby": "赤ちゃん", "child": "子ども", "pet": "ペット"}.get(breach.subject, "もっと年上の方") }}向けの品の
breach_words: '{% if breach.evidence and breach.evidence|lower != breach.subject|lower %}（商品の表記: {{ breach.evidence }}）{% endif %}'
because: '{{ say("breach." ~ breach.rule, breach=breach, product=product, brief=brief) }}ため'

obstacle: >-
  {% set topic = obstacle.topic or "贈り物" %}
  {% if obstacle.breach.rule == "ceiling" and obstacle.price %}
  「{{ topic }}」はご予算内にありません。{{ "ご予算より上では" if brief.limits.floor }}{{ obstacle.price|money }}からになります{% if product %}（{{ product|title }}）{% endif %}。
  {% elif obstacle.breach.rule == "floor" and obstacle.price %}
  「{{ topic }}」はご予算内にありません。下限より安いものでは、最も高くて{{ obstacle.price|money }}です。
  {% elif obstacle.breach.rule == "deadline" and obstacle.days is not none %}
  「{{ topic }}」は期日に間に合いません。最短で{{ obstacle.days }}日かかります{% if product %}（{{ product|title }}）{% endif %}。
  {% elif obstacle.breach.rule == "refused" %}
  「{{ topic }}」の商品はすべてご覧いただきました。
  {% elif product %}
  「{{ topic }}」では{{ product|title }}がありますが、{{ say("because", breach=obstacle.breach, product=product, brief=brief) }}外しました。
  {% endif %}
not_stocked: '{% for topic in topics %}「{{ topic }}」{% endfor %}{{ "" if wanted else "に合う商品" }}は、このお店では見つかりませんでした。'
nothing_fits: >-
  今の条件に合う商品はありません。{% if by_price %}ご予算を変えていただくか、{% endif %}ほかにお好きなものを教えてください。「おまかせ」で定番の品もご提案できます。
nothing_similar: '{{ products|map("title")|all }}に似た品で条件に合うものは、ほかにありません。'
nothing_at_that_price: 条件に合う品で、これより{{ "お安い" if cheaper else "高価な" }}ものはありません。先ほどの候補から選ぶか、ほかにお好きなものを教えてください。
no_more: 条件に合う商品は以上です。先ほどの候補から選ぶか、条件を変えてみてください。

which_one: >-
  {% if pick and pick.words %}「{{ pick.words }}」は、このお店では見つかりませんでした。{% elif not count %}今はお選びいただける候補がありません。{% elif pick and pick.position %}候補は{{ count }}点です。どれのことでしょうか？{% else %}どれのことでしょうか？番号か商品名で教えてください。{% endif %}
cannot_choose: '{{ product|title }}は、{{ say("because", breach=breach, product=product, brief=brief) }}おすすめできません。別の品を選ぶか、条件を変えてください。'
why: >-
  {{ product|title }}{% if not offer %}は、お客様が選ばれた品です。{% else %}: {{ say("reason." ~ offer.basis, candidate=offer, brief=brief) }}{% for fact in facts %}{{ fact.learnt_at|day }}に「{{ fact.quote }}」とうかがいました。{% endfor %}{% if prices.ceiling %}{{ product.price|money }}でご予算内です。{% endif %}{% endif %}
why_not: >-
  {% if breaches %}{{ product|title }}は、{% for breach in breaches[:2] %}{{ say("because", breach=breach, product=product, brief=brief) }}{{ "、また" if not loop.last }}{% endfor %}外しました。{% else %}{{ product|title }}（{{ product.price|money }}）は条件には反していませんが、より合う品を優先しました。よろしければ「それにします」とお伝えください。{% endif %}
on_the_list: '{{ product|title }}は、候補の{{ place }}番にあります。'
details: |-
  {{ product|title }} — {{ product.price|money }}（{{ "在庫あり" if product.purchasable else "売り切れ" }}）
  {% if product.description_in(language) %}
  {{ product.description_in(language)|truncate(500) }}
  {% endif %}
  {% if product.variants|length > 1 %}
  種類: {{ product.variants|selectattr("for_sale")|map(attribute="label")|join("、")|truncate(200) }}
  {% endif %}
  {% if product.allergens is none %}アレルゲンの情報はありません。{% elif product.allergens %}アレルゲン表示: {{ product.allergens|map("term")|all }}。{% else %}アレルゲンは「なし」と登録されていますが、商品の表示もご確認ください。{% endif %}{% if product.delivery_days is none %}お届け日数は不明です。{% else %}お届けまで約{{ product.delivery_days }}日です。{% endif %}

price_changed: '{{ product|title }}の価格が{{ old|money }}から{{ new|money }}に{{ "上がりました" if new.amount > old.amount else "下がりました" }}。'
now_sold_out: '{{ product|title }}は、その後売り切れました。'

wish_added: '{{ product|title }}を、{{ person|who }}の欲しいものリストに保存しました。'
wish_removed: '{{ product|title }}を、{{ person|who }}の欲しいものリストから外しました。'
wish_unclear: どれを外すのかわかりませんでした。
wishlist: |-
  {% if products %}
  {{ person|who }}の欲しいものリストです。
  {% for product in products %}
  {{ loop.index }}. {{ product|title }} — {{ product.price|money }}{{ "" if product.purchasable else "（売り切れ）" }}
  {% endfor %}
  {% else %}
  {% if person %}{{ person|who }}の{% endif %}欲しいものリストは空です。
  {% endif %}
watching: '{{ product|title }}が{% if price %}{{ price|money }}以下になったら{% else %}再入荷したら{% endif %}お知らせします。'
cannot_watch: この会話は記録していないため、お知らせの登録はできません。
