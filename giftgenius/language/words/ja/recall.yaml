# The keys are explained in the English file. Text is in NFKC form, so digits are plain.
months: [[一月], [二月], [三月], [四月], [五月], [六月], [七月], [八月], [九月], [十月], [十一月], [十二月]]

seasons: {春: 3, 夏: 6, 秋: 9, 冬: 12}

numbers: {一: 1, 二: 2, 三: 3, 数: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10}

units: {
  日: day, 週: week, 週間: week, 月: month, か月: month, ヶ月: month, カ月: month, ヵ月: month, ケ月: month, 年: year,
}

shifts: {一昨: -2, 先々: -2, 去: -1, 昨: -1, 先: -1, 今: 0, 来: 1}

days: {一昨日: -2, おととい: -2, 昨日: -1, きのう: -1, 昨夜: -1, 今日: 0, 今朝: 0, 明日: 1}

dates:
  - '(?:<year>年の?|<shift>年の?)?(?:<month_number>月|<month>)(?:<day>日)?'
  - '(?:<year>年|<shift>年)の?<season>'
  - '<before><unit>(?:ほど|くらい|ぐらい)?前'
  - '<named_day>'
  - '<shift><unit>'
  - '<year>年'

cues:
  asks_when: 'いつ(?!も)|何年|何月|何日'
  time: '昨日|きのう|今日|明日|最近|この前|先日|[先今来][週月]|[去昨今来]年|曜日|\d[年月日]|[日間月年]前'
  self: '私|僕|俺|わたし|うちの'
  safety: 'アレルギ|不耐|アナフィラキシ|セリアック'
  reason: 'ので|[だたいる]から|ため|なら|たら|場合|限り'
  stance: '好き|嫌い|苦手|欲し|ほし[いが]|趣味|持って|予算|大事|大切|絶対|いつも|覚えて|やめて|以外|避け'
  someone: '彼|本人|さん[はがのに]'
  figure: '\d[千万]?(?:円|ドル|歳)'

asking: [覚える, 言う, 話す, 話, 教える, 伝える, 知る, 何, 前, 以前, どんな]

vague: [好き, 欲しい, 贈り物, プレゼント, ギフト, 名前, 行く, 物]

small_talk: [こんにちは, こんばんは, おはよう, ありがとう, はい, ええ, うん, なるほど, 了解, お願い, よろしく, 今日, いい, 少し, 考える]

roots: {購入: 買う}

relations: {
  mother: [母, 母親, 母さん, お母さん, ママ], father: [父, 父親, 父さん, お父さん, パパ], sister: [姉, 妹, 姉さん, お姉さん],
  brother: [兄, 弟, 兄さん, お兄さん], son: [息子], daughter: [娘], wife: [妻, 嫁, 奥さん], husband: [夫, 旦那, 主人],
  girlfriend: [ガールフレンド], boyfriend: [彼氏], grandmother: [祖母, おばあちゃん], grandfather: [祖父, おじいちゃん],
  aunt: [叔母, 伯母], uncle: [叔父, 伯父], cousin: [いとこ], nephew: [甥], niece: [姪], friend: [友達, 友人, 親友],
  colleague: [同僚], boss: [上司], teacher: [先生], neighbour: [隣人],
}
