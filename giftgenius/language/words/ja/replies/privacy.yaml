orders_kept: ご注文の記録は、お客様と結びつかない形でお店に残ります。
allergy_not_forgotten: '{{ person|who }}について記録にあるのは{{ allergy }}のアレルギーだけで、これは残しました。消す場合は「{{ allergy }}アレルギーのことは忘れて」とお伝えください。'
not_adopted: 記憶がオフのため、この分岐でうかがった内容はここだけにとどめます。
yearly_date: '{{ value|yearly }}'
