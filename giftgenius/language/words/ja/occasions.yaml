occasions:
  birthday: [(お|)誕生日(祝い|会|), 誕プレ, 誕生祝い, バースデー, バースデイ, たんじょうび, (還暦|古希|喜寿|傘寿|米寿|卒寿|白寿)(祝い|のお祝い|を迎える)]
  nothing: [結婚して…(年|から), 結婚…年目, 結婚(前|後|当初)]
  born: [生年月日, 日生まれ, 日生]
  christmas: [クリスマス(イブ|会|), クリプレ, Xmas]
  mother's day: [母の日]
  father's day: [父の日]
  respect for the aged day: [敬老の日]
  children's day: [こどもの日, 子供の日, 初節句]
  valentine's day: [バレンタイン(デー|)]
  white day: [ホワイトデー]
  halloween: [ハロウィン, ハロウィーン]
  new year: [(お|)正月, (お|御|)年賀]
  anniversary: [(結婚|)記念日, (金|銀)婚式, 周年, 結婚…周年]
  wedding: [結婚(祝い|式|のお祝い|する), (ご|)結婚, 入籍]
  engagement: [婚約(祝い|)]
  new baby: [出産(祝い|), (産まれる|生まれる)(た|ました|まして|ので|予定|ん|そう|から|て), 産んだ, ベビーシャワー]
  graduation: [(卒業|卒園)(祝い|式|のお祝い|記念|するので|します)]
  starting school: [(入学|入園|進学)(祝い|式|)]
  passing an exam: [合格(祝い|)]
  new job: [(就職|転職)(祝い|のお祝い|する|が決まる)]
  promotion: [(昇進|昇格|栄転)(祝い|)]
  retirement: [定年(退職|)(祝い|), 退職(祝い|)]
  farewell: [送別(会|品|), (お|)餞別, 異動, 転勤]
  housewarming: [(引っ越し|引越し|引越|新築|新居)(祝い|のお祝い)]
  coming of age: [成人(祝い|式|のお祝い)]
  get well: [(お|)見舞い, 快気祝い, 退院祝い]
  thank you: [お礼, 御礼, お返し, 内祝い]
  apology: [お詫び]
  summer gift: [(お|御)中元]
  year-end gift: [(お|御)歳暮]
  opening: [(開店|開業)祝い]
# To graduate from anything else is to give it up.
schools: [学校, 小学校, 中学, 中学校, 高校, 高等学校, 大学, 大学院, 短大, 高専, 専門学校, 幼稚園, 保育園, 学部, 課程, 学園, 学院, 校, 大, 院]
received: [(プレゼント|祝い|)(を|に|で|)(もらう|貰う|いただく|頂く)(た|ました|て|まして), (に|として)…を(もらう|貰う|いただく|頂く)(た|ました|て|まして)]
holidays:
  christmas: {month: 12, day: 25}
  valentine's day: {month: 2, day: 14}
  white day: {month: 3, day: 14}
  halloween: {month: 10, day: 31}
  new year: {month: 1, day: 1}
  children's day: {month: 5, day: 5}
  mother's day: {month: 5, sunday: 2}
  father's day: {month: 6, sunday: 3}
recipients:
  mother's day: {label: 母, relation: mother}
  father's day: {label: 父, relation: father}

# Everyday names that the Unicode list of countries lacks.
places: {アメリカ: US, 米国: US, ハワイ: US, ニューヨーク: US, ロサンゼルス: US, 英国: GB, ロンドン: GB, パリ: FR, 豪州: AU, シドニー: AU,
  ソウル: KR, 香港: HK, 上海: CN, 国内: JP, 東京: JP, 大阪: JP, 北海道: JP, 沖縄: JP}
sent_to: [(国内|)(に|へ|まで|宛て|宛|宛てに|宛に)(の|は|も|)(送る|贈る|届ける|届く|発送|配送|郵送|配達), (に|で)(住む|暮らす|いる|留学|駐在|赴任), 在住, 住まい, 宛, 宛て, (に|へ)(引っ越す|移住)]
address_is: [(送り先|届け先|配送先|発送先|宛先)(は|が|を|:|)]
