# Model-written without sight of the readers, and halved at random. Faults may be fixed against these.
like:
- '{who} is a bit of a {x} fanatic'
- '{who} has developed a real passion for {x}'
- '{who_s} favourite thing in the world is {x}'
- '{who} has recently discovered {x} and loves it'
- '{who_s} latest obsession is {x}'
- One thing {who} really enjoys is {x}
- These days {who} is all about {x}
- '{who} has always enjoyed {x}'
- '{who} is mad about {x}'
- fyi {who} is super into {x} now
- Just so you know, {who} loves {x}
like_two:
- '{who} is crazy about {x} & {y}'
- '{who} is passionate about {x}, plus {he} likes {y}'
- '{who} is big on {x} and {y}'
- '{who_s} main interests are {x} and {y}'
- '{who} is into {x}, and also {y}'
- '{who} likes {x} and {y}'
dislike:
- '{who} has never cared for {x}'
- '{who} isn''t keen on {x} at all'
- '{who} absolutely detests {x}'
- Never suggest {x} for {who}, {he} hates that sort of thing
- Heads up, {who} dislikes {x}
- '{who} hates {x}'
drop:
- '{who} is done with {x}, apparently'
- '{who} got bored of {x}'
- 'Update: {who} doesn''t care about {x} these days'
- Seems {who} has moved on from {x}
- '{who_s} {x} phase is over'
- '{who} has lost interest in {x}'
- '{who} doesn''t really like {x} any longer'
sour:
- '{who} can''t stand {x} these days'
- '{who} used to love {x} but now can''t stand it'
- Believe it or not, {who} now detests {x}
- '{who} hates {x} now'
swap:
- '{who} has dropped {x} in favour of {y}'
- '{who} no longer likes {x} but really enjoys {y}'
- '{who} has gone from {x} to {y}'
- '{who} is over {x} and loves {y} instead'
- '{who} has swapped {x} for {y}'
allergy:
- '{who} has a severe allergy to {x}'
- No {x} for {who}, it's an allergy
- '{who} has developed an allergy to {x}'
- Careful with {x}, {who} is allergic
- '{who} reacts badly to {x}, so nothing with that in it'
- '{who} has just been diagnosed with an allergy to {x}'
- '{who}''s allergic to {x} btw'
- '{who} comes out in hives from {x}'
lift:
- Turns out {who} is not allergic to {x}
- The doctor says {who_s} allergy to {x} has gone
- '{who} got retested and isn''t allergic to {x} after all'
own:
- '{who} already has {x}'
- No point getting {who} {x}, {he} has one
- '{who} treated {him}self to {x} last month'
- '{who} just bought {x}'
also_like:
- Plus {he} really likes {x}
- Oh and {he}'s into {x} too
- '{He} also loves {x}'
also_dislike:
- But {he} can't stand {x}
- '{He} really dislikes {x}, mind you'
- Not {x} though, {he} hates that
also_allergy:
- One more thing, {he}'s very allergic to {x}
- Oh and {he} has an allergy to {x}
- '{He}''s allergic to {x}, by the way'
nickname:
- We call {who} {x}
- '{who} prefers to be called {x}'
- Everyone calls {who} {x}
request:
- Need to sort out a present for {who}
- I'd like to send {who} a little something
- Let's find something nice for {who}
- Looking for something for {who}
- Can you suggest something for {who}?
- I need a present for {who}
- Time to shop for {who} again
- '{who} has a birthday coming up and I''m stuck'
request_with_budget:
- Something for {who} under {x} please
- Find me something for {who}. I can spend {x}.
- A gift for {who}, up to {x}
- What can I get {who} for {x} or less?
budget:
- Under {x} ideally
- Let's say {x}
- I can go to {x}
- Up to {x}
interests:
- '{x}, mostly'
- '{He}''s into {x}'
- '{He} loves {x}'
no_idea:
- I don't know
- I haven't a clue
recipient:
- For {who}
- '{who}'
option:
- Number {x}
- '{x}'
someone_else:
- Someone else
- Somebody else
choose:
- Number {x} please
- The {y}, please
- I'll take number {x}
- I'll have the {y}
'yes':
- 'Yes'
- Yes, that's right
- Yep
'no':
- Nope
- No, that's wrong
loved:
- '{who} really liked the gift, thanks'
- '{who} was thrilled with the present'
- '{who} loved the {x}'
- '{who} was delighted with the {x}'
flopped:
- Sadly {who} never used the {x}
- '{who} wasn''t impressed with the gift'
- The present for {who} was a flop
chat:
- Work has been mad lately
- Just browsing today
- What a week it's been
- I was watching golf on TV and fell asleep
- Can't believe how fast this year has gone
- It's pouring with rain here
- Thanks, you've been a great help
- The neighbours are having their roof done and it's so loud
- Traffic was awful today
- I love how quick you are
- I really should go to bed
- I hate Mondays
chat_about:
- Haven't seen {who} in ages
- I had dinner with {who} last night
- I bumped into {who} at the station
- I'm visiting {who} next week
- '{who} says hello'
