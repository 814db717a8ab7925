# Japanese typed in Latin letters. Any of these shows it, and is written so. Long vowels are looked up doubled.
grammar: {
  wa: は, ha: は, ga: が, wo: を, o: を, ni: に, e: へ, de: で, mo: も, to: と, "no": の, ya: や, ka: か, ne: ね, yo: よ, na: な,
  kara: から, made: まで, dake: だけ, kedo: けど, demo: でも, toka: とか, tte: って, niwa: には, dewa: では, ja: じゃ,
  desu: です, da: だ, dayo: だよ, deshita: でした, datta: だった, janai: じゃない, nai: ない, aru: ある, kudasai: ください,
  suki: 好き, daisuki: 大好き, kirai: 嫌い, daikirai: 大嫌い, nigate: 苦手, hoshii: 欲しい, kyoumi: 興味, shumi: 趣味,
  mou: もう, mada: まだ, ato: あと, ima: 今, mae: 前, saikin: 最近, kyou: 今日, kinou: 昨日, ashita: 明日, totemo: とても,
  motteru: 持ってる, motte: 持って, sagashite: 探して, sagashiteru: 探してる, akita: 飽きた, akite: 飽きて, yameta: やめた,
  onegai: お願い, ban: 番, banme: 番目, hito: 人, betsu: 別, hoka: ほか, en: 円, yosan: 予算, inai: 以内, ika: 以下,
  gurai: ぐらい, kurai: くらい, san: さん, kun: くん, chan: ちゃん, adana: あだ名, nani: 何, nanika: 何か,
  hai: はい, iie: いいえ, sou: そう, chigau: 違う, wakaranai: わからない, omakase: おまかせ,
  konnichiwa: こんにちは, konbanwa: こんばんは, ohayou: おはよう, arigatou: ありがとう, arigato: ありがとう,
}
# The endings of polite verbs show it too.
polite: (mas[uh]|masen)[a-z]*$
# Also English words or names, so they show nothing by themselves.
doubtful: [ha, o, e, de, mo, to, "no", ya, yo, na, da, ja, made, demo, kara, mae, akita, ban, en, san, chan, ima, suki]
# Where the sound alone does not lead the dictionary to the word.
nouns: {
  haha: 母, chichi: 父, ani: 兄, ane: 姉, otouto: 弟, imouto: 妹, tsuma: 妻, otto: 夫, musuko: 息子, musume: 娘, sobo: 祖母,
  sofu: 祖父, oi: 甥, mei: 姪, gibo: 義母, gifu: 義父, yuujin: 友人, douryou: 同僚, joushi: 上司, kareshi: 彼氏, kanojo: 彼女,
  tanjoubi: 誕生日, present: プレゼント, gift: ギフト, hon: 本, ocha: お茶, hana: 花, kousui: 香水, tsuri: 釣り, kasa: 傘,
  ebi: えび, kani: かに, goma: ごま, soba: そば, kurumi: くるみ,
}
