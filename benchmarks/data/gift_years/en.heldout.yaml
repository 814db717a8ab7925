# Model-written without sight of the readers, and halved at random. Scored only: fix nothing against these.
like:
- '{who} has got into {x} lately'
- '{who} adores {x}'
- Had lunch with {who} today. {He}'s very fond of {x}, apparently.
- 'Note for later: {who} likes {x}'
- Turns out {who} is a big fan of {x}
- '{who} is hooked on {x} at the moment'
- '{who} is really into {x}'
- '{who} has a soft spot for {x}'
- I found out at the weekend that {who} is keen on {x}
- '{who} can''t get enough of {x}'
- Can you remember that {who} likes {x}?
like_two:
- Let me tell you about {who}. {He} loves {x} and is quite into {y} too.
- '{who} really likes both {x} and {y}'
- For the record, {who} enjoys {x} and {y} a lot
- '{who} loves {x} as well as {y}'
- 'A bit about {who}: {he} enjoys {x} and {y}'
- 'Two things {who} loves: {x} and {y}'
dislike:
- '{who} loathes {x}, by the way'
- '{who} really doesn''t like {x}'
- One thing {who} can't bear is {x}
- '{who} is not a fan of {x}'
- '{who} told me {he} doesn''t enjoy {x}'
- '{who} can''t stand {x}'
drop:
- '{who} is over {x} now'
- '{who} isn''t into {x} anymore'
- '{who} used to like {x} but not any more'
- '{who} no longer enjoys {x}'
- '{who} gave up {x} a while ago'
- '{who} has grown tired of {x}'
- '{who} has gone off {x}'
sour:
- '{who} has come to hate {x}'
- '{who} actively dislikes {x} nowadays'
- I know I said {who} liked {x}, but {he} hates it now
- Things have changed, {who} really dislikes {x} now
swap:
- '{who} gave up {x} and got into {y}'
- No more {x} for {who}, {he}'s all about {y} now
- '{who} lost interest in {x}. Now {he}''s into {y}.'
- '{who} used to love {x}, but these days it''s {y}'
- '{who} isn''t into {x} anymore, {he} likes {y} now'
allergy:
- We found out {who} is badly allergic to {x}
- '{who} gets an allergic reaction from {x}'
- '{who} ended up in hospital last week. Turns out {he}''s allergic to {x}.'
- Please remember {who} can't have {x}, {he}'s allergic
- '{who} is allergic to {x}'
- 'Important: {who} is allergic to {x}'
- The doctor says {who} is allergic to {x}
- I should mention that {who} is seriously allergic to {x}
lift:
- Good news, {who} has outgrown {his} allergy to {x}
- '{who} is no longer allergic to {x}'
- '{who} isn''t allergic to {x} any more'
own:
- '{who} has got {x} already'
- Remember that {who} has {x} already
- '{who} owns {x}'
- '{who} already owns {x}'
also_like:
- And {he} likes {x}
- '{He} enjoys {x} as well'
- '{He}''s quite keen on {x} too'
also_dislike:
- Oh, and {he}'s not a fan of {x}
- '{He} hates {x} though'
- '{He} doesn''t like {x}'
also_allergy:
- And {he} can't have {x} because of an allergy
- 'Nearly forgot: {he}''s allergic to {x}'
- Also {he} is allergic to {x}
nickname:
- '{who} goes by {x}'
- '{who_s} nickname is {x}'
- '{who} is known as {x} in the family'
request:
- Gift ideas for {who} please
- Help me find a gift for {who}
- I'm after a gift for {who}
- I want to get {who} a thank-you gift
- It's {who_s} birthday soon, any ideas?
- Got anything {who} would enjoy?
- What should I get {who} this year?
- What would {who} like?
request_with_budget:
- Birthday present for {who}, budget {x}
- I've got {x} to spend on {who}
- Shopping for {who}, {x} max
- Need a present for {who}, no more than {x}
budget:
- No more than {x}
- '{x} tops'
- '{x} at most'
- '{x}'
interests:
- '{He} likes {x}'
- Mainly {x}
- Probably {x}
no_idea:
- No idea
- Not sure, honestly
recipient:
- It's for {who}
- I mean {who}
option:
- '#{x}'
- Option {x}
someone_else:
- No, someone else
- It's someone else
choose:
- '#{x} looks good'
- Go with number {x}
- Let's go with {x}
- Let's get the {y}
'yes':
- Yes please
- Yeah
- Yes, go ahead
'no':
- 'No'
- No, it isn't
loved:
- The present for {who} went down really well
- '{who} said the {x} was perfect'
- The {x} was a big hit with {who}
- '{who} absolutely loved what we picked last time'
flopped:
- '{who} didn''t like the {x}'
- The {x} didn't go down well with {who}
- '{who} hated the present, unfortunately'
chat:
- Hi there!
- I had a lovely coffee this morning
- Is it Friday yet?
- Sorry, I was on the phone
- I'm allergic to early mornings lol
- How are you doing?
- I'd love a day off
- Just got back from holiday
- My train is late again
- Nothing needed today, just saying hello
- My phone is about to die
- Good evening
chat_about:
- '{who} phoned this morning'
- '{who} was late again today'
- '{who} and I had a long chat yesterday'
- '{who} is away this weekend'
- '{who} has a cold, poor thing'
