# Function words. The notation of phrases is described in english/phrases.py.
stops: . ! ? ¶
pauses: ', ; : ( ) [ ] | - • * { } ='
joiners: and but or so then because though although however plus & / since
turns: but though although however whereas because so
subjects: i he she they we you it
auxiliaries: am is are was were be been being do does did have has had will would can could should must might may shall
negations: not never no hardly barely rarely neither nor scarcely seldom
adverbs: >
  really also just very so quite absolutely totally still always already even too definitely especially particularly
  actually basically honestly generally normally typically usually often mostly mainly probably maybe perhaps apparently kind sort pretty
  almost heaps altogether nowadays super rather simply currently recently now both all ever truly secretly seriously completely utterly much that
  severely mildly highly deathly extremely slightly only sometimes lately strictly then
  deadly dangerously terribly horribly literally genuinely obviously clearly actively massively hugely sadly unfortunately frankly
function: >
  a an the this that these those my your his her its our their me him them us i he she they we you it 's some any no not
  all each every both either neither and or but nor so yet if because as than then though although while when where who
  whom whose which what why how of in on at to for from with without by about into onto over under up down off out through
  during before after since until between among around near per like am is are was were be been being do does did have has
  had will would can could should must might may shall there here too also just very really quite please never ever more
  most much many such other another else own etc yes ok
new_clause: |
  he|she|they|i|we|budget|thanks|please|lol|btw|tbh|cheers
  (thank you / it is / any ideas|suggestions|thoughts / my budget)
parts:
  be: am|is|are|was|were|be|been|being
  i: i|we
  they: he|she|they
  them: him|her|them
  their: his|her|their
  object: (him|her|them / {who})
  owner: (his|her|their / {who} 's)
  lately: (now|nowadays|lately|currently / these days / at the moment / right now / of late)
  det: a|an|the|my|our|his|her|their|some|this|that
  it: it|that|this|them|those|these [one]
  gift: gift|gifts|present|presents
  ideas: ideas|idea|suggestions|suggestion|options|recommendations|choices|results|things|gifts|ones|items|picks|products|stuff
  want: i|we (want / need / would like / would love / wish) to
  will: (i|we (will / would / am going to / are going to / want to / would like to / need to / have to / have decided to) / let us|me / can|could|may i|we)
  you: (can|could|would|will you / i|we (want / need / would like) you to / you can|should|may)
  show: (show|give|get|find|send|list|bring|suggest [me|us] / see / (i|we want|need / i would like) [to see] / let me|us see / can|could i|we see|get|have / do you have / have you got / got / you got / is|are there / how|what about / look at / try)
  do: do|does|did
  very: (very / really / so / too / that / quite / super / big / huge / massive / much of / such / real / total / great / major)
  month: january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|thu|fri
  unit: day|days|week|weeks|month|months|fortnight
  count: (# / a / a couple [of] / a few)
  kin: mom|mum|mother|dad|father|sister|brother|wife|husband|son|daughter|friend|boyfriend|girlfriend|niece|nephew|grandma|grandpa|aunt|uncle|partner|boss|gf|bf
  whom: (him|her|them / my|our <kin> / <kin>)
  list: (wish list / shortlist / short list / saved [items|ideas|list] / favorites / <their> list)
  always: (always / from now on / in [the] future / going forward / every time / as a rule / by default / ever / again)
  anyone: (for|to anyone|anybody|everyone|everybody [ever] / for|on|in any|every|all [of] [my] gift|gifts|present|presents|order|orders)
  each: (on anything|anyone|anybody|gifts|presents / on|for a|one|any [one|single] gift|present|item|order|person / per|a gift|present|item|order|person / each)
  language: english|japanese
  pricey: expensive|pricey|pricy|dear|costly|steep
  except: (but|besides / except [for] / other than / apart|aside from)
  much: absolutely|totally|completely|genuinely|definitely|literally|probably
  liking: passion|love|liking|fondness|enthusiasm|interest|obsession|fascination|weakness|taste|penchant|affinity|appetite|thing|addiction|appreciation|craving|flair|knack|shine|fancy
  hobbies: hobby|hobbies|interests|passion|passions|love|loves|obsession|obsessions|pastime|pastimes
  aversion: aversion|hatred|fear|phobia|dislike|distaste|disdain|horror|loathing|contempt
  symptom: hives|rash|rashes|eczema|blisters|spots|swelling|migraine|migraines|headache|headaches|cramps|reaction|reactions|anaphylaxis|asthma
  strong: real|great|big|huge|deep|strong|keen|new|latest|lifelong|genuine|serious|massive|particular|special|growing|true|main|biggest|greatest|newfound|sudden|proper|abiding
  bad: (awful|terrible|boring|tacky|useless|pointless|gross|stupid|horrible|disgusting|cheesy|overrated|babyish|childish|dull|tedious|ugly|naff|silly|dumb|creepy|annoying|irritating|revolting|vile|nasty|hideous|pretentious|stressful|uncomfortable|itchy|overpowering|sickly|cringe|cringey|rubbish|dreadful|frustrating|confusing|scary|depressing|wasteful|ridiculous / a (waste of money|time|space / scam|chore|bore|nuisance|ripoff))
  good: relaxing|fascinating|adorable|cute|beautiful|amazing|wonderful|hilarious|brilliant|delicious|soothing|therapeutic|calming|interesting|fun|awesome|gorgeous|exciting|rewarding|cool|great
  self: himself|herself|themselves
  quite: (pretty much / kind of / really|definitely|probably|totally|also|both|all|just|basically|completely)
# Their "not" or "no" denies nothing.
endearments: mate m8 pal pet love luv dear hon hun bro bruv dude bestie buddy guv sir madam man
before_an_endearment: no nah naw yes yeah aye alright hi hey hello thanks cheers sorry
asides: |
  (believe it / whether you believe it|me / whether you like it) or not
  (not [at all] surprisingly / not going|gonna [to] lie / if i am not mistaken|wrong / not that it matters / last but not least)
  (sooner or later / dear sir|madam [or madam] / to whom it may concern)
  (no joke|kidding|lie / i kid you not / i am not kidding|joking / no surprise there)
