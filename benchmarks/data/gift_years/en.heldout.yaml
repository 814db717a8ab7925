# Model-written without sight of the readers. Scored only: fix nothing against these.
like:
- '{who} really loves {x}'
- '{who} has taken a real liking to {x}'
- 'Something to keep in mind: {who} enjoys {x}'
- '{who} is nuts about {x}'
- I was chatting to {who} earlier. {He} really likes {x}, it seems.
- btw {who} is big into {x}
- Please add {x} to the things {who} likes
- '{who} gets a lot of pleasure out of {x}'
- If it helps, {who} is quite a fan of {x}
- Apparently {who} has fallen in love with {x}
- '{who} likes {x} a lot'
- One of {who_s} favourite things is {x}
- Just wanted to let you know that {who} is very keen on {x}
- '{who} has been really enjoying {x} recently'
- never knew this but {who} absolutely loves {x}
like_two:
- '{who} is a big fan of {x} and {y}'
- '{who} enjoys {x}, and {he}''s very fond of {y} as well'
- 'Things {who} likes: {x}, {y}'
- So {who} is mainly into {x} and {y}
- I'd like to tell you about {who}, who loves {x} and {y}
- '{who} has always loved {x}. {He} likes {y} too.'
- '{who} adores {x} and also has a thing for {y}'
- In case it's useful, {who} is keen on both {x} and {y}
- '{x} and {y} are what {who} likes best'
dislike:
- '{who} doesn''t like {x} one bit'
- Just so you know, {who} can't abide {x}
- '{who} has always hated {x}'
- Steer clear of {x} for {who}, {he}'s really not a fan
- fyi {who} does not like {x}
- '{who} mentioned the other day that {he} hates {x}'
- Please put {x} down as something {who} dislikes
- Turns out {who} really doesn't care for {x}
drop:
- '{who} isn''t interested in {x} any more'
- '{who} has lost all enthusiasm for {x}'
- Quick update, {who} is no longer into {x}
- Sounds like {who} is bored with {x} now
- I hear {who} has quit {x}
- Please remove {x} from {who_s} interests, that's in the past now
- '{who} was really into {x} for a while, but that''s over now'
- '{who} doesn''t bother with {x} anymore'
- so {who} has stopped being into {x}
sour:
- '{who} has started to really hate {x}'
- '{who} used to enjoy {x}, but {he} absolutely hates it now'
- 'Bit of a change: {who} can''t bear {x} anymore'
- '{who} has taken a strong dislike to {x} lately'
- would you believe {who} now hates {x}
- '{who} hasn''t just gone off {x}, {he} can''t stand it now'
swap:
- '{who} got tired of {x} and is really into {y} now'
- These days {who} likes {y} instead of {x}
- '{who} is done with {x}. These days {he} loves {y}.'
- 'Update on {who}: {x} is out, {y} is in'
- '{who} has ditched {x} for {y}'
- '{who} is keen on {y} now, {he}''s lost interest in {x}'
- Just to let you know, {who} no longer cares for {x} and has got into {y} instead
allergy:
- Just so you know, {who} is allergic to {x}
- '{who} has a nasty allergy to {x}'
- '{who} can''t eat {x} because {he}''s allergic'
- Please make a note that {who} suffers from an allergy to {x}
- heads up, {who} is really allergic to {x}
- '{who} had an allergy test and it came back positive for {x}'
- It turns out {who} has an allergy to {x}, so please be careful
- '{who} has become allergic to {x}'
- Anything with {x} in it gives {who} an allergic reaction
- Make sure nothing for {who} contains {x}, as {he} has an allergy
- '{who} just told me {he}''s allergic to {x}'
- '{who} needs to stay away from {x} due to an allergy'
lift:
- '{who} doesn''t have an allergy to {x} anymore'
- '{who} has grown out of {his} allergy to {x}'
- 'Correction: {who} isn''t actually allergic to {x}'
- The latest tests show {who} is no longer allergic to {x}
- You can remove {x} from {who_s} allergies, the doctor gave the all-clear
own:
- '{who} has {x} already, by the way'
- '{who} recently got {x}'
- I noticed {who} already has {x}
- fyi {who} owns {x} already
- No need to suggest {x} for {who}, {he} already has one
also_like:
- '{He} likes {x} a lot too'
- '{He}''s also really into {x}'
- Oh, {he} loves {x} as well
- On top of that, {he}'s fond of {x}
- and {he} absolutely adores {x}
also_dislike:
- '{He} can''t bear {x}, though'
- One thing {he} doesn't like is {x}
- But please no {x}, {he} hates that kind of thing
- '{He}''s really not keen on {x}'
- btw {he} dislikes {x}
also_allergy:
- '{He} does have an allergy to {x}, though'
- But {he}'s allergic to {x}
- I should add that {he} is allergic to {x}
- '{He} can''t eat {x}, it''s an allergy'
- careful though, {he} has a bad allergy to {x}
nickname:
- I usually refer to {who} as {x}
- Most people know {who} as {x}
- '{who} mostly goes by the nickname {x}'
request:
- Any gift suggestions for {who}?
- I'm trying to find a present for {who}
- Could you help me pick something out for {who}?
- need a birthday gift for {who}
- What's a good present for {who}?
- '{who_s} birthday is next week. What would make a good gift?'
- I'd like to buy something for {who}, please
- Can we look at presents for {who}?
- It's time I got {who} a gift, what do you suggest?
- Hello, I could use some help choosing a gift for {who}
- present ideas for {who}?
- I want to surprise {who} with something nice
request_with_budget:
- I need a gift for {who} and my budget is {x}
- Any ideas for {who} for under {x}?
- Looking to spend up to {x} on a present for {who}
- gift for {who}, {x} or less
- Could you suggest a birthday present for {who}? My limit is {x}.
- With a budget of {x}, what could I get {who}?
budget:
- Max {x}
- I can spend up to {x}
- Nothing over {x}, please
- let's keep it within {x}
interests:
- '{He} enjoys {x}'
- '{He}''s really keen on {x}'
no_idea:
- I really don't know
- no clue, sorry
- Hmm, I'm not sure
recipient:
- That would be {who}
- '{who}, please'
option:
- The person at number {x}
- That's number {x}
someone_else:
- A different person
- No, it's somebody different
- I meant someone else
choose:
- I'll go for number {x}
- Option {x}, please
- Please order the {y}
- I think I'll get the {y}
- 'let''s do #{x}'
- I'd like to buy the {y}
'yes':
- Yes, thanks
- Yeah, that's right
- Yes, correct
- yep, that's it
'no':
- Nope, that's wrong
- Sorry, no
loved:
- The gift went down a treat with {who}
- Just heard that {who} loves the present!
- '{who} really liked the {x}, thank you'
- Good call on the {x}, {who} was really pleased
- '{who} was over the moon with that last present'
flopped:
- '{who} didn''t really like the present'
- I'm afraid {who} wasn't happy with the {x}
- That last gift was a miss with {who}
- '{who} was pretty disappointed by the {x}'
chat:
- Morning!
- Hey, how's it going?
- It's been such a long day
- Just waiting for the bus
- Lovely weather here today
- I hate doing the ironing
- I could do with a coffee right now
- Back in a sec, someone's at the door
- I think I'm allergic to meetings haha
- Not shopping today, just popping in
- I love a quiet Sunday
- The wifi keeps cutting out here
- There was a fishing documentary on last night
- Can't wait for the weekend
- Have a good evening
- I left my umbrella at the office again
- so tired today
chat_about:
- I spoke to {who} earlier
- I really must ring {who} back
- '{who} has been very busy lately'
- Saw {who} yesterday, which was nice
- '{who} just got back from a trip'
- I'm meeting {who} for lunch tomorrow
- '{who} got stuck in traffic for an hour today'
