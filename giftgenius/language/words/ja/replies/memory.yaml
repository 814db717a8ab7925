# How to say the English terms that the code uses: relations, occasions, statuses and allergens.
terms: {
  mother: お母様, father: お父様, parents: ご両親, sister: ご姉妹, brother: ご兄弟, son: 息子さん, daughter: 娘さん,
  child: お子さん, baby: 赤ちゃん, wife: 奥様, husband: 旦那様, partner: パートナーの方, girlfriend: 彼女さん,
  boyfriend: 彼氏さん, fiance: 婚約者の方, grandmother: おばあ様, grandfather: おじい様, grandson: お孫さん,
  granddaughter: お孫さん, grandchild: お孫さん, aunt: おば様, uncle: おじ様, niece: 姪御さん, nephew: 甥御さん,
  cousin: いとこの方, mother-in-law: お義母様, father-in-law: お義父様, friend: ご友人, colleague: 同僚の方,
  boss: 上司の方, client: 取引先の方, teacher: 先生, neighbor: ご近所の方, acquaintance: お知り合い, couple: おふたり,
  parents-in-law: 義理のご両親, grandparents: おじい様とおばあ様, sister-in-law: 義理のご姉妹, brother-in-law: 義理のご兄弟,
  daughter-in-law: お嫁さん, son-in-law: お婿さん, relative: ご親戚, family: ご家族, classmate: 同級生の方, coach: コーチ,
  # Relations that English has one word for are told apart by the shopper's own word.
  姉: お姉様, 妹: 妹さん, 兄: お兄様, 弟: 弟さん, 義姉: お義姉様, 義妹: 義理の妹さん, 義兄: お義兄様, 義弟: 義理の弟さん,
  友人夫婦: ご友人夫妻, 友達夫婦: ご友人夫妻, 姉夫婦: お姉様ご夫妻, 兄夫婦: お兄様ご夫妻, 妹夫婦: 妹さんご夫妻, 弟夫婦: 弟さんご夫妻,
  thank you: お礼, farewell: 送別, get well: お見舞い, promotion: ご昇進祝い, new job: ご就職祝い, engagement: ご婚約祝い,
  summer gift: お中元, year-end gift: お歳暮, starting school: ご入学祝い, valentine's day: バレンタインデー,
  birthday: お誕生日, christmas: クリスマス, anniversary: 記念日, wedding: ご結婚祝い, new baby: ご出産祝い,
  mother's day: 母の日, father's day: 父の日, graduation: ご卒業祝い, retirement: ご退職祝い, housewarming: 新築祝い,
  created: 受付済み, confirmed: 確定済み, manual_review: 確認中, processing: 準備中, shipped: 発送済み,
  completed: お届け済み, canceled: キャンセル済み, size: サイズ, color: 色, female: 女性, male: 男性,
  milk: 乳, egg: 卵, wheat: 小麦, soy: 大豆, peanuts: 落花生, tree nuts: ナッツ類, sesame: ごま, fish: 魚,
  shellfish: 甲殻類, buckwheat: そば,
}

fact:
  likes: '{{ value }}が好き'
  dislikes: '{{ value }}は避ける'
  owns: '{{ value }}はすでに持っている'
  given: '{{ value }}は以前に贈った'
  allergy: '{{ value }}のアレルギーがある'
  diet: 食事制限は{{ value }}
  age: '{{ value|replace("-", "〜") }}歳'
  gender: '{{ value|term }}'
  job: 仕事は{{ value }}
  town: '{{ value }}に住んでいる'
  size: サイズは{{ value }}
  birthday: 誕生日は{{ value|yearly }}
  anniversary: 記念日は{{ value|yearly }}
  note: '{{ value }}'
fact_ended:
  likes: 以前は{{ value }}が好きだった
  dislikes: '{{ value }}は避けなくてよい'
  owns: '{{ value }}は今は持っていない'
  given: '{{ value }}は贈っていない'
  allergy: '{{ value }}のアレルギーはない'
  diet: 今は{{ value }}ではない
  age: '{{ value }}歳ではない'
  gender: '{{ value|term }}ではない'
  job: 以前の仕事は{{ value }}
  town: 以前は{{ value }}に住んでいた
  size: サイズは{{ value }}ではない
  birthday: 誕生日は{{ value|yearly }}ではない
  anniversary: 記念日は{{ value|yearly }}ではない
  note: 今は違う（{{ value }}）
statement: '{{ say(("fact_ended." if statement.ended else "fact.") ~ statement.kind, value=statement.value) }}'
facts: >-
  {% for group in facts|gathered %}{{ say(("fact_ended." if group.ended else "fact.") ~ group.kind, value=group.values_said|join("・")) }}{{ "、" if not loop.last }}{% endfor %}
fact_entry: >-
  {{ person.label or "お相手" }}: {% if fact.kind == "dislikes" %}{{ fact.value }}が苦手{% else %}{{ say("fact." ~ fact.kind, value=fact.value) }}{% endif %}

