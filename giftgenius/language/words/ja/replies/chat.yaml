welcome: 贈り物選びをお手伝いします。どなたへの贈り物で、何がお好きな方ですか？
not_understood: すみません、うまく読み取れませんでした。
unheeded:
  confirm: 大切なことですので、「はい」か「いいえ」でお答えください。
  choice_yes: どれになさいますか？番号か商品名で教えてください。
  choice_no: 承知しました。「他には？」で別の候補をお出しします。条件を変えることも、ここでやめることもできます。
  address: ご住所を読み取れませんでした。今わからなければ、「続きは後で」でお選びの品を保存しておけます。
  approval: すみません、うまく読み取れませんでした。ご注文は1回につき1点です。別の品への変更、お届け先の入力し直し、ギフト包装やカードの追加ができます。
cannot_answer: わかりません。お店の案内には記載がなく、うかがった記録もありません。
documents_silent: お店の案内には記載がないため、わかりません。
passage: |-
  「{{ passage.title }}」{% if passage.heading and passage.heading != passage.title %}の「{{ passage.heading }}」{% endif %}より:
  {% for line in passage.text.splitlines() %}
  > {{ line }}
  {% endfor %}
pleasantry:
  greet: こんにちは！{% if idle %}どなたへの贈り物をお探しですか？{% endif %}
  thanks: どういたしまして！
  small_talk: おしゃべりは不得意ですが、贈り物ならお任せください。{% if idle %}どなたへの贈り物をお探しですか？{% endif %}
  farewell: ありがとうございました。またいつでもどうぞ。
  musing: ごゆっくりお考えください。
  switch_language: 日本語でお返事します。
  help: |-
    贈る相手、好きなもの、ご予算を教えていただければ、候補をご提案します。その後は、たとえば次のようにお伝えください。
    - 「もっと安いもの」「2番に似たもの」「マグカップは苦手」「なぜそれ？」
    - 「3番にします」「ラッピングして」「続きは後で」
    - 「父について何を覚えてる？」「注文はどうなった？」「返品はできますか？」
    - 「この会話は記録しないで」「元に戻して」「私のデータを消して」
products_named: |-
  {% for line in lines %}
  - {{ line.product|title }} — {{ line.price|money }}
  {% for caution in line.cautions %}
    {{ say("caution." ~ caution) }}
  {% endfor %}
  {% endfor %}

without_model: '（{{ say("model_problem." ~ problem) }}今回は言語モデルを使わずに続けました。）'
model_problem:
  timeout: 言語モデルの応答が時間内に届きませんでした。
  unreachable: 現在、言語モデルに接続できません。
  rate_limited: 現在、言語モデルへのリクエストが集中しています。
  garbage: 言語モデルの応答を読み取れませんでした。
  no_key: 言語モデルのAPIキーがありません。お店側で OPENAI_API_KEY（ローカルサーバーなら OPENAI_BASE_URL）の設定が必要です。
  wrong_key: 言語モデルのAPIキーが拒否されました。お店側で OPENAI_API_KEY の確認が必要です。
  no_credit: 言語モデルの利用残高が不足しています。お店側で提供元への入金が必要です。
  unknown_model: 指定の言語モデルが見つかりません。お店側で GIFTGENIUS_MODEL と OPENAI_BASE_URL の確認が必要です。
  too_long: プロンプトが言語モデルのコンテキスト長を超えました。お店側で GIFTGENIUS_PROMPT_TOKENS を下げるか、コンテキストを広げる必要があります。
  refused: 言語モデルの提供元がリクエストを拒否しました。お店側で、モデルがチャットとツールに対応しているかの確認が必要です。
  turn_cap: このターンで使える言語モデルの上限に達しました。
  conversation_cap: この会話で使える言語モデルの上限に達しました。
  user_cap: お客様が使える言語モデルの上限に達しました。
