# Jinja templates. The filters are in giftgenius/language/voice.py.
who:
  unknown: お相手
  known: >-
    {% if person.relation == "self" %}ご自身{% elif person.name %}{{ person.label if person.label.startswith(person.name) and person.label != person.name else say("honoured", name=person.name) }}{% elif person.relation and person.relation|term != person.relation and (not in_this_language or not (person.qualifier or person.links)) %}{{ person.relation|term }}{% else %}{{ person.label|term }}{% endif %}
honoured: '{{ name }}{{ "さん" if not name.endswith(("さん", "ちゃん", "くん", "君", "様", "先生")) }}'
person_option: >-
  {{ person|who }}{% set notes = [person.relation|term if person.name and person.relation else "", interests|all ~ "がお好き" if interests else ""]|select|list %}{% if notes %}（{{ notes|join("、") }}）{% endif %}
range: >-
  {% if budget.floor and budget.ceiling %}{{ budget.floor|money }}〜{{ budget.ceiling|money }}{% elif budget.ceiling %}{{ budget.ceiling|money }}まで{% elif budget.floor %}{{ budget.floor|money }}以上{% endif %}

ask:
  recipient: どなたへの贈り物ですか？
  interests: '{{ person|who }}の趣味や好きなものを教えていただけますか？思い当たらなければ、「おまかせ」で定番の品をご提案します。'
  budget: ご予算はどのくらいをお考えですか？
  choice: >-
    {% if count == 1 %}よろしければ「それにします」とお伝えください。条件の変更もできます。{% else %}番号か商品名でお選びください。条件の変更もできます。{% endif %}
  person: |-
    どなたのことでしょうか？
    {% for option in options %}
    {{ loop.index }}. {{ option }}
    {% endfor %}
    どなたでもない場合は「別の人」とお答えください。
  same_person: 以前うかがった{{ options[0] }}と同じ方ですか？
  forget_person: '{{ person|who }}についての記録をすべて消去します。元には戻せません。よろしいですか？'
  product: |-
    どちらの商品でしょうか？
    {% for product in products %}
    {{ loop.index }}. {{ product|title }} — {{ product.price|money }}
    {% endfor %}
  change_fact: >-
    {{ say("reminder.change_fact", asked={"changes": changes}, person=person) }}
  allergy: 大切なことなので確認させてください。{{ person|who }}には{{ values|all }}のアレルギーがありますか？
  guessed: >-
    うまく読み取れなかったので確認させてください。{% if person.label %}{{ person|who }}について、{% endif %}「{{ say("facts", facts=changes) }}」と記録してよろしいですか？
  gone_off: うまく読み取れませんでした。{{ person|who }}のお好きなものから、{{ values|all }}を外しますか？
  waive: >-
    {% for agreement in agreements %}「{{ say("agreement", agreement=agreement) }}」{% endfor %}というお約束があります。今回だけ例外にしますか？
  variant: |-
    {% if variants %}
    どれになさいますか？
    {% for variant in variants %}
    {{ loop.index }}. {{ variant.label }} — {{ variant.price|money }}
    {% endfor %}
    {% else %}
    どれになさいますか？
    {% for name, values in choices.items() %}
    - {{ name|lower|term }}: {{ values|join("、") }}
    {% endfor %}
    {% endif %}
  address: >-
    {% if not later %}お届け先のお名前とご住所を教えてください。会話とは別に、暗号化して保管します。{% endif %}
  rest_of_address: ありがとうございます。続けて、郵便番号とご住所を教えてください。
  wished: ご注文の場合は、番号でお選びください。
  which_to_drop: どれを外しますか？番号で教えてください。すべてなら「どれも違う」とお伝えください。

reminder:
  recipient: どなたへの贈り物ですか？
  interests: >-
    {{ "贈り物のお話に戻りますが、" if detour }}お相手のお好きなものを教えていただけますか？「おまかせ」でも承ります。
  budget: >-
    {{ "贈り物のお話に戻りますが、" if detour }}ご予算はどのくらいをお考えですか？
  choice: 先ほどの候補から、引き続きお選びいただけます。
  product: どちらの商品でしょうか？
  variant: サイズや色はどれになさいますか？
  address: ご注文には、お届け先のお名前とご住所が必要です。
  approval: '{% if quote %}{{ quote.title }}を合計{{ quote.total|money }}で注文しますか？「はい」で確定します。{% endif %}'
  person: '{{ say("ask.person", options=options) }}'
  same_person: '{{ say("ask.same_person", options=options) }}「はい」か「いいえ」でお答えください。'
  change_fact: >-
    {% if person %}{{ person|who }}の{% endif %}記録を変える前に確認させてください。{% for change in asked.changes %}「{{ say("statement", statement=change) }}」{% endfor %}で間違いありませんか？
  waive: 今回だけ、お約束の例外にしますか？
  forget_person: '{{ person|who if person else "その方" }}の記録を消去しますか？元には戻せません。「はい」か「いいえ」でお答えください。'
  forget_me: お客様と贈り先の方々についての記録をすべて消去します。元には戻せません。よろしいですか？

unchanged:
  change_fact: 記録はそのままにしました。
  waive: お約束どおりにします。
  forget_person: どなたの記録も消去していません。
  forget_me: 何も消去していません。
waived: 承知しました。今回だけ例外にします。

budget_is: '{{ person|who }}へのご予算は{{ say("range", budget=budget) or "上限なし" }}とうかがっています。'
budget_as_before: ご予算は前回と同じ（{{ say("range", budget=budget) }}）でお探しします。
converted: >-
  このお店の価格は{{ converted.currency }}建てのため、ご予算「{{ say("range", budget=budget) }}」を「{{ say("range", budget=converted) }}」としてお探しします（固定レート 1 {{ one }} = {{ rate|rate }} {{ other }}）。
no_rate: '{{ currency }}の為替レートがありません。{{ ours }}ではおいくらですか？'
deadline_passed: ご希望の期日（{{ day|day }}）は過ぎているため、条件から外しました。新しい期日があれば教えてください。
no_last_person: 以前の贈り物の記録はありません。
starting_over: 最初からやり直します。
search_dropped: 承知しました。お探しするのはここまでにします。またいつでもお声がけください。
undone: ひとつ前に戻しました。
nothing_to_undo: 取り消せるものはありません。
allergies_kept: 安全のため、{{ person|who }}の{{ allergies|all }}アレルギーの記録は残してあります。
adopted: この分岐でうかがった内容を、記録に反映しました。
saved_for_later: ここまでの内容を保存しました。いつでも続きから再開できます。
