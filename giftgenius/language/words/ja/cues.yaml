# Wordings that shade a reading in the light of the conversation. Each is a regular expression, sought in lower case.
taking: に(する|します|しよう|決め)|ください|買|注文|欲しい|ほしい
correction: じゃなくて|ではなく|間違え|まちがえ
farewell: さよう?なら|またね|バイバイ|おやすみ|失礼します
musing: ^(うー+ん|えー+っ?と|ふー+ん|なるほど|へ[えー]+)\W*$
other_variant: ^.{0,6}((別|他|ほか)の|違う|どんな)(サイズ|色).{0,8}$|^.{0,6}(サイズ|色)を?(変更|変え).{0,6}$
the_budget: 予算(は|って)?(いくら|何円|どのくらい|どれくらい)(だっ|でし|にし)
for_now: 今回|今年は|今度は|今日は
formerly: 以前|昔|かつて|(?<![名手午])前[はに]
exception: ^(今回(だけ|限り)は?)?(特別|例外)に?(して|で)(ください|下さい|お願いします)?[。!！]*$
no_food: 朝飯前|ごま(すり|をす)|(医者|役者|学者|教師|弁護士)の卵
everyday: ^(だし)$
# The whole message, as it was typed.
name: '[一-鿿々]{1,4}\s?[一-鿿々]{2,3}|[一-鿿々]{1,4}\s[一-鿿々ぁ-ゖァ-ヺー]{1,5}'
