# `sign` shows that a message was dictated. Only then do the `marks` stand for punctuation.
sign: (です|ます|ません|ました|でした|ない|ください|あり|なの|だ|好き)(まる|丸)。?$|かはてな。?$|かぎかっこ
marks:
  かぎかっこ(閉じ|とじ)る?: 」
  かぎかっこ: 「
  (?<=[はもねでとすに])(てん|点)(?!ぷら|心|数): 、
  (?<=です|ます)(まる|丸)|(まる|丸)。?$: 。
  はてな。?$: ？
