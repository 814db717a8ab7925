word: アレルギー
# In romaji, in half-width or mixed kana, with a letter dropped, swapped or unvoiced, or with a dash or 一 for ー.
slips: "(?<![a-z])a[rl]e[rl]ug+(?:i[i-]?|ī)(?![a-z])\
  |(?<![ァ-ヺ])[アあ](?:[レれ][ルるリ]|ルレ)[ギぎ](?!ック)(?:[ーィイぃ〜-]|(?<=ぎ)い|一(?![つ覧度応切般番緒生部]))?\
  |アルレギー|アレギルー|(?<![ァ-ヺ])ア(?:レルキ|レルジ|レギ|ルギ|ラルギ)ー|あれるきー|ｱﾚﾙｷﾞｰ?"
# Slips that make another word, and so are put right only where the words around them show it.
in_place:
  '(?<=[1-9])ばん(?=[をでにがのはめ目。]|$)': 番
  # A learner's spaces: アレルギー で は ない です
  '(?<=[^\x00-\x7f])[ 　](?=(?:[はがをでにものと]|ない|です)(?:[ 　。]|$))': ""
