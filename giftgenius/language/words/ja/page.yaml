# The web page's texts. See the English file for the rules.
language: 日本語
tagline: あの人に、ぴったりの贈り物を
skip: 入力欄へ移動
close: 閉じる
cancel: キャンセル
save: 保存

rail:
  label: これまでの相談
  new: 新しく相談する
  empty: 相談の履歴がここに並びます。
  untitled: 新しい贈り物
  for: "{name}への贈り物"
  branch: 別案
  details: お返事待ち
  choice: 選択中
  variant: 選択中
  address: お届け先の入力待ち
  approval: 承認待ち
  language: 言語
  theme: ライトとダークを切り替える

welcome:
  title: どなたへの贈り物ですか？
  lead: お相手のことを少し教えてください。喜ばれそうな品を探し、次の機会のために覚えておきます。
  try: 例から始める
  examples:
    - {icon: dices, text: ボードゲームとコーヒーが好きな同僚に。予算は7000円まで}
    - {icon: sprout, text: 母はガーデニングと紅茶が好きで、ナッツアレルギーがあります。予算は9000円まで}
    - {icon: telescope, text: 宇宙が好きな8歳の甥に、6000円以内で}
    - {icon: music, text: 結婚記念日に妻へ。ジャズとキャンドルが好きです。予算は18000円まで}

chat:
  label: 会話
  you: あなた
  agent: GiftGenius
  placeholder: お相手と、好きなものは？
  reply: 返信を入力
  message: メッセージ
  send: 送信
  earlier: 以前のメッセージを表示
  rewind: ここまで戻りました
  forgotten: ご希望により削除しました
  fork: ここから別案です
  adopt: この案を採用しました
  resume: 前回の続きから
  wake: 候補をご用意しました
  provisional: これは別案です。ここで伺ったことは、採用するまで記憶しません。
  keep: 採用する
  compare: 比べる
  suggested: 返信の候補
  listed: "{count}件を表示"
  listed_one: 1件を表示
  sources: お店のご案内より
  too_long: "{count}文字あります。一度に読めるのは{most}文字までですので、短くしてください。"

working:
  default: 考えています
  understand: 記憶をたどっています
  collect_profile: お店の品を探しています
  generate_candidates: 予算・在庫・アレルギーを確認しています
  finalize: お店に確認しています
  approve: 注文しています
  reconnecting: 接続が切れました。メッセージは保持したまま、再接続しています

say:
  choose: "{number}番にします"
  option: "{number}番"
  details: "{number}番を詳しく教えて"
  wish: "{number}番をほしい物リストに入れて"
  unwish: "{number}番をほしい物リストから外して"
  more: もっと見せて
  cheaper: もっと安いもの
  pricier: もっと高いもの
  surprise: おまかせします
  "yes": はい
  "no": いいえ
  wrap: ラッピングしてください
  change_address: 住所を変更したい
  cancel: キャンセル
  what_if: もし予算が{amount}だったら？

product:
  choose: これにする
  choose_named: これにする：{title}
  details: "{title}の詳細"
  wish: "{title}をほしい物リストに入れる"
  arrives: "{count}日でお届け"
  arrives_one: 翌日お届け
  arrives_today: 本日お届け
  told: "{date}に「{quote}」と伺いました"
  sold_out: 売り切れ
  why: おすすめの理由
  ask: 詳しく聞く

address:
  title: お届け先
  note: ご注文の前に合計を確認できます。
  country: 国・地域
  name: お届け先のお名前
  line_one: 番地・通り
  line_two: 部屋番号など
  city: 市区町村
  state: 州
  region: 州・地域
  county: カウンティ
  prefecture: 都道府県
  ward: 市区町村
  block: 町名・番地
  building: 建物名・部屋番号
  zip: ZIPコード
  postcode: 郵便番号
  postal_code: 郵便番号
  phone: 電話番号
  optional: 任意
  like: 例：{example}
  submit: 合計を確認する
  sent: お届け先を送信中

quote:
  title: ご注文内容
  item: 商品
  shipping: 送料
  tax: 税
  fees: 手数料
  discounts: 割引
  total: 合計
  to: お届け先
  card: カード
  approve: "{total}で注文を確定する"
  approved: 注文を確定する
  note: 確定するまで、注文はされません。

orders:
  tab: 注文
  title: ご注文
  empty: ご注文はまだありません
  empty_lead: 注文を確定すると、ここで状況を確認できます。
  placed: "{date}に注文"
  arrives: "{date}までにお届け"
  track: 配送状況を見る
  view: お店で見る
  demo: デモ注文
  status:
    created: 受付済み
    confirmed: 確定
    manual_review: 確認中
    processing: 準備中
    shipped: 発送済み
    completed: お届け済み
    canceled: キャンセル

