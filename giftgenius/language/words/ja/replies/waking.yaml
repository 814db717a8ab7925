notice:
  occasion: '{{ day|day }}は{{ person|who }}の{{ occasion|term }}です。贈り物選びの会話をご用意しました。'
  unfinished: >-
    {% if person and person.label %}{{ person|who }}への{% endif %}{% if product %}{{ product|title }}のご注文{% else %}贈り物選び{% endif %}が途中です。続きから再開できます。
  price: '{{ product|title if product else "気にされていた品" }}がご希望の価格になりました。'
  stock: '{{ product|title if product else "気にされていた品" }}が再入荷しました。'
woke_for_occasion: '{{ day|day }}は{{ person|who }}の{{ occasion|term }}です。'
woke_for_product: |-
  お知らせをご希望だった品は、ただいま{{ product.price|money }}で在庫があります。
  1. {{ product|title }} — {{ product.price|money }}

# Going back
rewound: その時点まで戻りました。
forked: ここからは別の案です。ここで伺った内容は、採用するか注文するまで記憶に反映しません（アレルギーはすぐに反映します）。
supposing: 仮のご予算で探します。「元に戻して」で{% if budget and (budget.floor or budget.ceiling) %}元のご予算（{{ say("range", budget=budget) }}）に{% endif %}戻れます。
withdrawn: >-
  {% if person.label %}{{ person|who }}について{% endif %}その後に伺った内容は取り消しました（{% for statement in statements %}{{ say("statement", statement=statement) }}{{ "、" if not loop.last }}{% endfor %}）。
agreements_kept: >-
  すべての贈り物についてのお約束は、取り消しのご指示があるまで有効です（{% for agreement in agreements %}{{ say("agreement", agreement=agreement) }}{{ "、" if not loop.last }}{% endfor %}）。
order_stands: 戻ってもご注文は取り消されません。{{ order.title }}は注文済みです（注文番号 {{ order.id }}）。
cannot_undo_order: 確定したご注文は元に戻せません。注文番号 {{ order_id }} を添えて、お店にお問い合わせください。
cannot_undo_edit: 記憶へのその変更は元に戻せません。正しい内容を教えていただければ覚え直します。
