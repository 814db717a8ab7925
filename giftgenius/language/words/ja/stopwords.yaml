# All in Sudachi's normalised forms: する is 為る, and お is 御.

# Too common to search by. Particles, auxiliaries and pronouns are dropped by their part of speech.
stopwords: [
  為る, 居る, 有る, 成る, 出来る, 言う, 下さる, 頂く, 致す, 御座る, 呉れる, 貰う, 遣る, 仕舞う, 因る, つく, おる, 無い,
  こと, 事, 物, 為, 所, よう, 様, そう, 方, 時, 訳, 筈, 御, さん, ちゃん, 君, 達, 等, 的, さ, つ,
  迚も, 又, もう, 未だ, どう, こう, 少し, 一寸,
]

# What a phrase may begin with and still name the same thing.
openers: [此の, 其の, 彼の]

# What may stand anywhere in a phrase without changing it: お茶 is 茶, and 猫の置物 is 猫置物.
fillers: [御, の, 達]