memory:
  tab: 記憶
  title: 覚えていること
  empty: まだどなたも伺っていません
  empty_lead: お相手について伺ったことをここに残します。いつでも訂正や削除ができます。
  paused: 記憶はオフです。「記憶を再開して」と伝えるとオンに戻ります。
  upcoming: もうすぐ
  agreements: いつものお約束
  wishlist: ほしい物リスト
  no_facts: まだ何も伺っていません。
  said: 「{quote}」
  corrected: ご自身で訂正
  open_source: "{date}の会話を開く"
  earlier: 以前
  guess: 推測
  correct: 「{value}」を訂正
  forget: 「{value}」を忘れる
  rename: 名前を変更
  rename_named: "{name}の名前を変更"
  name: お名前
  forget_person: "{name}のことを忘れる"
  unwish: "{title}をほしい物リストから外す"
  confirm: 忘れる
  confirm_fact: 「{value}」を忘れますか？
  confirm_fact_lead: もとになった発言も削除します。元には戻せません。
  confirm_allergy_lead: 今後、このアレルギーを確認しなくなります。元には戻せません。
  confirm_person: "{name}のことを忘れますか？"
  confirm_person_lead: この方について覚えていることをすべて削除します。元には戻せません。
  forgotten: 忘れました。
  saved: 保存しました。
  month_day: 月と日（例：03-21）
  export: データを保存
  erase: すべて消去
  confirm_erase: すべて消去しますか？
  confirm_erase_lead: お相手、会話、ご住所を完全に消去します。注文記録は、お客様と結び付かない形でお店に残ります。
  erased: すべて消去しました。
  # In the order shown.
  kinds:
    allergy: アレルギー
    diet: 食事
    likes: 好き
    dislikes: 苦手
    owns: お持ちの物
    given: 贈った物
    birthday: 誕生日
    anniversary: 記念日
    age: 年齢
    size: サイズ
    job: お仕事
    town: お住まい
    note: メモ
    gender: 性別
  values: {female: 女性, male: 男性}

timeline:
  tab: 履歴
  title: 会話の履歴
  empty: 戻れる場面はまだありません
  empty_lead: 会話の各場面がここに並びます。戻ったり、別の予算で試したりできます。
  now: 現在
  back: ここに戻る
  confirm_back: この場面に戻りますか？
  confirm_back_lead: この後のメッセージと、そこで伺った好みを取り消します。アレルギーとご注文は残ります。
  budget: 別の予算で試す
  budget_lead: 別案として開くので、この会話はそのまま残ります。
  amount: 上限（{currency}）
  bad_amount: 金額を数字で入力してください（例：8000）。
  try: 試す
  branches: 案の一覧
  original: もとの案
  branch: 別案{number}
  here: 表示中
  up_to: "{amount}まで"
  from: "{amount}から"
  no_budget: 予算の指定なし
  compare: 比べる
  compare_with: "{name}と比べる"
  compare_title: 並べて比べる
  only_here: この案だけ
  in_both: 共通の品は{count}点
  go_on: この案で進める
  no_list: この案に候補はありません。

inbox:
  tab: お知らせ
  title: お知らせ
  empty: お知らせはありません
  empty_lead: お誕生日が近づいたときや、気になる品が値下がりしたときにお知らせします。
  unread: 未読{count}件
  open: 開く
  read: 既読にする

trouble:
  offline: サーバーに接続できません。少し待ってからお試しください。
  sign_in: ご利用には、お店でのログインが必要です。
  "401": ログインの有効期限が切れました。お店でもう一度ログインしてください。
  "404": 見つかりませんでした。
  "409": 会話が先に進んでいたため、その操作は行いませんでした。最新の状態を表示しています。
  "429": 操作が集中しています。1分ほどお待ちください。
  "500": 問題が発生しました。もう一度お試しください。
  refused: 受け付けられませんでした（{detail}）

icons:
  dices: [ゲーム, ダイス, 花札]
  chess-knight: [チェス, 将棋, 囲碁]
  spade: [カードゲーム, トランプ]
  puzzle: [パズル]
  coffee: [コーヒー, 珈琲, マグ, カップ, タンブラー]
  bean: [コーヒー豆]
  leaf: [茶, 急須, ハーブ]
  wine: [ワイン, 酒, グラス, ウイスキー]
  beer: [ビール]
  candy: [菓子, チョコ, スイーツ, キャラメル]
  cookie: [クッキー, せんべい]
  cake-slice: [ケーキ]
  cooking-pot: [鍋, キッチン, エプロン]
  utensils: [食品, グルメ, 箸, 皿]
  sprout: [ガーデニング, 園芸, 盆栽, 植物]
  shovel: [スコップ]
  flower-2: [花束, フラワー, ブーケ]
  book-open: [絵本, 書籍, 漫画]
  notebook-pen: [ノート, 手帳, 文具]
  pen-tool: [万年筆, ボールペン]
  guitar: [ギター]
  disc-3: [レコード]
  headphones: [ヘッドホン, イヤホン, スピーカー]
  camera: [カメラ]
  tent: [キャンプ, アウトドア]
  footprints: [靴, ソックス]
  bath: [入浴, タオル, 石けん]
  flame: [キャンドル, お香]
  sparkles: [コスメ, 香水, クリーム]
  gem: [ネックレス, ピアス, 指輪, アクセサリー]
  watch: [腕時計]
  shirt: [シャツ, セーター, マフラー, パジャマ]
  shopping-bag: [バッグ, リュック]
  wallet: [財布]
  lamp: [ランプ, ライト]
  baby: [ベビー]
  toy-brick: [おもちゃ, 積み木]
  ticket: [体験, ギフト券]
