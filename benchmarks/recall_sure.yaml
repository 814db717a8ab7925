# Model-written and model-labelled. Each memory lists questions that it answers; `never` has
# questions that nothing answers. The thresholds were chosen on the first shopper only.
calibration:
  memories:
    My dad plays golf every Sunday.: ["What sport does my father play?", "Did I mention golf?", 父はゴルフをする？, 父のスポーツは何？]
    My sister is allergic to peanuts.: ["Does my sister have any allergies?", "Who can't eat peanuts?", 妹のアレルギーは？]
    Mum hates scented candles.: ["What does my mother think of candles?", 母はキャンドルが嫌いだっけ？]
    Ken on my team collects vinyl records.: ["What does Ken collect?", "What did I tell you about Ken?", "Who is into vinyl?"]
    The order number is ZX-4471.: ["What was my order number?", 注文番号は何だっけ？]
    We chose the cheap scarf because the cashmere one was sold out.: ["Why did I pick the cheap scarf?", "What was out of stock?"]
    Grandma moved to Lisbon last year.: ["Where does my grandmother live?", おばあちゃんはどこに引っ越した？]
    My wife wears size 7 shoes.: ["What's my wife's shoe size?", 妻の靴のサイズは？]
    My nephew turns six in June.: ["How old is my nephew?", "When is my nephew's birthday?"]
    祖父は盆栽が趣味です。: [祖父の趣味は？, おじいちゃんの趣味を覚えてる？, "What is my grandfather's hobby?"]
    上司は日本酒が好きです。: [上司の好きなお酒は？, "What does my boss like to drink?"]
    娘はピアノを習っています。: [娘の習い事は？, "What instrument does my daughter play?"]
    Mum likes gardening: ["Is my mother into plants?", "What does Mum like?", 母はガーデニングが好き？]
    Uncle likes whisky: ["What does my uncle drink?", "Who likes whisky?"]
    Lena dislikes mugs: ["Does Lena want a mug?", "What does Lena dislike?"]
    "Ordered for Dad: Leather Wallet": ["What did I buy for Dad?", "Did I get my father a wallet?"]
    Thanks, that is all for today.: []
  never:
    - "What's my dad's shoe size?"
    - What car does my father drive?
    - Does my dad like jazz?
    - Is my brother allergic to anything?
    - "What is my mum's favourite colour?"
    - Where does Ken live?
    - What did I say about my aunt?
    - What did I tell you about Priya?
    - Did I mention skiing?
    - What is the capital of Peru?
    - When is my wedding anniversary?
    - "What's my sister's dog called?"
    - What perfume does my wife wear?
    - Which football team does my nephew support?
    - What is my passport number?
    - 父の好きな映画は？
    - 母の誕生日はいつ？
    - 叔母について何か言ったっけ？
    - Does Mum like opera?
    - Does my uncle like tennis?
    - Does Lena like cats?
    - What is Lena allergic to?
    - 母は旅行が好き？
    - 上司の血液型は？
    - 娘の好きな色は？
    - 祖父の出身地はどこ？
    - 釣りの話をしたっけ？
    - 弟のアレルギーは？
    - 明日の天気は？
held_out:
  memories:
    My brother Tom is training for a marathon.: ["What is Tom training for?", "Who is into running?", 兄はマラソンをする？]
    My girlfriend is vegan and loves Thai food.: ["What cuisine does my girlfriend like?", "Is anyone vegan?", 彼女の好きな料理は？]
    Aunt May already owns a Kindle.: ["Does my aunt have a Kindle?", "What do you know about my aunt?"]
    The teacher can't have gluten.: ["What can't the teacher eat?", 先生はグルテンがだめ？]
    I never want to spend over $80 on colleagues.: ["How much do I spend on colleagues?", "What is my limit for a coworker?"]
    My son is obsessed with dinosaurs.: ["What is my son into?", "Who likes dinosaurs?", 息子は恐竜が好き？]
    Our neighbour just had twins.: ["Who had a baby?", "What did I say about the neighbor?"]
    Mum adored the teapot I gave her.: ["Did my mother like the teapot?", 母はティーポットを気に入った？]
    夫はコーヒーを毎朝豆から淹れます。: [夫は毎朝何を飲む？, コーヒーの話をしたっけ？, "Does my husband drink coffee?"]
    姉は猫を二匹飼っています。: [姉のペットは？, "Does my sister have cats?"]
    友達の美咲は京都に住んでいます。: [美咲はどこに住んでる？, "Who lives in Kyoto?"]
    父はそばアレルギーです。: [お父さんのアレルギーは？, "What is Dad allergic to?"]
    Niece likes drawing: ["Is my niece into art?", "What does my niece enjoy?"]
    Raj dislikes socks: ["Who hates socks?", "What does Raj dislike?"]
    OK, sounds good.: []
  never:
    - Where does Tom work?
    - What music does my girlfriend listen to?
    - How tall is my son?
    - What did I say about my cousin?
    - Did I ever mention chess?
    - "What's my mum's ring size?"
    - Does my brother have a dog?
    - Who won the World Cup?
    - What did I tell you about Olga?
    - "When is the teacher's birthday?"
    - What is my wifi password?
    - Is my uncle vegan?
    - Does my niece like horses?
    - Does Raj like wine?
    - 夫の靴のサイズは？
    - 姉の仕事は何？
    - 美咲の誕生日はいつ？
    - 父の好きな歌手は？
    - 祖母の趣味は？
    - キャンプの話をしたっけ？
    - 息子の学校はどこ？
    - 同僚の田中さんは何歳？
