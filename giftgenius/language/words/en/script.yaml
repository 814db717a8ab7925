# Telling English from Japanese.
in_both_languages: ok okay ng jpy usd eur gbp xs xl xxl ll cm
grammar: >
  a an the for to of in on with and or but is are was has have my his her our their she he they it we you me
  who what about that this not no likes loves hates gift present please want need something under
