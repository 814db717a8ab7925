months: [
  [january, jan], [february, feb], [march, mar], [april, apr], [may], [june, jun], [july, jul], [august, aug],
  [september, sept, sep], [october, oct], [november, nov], [december, dec],
]

# The first month of each, in the northern hemisphere.
seasons: {spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12}

numbers: {
  a: 1, an: 1, one: 1, a couple of: 2, two: 2, a few: 3, few: 3, three: 3, four: 4, five: 5, six: 6, seven: 7,
  eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
}

units: {
  day: day, days: day, week: week, weeks: week, weekend: week, month: month, months: month, year: year, years: year,
}

# How many units from the present one.
shifts: {last: -1, past: -1, this: 0, next: 1}

days: {
  day before yesterday: -2, yesterday: -1, last night: -1, today: 0, tonight: 0, this morning: 0, tomorrow: 1,
}

# Patterns for lower-case text, tried in order. <month> stands for any month above, and so on;
# <year> and <day> are digits, and <before> is a number of units ago.
dates:
  - '\b<year>[-/]<month_number>[-/]<day>\b'
  - '\b<day>(?:st|nd|rd|th)?(?: of)? ?<month>\b(?:[,.]? ?<year>\b)?'
  - '\b<month>\.? (?:the )?<day>(?:st|nd|rd|th)?\b(?:,? ?<year>\b)?'
  - '\b<month>,? (?:of )?<year>\b'
  - '\b<month>,? (?:of )?<shift> year\b'
  - '\b(?:in|during|of|since|last|this|next|early|late|mid|around|from|until|by|and)[ -]<month>\b'
  - '\b<season>,? (?:of )?<year>\b'
  - '\b(?:last|this past|in the|during the|over the) <season>\b'
  - '\b<before> <unit> (?:ago|back)\b'
  - '\b<named_day>\b'
  - '\b<shift> <unit>\b'
  - '\b(?:in|during|of|since|from|around) <year>\b'

# Patterns for lower-case text.
cues:
  asks_when: '\b(?:^when|how long|(?:what|which) (?:year|month|week|day|date|time))\b'
  time: '\b(?:yesterday|today|tonight|tomorrow|ago|recently|lately|since|just|the other day|(?:last|next|this|past) (?:night|week|weekend|month|year|spring|summer|autumn|fall|winter|mon|tues?|wed|thu|fri|sat|sun)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|days|weeks|months|years|(?:19|20)\d\d)\b'
  self: '\b(?:i|my|me|we|our)\b'
  safety: '\b(?:allerg|intoleran|anaphyla|co?eliac|epipen)'
  reason: '\b(?:because|since|unless|if|as long as|provided|so that|due to|otherwise)\b'
  stance: '\b(?:lov(?:es?|ed)|lik(?:es|ed)|hat(?:es?|ed)|dislikes?|prefers?|enjoys?|wants?|never|always|owns?|already|budget|important|remember|can.t stand|vegan|vegetarian|avoid|no|except)\b'
  someone: '\b(?:he|she|him|his|her|they)\b'
  figure: '[$£€¥]\s?\d|\d (?:dollars|pounds|euros|years? old)|\b[a-z]+-?\d{3}'

# Words of a question about memory that say nothing of its subject.
asking: [
  remember, recall, remind, say, said, tell, told, mention, mentioned, know, kind, type, anything, something,
  please, can, will, earlier, talk, talked, think, anyone, someone,
]

# Words that match a memory about almost anything, and so are no evidence that it answers a question.
vague: [like, love, enjoy, want, favourite, favorite, get, got, gift, present, thing, name, called, go, went]

small_talk: [
  hi, hello, hey, thanks, thank, ok, okay, yes, yeah, sure, great, good, nice, cool, bye, please, well, oh, hmm,
  morning, sounds, lot, see, look, let, think, today, fine, helpful, help, moment, right,
]

# Forms that a stemmer cannot bring together.
roots: {
  ate: eat, became: become, began: begin, bought: buy, broke: break, broken: break, brought: bring, built: build,
  came: come, caught: catch, children: child, chose: choose, chosen: choose, drank: drink, drew: draw,
  drove: drive, fell: fall, felt: feel, flew: fly, forgot: forget, found: find, gave: give, given: give, gone: go,
  got: get, grew: grow, heard: hear, held: hold, kept: keep, kid: child, lost: lose, made: make, met: meet,
  paid: pay, ran: run, rode: ride, sang: sing, saw: see, seen: see, sent: send, sold: sell, spent: spend,
  spoke: speak, swam: swim, taken: take, taught: teach, took: take, went: go, won: win, wore: wear,
  written: write, wrote: write,
}

# The words for each relation, under its English name, by which the languages meet.
relations: {
  mother: [mother, mom, mum, mommy, mummy, mama], father: [father, dad, daddy, papa], sister: [sister, sis],
  brother: [brother, bro], son: [son], daughter: [daughter], wife: [wife], husband: [husband, hubby],
  girlfriend: [girlfriend, gf], boyfriend: [boyfriend, bf], grandmother: [grandmother, grandma, granny, nana, gran],
  grandfather: [grandfather, grandpa, grandad, granddad], aunt: [aunt, auntie], uncle: [uncle], cousin: [cousin],
  nephew: [nephew], niece: [niece], friend: [friend, buddy], colleague: [colleague, coworker, workmate],
  boss: [boss], teacher: [teacher], neighbour: [neighbour, neighbor],
}
