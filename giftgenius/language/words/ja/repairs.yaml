# How a slip is mended in mid-sentence. These are regular expressions, but for `joint`.
repair: '[、…\s]+(?:(?:あっ?、?)?(?:いや|いえ|違う|違った|ちがう|間違えた|間違えました|ごめんなさい|ごめん|失礼|もとい|じゃなくて|ではなくて|じゃないや)[、…\s]*)+'
# After it, these make an afterthought of what looks like a correction.
adding: '[^、。]*も[、。]?(?:です|好き|嫌い|苦手)'
article: '(?!)'
joint: と
