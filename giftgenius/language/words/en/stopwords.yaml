# Too common to search by. Words that also name things ("can", "down", "may", "will") are left out.
stopwords: [
  arent, cant, didnt, doesnt, dont, hows, im, isnt, ive, pls, plz, thats, theres, ur, whats, whens, wheres, whos,
  a, about, after, again, all, also, am, an, and, any, are, aren't, as, at, be, because, been, before, being,
  both, but, by, can't, cannot, could, couldn't, did, didn't, do, does, doesn't, doing, don't, during, each,
  either, else, ever, every, few, for, from, had, hadn't, has, hasn't, have, haven't, having, he, he'd, he'll,
  her, here, hers, herself, him, himself, his, how, i, i'd, i'll, i'm, i've, if, in, into, is, isn't, it, its,
  itself, just, let, many, me, might, more, most, much, must, my, myself, neither, no, nor, not, of, on, only,
  onto, or, other, our, ours, ourselves, quite, rather, really, shall, she, she'd, she'll, should, shouldn't,
  so, some, such, than, that, the, their, theirs, them, themselves, then, there, these, they, they'd, they'll,
  they're, they've, this, those, though, to, too, until, upon, us, very, was, wasn't, we, we'd, we'll, we're,
  we've, were, weren't, what, when, where, whether, which, while, who, whom, whose, why, with, won't, would,
  wouldn't, yet, you, you'd, you'll, you're, you've, your, yours, yourself,
]

# What a phrase may begin with and still name the same thing, as stems ("ani" is "any").
openers: [a, an, the, some, ani, of, my, your, his, her, our, their]

# What may stand anywhere in a phrase without changing it: "salt and pepper" is "salt & pepper".
fillers: [and]

# Plurals that the stemmer does not bring to the same stem as their singular.
plurals:
  bookshelves: bookshelf
  buses: bus
  cacti: cactus
  calves: calf
  children: child
  childrens: child
  elves: elf
  feet: foot
  geese: goose
  grandchildren: grandchild
  halves: half
  knives: knife
  lenses: lens
  loaves: loaf
  men: man
  mens: man
  mice: mouse
  quizzes: quiz
  scarves: scarf
  shelves: shelf
  teeth: tooth
  wives: wife
  wolves: wolf
  women: woman
  womens: woman

# Words that the stemmer would confuse with another thing: boxing is no box, and an angler may hate fish.
stems:
  animated: animation
  animation: animation
  animations: animation
  anime: anime
  animal: animal
  animals: animal
  booking: booking
  bowling: bowling
  boxing: boxing
  canning: canning
  curling: curling
  earring: earring
  earrings: earring
  fencing: fencing
  fishing: fishing
  legging: legging
  leggings: legging
  organic: organic
  spiritual: spiritual
  stocking: stocking
  stockings: stocking
  training: training
  universities: university
  university: university
  watching: watching
  wedding: wedding
  weddings: wedding