noted: '{% if person.label %}{{ person|who }}について、{% endif %}「{{ say("facts", facts=statements) }}」と承りました。'
noted_for_now: 今回は「{{ say("facts", facts=statements) }}」という条件でお探しします。
remembered: '{{ person|who }}については、以前「{{ say("facts", facts=facts) }}」とうかがっています。'
nothing_noted: '{{ person|who }}について、新しく記録することは見つかりませんでした。お好きなものや苦手なものがあれば教えてください。贈り物のご提案もできます。'
unfiled: どなたのことかわからなかったため、先ほどのお話は記録していません。
allergen_mentioned: '{{ allergens|all }}のお話がありました。アレルギーでしたら候補から外しますので、お知らせください。'
ideas_on_request: '{{ person|who }}への贈り物をお探しの際は、いつでもお声がけください。'
outweighed: 「{{ say("facts", facts=statements) }}」は推測のようでしたので、以前うかがった内容のままにします。
met: '{{ person|who }}{% if person.name and person.relation %}（{{ person.relation|term }}）{% endif %}のことを覚えました。'
unsure_who: 「{{ mention.label }}」にあたる方が複数いるため、その部分は記録していません。お名前を添えてもう一度教えてください。
unknown_person: '{% if mention %}「{{ mention.label }}」については、まだ何もうかがっていないため、わかりません。{% else %}どなたのことかわかりません。お名前かご関係を教えていただけますか？{% endif %}'

profile: |-
  {% if not (facts or links or orders) %}
  {{ person|who }}については、まだ何もうかがっていません。
  {% else %}
  {{ person|who }}については、次のようにうかがっています。
  {% for relation, other in links %}
  - {{ other|who }}の{{ relation|term }}
  {% endfor %}
  {% for fact in facts %}
  {% if fact.valid_from is none %}
  - {{ say("fact_ended." ~ fact.kind, value=fact.value) }}（{{ fact.learnt_at|day }}にうかがいました）
  {% else %}
  - {{ fact.value ~ "が苦手" if fact.kind == "dislikes" else say("fact." ~ fact.kind, value=fact.value) }}（{{ fact.valid_from|day }}から{% if fact.valid_to %}{{ fact.valid_to|day }}まで。今は違います{% endif %}{{ "、推測" if fact.confidence < 1 }}）
  {% endif %}
  {% endfor %}
  {% for order in orders %}
  - {{ order.placed_at|day }}に{{ order.title }}を注文
  {% endfor %}
  {% endif %}
people: |-
  {% for person, interests in people %}
  {% if loop.first %}
  覚えているのは次の方々です。
  {% endif %}
  - {{ say("person_option", person=person, interests=interests) }}
  {% else %}
  まだどなたの記録もありません。
  {% endfor %}
from_memory: |-
  記録には次のようにあります。
  {% for memory in found %}
  - {{ memory.at|day }}: {% if memory.kind == "message" %}「{{ memory.text|truncate(300) }}」とうかがいました{% else %}{{ memory.text|truncate(400) }}{% endif +%}
  {% endfor %}
never_told: 申し訳ありません。うかがった記録がなく、わかりません。

agreement: >-
  {% if agreement.kind == "max_price" %}{{ agreement.price|money if agreement.price else "上限額" }}を超えない{% elif agreement.kind == "gift_wrap" %}いつもラッピングする{% elif agreement.kind == "avoid" %}{{ agreement.value or "避けたいもの" }}は誰にも贈らない{% else %}{{ agreement.value|language if agreement.value else "決まった言語" }}で返事をする{% endif %}
agreed: かしこまりました。今後は「{{ say("agreement", agreement=agreement) }}」というお約束でご案内します。
revoked: 「{{ say("agreement", agreement=agreement) }}」というお約束を取り消しました。
no_such_agreement: そのようなお約束はありませんでした。
agreements: |-
  {% for agreement in agreements %}
  {% if loop.first %}
  現在のお約束です。
  {% endif %}
  - {{ say("agreement", agreement=agreement) }}
  {% else %}
  現在、お約束はありません。
  {% endfor %}

nothing_to_forget: '{{ person|who }}について、そのような記録はありません。'
fact_forgotten: '{{ person|who }}について、ご指定の記録を消去しました。'
person_forgotten: その方についての記録を消去しました。
erased: お客様についての記録をすべて消去しました。
renamed: これからは{{ say("honoured", name=name) }}とお呼びします。
merged: 「{{ mention.label }}」と{{ person|who }}を同じ方としてまとめました。
off_the_record: ここから先の会話は記録しません。うかがった内容は、今回の贈り物選びにだけ使います。
stop_remembering: 記憶をオフにしました。これまでの記録は、「私のデータを消して」とお伝えいただくまで残ります。
start_remembering: ここからまた記憶します。

feedback: >-
  {% if went_well %}{{ gift ~ "、" if gift }}喜んでいただけて何よりです。{% else %}{{ gift ~ "は" if gift }}お好みに合わず残念でした。{% endif %}{% if gift %}次回の参考にします。{% endif %}
episode:
  suggested: '{{ person|who }}への提案: {{ products|map("title")|join("、") }}'
  refused: '{{ person|who }}への候補から見送り: {{ products|map("title")|join("、") }}'
  chosen: '{{ person|who }}に{{ product|title }}（{{ product.price|money }}）を選んだ{% if reason %}。理由: {{ reason }}{% endif %}'
  ordered: '{{ person|who }}に{{ order.title }}を注文した（合計{{ order.total|money }}、注文番号 {{ order.id }}）'
  feedback: '{{ gift }}は{{ person|who }}に{{ "喜ばれた" if went_well else "不評だった" }}'
  order_number: 注文番号 {{ number }}
