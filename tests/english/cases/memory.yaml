Anna and Thomas are the same person: merge(Anna Thomas)
anna and my sister are the same person: merge(Anna sister)
Ken and Kenneth are the same guy: merge(Ken Kenneth)
rename Ken to Kenneth: rename(Ken 'Kenneth')
her name is actually Hannah not Anna: rename('Hannah')
it's spelled Ana, not Anna: rename('Ana')
forget that dad likes golf: forget_fact(father 'golf')
forget about golf: forget_fact('golf')
please delete everything you know about my ex: forget_person(ex)
forget Ken: forget_person(Ken)
remove golf from dad's interests: forget_fact(father 'golf')
delete my data: forget_me
I want you to forget everything: forget_me
don't remember any of this: off_the_record
off the record, my boss likes cigars: off_the_record; for boss; likes cigars
can we keep this between us: off_the_record
don't save this: off_the_record
stop remembering stuff about me: stop_remembering
you can remember things again: start_remembering
back on the record: start_remembering
never go above $100: rule max_price 100
From now on never spend more than $70 on anything: rule max_price 70
never pay over $70 per gift: rule max_price 70
As a rule I don't spend more than $70 on a present: rule max_price 70
Cap all gifts at $70: rule max_price 70
From now on $70 max per person: rule max_price 70
from now on keep everything under 50 quid: rule max_price 50
no alcohol for anyone, ever: rule avoid alcohol
always gift wrap: rule gift_wrap
I never want to spend more than 75 on a gift: rule max_price 75
don't ever suggest candles again: rule avoid candles
forget the $100 limit: revoke max_price 100
what rules have I set: list_agreements
where's my order: order_status
has my order shipped yet?: order_status
wheres the scarf i ordered: order_status
what did i buy in july: list_orders(2026-07-01..2026-07-31)
what did I get mum last christmas: recall(mother given 2025-11-01..2025-12-31)
my order number is A-1042: note_order('A-1042')
can I cancel my order: cancel
i want to return the mug: shop_question
whats your return policy: shop_question
do you ship to canada: shop_question
dad's birthday is march 3rd: for father; birthday 03-03
mum was born on 12 June 1961: for mother; birthday 06-12
our anniversary is on the 5th of may: anniversary 05-05
when is dad's birthday: recall(father birthday)
remind me before mums birthday: recall(mother birthday)
she loved it!: went_well
the scarf was a huge hit: went_well('scarf')
mum absolutely loved the scarf, thanks!: went_well('scarf'); for mother; given scarf
he hated the mug lol: went_badly('mug'); given mug
dad never used the grill set: went_badly('grill set'); for father; given grill set
it didn't go down well: went_badly
turns out she already had one: went_badly
what's dad's favourite colour: recall(father likes 'colour')
does dad like opera: recall(father likes 'opera')
is mum allergic to anything: recall(mother allergy)
what does she like: recall(likes)
what do u know about ken: show_profile(Ken)
what have you saved for Ken?: show_profile(Ken)
what have you got for Ken?: for Ken
who have I told you about: list_people
same person as last time: same_person
hi there: greet
hi, I need help: greet; help
thanks, that's all: thanks
whats the weather like: open_question
you're useless: small_talk
ken moved to berlin: for Ken; town berlin
Anna's birthday is 4 July: for Anna; birthday 07-04
annas bday is on the 4th of july: for Anna; birthday 07-04
Ken turns 40 on March 2: for Ken; age 40; birthday 03-02
remember that dad is left handed: for father; note dad is left handed
never show me anything with leather: rule avoid leather
i never buy alcohol as gifts: rule avoid alcohol
my max is always $50: rule max_price 50
always keep it under 40: rule max_price 40
from now on always wrap my gifts: rule gift_wrap
you don't need to wrap things anymore: revoke gift_wrap
I no longer want everything wrapped: revoke gift_wrap
drop the no alcohol rule: revoke avoid alcohol
I don't want you to store anything about me: stop_remembering
what data do you have on me: list_people
what have I bought for Ken: list_orders(Ken)
how much did I spend last year: list_orders(2025-01-01..2025-12-31)
did I already get dad a wallet: recall(father given)
what did we pick for Anna last time: recall(Anna)
what was that thing you suggested for mum: recall(mother)
what music does dad like: recall(father likes 'music')
what size is Anna: recall(Anna size)
how old is Ken: recall(Ken age)
does Anna have any allergies: recall(Anna allergy)
order the same thing again: buy_again
track order GG-1234: order_status('GG-1234')
status of my order?: order_status
my package never arrived: order_status
it arrived and she loves it: went_well
Ken really liked the board game: went_well('board game'); for Ken; given board game
the mug was a flop: went_badly('mug')
she wasn't that into it: went_badly
help: help
what can you do: help
are you a bot: small_talk
We call my brother Robert Bob: merge(brother Robert Bob)
Everyone calls Thomas Tom: merge(Thomas Tom)
My brother Robert prefers to be called Bob: merge(brother Robert Bob)
Thomas goes by Tommy: merge(Thomas Tommy)
My sister Anna's nickname is Annie: merge(sister Anna Annie)
Sadly Ken never used the golf towel: went_badly('golf towel'); for Ken; given golf towel
The present for my brother was a flop: went_badly; for brother
Just browsing today: small_talk
forget that Will likes whisky: forget_fact(Will 'whisky')
forget the allergy to chocolate: forget_fact('chocolate')
forget her nut allergy: forget_fact('nut')
dad's birthday is June 4: for father; birthday 06-04
ignore that he likes golf: forget_fact('golf')
my dad hates golf, forget that he likes it: forget_fact; for father; dislikes golf
stepdad loved it btw: went_well; for stepfather
Grandma said the noodles were perfect: went_well('noodles'); for grandmother; given noodles
The gift was a big hit with my mum: went_well; for mother
my dad loved what we picked last time: went_well; for father
Tbh my mum didn't think much of that last gift: went_badly; for mother
she enjoyed the chess set I sent: went_well('chess set'); given chess set
If I say Ted, I mean my brother: merge(brother Ted)
my mum was so happy with the chess set: went_well('chess set'); for mother; given chess set
Most people know my brother as Ted: merge(brother Ted)
my brother mostly goes by the nickname Ted: merge(brother Ted)
my brother has a nickname, it's Ted: merge(brother Ted)
my brother is just Ted to us: merge(brother Ted)
