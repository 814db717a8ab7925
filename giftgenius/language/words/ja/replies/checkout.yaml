chosen: >-
  {% if newly %}{{ say("item", product=product, variant=variant) }}ですね。{% else %}お選びの品は{{ say("item", product=product, variant=variant) }}です。本日の{% endif %}価格は{{ price|money }}で、在庫があります。{% if over %}ご予算の{{ over|money }}を超えています。{% endif %}{% for caution in cautions %}{{ say("caution." ~ caution) }}{% endfor %}
choice_dropped: 承知しました。注文はしていません。
choice_sold_out: 申し訳ありません。{{ product|title if product else "お選びの品" }}は売り切れました。
choice_withdrawn: '{{ product|title }}は、{{ say("because", breach=breach, product=product, brief=brief) }}取りやめました。'
variant_unavailable: '{{ options|join(" / ") }}はご用意できません。'
address_reused: 以前うかがった{{ person|who }}のお届け先にお送りします。変更する場合は、新しいご住所を入力してください。
no_address_on_file: 以前のご注文のお届け先は記録にありません。
address_changed: お届け先を変更しました。
address_kept: ご注文に備えて、ご住所を暗号化して保管しました。
gift_wrap: ギフト包装をお付けします。
no_gift_wrap: ギフト包装はなしにします。
card: カードには「{{ words }}」と書きます。
card_words: >-
  {{ {"birthday": "お誕生日おめでとう！", "christmas": "メリークリスマス！", "anniversary": "記念日おめでとう！", "wedding": "ご結婚おめでとうございます。", "new baby": "ご出産おめでとうございます。", "graduation": "ご卒業おめでとうございます。"}.get(occasion, "いつもありがとう。") }}気に入ってもらえたらうれしいです。
card_number_dropped: カード番号のようでしたので、保存せずに破棄しました。カード情報はお預かりしていません。

quote: |-
  お見積もりです。
  - {{ quote.title }}: {{ quote.item_price|money }}
  - 送料: {{ quote.shipping|money }}
  - 税: {{ quote.tax|money }}
  {% if quote.other.amount %}
  - {{ "手数料" if quote.other.amount > 0 else "割引" }}: {{ quote.other|money }}
  {% endif %}
  - 合計: {{ quote.total|money }}
  {% if quote.arrival %}{{ quote.arrival|day }}までにお届けの予定です。{% else %}お届け日は不明です。{% endif %}{{ "ギフト包装つきです。" if quote.gift_wrap }}{{ "カードを添えます。" if quote.card }}
  {% if over %}
  送料と税を含めると、ご予算の{{ over|money }}を超えます。
  {% endif %}
  {% if late %}
  ご希望の期日（{{ late|day }}）には間に合いません。
  {% endif %}
  {% if quote.demo %}
  デモショップのため、代金の請求も発送もありません。
  {% endif %}

  この内容で注文しますか？「はい」で確定します。
requote:
  price_changed: 注文の直前に価格が変わったため、まだ注文していません。
  expired: お見積もりの期限が切れていたため、まだ注文していません。
  superseded: 最新のお見積もりへのお返事ではなかったため、まだ注文していません。
refusal:
  sold_out: 申し訳ありません。{{ product|title if product else "その品" }}は売り切れました。注文はしていません。
  not_deliverable: '{{ product|title if product else "その品" }}は、そのご住所へはお届けできません。注文はしていません。'
  bad_address: そのご住所では受け付けられませんでした。お名前、郵便番号、都道府県から番地までが必要です。足りない部分か、全体をもう一度教えてください。
  card_too_long: カードの文面が長すぎるため外しました。短い文面をいただくか、「注文して」とお伝えください。
  declined: お支払いが承認されなかったため、注文はしていません。
  not_approved: お見積もりが承認されていないため、注文はしていません。
  hand_over: このお店のお支払いはここではお受けできないため、注文はしていません。{% if url %}こちらからご購入ください。 {{ url }}{% else %}お店のサイトからご購入ください。{% endif %}
  unavailable: ただいまお店の決済につながらず、注文はしていません。お選びの品は保存してあります。「注文して」でもう一度試せます。
order_pending: '{{ quote.title }}の注文を送りましたが、お店の確認がまだ取れていません。二重には注文しません。少し後にお声がけいただければ確認します。'
ordered: >-
  {{ order.title }}を注文しました（合計{{ order.total|money }}）。注文番号は {{ order.id }} です。{% if order.arrival %}{{ order.arrival|day }}までにお届けの予定です。{% endif %}{% if order.demo %}デモショップのため、代金は請求されません。{% endif %}
already_ordered: >-
  この贈り物はすでに注文済みです{% if order and order.id is defined %}（{{ order.title }}、注文番号 {{ order.id }}、{{ order.total|money }}）{% endif %}。追加で購入する場合は「もう一つ注文して」とお伝えください。
order_is_final: そのご注文は確定済みのため、変更できません。
cannot_cancel: >-
  {% if order %}確定したご注文はここでは取り消せません。注文番号 {{ order.id }} を添えて、お店にお問い合わせください。{% else %}取り消せるご注文はありません。{% endif %}
order_status: >-
  ご注文 {{ order.id }}（{{ order.title }}、{{ order.placed_at|day }}）は{{ order.status|term }}です。{% if order.arrival %}お届け予定は{{ order.arrival|day }}です。{% endif %}{% if order.tracking_number %}追跡番号: {{ order.carrier or "" }} {{ order.tracking_number }} {{ order.tracking_url or "" }}{% endif %}
order_not_ours: 注文番号 {{ number }} のご注文ですね。ここでお受けした注文ではないため状況はわかりません。この番号でお店にお問い合わせください。
order_noted: 注文番号 {{ number }} を覚えておきます。
orders: |-
  {% for order in orders[:20] %}
  - {{ order.placed_at|day }}: {% if order.recipient_id in people %}{{ people[order.recipient_id]|who }}に{% endif %}{{ order.title }}、{{ order.total|money }}（注文番号 {{ order.id }}）
  {% else %}
  該当するご注文の記録はありません。
  {% endfor %}
word:
  "yes": はい
  "no": いいえ
no_longer_sold: 候補の中に、販売を終了した品があります。
nothing_to_repeat: 以前のご注文の記録がありません。どなたへの贈り物か、お好きなものは何かを教えてください。
