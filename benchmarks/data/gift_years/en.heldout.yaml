# Model-written without sight of the readers. Scored only: fix nothing against these.
like:
- '{who} absolutely adores {x}'
- '{who} really likes {x}'
- '{who} has taken a liking to {x}'
- '{who} keeps going on about loving {x}'
- Could you make a note that {who} likes {x}?
- Apparently {who} is hooked on {x}
- If there's one thing {who} loves, it's {x}
- Please add {x} to {who_s} interests
- '{who} has got really into {x} lately'
like_two:
- btw {who} enjoys {x} and {y}
- '{who} is a fan of both {x} and {y}'
- '{who} is keen on {x} and has a weakness for {y}'
- '{who} really enjoys {x} as well as {y}'
- '{who} spends a lot of time on {x} and is very fond of {y}'
- '{who} adores {x}, and {y} too'
dislike:
- '{who} doesn''t like {x}'
- Just remembered that {who} loathes {x}
- '{who} has never liked {x}'
- fyi {who} really does not enjoy {x}
- '{who} has a real dislike of {x}'
drop:
- '{who} is no longer interested in {x}'
- The novelty of {x} has worn off for {who}
- '{who_s} interest in {x} has fizzled out'
- '{who} used to be into {x} but not any more'
- '{who} quit {x} a while back, just lost interest'
- '{who} has gone off {x} a bit'
sour:
- '{who} was keen on {x} once but hates it these days'
- so {who} has started hating {x}
- Bit of a U-turn, {who} despises {x} now
- '{who} actually really dislikes {x} now'
swap:
- '{who} lost interest in {x} and got into {y}'
- '{who} ditched {x} for {y}'
- 'Quick update: {who} got tired of {x} and has fallen in love with {y}'
- '{who} is into {y} now instead of {x}'
- '{who} has switched from {x} to {y}'
allergy:
- Turns out {who} is really allergic to {x}, poor thing
- We just found out {who} is allergic to {x}
- '{who} carries an EpiPen because of {x}'
- '{who} had an allergic reaction to {x} last week'
- '{who} can''t have {x} because of an allergy'
- '{who} swells up after having {x}, so keep that out of any gifts'
- The doctor says {who} has become allergic to {x}
- Could you add {x} to the allergies for {who}?
lift:
- You can remove {x} from {who_s} allergies, the tests came back clear
- '{who} isn''t allergic to {x} anymore'
own:
- Turns out {who} has {x} at home already
- Someone just gave {who} {x}, so {he} doesn't need another
- '{who} bought {him}self {x} the other day'
also_like:
- '{He}''s also pretty keen on {x}'
- '{He} likes {x} as well'
- Come to think of it, {he} adores {x} too
also_dislike:
- On the other hand, {he} has never liked {x}
- One thing {he} hates is {x}
- '{He}''s not a fan of {x}'
also_allergy:
- I should add that {he} has a serious allergy to {x}
- '{He} is allergic to {x} though'
- But {he} can't have {x}, {he}'s allergic
nickname:
- '{x} is our nickname for {who}'
- I usually just call {who} {x}
- If I say {x}, I mean {who}
request:
- I was hoping you could help me find a gift for {who}
- gotta get {who} a bday present, help
- I'd love to surprise {who} with something
- It's nearly time to get {who} a birthday present. Any thoughts?
- Help me pick a present for {who}
- What would make a good gift for {who}?
- Any gift ideas for {who}?
- What should I get {who}?
request_with_budget:
- I need a gift for {who}, my budget is {x}
- Any ideas for {who}? No more than {x}
- Could you suggest a birthday gift for {who} that costs less than {x}?
- Looking to spend up to {x} on something for {who}
budget:
- I don't want to spend over {x}
- '{x} max'
- Probably {x} at most
- My budget is {x}
interests:
- I'd say {x}
- '{He}''s a big fan of {x}'
no_idea:
- dunno really
recipient:
- This one's for {who}
option:
- Option {x}
- '{x}'
someone_else:
- No, a different person
- It's someone different
choose:
- '#{x} please'
- The {y} sounds perfect, let's do that
- Go with the {y}
- Let's go with number {x}
'yes':
- Yes, exactly
- Correct
'no':
- No, that's not right
loved:
- Just wanted to say {who} was over the moon with the gift
- '{who} was so happy with the {x}'
- Good call on the {x}, {who} adored it
- The {x} went down really well with {who}
flopped:
- '{who} wasn''t keen on the {x} I sent, sadly'
- The {x} turned out to be a miss with {who}
- The gift didn't go down well with {who}
chat:
- I'm so tired this week
- Off to make dinner now
- My phone's about to die
- The weekend went by way too quickly
- Thanks again for all your help
- We finally got the boiler fixed
- I need a coffee before I can think straight
- Just got back from the dentist
- I left my umbrella on the bus, typical
- Good morning!
- I swear I'm allergic to meetings
chat_about:
- '{who} is away until Thursday'
- '{who} is coming over on Sunday'
- I really should ring {who}
- '{who} has had a cold all week'
- I was just on the phone with {who}
