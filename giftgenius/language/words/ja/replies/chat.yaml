welcome: 贈り物選びをお手伝いします。どなたへの贈り物で、何がお好きな方ですか？
not_understood: すみません、うまく読み取れませんでした。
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
  switch_language: 日本語でお返事します。
  help: |-
    贈る相手、好きなもの、ご予算を教えていただければ、候補をご提案します。その後は、たとえば次のようにお伝えください。
    - 「もっと安いもの」「2番に似たもの」「マグカップは苦手」「なぜそれ？」
    - 「3番にします」「ラッピングして」「続きは後で」
    - 「父について何を覚えてる？」「注文はどうなった？」「返品はできますか？」
    - 「この会話は記録しないで」「元に戻して」「私のデータを消して」
