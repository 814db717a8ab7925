recipient> my mom: for mother
recipient> its for sarah: for Sarah
recipient> sarah: for Sarah
recipient> a coworker: for colleague
recipient> nobody in particular: nothing
recipient> me: for self
recipient> my dog: for dog
recipient> what do you mean: open_question
recipient> candles: nothing
Ken is actually my brother: met brother Ken
my mum's name is Susan: for mother Susan
I would like a gift for my mom: for mother
she's like 60 or something: age 60
she wears a size 8: size 8
something for my padrino: for godfather
Ken's my boss: met boss Ken
my sister's called Amy: for sister Amy
good morning! need a gift: find_gift
I need a gift: find_gift
gift ideas: find_gift
for a couple who just got engaged: for couple; on engagement
What should I get my girlfriend's parents?: for parents of girlfriend
my best friend's baby is turning one: for baby of best friend; age 1; on birthday
for Dr. Patel, my dentist: for dentist Dr. Patel
Sarah's birthday is coming up: for Sarah; on birthday
a gift from my mom to my dad: for father
my daughter wants to get her grandpa something: for grandfather of daughter
not for my mom this time, for my aunt: for aunt
it's not for me, it's for a friend: for friend
teacher gift: for teacher
recipient> mom and dad: for parents
recipient> my friend Jo, she's 30: for friend Jo; age 30
recipient> a lady at church: for lady
recipient> james: for James
recipient> chris: for Chris
recipient> my son's girlfriend: for girlfriend of son
recipient> the postman: for postman
recipient> not sure yet: dont_know
recipient> hello?: greet
recipient> wifey: for wife
recipient> she's my neighbour: for neighbor
Pat from work: met colleague Pat
a gift for my mum in May: for mother
I'd like to send Marcus a little something: for Marcus
I want to spoil my wife: for wife
My sister May's hobbies are chess and tea: for sister May; likes chess; likes tea
Had lunch with my mum today. She's very fond of pottery: for mother; likes pottery
Had lunch with my mum today. He's very fond of pottery: likes pottery
budget> I asked my mum and she said he likes pottery: likes pottery
Looks like my dad is over coffee: for father; dislikes coffee
Fyi Ken is into astronomy: for Ken; likes astronomy
let me tell you about my friend tom. he loves chess: for friend Tom; likes chess
Shopping for my brother Robert, $40 max: for brother Robert; USD 40
Got anything Pat from work would enjoy?: for colleague Pat
What would my mother in law like?: for mother-in-law
Never suggest socks for Ken: for Ken; dislikes socks
option> someone else: "no"
"a bit about my colleague marcus: he likes camping": for colleague Marcus; likes camping
Dad likes golf and Tom is allergic to milk: for father; likes golf; allergy milk (Tom)
Dad hates candles, Tom is really into jazz: for father; dislikes candles; likes jazz (Tom)
Dad likes golf, Tom already has a kindle: for father; likes golf; owns kindle (Tom)
Dad likes golf and Nintendo: for father; likes golf; likes Nintendo
