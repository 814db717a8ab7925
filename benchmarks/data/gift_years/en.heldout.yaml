# Model-written without sight of the readers. Scored only: fix nothing against these.
like:
- '{who} just loves {x}, always has'
- So it seems {who} is quite into {x}
- '{who} gets a lot of joy out of {x}'
- 'New thing I learned: {who} likes {x}'
- '{who} has become really fond of {x} this year'
- Before I forget, {who} enjoys {x}
- I was chatting with {who} earlier. {He} really likes {x}.
- I hear {who} loves {x}
- Put {x} down as something {who} likes
- '{who} is big into {x} these days'
- Did I ever tell you {who} loves {x}?
- In case it helps, {who} is a massive fan of {x}
- omg {who} loves {x} so much
- Please keep in mind that {who} is fond of {x}
- '{who} is rather partial to {x}'
- What {who} really loves is {x}
- '{who} lights up whenever anyone mentions {x}'
like_two:
- '{who} is really fond of {x} and {y}'
- '{who} loves {x}, and {he}''s a big fan of {y} as well'
- '{who} has always loved {x} and {y}'
- Some background on {who}. {He} enjoys {x} and loves {y}.
- Please note down that {who} likes {x} and also {y}
- '{who} is mad on {x} and can''t resist {y}'
- '{who_s} two great loves are {x} and {y}'
- fyi {who} likes {x} + {y}
- Apart from {x}, which {he} loves, {who} also likes {y}
dislike:
- '{who} absolutely hates {x}, just so you know'
- '{who} doesn''t care for {x}'
- Steer clear of {x} for {who}, {he} can't stand that stuff
- Turns out {who} dislikes {x}
- '{who} is really not into {x}, never has been'
- If there's one thing {who} hates, it's {x}
- '{who} mentioned that {he} doesn''t like {x} at all'
- no {x} for {who} pls, {he}'s not a fan
- '{who} can''t abide {x}'
- Worth knowing that {who} has always hated {x}
drop:
- '{who} is kind of over {x}, it seems'
- Apparently {who} has got tired of {x}
- '{who} has pretty much stopped caring about {x}'
- Please remove {x} from {who_s} interests
- '{who} was into {x} for a while, but that''s passed'
- '{x} doesn''t interest {who} these days'
- so {who} is bored with {x} now
- '{who} has drifted away from {x} and doesn''t miss it'
- Small update, {who} is no longer into {x}
- '{who_s} enthusiasm for {x} is gone'
- '{who} had a phase of loving {x}, but it has ended'
- '{who} has lost all interest in {x}, funnily enough'
sour:
- '{who} has grown to really dislike {x}'
- '{who} used to enjoy {x}, but now {he} absolutely hates it'
- Well, {who} can't bear {x} any more
- '{who} says {he} hates {x} these days'
- 'Big change: {who} now loathes {x}'
- '{who} is sick of {x}, like actually hates it now'
- After all that enthusiasm, {who} has ended up hating {x}
- Please note that {who} strongly dislikes {x} now
swap:
- '{who} has moved on from {x} and is into {y} now'
- '{who} got bored with {x}, so now it''s {y}'
- These days {who} likes {y}, not {x} any more
- '{who} has traded {x} for {y}'
- '{who} is done with {x}, {he} loves {y} now'
- Instead of {x}, {who} is now keen on {y}
- '{who} quit {x} and has been really into {y} since'
- It used to be {x} with {who}, but {he}'s dropped that for {y}
- '{who} has gone off {x} and discovered a love of {y}'
allergy:
- Just a heads up that {who} is allergic to {x}
- '{who} has a pretty bad allergy to {x}'
- '{who} can''t go near {x}, {he}''s allergic'
- Please make sure nothing for {who} has {x} in it, {he} has an allergy
- '{who} had allergy tests and it turns out {he}''s allergic to {x}'
- fyi {who} is very allergic to {x}
- '{who} found out recently that {he} has an allergy to {x}'
- Can you note that {who} is allergic to {x}?
- '{who} breaks out in a rash if {he} has {x}, it''s an allergy'
- 'New allergy for {who}: {x}'
- Because of an allergy, {who} has to stay away from {x}
- '{who} is now allergic to {x}, unfortunately'
- Bit of a scare yesterday, {who} had a bad allergic reaction to {x}
- '{who} goes into anaphylactic shock from {x}'
- In case I haven't said, {who} has an allergy to {x}
- '{who} suffers from an allergy to {x}, so please be careful'
lift:
- The allergist confirmed {who} is not allergic to {x} any longer
- '{who} doesn''t have an allergy to {x} any more'
- '{who_s} allergy to {x} has cleared up completely'
- '{who} is fine with {x} now, no longer allergic'
own:
- I noticed {who} already owns {x}
- Don't suggest {x} for {who}, {he} already has one
- '{who} went and got {him}self {x}'
- '{who} was given {x} for Christmas'
- fyi {who} now has {x}
also_like:
- '{He}''s really fond of {x} too'
- '{He} also has a thing for {x}'
- And I know {he} enjoys {x}
- Add {x} too, {he}'s a big fan
- On top of that {he} likes {x}
also_dislike:
- What {he} doesn't like is {x}
- No {x} please, {he} hates that kind of thing
- but {he} really isn't keen on {x}
- '{He} does dislike {x}, I should say'
- '{He}''s never been a fan of {x}'
also_allergy:
- Be aware {he}'s allergic to {x}
- 'Oh, important: {he} is allergic to {x}'
- No {x} though, {he} has an allergy
- '{He}''s badly allergic to {x}, so please be careful'
- The only catch is {he}'s allergic to {x}
nickname:
- Most people call {who} {x}
- '{who} is just {x} to us'
- '{who} usually goes by the name {x}'
- I'll sometimes refer to {who} as {x}
- '{who} has a nickname, it''s {x}'
request:
- I need to find a present for {who}
- Any suggestions for a gift for {who}?
- Could you help me choose something for {who}?
- '{who_s} birthday is next week, what can I get?'
- I'm looking to buy something for {who}
- What do you recommend for {who}?
- Hey, need a gift for {who}
- I'd like to treat {who} to something nice
- Can we look at gifts for {who}?
- I still haven't got {who} a present. Help!
- Please show me a few things {who} might like
- Thinking of sending {who} a gift, what have you got?
- Find something for {who} please
- What's a good birthday present for {who}?
- Back again, shopping for {who} this time
request_with_budget:
- I need something for {who}, budget is {x}
- Gift ideas for {who} for under {x}?
- Can you find {who} a present for {x} at most?
- I can spend up to {x} on {who}, what do you suggest?
- gift for {who}, {x} or under
- '{who} has a birthday soon and I need a present, {x} tops'
- Looking for a present for {who}. Please keep it below {x}.
budget:
- Anything up to {x}
- '{x} is my limit'
- Keep it under {x} please
- I can spend {x}
- Not more than {x} if possible
- I was thinking {x} at the most
interests:
- Definitely {x}
- Mostly {x}, I think
- '{x}, as far as I know'
no_idea:
- No clue, sorry
- idk
- Nothing comes to mind
recipient:
- It's {who}
- For {who}, please
- I'm shopping for {who}
- Oh sorry, {who}
option:
- Number {x}, please
- 'I meant #{x}'
- '{x} please'
- It's option {x}
someone_else:
- No, it's somebody else
- None of them
- Someone else, actually
- Not anyone on that list
choose:
- Let's do the {y}
- Number {x} it is
- I'll take the {y}, thanks
- 'ok #{x}'
- Could I have option {x}, please?
- The {y} looks great, I'll get that
'yes':
- Sure
- Yep, that's it
'no':
- No, that's not it
- No, that's incorrect
- Nope, not right
- Um, no
loved:
- '{who} loved the gift, thank you!'
- The {x} made {who} so happy
- '{who} was really pleased with the {x}'
- That last present was a real success with {who}
- '{who} called to say the present was wonderful'
- Great pick, {who} absolutely loved the {x}
- '{who} couldn''t have been happier with the gift'
- '{who} is still raving about the {x}'
flopped:
- '{who} was not a fan of the {x}, I''m afraid'
- The last gift fell flat with {who}
- I could tell {who} was disappointed by the {x}
- Bad news, {who} didn't care for the {x}
- That present was a bit of a dud, {who} didn't like it
chat:
- Hello again
- Morning! How's it going?
- Long day today
- It's so windy outside
- Just killing time before a meeting
- Thanks, that's all for now
- I can't believe it's only Tuesday
- brb, someone's at the door
- The wifi here is terrible
- I hate waiting in queues
- Spilled coffee all over my desk
- Just finished the laundry, finally
- I think I'm allergic to housework haha
- There was a documentary about fishing on last night
- The bus is packed this morning
- I could really use a nap
- Lovely sunshine today for once
- Couldn't find my wallet for an hour this morning
- Not shopping today, only popping in
- You're always so helpful
- ok bye for now
chat_about:
- I saw {who} at the weekend
- '{who} sent me a funny video earlier'
- Meeting {who} for lunch tomorrow
- '{who} has been really busy lately'
- I owe {who} a phone call
- '{who} dropped by this afternoon'
- Hope {who} is doing ok
- '{who} got stuck in traffic for two hours yesterday'
- Just been texting with {who}
