# Model-written without sight of the readers. Scored only: fix nothing against these.
like:
- '{who} is seriously into {x}'
- I've noticed that {who} really enjoys {x}
- ok so {who} loves {x}, like a lot
- In case I haven't said, {who} is a fan of {x}
- '{who} has a thing for {x}'
- '{who_s} newest passion is {x}'
- Spoke to {who} last night. {He} absolutely loves {x}.
- Would you mind noting down that {who} is fond of {x}?
- '{who} is crazy about {x} these days'
- What {who} really likes is {x}
like_two:
- '{who} likes {x}, oh and {y} too'
- 'Some background on {who}: {he}''s into {x} and loves {y}'
- '{who_s} two big loves are {x} and {y}'
- just so you know {who} loves both {x} and {y}
- '{who} is mad on {x}. {He} also really likes {y}.'
- Please remember that {who} enjoys {x} and {y}
- '{who} has a passion for {x} and a soft spot for {y}'
- The things {who} enjoys most are {x} and {y}
dislike:
- '{who} just doesn''t like {x}'
- '{who} absolutely hates {x}, always has'
- For future reference, {who} dislikes {x}
- '{who} has never been a fan of {x}'
- no {x} for {who} pls, {he} can't stand that stuff
- I should warn you that {who} really isn't fond of {x}
- Apparently {who} can't bear {x}
- Best to skip {x} for {who}, as {he} doesn't like that sort of thing
- '{who} says {he} really dislikes {x}'
drop:
- '{who} isn''t really into {x} these days'
- '{who} seems to have lost interest in {x}'
- btw {who} got tired of {x} and stopped
- '{who} has packed in {x}'
- Please note that {who} is no longer keen on {x}
- '{who_s} enthusiasm for {x} has worn off'
- '{who} used to enjoy {x} but has drifted away from it'
- '{x} doesn''t interest {who} anymore'
- Apparently {who} has had a change of heart and isn't interested in {x} now
- '{who} stopped caring about {x} a few months ago'
sour:
- '{who} really hates {x} these days'
- '{who} used to be so into {x} and now {he} can''t stand it'
- Funny how things change, {who} loathes {x} now
- '{who} has grown to dislike {x} intensely'
- 'update: {who} now can''t stand {x}'
- '{who} liked {x} before, but {he} really dislikes it now'
- I'm afraid {who} has ended up hating {x}
- '{who} says {he} absolutely hates {x} now'
- '{who} is sick to death of {x} and hates it now'
- Please note that {who} has gone from enjoying {x} to detesting it
swap:
- '{who} quit {x} and is into {y} now'
- '{who} has moved on from {x} to {y}'
- '{who} doesn''t care about {x} anymore, {he} loves {y} now'
- 'Change of hobby for {who}: no more {x}, it''s {y} now'
- '{who} has taken up {y} and given up {x}'
- so {who} got bored of {x} and is now obsessed with {y}
- '{who} has gone off {x}. The new favourite is {y}.'
- I should let you know that {who} has lost interest in {x} and enjoys {y} these days
- '{who} has traded {x} for {y} as a hobby'
allergy:
- '{who} is very allergic to {x}'
- Before I forget, {who} has an allergy to {x}
- fyi {who} is allergic to {x} so pls avoid
- '{who} mustn''t have {x}, {he}''s allergic'
- We've just learned that {who} has a serious allergy to {x}
- Please keep in mind that {who} is allergic to {x}
- '{who} saw an allergist and apparently {he}''s allergic to {x}'
- '{who} gets a bad allergic reaction to anything containing {x}'
- No {x} in anything for {who}, {he} has an allergy
- '{who} was recently told {he} has an allergy to {x}'
lift:
- '{who} no longer has an allergy to {x}'
- Great news, {who} isn't allergic to {x} now
- The allergist confirmed that {who} is not allergic to {x} anymore
- my mistake, {who} was never allergic to {x}
- '{who} has got over {his} allergy to {x}'
- '{who} is fine with {x} now, the allergy is gone'
- Please take {x} off {who_s} allergy list, it no longer applies
- Apparently {who} has outgrown being allergic to {x}
- New test results are in and {who} has no allergy to {x} after all
own:
- '{who} has already got {x}'
- '{who} got {x} last week'
- Please note that {who} already owns {x}
- btw {who} just got {him}self {x}
- Don't bother with {x} for {who}, {he} owns one already
- I saw that {who} has {x} already
- '{who} was given {x} recently, so {he} has one now'
- Apparently {who} bought {x} a few weeks ago
- One thing {who} already has is {x}
- '{who} already has {x} and doesn''t need a second'
also_like:
- '{He}''s very fond of {x} too'
- oh and {he} loves {x}
- I should add that {he} really enjoys {x}
- '{He}''s into {x} as well'
- Also, {he} likes {x} a lot
- Another favourite is {x}
- Nearly forgot, {he}'s a fan of {x} too
- Besides that, {he} enjoys {x}
- '{He} really loves {x} too, actually'
also_dislike:
- '{He} can''t stand {x}, by the way'
- But {he} really doesn't like {x}
- '{He} isn''t a fan of {x} at all'
- just not {x}, {he} hates that stuff
- I should say that {he} dislikes {x}
- '{He} absolutely hates {x}, however'
- Mind you, {he}'s never cared for {x}
- Also {he} doesn't like {x} at all
- Please stay away from {x}, {he} can't bear that kind of thing
also_allergy:
- '{He}''s allergic to {x}, so please be careful'
- oh also {he}'s allergic to {x}
- '{He} has an allergy to {x} as well'
- 'One important thing: {he} is allergic to {x}'
- No {x} though, {he}'s allergic
- Bear in mind {he} has a severe allergy to {x}
- '{He} has to avoid {x} because of an allergy'
- Unfortunately {he}'s badly allergic to {x}
- Before I forget, {he} gets allergic reactions to {x}
- And please avoid anything containing {x}, as {he} is allergic
nickname:
- We all call {who} {x}
- '{who} usually goes by {x}'
- '{who} is just {x} to us, that''s the nickname'
- The family nickname for {who} is {x}
- btw {who} gets called {x}
- '{who} likes being called {x}'
- When I mention {x}, that's {who}
- I've always called {who} {x}
- Just so you know, {who_s} nickname is {x}
- '{who} is also known as {x}'
request:
- I'm looking for a present for {who}
- Can you help me choose a gift for {who}?
- need ideas for {who_s} birthday present
- What could I buy for {who}?
- I'd like to get {who} a gift, any suggestions?
- '{who_s} birthday is coming up and I still need a present'
- something for {who} please
- Would you be able to suggest a few gifts for {who}?
- Ok, let's pick out a present for {who}
- I want to treat {who} to something. What have you got?
request_with_budget:
- I'm looking for a gift for {who}, {x} at most
- Can you find {who} a present for under {x}?
- gift ideas for {who}, budget is {x}
- I can spend up to {x} on {who}. What do you suggest?
- I'd like a birthday present for {who} and want to keep it within {x}
- What would you recommend for {who} on a budget of {x}?
- need something for {who}, {x} tops
- Please suggest a gift for {who} costing no more than {x}
- Time to buy {who} a present. My max is {x}.
- I have {x} for a gift for {who}, any ideas?
budget:
- I could spend {x} at most
- budget's {x}
- Let's cap it at {x}
- Not more than {x}
- '{x} maximum'
- I'd rather not go above {x}
- Up to {x} would be fine
interests:
- '{He}''s really into {x}'
- '{x} for sure'
- '{He}''s very fond of {x}'
- mostly {x}
- 'Oh, that''s easy: {x}'
- '{He} absolutely loves {x}'
- That would be {x}
- '{He}''s always liked {x}'
- '{x}, I think'
no_idea:
- I'm not really sure
- No clue
- honestly no idea
- I don't know, sorry
- Couldn't say
- I wish I knew
- I'm afraid I have no idea
- Good question, I don't actually know
recipient:
- for {who} please
- I'm talking about {who}
- Oh, {who}
- I meant {who}
- That's {who}
- The person I mean is {who}
- Sorry, it's for {who}
- '{who} this time'
- It would be for {who}
option:
- 'It''s #{x}'
- I meant number {x}
- That would be number {x}
- option {x} is the one
- Person {x}
- The one listed as {x}
- oh, number {x}
- Number {x} on your list
someone_else:
- It's a different person
- No, somebody else
- someone different
- I'm talking about someone else
- Nope, another person
- Sorry, I mean somebody else
- It's none of those people
- Actually it's someone else
choose:
- I'll take the {y}
- Number {x} is the one I want
- ok let's order number {x}
- I'll go with the {y}, thanks
- I'd like option {x}
- Could you order the {y} for me?
- '#{x}, I''ll take it'
- The {y} looks great, I'll have that
- Let's do number {x}
- I choose number {x}
'yes':
- Yes, it is
- Yeah, exactly
- yep, correct
- Yes, please do
- That's right
- Yes indeed
- Yes, that's correct
- yeah that's it
- Yup, all good
- Yes, thank you
'no':
- nope, sorry
- That's not right
- No, it's not
- nah, that's wrong
- Actually, no
- I'm afraid not
- No no
- No, you've got that wrong
loved:
- '{who} loved the gift!'
- The {x} was a huge success with {who}
- Thanks for your help, {who} adored the present
- omg {who} loved the {x} so much
- '{who} rang to say how wonderful the present was'
- I'm happy to report that {who} was delighted with the gift
- '{who} really liked that last present'
- Gave {who} the {x} and it went down brilliantly
- '{who} is thrilled with the {x}'
flopped:
- '{who} didn''t care for the {x}'
- The present didn't go over well with {who}
- Sorry to say {who} didn't like the gift
- '{who} was not a fan of the {x} I sent'
- ugh, the {x} was a flop with {who}
- '{who} was let down by that last present'
- I gave {who} the {x} and it didn't go down well
- Bad news, {who} really didn't enjoy the gift
- '{who} wasn''t at all pleased with the {x}'
- That present fell flat with {who}
chat:
- Hello again!
- Just got in from work
- It's so windy out today
- I hate waiting for deliveries
- hope your day's going better than mine
- I love the smell of rain
- Spilled coffee all over my desk this morning
- pretty sure I'm allergic to housework
- Thanks, that's all for today
- There was golf on the TV in the waiting room
chat_about:
- '{who} sent me a funny message today'
- I'm seeing {who} on Saturday
- Just had a video call with {who}
- '{who} popped round this afternoon'
- '{who} is on holiday this week'
- ran into {who} at the supermarket lol
- '{who} sounded a bit tired on the phone'
- Haven't heard from {who} for a few days
- '{who} and I went for a walk yesterday'
