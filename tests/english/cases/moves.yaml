choice> 2: choose(2)
choice> the 2nd one looks good: choose(2)
choice> ill go w/ the scarf: choose(3)
choice> lets do number 3 pls: choose(3)
choice> ooh the journal is perfect, she writes all the time: choose(5); likes writing (guess)
choice> I think she'd love the scarf: choose(3)
choice> hmm the mug maybe?: choose(4)
choice> not the mug, she has tons: reject(4)
choice> she already has catan: owns catan
choice> whats the difference between 1 and 2: details(1); details(2)
choice> none of those really, got anything more outdoorsy?: reject_all; likes outdoors
choice> these are all too expensive: cheaper
choice> anything under 20?: USD 20
choice> do you have something like the first one but cheaper: more_like(1); cheaper
choice> more like 2: more_like(2)
choice> why the scarf: why(3)
choice> why would you suggest a mug??: why(4)
choice> why no books?: why_not('books')
choice> why didn't you suggest any whisky: why_not('whisky')
choice> how come there's nothing for golf: why_not('golf')
choice> why isn't the teapot on the list: why_not('teapot')
choice> is the scarf real silk: details(3)
choice> meh: reject_all
choice> nah: no
choice> not feeling any of these: reject_all
choice> these suck: reject_all
choice> can I see some more: show_more
choice> save the second one for later: wishlist_add(2)
choice> put 1 and 3 on her wishlist: wishlist_add(1); wishlist_add(3)
choice> remember the scarf for christmas: wishlist_add(3)
choice> take the mug off the wishlist: wishlist_remove(4)
choice> whats on her wish list: wishlist_show
choice> let me know if the scarf goes on sale: watch(3)
choice> tell me when 2 drops below 30 bucks: watch(2 30)
choice> notify me if the price drops: watch
choice> watch the price on the journal: watch(5)
choice> actually make it for my dad instead: for father
choice> actually she hates coffee: dislikes coffee
choice> oops i meant 60 not 50: USD 60
choice> sorry, not my sister, my sister in law: for sister-in-law
choice> no i said she DOESN'T like coffee: dislikes coffee
choice> the cheapest one is fine: choose(cheapest)
choice> I'll take the first, the other one was sold out: choose(1)
choice> buy the second and gift wrap it: choose(2); checkout; gift_wrap
choice> scarf: choose(3)
choice> what about something for the kitchen: find_gift; likes kitchen (passing)
choice> what if my budget was 100: what_if; USD 100
choice> go back: undo
choice> undo that please: undo
choice> can we start again: start_over
choice> ok now my brother: for brother
choice> Cashews bring her out in hives: allergy cashews
choice> Candles leave her cold: dislikes candles
choice> What if my budget were $25?: what_if; USD 25
choice> the first one pls: choose(1)
choice> number two: choose(2)
"choice> #4": choose(4)
choice> I'll have the last one: choose(-1)
choice> 3 looks nice: choose(3)
choice> oh she'd LOVE 2: choose(2)
choice> go with catan: choose(2)
choice> the leather one: choose(5)
choice> i like the mug but she has too many already: reject(4)
choice> I like 2 but it's a bit pricey: more_like(2); cheaper
choice> not 1, not 2, maybe 3: reject(1); reject(2); choose(3)
choice> anything but the scarf: reject(3)
choice> definitely not the mug: reject(4)
choice> the scarf is ugly: reject(3)
choice> 2 is a no: reject(2)
choice> I don't love any of them: reject_all
choice> got anything handmade?: wants handmade
choice> less kitchen stuff: dislikes kitchen stuff (passing)
choice> no more mugs: dislikes mugs
choice> more books please: wants books
choice> show me some jewelry: wants jewelry
choice> can you go a bit higher: pricier
choice> i can spend more: pricier
choice> way too pricey lol: cheaper
choice> anything less expensive?: cheaper
choice> whats the cheapest: details(cheapest)
choice> which one would you pick: why(1)
choice> which is best: why(1)
choice> does the coffee set come with filters: details(1)
choice> how big is the mug: details(4)
choice> tell me about 3: details(3)
choice> what's catan: details(2)
choice> why 2: why(2)
choice> why that one: why
choice> why is there a mug, I said no mugs: why(4); dislikes mugs
choice> I told you she hates coffee: dislikes coffee
choice> why not a book: why_not('book')
choice> why not 3: why_not(3)
choice> what about a book: wants book
choice> add 2 to the wishlist and buy 3: wishlist_add(2); choose(3); checkout
choice> wishlist the scarf: wishlist_add(3)
choice> ill take 2 because she loves games and the scarf is too pricey: choose(2 'she loves games and the scarf is too pricey'); likes games
choice> i'll come back tomorrow: later
choice> ok: yes
choice> thanks: thanks
choice> same budget: show_again
choice> wait who is this for again: show_profile
choice> what did I say she likes: recall(likes)
choice> can it get here by the 20th: by 2026-10-20
choice> i need it by friday: by 2026-10-16
choice> it's going to canada: to CA
choice> my sister would hate these: reject_all
choice> my husband thinks the mug is best: nothing
choice> forget the scarf: reject(3)
choice> forget it: no
choice> never mind: no
choice> now for my dad, he likes golf: for father; likes golf
choice> also need something for Ken: for Ken
choice> asdfgh: nothing
choice> ???: nothing
choice> ok the mug, and no wrapping: choose(4); no_gift_wrap
choice> 2 and 4 are nice, show me more like those: more_like(2); more_like(4)
choice> she'd like the journal i think but is there a cheaper one: more_like(5); cheaper
choice> lets go for the coffee thing: choose(1)
choice> number 3 in red: choose(3)
choice> can i get the scarf: choose(3)
choice> no thanks: no; thanks
choice> she's not really a scarf person: dislikes scarf
choice> she doesn't drink coffee, sorry should have said: dislikes coffee
choice> she likes cats too: likes cats
choice> make it under 30: USD 30
choice> bump the budget to 80: USD 80
choice> budget's 40 now: USD 40
choice> nothing over 35 please: USD 35
choice> it's for her birthday btw: on birthday
choice> actually i need one for my boss too: for boss
choice> something to do with gardening: likes gardening (passing)
choice> any tea?: wants tea
choice> maybe a candle: wants candle
choice> too girly: reject_all
choice> she's 70 not 17: age 70
choice> buy the first in M: choose(1); checkout
choice> she already has one: reject
choice> what would you recommend: why(1)
choice> 1 or 2, which is better?: details(1); details(2)
choice> I mean number 2: choose(2)
choice> it's the first one: choose(1)
choice> Number 2 is the one I want: choose(2)
choice> Could you order the Silk Scarf for me?: choose(3); checkout
choice> 1 please, for my dad actually: choose(1); for father
