ages:
  years: |
    # [ish] year|years (old / of age / young)
    # (yo / y o / y /|/ o)
    age|aged [:|is|of] [about|around] #
    turning|turns|turned [about] #
    # ish
    #th birthday
    # [/|/] m|f
    m|f [/|/] #
  nth: "'s|his|her #th"
  months: "# month|months old"
  decade: |
    [in his|her|their] [early|mid|late] # (s / 's / ' s / something)
    [in his|her|their] [early|mid|late] twenties|thirties|forties|fifties|sixties|seventies|eighties|nineties
  13-19: teenager|teenage|teen
  1-3: toddler
  "0": newborn
  bare: "# [years]"
decades: {twenties: "20", thirties: "30", forties: "40", fifties: "50", sixties: "60", seventies: "70", eighties: "80", nineties: "90"}
before_age: |
  (he|she|they|who / <kin>) (is|are / will be) [both|only|just|now|about|around|nearly|almost|like|maybe|actually|over]
  <kin> , about|around
after_age: not now next this today tomorrow soon on in male female with who i he she likes loves
hedges: a an about around nearly almost only strict strictly committed lifelong type
sexes:
  male: m|male
  female: f|female
male: bloke chap fella lad he him his himself guy man boy gentleman dude
female: she her hers herself girl woman lady gal
# The fact's kind, then its value if that is not the shopper's word.
conditions:
  diet: vegan|vegetarian|pescatarian|pescetarian|halal|kosher|keto|paleo|diabetic|teetotal
  diet vegetarian: veggie|vegetarians
  diet vegan: (vegans / plant based)
  diet teetotal: (teetotaler|teetotaller|sober / recovering alcoholic / in recovery / on the wagon)
  diet diabetic: diabetes
  diet gluten-free: gluten free
  diet dairy-free: dairy free
  likes outdoors: outdoorsy
  likes sports: sporty
  likes art: artsy|arty|artistic
  likes crafts: crafty
  likes books: bookish
  likes tech: (techy / tech savvy)
  likes sweets: sweet tooth
  likes gardening: (green thumb|fingers / green fingered)
  allergy gluten: celiac|coeliac|celiacs|coeliacs [disease]
  allergy pollen: (hay fever / hayfever)
after_diet: now diet since only these
sizes:
  named: "[shoe|dress|shirt|ring] size [is|:] [a] (# / xs|s|m|l|xl|xxl|small|medium|large / extra small|large)"
  worn: "wears|takes|is a|an (xs|s|m|l|xl|xxl|small|medium|large / extra small|large)"
size_words: xs|s|m|l|xl|xxl|small|medium|large|extra
stated:
  job: (work|works|worked|working as / job is / job :)
  town: (lives|living|based|lived|resides in / moved|relocated to)
before_dwelling: a an his her their my our
articles: "[such|quite / a bit of / much of] a|an"
copulas: is are was be been am
becomes: (became|become|as) a|an
for_a: (<gift> / something|ideas|idea|suggestions|shopping|buy|get) for a|an
before_role: gift present likes loves hates help old year
keen: keen avid big huge passionate amateur enthusiastic serious obsessive dedicated hardcore budding aspiring voracious
praise: brilliant wonderful amazing poor busy smart nice sweet talented hardworking
pursuits: {
  photographer: photography, cyclist: cycling, foodie: food, bookworm: books, guitarist: guitar, pianist: piano,
  violinist: violin, artist: art, musician: music, cook: cooking, cinephile: films, audiophile: audio, golfer: golf,
  metalhead: metal, fisherman: fishing, outdoorsman: outdoors, yogi: yoga, chocoholic: chocolate, petrolhead: cars,
  swiftie: Taylor Swift, trekkie: Star Trek, potterhead: Harry Potter, sneakerhead: sneakers, gamer: gaming,
  gearhead: cars, birder: birds, astronomer: astronomy, techie: tech, sailor: sailing, angler: fishing,
}
no_pursuit: >
  owner member stranger beginner teenager toddler leader believer keeper giver shopper smoker drinker eater sleeper thinker
  talker worrier hoarder loner newcomer foreigner widower pensioner charmer super older younger better bigger proper former
  never under after over either rather whatever however cheaper lover player hipster gender customer partner grader
  sucker stickler bummer downer dinner winner goer starter seeker killer mother manner matter
