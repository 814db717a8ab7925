# Written and labelled by a language model. Each question has words that the first passage must contain,
# or null when the documents do not say. `outside` is the folder given on the command line.
tuning:
  demo:
    What is your return policy?: within 30 days of delivery for a refund
    How much is shipping?: $5.00
    Do you ship to Canada?: worldwide
    do u gift wrap: Gift wrapping is free
    Can she swap it if it's the wrong size?: another size
    When do I get my money back?: within 7 days
    What if it arrives broken?: send us a photo
    Can I cancel my order?: until the order ships
    Will the price be in the box?: No price appears
    Can I add a note?: 200 characters
    How long does delivery take?: 2 to 6 days
    Is there a warranty on watches?: one-year
    Which payment methods do you accept?: test payment
    Can I get it by tomorrow?: no express
    Can I return food?: Food, drink
    By the way, is tax included?: 8%
    What are your opening hours?: Monday to Friday
    My parcel never came: has not arrived
    返品はできますか？: 30日以内
    送料はいくらですか: 5.00ドル
    ラッピングしてもらえますか？: 濃紺
    海外に送れますか: 世界各国
    何日くらいで届きますか？: 2〜6日
    のしは付けられますか: 熨斗
    注文をキャンセルしたいです: 発送前
    届いた商品が壊れていたらどうなりますか: 写真
    支払い方法を教えてください: テスト用
    Do you price match?: null
    Is there a student discount?: null
    Do you have a loyalty program?: null
    Are you hiring?: null
    Do you deliver by drone?: null
    Is your packaging carbon neutral?: null
    Who is your CEO?: null
    Can I pick it up in person?: null
    What's the weather like today?: null
    Do you sell my data?: null
    Are your products tested on animals?: null
    Do you offer assembly?: null
    ポイントは貯まりますか？: null
    学割はありますか: null
    駐車場はありますか: null
    社長は誰ですか: null
    置き配はできますか？: null
    クーポンは使えますか: null
  outside:
    How long do I have to return something?: within 30 days
    Do you deliver on weekends?: only on weekdays
    How much is overnight shipping?: $33
    Do you ship to Hawaii?: Hawaii
    What happens if my friend returns a gift?: Luma Gift Card
    My discount code isn't working: incognito
    My card was declined: frozen
    How long does international shipping take?: 6 weeks
    When will it be back in stock?: 3 weeks
    Do I have to pay customs?: customs
    I got the wrong t-shirt size: order number
    How do I mail a return?: packing slip
    Can I return used items?: Used merchandise
    返品は何日以内ですか？: within 30 days
    海外発送はどのくらいかかりますか: 6 weeks
    関税はかかりますか: customs
    再入荷はいつですか: 3 weeks
    クレジットカードが使えません: frozen
    Do you offer gift wrapping?: null
    Is there a warranty?: null
    Can I pay with Bitcoin?: null
    Can I cancel my order?: null
    What are your opening hours?: null
    Do you have a store in Paris?: null
    Can you engrave it?: null
    Are your shirts organic?: null
    ラッピングはできますか: null
    保証はありますか: null
    営業時間を教えてください: null
    工場はどこにありますか: null
held_out:
  demo:
    Who pays for return postage?: Return shipping is free
    Is shipping ever free?: $75.00
    Can you send it straight to my sister?: recipient's name
    Do gift cards expire?: never expires
    Can I have her name engraved on it?: carry a name
    Can earrings be sent back?: earrings
    Do I need to be 21 to order wine?: aged 21
    How do I contact customer service?: Monday to Friday
    Can I preorder something that's sold out?: back orders
    how do refunds work: original payment method
    Can I pay in installments?: installments
    メッセージカードは付けられますか: 200文字
    サイズが合わなかったら交換できますか: サイズや色
    値段がわかるものは入りますか？: 金額のわかるもの
    返金はいつされますか: 7日以内
    代引きは使えますか: 代金引換
    保証期間はどれくらいですか: 1年間
    Do you have an affiliate program?: null
    Which courier do you use?: null
    Do you donate to charity?: null
    Can I rent instead of buying?: null
    Is there a mobile app?: null
    Do you do wedding registries?: null
    配送業者はどこですか: null
    アプリはありますか: null
    カタログを郵送してもらえますか: null
    下取りはしていますか: null
  kettle:
    How much is delivery?: £3.95
    Can I track my order?: tracking link
    Do you ship to France?: Ireland
    What's your returns policy?: 21 days
    Do you take PayPal?: PayPal
    When are you open?: Tuesday
    Can the pan go in the dishwasher?: by hand
    Do I earn rewards?: 100 points
    Do you use plastic packaging?: paper tape
    I typed the wrong address: Until the parcel
    Where can I park?: parking
    送料はいくらですか: £3.95
    食洗機で洗えますか: by hand
    支払い方法は何がありますか: PayPal
    Do you gift wrap?: null
    Is there a guarantee on kettles?: null
    Do you sell gift vouchers?: null
    Is your tea fair trade?: null
    Can I bring my dog?: null
    名入れはできますか: null
  komorebi:
    沖縄への送料は？: 1,320円
    配達日の指定はできますか: 日時
    PayPayは使えますか: PayPay
    返品したいのですが: 8日以内
    熨斗をお願いできますか: 表書き
    領収書がほしいです: マイページ
    お椀はレンジにかけても大丈夫？: スポンジ
    お菓子は日持ちしますか: 10日
    いつ発送されますか: 3営業日
    How much is shipping?: 660円
    Can I return it?: 8日以内
    Can I pay by credit card?: PayPay
    海外発送はできますか: null
    ポイントは付きますか: null
    注文のキャンセルはできますか: null
    工房の見学はできますか: null
    Is there a warranty?: null
    Do you have a shop in Osaka?: null
