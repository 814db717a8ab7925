# What both halves share. A thing is [English, Japanese, any further spellings that the scorer accepts].
things:
  hobbies:
    golf: [golf, ゴルフ]
    gardening: [gardening, ガーデニング]
    jazz: [jazz, ジャズ]
    fishing: [fishing, 釣り]
    yoga: [yoga, ヨガ]
    camping: [camping, キャンプ]
    chess: [chess, チェス]
    knitting: [knitting, 編み物]
    astronomy: [astronomy, 天体観測]
    pottery: [pottery, 陶芸]
    cycling: [cycling, サイクリング]
    calligraphy: [calligraphy, 書道]
    birdwatching: [birdwatching, バードウォッチング]
    coffee: [coffee, コーヒー]
  treats:
    chocolate: [chocolate, チョコレート]
    cookies: [cookies, クッキー, cookie]
    crackers: [rice crackers, せんべい, rice cracker]
    noodles: [noodles, 麺類, noodle]
  nuisances:
    candles: [candles, キャンドル, candle]
    perfume: [perfume, 香水]
    socks: [socks, 靴下]
    puzzles: [jigsaw puzzles, ジグソーパズル, jigsaw]
  belongings:
    umbrella: [an umbrella, 傘, umbrella]
    wallet: [a wallet, 財布, wallet]
    clock: [an alarm clock, 目覚まし時計, alarm clock]
  allergens:
    peanut: [peanuts, ピーナッツ, peanut]
    almond: [almonds, アーモンド, almond]
    walnut: [walnuts, くるみ, walnut]
    milk: [milk, 牛乳]
    egg: [eggs, 卵, egg]
    sesame: [sesame, ごま]
    wheat: [wheat, 小麦]
    shrimp: [shrimp, えび]

# `first` introduces somebody, `later` is unambiguous, and `vague` fits their namesake or the other friend too.
# `shown` are the words by which the shopper knows them in the agent's "Which one do you mean?".
roles:
  mother:
    gender: f
    shown: [mother, mum, mom, 母]
    en: {first: [my mum, my mother, my mom], later: [Mum, my mother, Mom, my mum]}
    ja: {first: [母, うちの母], later: [母, お母さん, 母親, うちの母, おふくろ]}
  father:
    gender: m
    shown: [father, dad, 父]
    en: {first: [my dad, my father], later: [Dad, my father, my dad, my old man]}
    ja: {first: [父, うちの父], later: [父, お父さん, 父親, 親父]}
  mother-in-law:
    gender: f
    shown: [in-law, 義]
    en: {first: [my mother-in-law], later: [my mother-in-law, my mother in law, "my husband's mum"]}
    ja: {first: [義母], later: [義母, 義理の母, 夫の母]}
  grandmother:
    gender: f
    shown: [gran, nan, 祖母, ばあ]
    en: {first: [my grandmother, my grandma], later: [Grandma, my gran, Granny, my nan]}
    ja: {first: [祖母], later: [祖母, おばあちゃん, うちのばあちゃん]}
  nephew:
    gender: m
    shown: [nephew, "'s son", 甥, 息子]
    en: {first: ["my sister's son", my nephew], later: [my nephew, "my sister's son"]}
    ja: {first: [姉の息子, 甥], later: [甥, 甥っ子, 姉の息子]}
  brother:
    gender: m
    shown: [brother, 兄]
    names: {en: [[Robert, Bob], [William, Billy], [Edward, Ted]], ja: [[大輔, ダイ], [隆志, タカ], [雅人, マサ]]}
    en: {first: ["my brother {name}"], later: [my brother, "{name}", "my brother {name}"]}
    ja: {first: ["兄の{name}"], later: [兄, "{name}", "兄の{name}"]}
  friend:
    gender: m
    shown: [friend, 友]
    names: {en: [[Ken], [Marcus], [Dev]], ja: [[健], [翔太], [田中]]}
    en: {first: ["my friend {name}"], later: ["my friend {name}", "my mate {name}"], vague: ["{name}"]}
    ja: {first: ["友人の{name}さん", "友達の{name}さん"], later: ["友人の{name}さん", "友達の{name}さん"], vague: ["{name}さん"]}
  namesake:
    gender: m
    shown: [colleague, coworker, work, 同僚]
    en: {first: ["my colleague {name}"], later: ["my colleague {name}", "{name} from work", "my coworker {name}"], vague: ["{name}"]}
    ja: {first: ["同僚の{name}さん"], later: ["同僚の{name}さん", "会社の同僚の{name}さん"], vague: ["{name}さん"]}
  one-friend:
    gender: f
    shown: []
    names: {en: [[Priya], [Hannah], [Rosa]], ja: [[美咲], [由美], [佐藤]]}
    en: &friend_en {first: ["my friend {name}"], later: ["{name}", "my friend {name}"], vague: [my friend]}
    ja: &friend_ja {first: ["友人の{name}さん", "友達の{name}さん"], later: ["{name}さん", "友達の{name}さん"], vague: [友達, 友人]}
  other-friend:
    gender: f
    shown: []
    names: {en: [[Chloe], [Ingrid], [Amara]], ja: [[彩香], [真理], [鈴木]]}
    en: *friend_en
    ja: *friend_ja

addresses:
  en: "Alex Morgan, {number} Maple Avenue, Portland, OR 97205, USA"
  ja: "〒150-0001 東京都渋谷区神宮前3-5-{number} 山本花子"

# How the simulated shopper tells the agent's open questions apart, by the last paragraph of a reply.
questions:
  confirm: [please confirm, should i note, should i take, 確認させて, 外しますか]
  same_person: [same person, someone else, 同じ方, 別の]
  other_interests: [something else they enjoy, ほかにお好き]
  budget: [how much, budget, 予算]
  interests: [what sort of thing, hobby, 趣味, お好き]
  recipient: [who is, "who's", who are, どなた]
