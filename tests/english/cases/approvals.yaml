approval> yes: yes
approval> yes please!: yes
approval> yep go ahead and order it: checkout
approval> yes but in blue: nothing
approval> yes, but can you ship it to my office: change_address
approval> yes if it arrives by friday: by 2026-10-16
approval> ok but wait: later
approval> sure, as long as it's under $50: USD 50
approval> yes and add a card: card
approval> yes, gift wrap it: gift_wrap
approval> och aye, nae bother: yes
approval> Yes, of course yes: yes
approval> uh huh yes: yes
approval> Yes now, no wahala: yes
approval> oh dear: nothing
approval> yes sir?: nothing
approval> yeah no: no
approval> no yeah go ahead: yes
approval> ok so how much is shipping: shop_question
approval> ok?: nothing
approval> looks good to me: yes
approval> lgtm: yes
approval> go ahead but make it two: nothing
approval> place the order but use my other card: nothing
approval> order it tomorrow: later
approval> order it, actually no: no
approval> yes... hmm, wait: later
approval> I guess: nothing
approval> don't order it: cancel
approval> that's too much: cheaper
approval> perfect thank you so much: yes; thanks
approval> ok thanks: yes; thanks
approval> buy it if it's in stock: nothing
approval> yes that's all correct, place it: yes
approval> 👍: yes
approval> my wife says yes: nothing
approval> approve: yes
approval> ok, I'll think about it: later
approval> hang on: later
approval> great, let's do it: yes
approval> confirm order: yes
approval> order it without the gift wrap: no_gift_wrap
approval> yes except the address is wrong: nothing
confirm> yes: yes
confirm> yep that's her: yes
confirm> no, a different one: no
confirm> no that's someone else: no
confirm> nope: no
confirm> yes please delete it: yes
confirm> yes I'm sure: yes
confirm> no keep it: no
confirm> yes she changed her mind: yes
confirm> that's right: yes
confirm> hmm not sure: dont_know
confirm> y: yes
confirm> wait no: no
approval> yes please go ahead thank you: yes; thanks
approval> Yes.: yes
approval> YES!!!: yes
approval> yesss: yes
approval> ok go: yes
approval> sure why not: yes
approval> fine, order it: yes; checkout
approval> yes, though I'd prefer red: nothing
approval> yes unless there's a cheaper one: nothing
approval> yes as long as she can return it: nothing
approval> yes, to her work address: nothing
approval> yes - wait is it nut free?: details
approval> yes tomorrow: nothing
approval> yes to the scarf no to the wrap: nothing
approval> ok let me check with my wife: later
approval> would you order it?: nothing
approval> buy it later: later
approval> no don't: no
approval> not yet: later
approval> I didn't say yes: nothing
approval> never order it: nothing
approval> cancel: cancel
approval> add a note saying Happy birthday Mum, love Sam: card('Happy birthday Mum, love Sam')
approval> can you wrap it: gift_wrap
approval> what's the total: show_again
approval> when will it arrive: details
approval> sure...: yes
approval> yeah right: small_talk
approval> ok cool: small_talk
approval> please do: yes
approval> yes maybe: nothing
approval> maybe yes: nothing
approval> yes i think: nothing
approval> ok for now: nothing
approval> yes, though: nothing
approval> yes instead: nothing
approval> no, yes: yes
approval> sorry yes: yes
approval> wait yes: yes
approval> fine.: yes
approval> ok then: yes
approval> order it if possible: nothing
approval> maybe order it: nothing
"approval> yes\nactually hold on": later
approval> yes, cheaper though: cheaper
approval> yes 2: nothing
approval> yes, for ken: for Ken
approval> yes, by friday: by 2026-10-16
approval> do it later: later
approval> do not: no
approval> do you ship to france: shop_question
approval> go back: undo
approval> go cheaper: cheaper
approval> it is too much: cheaper
approval> everything looks good except the price: nothing
approval> looks good but I need to think: nothing
approval> yes 👍🏽: yes
approval> ✅: yes
approval> yes ❌: no
approval> order another one: buy_again
approval> actually the second one instead: choose(2)
approval> no deal: no
approval> no order: no
approval> no go: no
approval> no confirm: no
approval> no, that's fine: no
approval> no, go ahead: yes
approval> No, I'm sure.: no
approval> nah, all good: no
confirm> no, that's right: no
confirm> no, definitely: no
approval> go for it: yes
approval> you bet: yes
confirm> that's a no: no
approval> yes, without any doubts: yes
approval> the answer is yes: yes
approval> the answer is: nothing
approval> yes, really?: nothing
approval> yes, but I have doubts: nothing
approval> yes, that'd be great: yes
approval> please: nothing
