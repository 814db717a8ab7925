# Words that add nothing, which training scatters through the lines. `inside` may stand after any word or particle,
# and `stress` in place of a particle.
en:
  before: [
    ok so, um, uh, oh, ah, well, right, so yeah, btw, fyi, tbh, ngl, honestly, listen, look, hey, yo, bro, dude, man, mate, omg,
    lol, oh dear, good news, bad news, plot twist, heads up, quick one, side note, fun fact, for the record, guess what, get this,
    sorry, actually, anyway, one more, oops, wow, gosh, aiyo, och, eh, dear sir, kindly note, update, psa, real talk, no joke,
    between us, thank goodness, sadly, believe me, mind you, i tell you, before i forget, just saying, ps, nb, darling, y'know,
  ]
  inside: [um, uh, er, like, you know, erm, kinda, literally, basically]
  after: [
    lol, lmao, haha, hehe, fr, fr fr, ngl, tbh, imo, btw, fyi, smh, rn, tho, though, lah, leh, lor, ah, o, oh, eh, yaar, na, sha, innit,
    mate, bro, dude, man, love, pet, hun, dear, pal, sir, ma'am, y'all, bruv, fam, cheers, thanks, thx, ty, pls, ok, yeah, you know,
    you see, i reckon, i swear, no cap, deadass, lowkey, for real, big time, hands down, full stop, period, end of, no joke,
    true story, go figure, no drama, no biggie, who knew, just saying, bless, of all things, apparently, honestly, seriously,
    so there you go, believe it or not, mind, like, and all, to be fair, what can you do, such is life, hope that helps,
    honey, sugar, sweetie, pumpkin, duck, hen, chuck, my lovely, boss, chief, one, sia, meh, mon, oga, abeg, ji, po, ya, an all,
    please take note, keep that in mind, x, xx, ":)", 😂, 😅, 💀, 🙈, ❤️, ✨, 🙏, 👀,
  ]
ja:
  before: [
    えっと, えーと, あのー, あのね, あ, あっ, あー, うーん, そうそう, そういえば, ちなみに, ていうか, てか, なんか, 実は, まあ, いやー,
    ねえねえ, 聞いて, ほら, ほんで, そんで, せやせや, あんな, あのさ, 補足, 追記, 速報, 朗報, 悲報, 余談ですが, 念のため, ご参考まで,
    すみません, ごめん, あらやだ, おっと, なんと, 正直, ぶっちゃけ, ご報告, 取り急ぎ, ハイ, エット, ヤッホー,
  ]
  inside: [ね, ねえ, さ, さあ, な, なあ, ですね, えっと, あの, なんか, まあ, ほんま, ほんと, マジで, ガチで, その]
  stress: [ガチで, ガチ, マジで, マジ, めっちゃ, メッチャ, めちゃ, 超, チョー, 激, 鬼, バリ, ばり, なまら, でら, ぶち, えらい, すごく, スゴク, ほんま, ホンマ, ホント, 本当に, とにかく, ねえ, な, さ, ば]
  after: [
    笑, w, ww, 草, (笑), (汗), 涙, よろしく, ヨロシク, 以上, まじで, ほんまに, ほんと, ガチ, いやはや, やれやれ, びっくり, ビックリ,
    よかった, トホホ, なんちゃって, 知らんけど, 念のため, 一応, ご参考まで, 頼むわ, はい, ええ, てへ, ♪, ☆, 〜, 😊, 😅, 💦, ❗, ✨, 🙏,
  ]
