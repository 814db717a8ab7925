days:
  today: today|tonight
  tomorrow: tomorrow
  day after tomorrow: day after tomorrow
  calendar: |
    <month> [the] (# / #th) [[,] 2024|2025|2026|2027|2028|2029|2030|2031|2032|2033|2034|2035]
    [the] (# / #th) [of] <month> [#]
  numeric: "# /|- #"
  weekday: ([this|next|coming / this coming] <weekday> [next week] / this|next sat|sun|wed|tues|thurs)
  weekend: this|next|the weekend
  end of week: ([the] end of [the|this|next] week / this week)
  end of month: ([the] end of [the|this|next] month)
  count: |
    in|within [about / the next / under / less than] <count> [business|working] <unit>
    <count> <unit> (from now|today / away / left)
  next: next week|month
  day of month: "the #th"
counts: {couple: "2", few: "3"}
# Days, then months.
units: {day: 1 0, week: 7 0, fortnight: 14 0, month: 0 1, year: 0 12}
due: |
  (by / before / until / no later than / deadline [is|:] / due [on] / in time for / for) [the]
  need+|want+|arrive+|deliver+|here|there|ship+|it|leave+|left|party|is|see+|visit+ [it|him|her|them] [on]
due_by: (by / before / in time for / no later than / ahead of) [<det>]
not_ahead: (last / since / ago / born in|of / ordered [on] / bought [on])
past: (last / ago / previous / gave / bought / was given / got|made|gotten <them> / given <them> / i|we got)
gift: (<gift> / party|shopping|idea|ideas|exchange)
for: "for [<det> / <whom> 's] [#th]"
born: born
not_occasion: |
  (no|nothing|love+|like|likes|hate+|into|about|celebrate / not [for] [<det>] / after [<det>] / their|her|his own / put|puts|land|lands|send|sends <them>)
periods:
  month: "(in|during|last|this|from|since|back|around) <month> [# / [of] last year]"
  year: "(in|during|from) #"
  past: "(past|last # (<unit> / years) / past (<unit> / year) / last (few / couple [of]) (<unit> / years))"
  ago: <count> (<unit> / year|years) ago
  last: last week|month|year
  this: this week|month|year
  holiday: last christmas
  yesterday: yesterday
  today: today
# A month and a day, or a month and its nth weekday.
holidays:
  christmas: 12 25
  valentine's day: 2 14
  halloween: 10 31
  new year: 1 1
  easter: easter
  mother's day: 5 2 sunday
  father's day: 6 3 sunday
  thanksgiving: 11 4 thursday
occasions:
  birthday: "(birthday|birthdays / b day / turning|turns # / 's|his|her #th / born [on] / sweet #)"
  christmas: (christmas / x mas / stocking stuffer|stuffers|filler|fillers)
  secret santa: (secret santa / white elephant / kris kringle)
  anniversary: "[wedding] anniversary"
  wedding: (wedding / getting married / bridal shower)
  engagement: (engagement / got engaged)
  graduation: graduation|graduating
  retirement: retirement|retiring
  new baby: (new baby / baby shower / had a baby / having a baby / expecting a baby)
  housewarming: (housewarming / house warming / new house|home|flat|apartment / moving house / moved house)
  mother's day: (mother|mothers|mom|mum ['s|'] day / mothering sunday)
  father's day: father|fathers|dad ['s|'] day
  valentine's day: valentine|valentines ['s] [day]
  farewell: (farewell / leaving|goodbye gift|present|do|party / going away gift|present|party / last day)
  thank you: (thank you <gift> / thank you for my|our / a thank you / to say thanks / to say thank you / to thank / as a thank you)
  get well: (get well / in [the] hospital)
  apology: (apology / to say sorry / to apologize|apologise)
  sympathy: sympathy|condolence|bereavement
  promotion: (promotion / got promoted / new job)
  christening: christening|baptism
  hanukkah: hanukkah|chanukah|hannukah
  diwali: diwali
  eid: eid
  easter: easter
  halloween: halloween
  thanksgiving: thanksgiving
  new year: new year|years ['s]
  bar mitzvah: bar|bat mitzvah
before_day: by|on|before|until|is
# After these an occasion is a kind of goods.
goods: stuff decorations decor themed movies films sweaters jumpers ornaments music songs
# With no one else named, the gift is for this person.
honoured: {"mother's day": mother, "father's day": father}
liking: likes|loves|enjoys|into
