# What shoppers ask to have done. A phrase counts only when it is a whole clause; the longest wins, then the first.
# Slots: {pick} surely points at something shown, and {item} may only describe it; {person} and {other} are people,
# {title} is any words of a title, and {picks} a list of picks;
# {who} is one left for the rest of the reading; {thing}, {text} and {rest} become the intent's text.
phrases:
  "yes if approval": |
    (go for it / let us do|order|buy it|that|this / i|we will take it|that / place it / place that / send it [off] / confirm [the] order / lgtm / go [on] / do [that] / ship it / book it / sold)
    [that / it / everything / this] [all] (looks|sounds|seems|is) [all] good|great|fine|right|correct|perfect|ok [to me]
  later if approval: (wait / hold on / one sec|moment)
  "yes if confirm": |
    (go for it / that is <them> / that is the one / [the] same person|one / do / go on / (delete|erase|wipe|change|update|forget) it|everything|that [all])
    <they> (did|has|does|is / [has] changed <their> mind)
  "no if confirm": |
    that is a no [from me]
    (keep it|everything|that [as it is] / leave it [as it is] / [it|that is] (someone|somebody else / [a] different one|person / another one|person / not <them>) / do not delete|change|erase it|anything|that)
  "no if choice": forget it
  reject_all if choice: not quite|really
  show_again if approval: (what is the total|price [again] / how much [is it|that] [in total] [again] / what am i buying|ordering)
  show_again if choice: "([keep|use] [the] same budget [as before / as last time] / that budget is fine|ok|good)"
  dont_know if variant: (whichever|any|either [one] [is fine] / [it] does not matter)
  reject if shown: |
    forget [about] {pick}
    {who} [already] has|have|owns [got] one [already]
    {who} [already] has|have|owns [got] {pick} [already]
  forget_me: |
    [<you> / <want>] forget (me / [everything|all] [you know] about me / everything [i [have] [ever] told you / you know] / who i am)
    [<you> / <want>] (delete|erase|wipe|remove|purge|clear|forget) [all [of]] my [personal] data|account|information|info|details|history|profile|memory|memories
    [<you> / <want>] (delete|erase|wipe|remove|purge) (me / everything|all [that] [you know|have|hold|remember|store / you have stored] about|on me)
    i want (to be forgotten / [all] my data|account deleted|erased|removed)
    [<you> / <want>] (delete|erase|wipe) everything
    [<you> / <want>] close my account
  start_over: |
    [<will> / <you>] (start|begin (over|again|afresh|fresh / from scratch / all over [again] / from the beginning|top) / restart / reset)
    [start] [a] new search|conversation|gift
    (scrap|scratch|forget all [of] that|this / clear everything / fresh start / from the top)
  undo: |
    [<you> / <will>] undo [that|it|this / [the|my] last [one|step|thing|message|change] / what i said]
    [<will>] go back [a|one step]
    (i take that|it back / take that back / scratch|strike|revert that / ignore|forget|disregard (that / my last message / what i said) / rewind)
    (that was a mistake / i did not mean that / i did not mean to say|do|pick that / undo what i said *)
  stop_remembering: |
    [<you>] (stop / do not / i do not want you to) remember+|save+|store+|record+|keep+|track+ [things|anything|stuff / my data|details|information|info / what i say|tell [you]] [about me] [any more / from now on]
    (turn|switch off|disable) [your|the|my] memory|remembering
    (turn|switch [your|the|my] memory|remembering off / disable memory|remembering / memory off / i withdraw [my] consent)
  start_remembering: |
    [<you>] (start|resume remembering|saving [things|me] [again] / remember [things|me] again)
    (turn|switch [back] on / enable) [your|the|my] memory|remembering [again]
    (turn|switch [your|the|my] memory|remembering [back] on [again] / memory on)
    [<will> / we are] [go] back on the record
    (you can|may remember [this|that|things|stuff|me] [again|now] / i consent / i give [my] consent)
  off_the_record: |
    [<will>] [go|keep|take / this is] [this|it] [one|conversation|chat] off the record
    do not remember|save|store|record|keep [any of] this [one|conversation|chat]
    [go] incognito|private [mode]
    [<will> / <you>] keep this|that (between us / private|secret / to yourself)
    (this is|stays [just] between us / between you and me / do not (write this down / make a note of this))
  list_agreements: |
    (what|which / <show> / remind me of / tell me) [are] [my|our|the] [standing] rules|agreements *
    what (have|did we|i) agree|agreed *
    (what did i tell you to always|never do / my [standing] rules|agreements)
  list_people: |
    (who|whom [all|else] / which|what people|recipients) do you remember|know|have [about|of / on file / saved]
    (who|whom have i (told you about / shopped|bought for / mentioned) / who is on|in my list|team|family / who are my people|recipients|friends|colleagues|coworkers)
    [<you>] <show> [all] [my|the|your] [saved] (people|recipients|profiles|everyone) [you know|remember]
    (whose|which|what|any birthday|birthdays (is|are coming [up] / is|are next / coming up / do you know|have) * / upcoming birthdays|dates / who do i have saved)
    what (data|information|info do you have|hold|keep|store / have you stored|saved) [on|about me]
  show_profile: |
    (what [else|all] / how much) (do you know|remember|have / have you got|saved|stored / have|did i tell|told you / did i say) about|on|of {person} [so far]
    what [else|all] (do you remember / have you [got] saved|stored / have|did i tell|told you / did i say) for {person} [so far]
    [<you>] (tell me / remind me / <show>) [what|everything|all you know|remember|have] about|on {person}
    [<you>] <show> ({person} 's / <their>) profile|details|info
    ({person} 's profile / <show> the profile of|for {person} / do you remember {person} / who is {person})
    (what do you know|remember [so far] / <show> my profile)
    who (is this|it / am i shopping|buying) for [again]
  forget_person: |
    [<you> / <want>] (forget|delete|erase|remove) [everything|all] [you know] [about] {person} [completely|entirely|altogether / from [your] memory / from my list|people|recipients]
    [<you> / <want>] (forget|delete|erase|remove) ({person} 's / <their>) profile|details|data|info|information
  wishlist_remove: |
    [<you>] (remove|delete|drop|take) {item} (from|off [of] / out of) [the|my|his|her|their / {person} 's] <list>
    [<you>] (remove|delete|drop|take) {text} (from|off [of] / out of) [the|my|his|her|their / {person} 's] <list>
    unsave {item}
    [<you>] (remove|delete|drop|take) {picks} (from|off [of]) [the|my|his|her|their / {person} 's] <list>
  forget_fact: |
    [<you>] forget [about] (the / <their> / {person} 's) (allergy|intolerance to {thing} / {thing} allergy|intolerance)
    [<you>] forget|ignore|disregard [that / about / the fact that / i said / what i said about] {person} [is|was] (likes|liked|loves|hates|dislikes|owns|has|plays|liking|into / allergic to) ({thing} / it|them)
    [<you>] forget [that] {person} is|was {thing}
    [<you>] forget (what i said|told [you] about / the part|bit|thing about / i mentioned) {thing}
    [<you>] (forget|delete|remove|erase) [about] (<their> / {person} 's) {thing}
    [<you>] (forget|delete|remove|erase|take|cross|drop) {thing} (from|off) (<their> / {person} 's) [list of] (profile|likes|interests|dislikes|hobbies|allergies / allergy list)
    [<you>] forget [about] the {thing} thing|part|bit
    [<you>] forget about {thing}
    [<you>] forget [that] {person} (does not like / can not stand / lives in / works as|at / is into) {thing}
    [<you>] (delete|remove|erase) [the note|fact] that {person} (likes|loves|hates|is|has / is allergic to) {thing}
  rename: |
    [<you>] (rename {person} to|as / change ({person} 's / <their>) name to) {text}
    [<you>] call {person} {text} (instead / from now on)
    ({person} 's / <their>) name is (spelled|spelt / now) {text}
    {person} is now called {text}
    {person} is|'s [actually|really] spelled|spelt {name} [[,] not {_}]
    ({person} 's / <their>) [real] name is {name} [[,] not {_}]
    it is spelled|spelt {name} [[,] not {_}]
    (<they> / {person}) changed <their> name to {name}
  merge: |
    {person} [also|usually|mostly] (goes by [the name [of]] / answers to / is [also|usually|better|often] known [to {_}] as / is nicknamed / gets called / is also|usually|often called / prefers|likes to be called / prefers being called / calls <self>) {alias} [for short / to {_} / in the family / at home|work|school]
    (we|i|they|everyone|everybody|people|friends / we all / <their> friends|family|mates / the family) [all|usually|always|also|mostly|often|sometimes] (call|calls / nicknamed / know|knows / refer|refers to) {person} [as] {alias} [for short]
    {person} is {alias} (for short / to us|me|everyone|everybody / to <their> {_} / at home)
    {person} has [got] a nickname [,|:|-] [it is] {alias}
    [most|many] people|folks call|calls {person} {alias}
    i will [{_}] (call / refer to) {person} [as] {alias}
    {_} (know|knows / refer|refers to) {person} as {alias} [for short]
    {person} [{_}] (goes by / answers to / is [{_}] known as|by) [the name|nickname [of]] {alias} [for short / to|at|with|in {_}]
    (if|when i say|write|mention / by) {alias} [,] (i mean / that is / it means / i am talking about) {person}
    {alias} (means|= / is [another|my|our] [name|word] for) {person}
    ({person} 's / <their>) (nickname / pet name / nick name) is {alias}
    {alias} is (short for {person} / {person} 's nickname / what we|i call {person} / a|my|our nickname for {person} / another name for {person})
    [<you>] merge|combine {person} and|with|into {other}
    {person} and {other} are (the same [person|guy|woman|man] / one person / one and the same)
    {person} is the same [person] as {other}
    ({person} and {other} is|are the same [person|guy|woman|man|girl|one] / {person} is the same person as {other} / {person} is also known as {other})
  same_address if address: |
    [use] [the] (same [one] [as before / as last time] / usual [one] / one (you have / on file / from last time))
  same_person: |
    [<gift> / it is / this is / something / another <gift> / another one / shopping] [for] [the] same person|recipient|guy|woman|man|lady|girl|people [as before / as last time|week|year|month / again]
    [for] [the] same (as before / as last time) [for {who}]
    [for] [the] same {who} (as before / as last time|week|year|month / again)
    ([for] him|her|them again / [for] the person|one from last time)
  same_address: |
    [use / send|ship|deliver [it] to / to] [the|my] (same|usual|saved|previous|last|old) address|place [as before|usual / as last time / again]
    [use / send|ship it to] the address (on file / from last time / you have)
  change_address if address: "[<will> / <you>] send|ship|deliver it to me [instead]"
  change_address: |
    [<will> / <you>] (change|update|edit|fix|correct) [the|my] [delivery|shipping] address [to *]
    [<will> / <you>] [use / send|ship|deliver it to] [a] different|another|new address
    ([<will> / <you>] send|ship|deliver it (somewhere else / elsewhere) / [that is the] wrong address / the address is wrong)
    [<will> / <you>] send|ship|deliver [it] to my|her|his|their office|work|house|home|place|flat|apartment [address]
    (that is (my|the old / not my|the right) address)
  no_gift_wrap: |
    (no|without|skip|remove|cancel|drop / i do not want|need / no need for|to / do not) [the|any] [gift] wrap|wrapping|wrapped [it]
    (i do not want|need it [gift] wrapped / unwrapped / leave it unwrapped)
    (order|buy|send it) without [the|any] [gift] wrap|wrapping
  gift_wrap: |
    [<you> / <will>] [add|with|include / i want|need / i would like] [a|the|some] gift wrap|wrapping [it|that|this]
    [<you>] wrap it|that|this [up] [nicely / as a gift]
    [<will>] (have|get|want|need / i want|need / i would like) it [gift] wrapped
    ([can it be] gift wrapped / add wrapping)
  card: |
    [<you> / <will>] [add|include|with|write|attach|put [in] / i want / i would like] [a|the] [gift|birthday|greeting] card|note|message (saying [:|,] / that|which says|reads [:] / reading / to say / should say|read [:] / with the words|message [:]) {rest}
    [add|include|with|write] [a|the] [gift] card|message [message|text] : {rest}
    [<you>] (write|put|say) on|in the card [:|,] {rest}
    [<you>] (write|put) {text} on|in the card
    [<you> / <will>] (add|include|write|attach|with / i want / i would like) [me] a|the [nice|short|little|birthday|greeting] (card|note [message] / gift message|note / message) [for me|him|her|them / to it]
    [<you>] write something [nice] for|on|in the card
  note_order if stated: |
    [remember|note [that]] [my|the|his|her] order|confirmation (number|no|id|reference|ref) [for *] [is|was|:] {code}
  order_status: |
    (where is / track / check [on] / what happened to / any news|update|updates on / [what is] [the] status of / how is / what about) [my|the|that|our] order|package|parcel|delivery|shipment [[number] {code}]
    where is my|the|his|her <gift>
    (where is / what happened to / any news|update on / what|how about) {who} 's order|package|parcel|delivery
    (has|did|is) (it / my|the|that order|package|parcel|gift / order [number] {code}) [been] (ship|shipped|arrive|arrived|sent|dispatched|delivered|coming / go|gone through|out / on its|the way) [yet]
    when (will|does|is|should) my|the|that order|package|parcel (arrive|arriving|come|coming|ship|due / get here|there / be delivered|here)
    (order status [for] [{code}] / my order has not arrived|come [yet] / what is|was my|that|the order number [again])
    (where is|are / any news|update|updates on) the|my|that|those {_} [that] i|we ordered|bought *
    (is my order (late|delayed) / my order|package|parcel (is late|missing / never arrived|came / has|did not arrive|arrived|come|show|turned *))
    [<you>] (check|track|find) [on] order [number] {code}
  list_orders: |
    what (did|have) i|we [already] (buy|bought|order|ordered|purchase|purchased) *
    [<you>] [<show> / what are|were] [all] my [past|previous|recent|last] (orders|purchases / order|purchase history) *
    (<show> [all] [past|previous|recent] orders / order history / how much did|have i spend|spent *)
  buy_again: |
    [<will> / <you>] (order|buy|purchase) (another [one] [of those|these|them] / one more [of those|these|them] / a second one / it|that|this again / the same [one|thing|gift] again) [for {who}]
    [<will>] (reorder [it|that] / get|send another one of those|these|them)
    i (want / would like) (a second one / one more of those|these|them)
  cancel: |
    [<will> / <you>] cancel|abort [it|that|this|everything / [the|my|that|this] order|purchase / [the] check out]
    (do not / i do not want to) (order|buy|place|purchase) (it|that|this|anything / the order) [after all]
    (i [have] changed my mind / call it off / stop the order)
  watch: |
    [<you>] (tell|notify|alert|ping|message|email|remind me / let me know) if|when|once (the price [of {item}] / {item} ['s price]) [ever] (drops|falls|goes|gets|is|dips|comes) [down] (under|below|to / less than / cheaper than) {price} [or less]
    [<you>] (tell|notify|alert|ping|message|email|remind me / let me know) if|when|once {item} (is|are|comes|come|gets) (back [in] [stock] / in stock [again] / available [again] / restocked)
    [<you>] (watch|track / keep an eye on) [the price of] {pick} [for me] [(for|until it is) (under|below) {price}]
    [<you>] (tell|notify|alert|ping|message|email|remind me / let me know) if|when|once (the price [of|on {item}] / {item} ['s price]) [ever] (drops|falls|changes / goes|comes down [in price] / goes|is on sale / gets|is cheaper / is discounted|reduced / drops in price)
    [<you>] (watch|track|monitor / keep an eye on) the price [of|on|for {item}]
    [<you>] [set [up]] [a] price alert|watch [on|for {item}] [at|under|below|for {price}]
  later: |
    [<will>] (finish|continue|decide|resume|pay|order|buy|do|complete / come|get back [to] / carry on / check out / think about / pick) [it|this|that|you / the order / the rest] [up|off] (later [on|today|tonight] / tomorrow|tonight / another time|day / some other time / next week / in a bit|while / after work|lunch|dinner / this evening|weekend)
    [<will>] (think about|on it|this|that / sleep on it / think it over / pause [here] / stop here|there [for now] / leave it [there|here] for now / be back [later])
    ([maybe] later / not [right] now / not yet / i have [got] to go|run [now] / got to go|run / brb / that is all for now|today / talk|see [to] [you] later / save my progress|place / hold it|that for me|now)
    (hang on / give me a sec|second|minute|moment / let me (ask|check) *)
    (hang|hold on / wait) let me *
  wishlist_add: |
    [<you> / <will>] (add|save|put|keep|stick) {item} to|on|in|onto [the|my|his|her|their|a / {person} 's] <list> [for {person}]
    [<you> / <will>] (save|bookmark|shortlist|pin / wish list) {item} [for later / for {person}] [for later]
    (add|save) to [the|my|his|her] <list>
    [<you> / <will>] (add|save|put|keep|bookmark|shortlist) {picks} [for later / to|on|in [the|my|his|her|their / {person} 's] <list>]
    [<you>] remember {pick} for (later / next time|year / christmas / <their> birthday)
    [<you>] (keep {pick} in mind / hold on to {pick}) [for later]
  wishlist_show: |
    [<you>] [<show> / what is on|in / open|view] [the|my|his|her|their / {person} 's] <list> [for {person}]
    what (have|did) i save|saved [for {person}] [so far]
  what_if: |
    what if (i|we had|spent|spend|have|went|go|raised|doubled|could|can|were|stretched / my|the budget / it was|were) *
    (suppose|supposing|imagine|say i|we had / what would|could i get (for|with / if i had|spent)) *
  no_budget: |
    (price|money|cost|budget) (is no|not [an|a] object|issue|problem|concern|important / does not matter / is unlimited|open|flexible)
    [i have / there is] no [set|fixed|real|particular] [price|spending] budget|limit|max [limit] [in mind]
    (any price|budget|amount [is fine|ok] / unlimited budget / [the] sky (is|'s) the limit / whatever it costs|takes / i do not (care about|mind) [the] price|cost|money / i do not have a budget)
  no_budget if budget: (any|anything|whatever|unlimited|none|flexible|open [is fine] / [it] does not matter / i do not mind|care)
  no_deadline: |
    [there is / i have / i am in] no rush|hurry|deadline
    (whenever [is fine] / any time [is fine] / anytime [is fine] / [it is] not urgent / [i am] not in a|any rush|hurry / it can arrive|be|come late|whenever|later)
    ([it] does not matter / i do not mind|care) when it arrives|comes
    (forget|drop|ignore|remove the deadline|date / late is fine|ok)
  switch_language: |
    [<will> / <you>] (switch|change|continue|go [back] / speak|talk|use|chat|reply|answer|respond|write / say that) [to me] [to|in] <language> [for now / this time / for this conversation|chat]
    [in] <language> [for now]
  why_not: |
    why (not|no / is|are there no / did|do you not show|suggest|include|recommend [me] / did|do not you show|suggest|include|recommend [me] / is|are not there) {thing}
    why (is|are|was|were) not {thing} (there|here|shown|listed|included|suggested / on|in the list)
    why (is|are|was|were) {thing} (missing|gone|dropped|removed|excluded / left out / not there|here|shown|listed|included|suggested / not on|in the list)
    (what happened to {thing} / where did {thing} go / how come [there is|are] no {thing} / why did you drop|remove|exclude|hide|skip {thing})
    (how come / why) (there is|are / is|are there) nothing (for|about|with / to do with) {thing}
    (how come you did not / why would not you / why have not you|i) show|suggest|include|pick|recommend|got|suggested|shown [me] {thing}
    why (is|are) not there {thing}
    why not {pick}
  why: |
    why [{item}]
    why (did|do|would you) (pick|choose|suggest|recommend|show|include) [me] {item} [for {who}]
    why (is|was) {item} (there|here|suggested|recommended / on|in the list / a good *)
    (why would {who} like|want {item} / what makes {item} [a] good * / how come {pick} / explain {pick})
    why (is|are there / did you show|suggest|include [me]) {title}
    (which [one] (is [the] best / would|do you pick|choose|recommend|suggest / should i get|pick|choose|buy) / what is your [top] pick|favorite)
  why if shown: what would|do you pick|choose|recommend
  more_like: |
    [<show>] [some|any] (more|something|anything|others|ones|things|stuff) [more|else|ideas|things|options] (like / similar to / along the lines of) {item}
    [<show>] [some|any] [something|anything|more] similar [<ideas>] [to {item}]
    [<show>] more of {pick}
  cheaper: |
    [<show>] [some|any|a] [something|anything|it] [a bit|little / much|slightly|even] (cheaper / less <pricey> / more affordable / lower priced) [<ideas> / one]
    [that|it|this|those|these|they is|are] [all] [a bit|little / way|far|still|all] (too <pricey> / too much [money] / over [my] budget / out of my [price] range|budget) [for me]
    ([that|it|those|these|they is|are] a bit|little <pricey> / go lower|cheaper / make it cheaper / <show> something|anything for less / i can not afford <it>)
    (cheap / something cheap / as cheap as possible / not too <pricey> / nothing [too] <pricey>)
    [that|it|this|those|these|they is|are] [all] [a bit|little / way] too <pricey> {_}
  pricier: |
    [<show>] [some|any|a] [something|anything] [a bit|little / much|slightly|even] (pricier|fancier|dearer|nicer|posher / more <pricey> / more premium|luxurious|upmarket|upscale / higher end) [<ideas> / one]
    [that|it|this|those|these|they is|are|look|looks|seem] [all] [a bit|little / way] too cheap
    ([<you> / <will>] go [a bit|little] higher / i|we can|could (spend|go / afford) [a bit|little] more|higher)
  reject_all: |
    (none|neither) [of these|those|them / of the above / of these|those <ideas>] [work|works|fit|appeal / is|are right|good / will do / look|looks good|right / grab me] [for {who}]
    (i|he|she|they do|does|would|will not like|want|love / i hate) (any [of these|those|them] / these|those|them [<ideas>] / all of these|those|them)
    (nothing [here|there] (works|fits|appeals / grabs me / i like) / not these|those / no to all [of them|these] / these|those|they are [all] (wrong|bad|terrible|awful|boring / no good / not right|good))
    [<show>] something [completely|totally] else|different
    (meh / [i am] not feeling|loving|liking (these|those|them|it / any of these|those|them) / these|those|they [all] suck / nothing [here] (jumps|stands out / catches my eye) / try again)
    (these|those|they are not [really] (<them> / <their> thing|style / what i (want|meant / had in mind / am looking for)) / not what i (want|meant / had in mind / am looking for))
    {who} would|will (hate / not like|want) [all of / any of] these|those|them
  show_again: |
    [<you>] (<show> / repeat / back to / go back to) (the|that|my list|options|ideas|suggestions|choices|results) [again]
    [<you>] <show> them|those|these again
    (where were|was we|i / where did we|i leave off / what were they|those [again] / what were the <ideas> [again] / [the] list again / what did i pick|choose)
    [<will>] (resume|continue / carry on / pick up where we|i left off / i am back)
  show_more: |
    [<you>] [<show>] [some|any / a few / #] (more|other|different|further) [<ideas>]
    ([<show>] anything else / what else [is there / do you have / have you got / you got] / [<show>] [any|some] others|alternatives / next [page|ten] / keep going|looking / load more / is that all|it)
  choose if stated: (no [,] the {pick} / not (it|that / that|this one) , {pick}) [instead]
  reject: |
    (not|no|remove|drop|skip|lose|hide|ditch|scrap / no to / get rid of / take out / anything but) {pick}
    (i|he|she|they do|does|would|will not like|want / i hate|dislike / i am not keen on / i am not sure about) {pick}
    {pick} (is|are (out|wrong|ugly|boring / no good / a no / not right|good / not for {who}) / will|would|does not work|do)
    not {item} one
    (not|no|remove|drop|skip|lose|hide|ditch|scrap / get rid of / take out / i|he|she do|does not like|want) {picks}
    do not (buy|order|get|want|show|like) [me] {pick}
    {who} would|will (hate / not like|want|use|wear) {pick}
  details: |
    [<you>] (tell me [some / a bit] [more] / more [info|information|details|detail] / [<show>] [the] details|info|information|specs / i want to know more) about|on|of|for {item}
    (tell me more / [more] details / more info|information / describe {item} / what is|are {pick} [like / made of|from] / what is|comes in|with {item} / what about {pick})
    how much|big|large|heavy|long|small|tall (is|are|does|do) {pick} [cost|weigh]
    (what|which size|sizes|color|colors|material|ingredients|allergens) (is|are|does|do) [in] {pick} *
    when (would|will|does|can|could) {pick} (arrive|come|ship / get here|there / be delivered)
    (is|are|does|do) {pick} (contain|have|come|include|need|fit|suitable|safe|vegan|vegetarian|gluten|nut|dairy|made|available|in|waterproof|dishwasher|good|ok|real|big|small|heavy|halal|kosher|organic|handmade|washable) *
    is|are there {_} in {pick}
    (compare / what is the difference between / which is better [,|:]) {picks}
    {picks} [,] which [one] is better|best
    (what|how about {pick} / can i see {pick} / what does {pick} look like / how much for {pick})
    what is {title}
  choose+checkout if shown: <you> (buy|order|purchase) [me] {item} [for me]
  choose+checkout if stated: |
    [<will> / go ahead and] (buy|order|purchase) [me] {item} [now / right now|away / for me / for {who}]
    [<will>] check out with {item}
  checkout: |
    [<will> / <you> / i am ready to / ready to / go ahead and] (check out [now] / place [the|my|an] order [now] / (proceed|go|continue) to (check out / payment) / complete|confirm|submit|finalize the|my order|purchase / buy|order|pay now)
    (<will> / <you> / i am ready to / ready to) (buy|order|pay|purchase) [it|that|this]
    (ship|send it / buy / order)
  choose: |
    [<will> / i|we] (take|choose|pick|select|prefer / go with|for / settle on / going with|for) {item} [for {who}] [instead]
    (<will> have|get|do / i|we want|chose|picked / i|we would like / i am going with|for / give|get me / switch|change to) {pick} [instead]
    (i|we like|love / i think) {pick} [best|most]
    {pick} (it is / is|looks|sounds|seems|look|are perfect|great|good|fine|nice|lovely|ideal|best / is the one [i|we want|like / for me] / will do / works / would be perfect|great|good)
    {who} would|will [<much>] love|like|adore {pick}
    (i|we [<much>] like|love / i am leaning towards|toward / it has to be / has to be / definitely / let us try) {pick}
    {pick} instead
  "yes": |
    (you bet|betcha / you got it / spot|bang on / by all means / for sure / too|quite right / right you are / uh huh / okey dokey / thumbs up / go on|right [then|ahead] / crack on)
    (totally|naturally|precisely|righto|aye|mhm|gladly|true|bingo / quite|just so)
    ([that] sounds like a plan / [that] works for me / [that is] fine|ok by|with me / all correct / no objection|objections / i am happy with that / i do not see why not / it is [indeed])
    (that is a yes [from me] / good idea / that would be great|lovely|good|perfect|helpful|correct|right|fine / yes [,] (sir|siree|madam|ma'am|love|mate|pal|lah|fr|surely / without [a] doubt / with certainty / too right) / heck|hell yes)
    (yes|y|ok|sure|alright|absolutely|definitely|certainly|correct|right|exactly|confirm|confirmed|approve|approved|agreed|fine|perfect|indeed|affirmative|deal)
    (go ahead / go for it / do it / [that] sounds|looks good|great|fine|right / that is right|correct|fine|it|ok|perfect / i approve|confirm|agree|accept / all right|good / of course / sure thing / why not / let us do it|that|this / that works / proceed / please do / i am sure / yes [,] i am|do / yes [,] he|she|it|that is|does)
  choose if shown: |
    [make it|that] {title} [instead]
    (i mean|meant / i am talking|thinking about|of / it|that is / it|that would|will be / that one [,] / probably) {pick}
    [<will> take|have|get] {pick} in {_}
  choose if buying: "the {title}"
  "no": (no|n|negative|never / no way|chance|good|sir|siree|sirree|madam|ma'am / no [,] absolutely no / no [,] [that|it is] fine|ok|alright / i am afraid not / certainly not / of course not / not really|quite / i do not think so / rather not / i would rather not / that is wrong / that is not right|it / do not / never mind / forget it / absolutely|definitely not / stop / wait / hold on)
  reject_all if shown: "[these|those|they are] [all] [a bit / way] too {_}"
  cheaper if budget: (not [too|very] much / not a lot / as little as possible)
  went_badly if stated: |
    {who} (hated|disliked|returned|exchanged|regifted / did not like|love|enjoy|use|want / never used|wore|opened|liked / was not impressed|thrilled|happy by|with / was disappointed by|with) (it|them|that / the|that|my|his|her [last] <gift> / the|that|those|my {thing}) [[that] <i> got|gave|bought|sent|chose|picked|ordered *] [at all / much / last year|time]
    (it|that / the|that|my [last] <gift> / the {thing}) [i got|gave|bought|chose|sent [for] {who} / for {who}] (was|were a [total|big|complete] flop|disaster|miss|dud|mistake / flopped|bombed|broke / did not go down|over well / went down|over badly) *
    [[it] turns|turned out] {who} already had (one|it / the same one)
    {who} <much> (hated|disliked) (it|them|that / the|my <gift> / the|that|those {thing}) [[that] <i> got|gave|bought|sent|chose|picked|ordered *]
    {who} (hates / never uses|wears / does not like|use|wear) the|that|those {thing} [that] i|we got|gave|bought|sent|ordered *
    {who} (was not [that|very|too] (into / keen on / impressed with|by) / did not seem to like) (it|them / the <gift>)
    {who} (did not (like|enjoy / think much of / care for) / hated|disliked / was not impressed|thrilled|happy by|with) (what <i> picked|chose|got|sent|gave|bought|ordered / that|the|my [last] <gift>) *
    {who} said|says|thought (it|that / the|my <gift> / the {thing}) was|were (awful|terrible|horrible|disappointing|useless / a let down / not [very] good|nice|great) *
  went_well if stated: |
    {who} (loved|liked|adored|enjoyed / was [so|very] (thrilled|delighted|happy|pleased|chuffed / over the moon) with|by) (it|them|that / the|that|my|his|her [last] <gift> / the|that|those|my {thing}) [[that] <i> got|gave|bought|sent|chose|picked|ordered *] [a lot / so much / last year|time]
    (it|that / the|that|my [last] <gift> / the {thing}) [i got|gave|bought|chose|sent [for] {who} / for {who}] (was|were a [big|huge|real|great] hit|success|winner / went down|over (well|great|brilliantly / very well / a treat|storm)) *
    {who} (was|were thrilled|delighted / was|were over the moon)
    {who} <much> (loved|liked|adored|enjoyed) (it|them|that / the|that|my|his|her [last] <gift> / the|that|those|my {thing}) [[that] <i> got|gave|bought|sent|chose|picked|ordered *]
    {who} (loves|adores|uses|wears) the|that|those {thing} [that] i|we got|gave|bought|sent|ordered *
    [it was a] big|huge hit
    {who} said|says|thought (it|that / the|my <gift> / the {thing}) was|were [<quite>] [<very>] (perfect|lovely|great|wonderful|brilliant|amazing|fantastic|ideal|delicious / just right / spot on) *
    {who} [<much>] (loved|liked|adored|enjoyed / was [so|very] (thrilled|delighted|happy|pleased|chuffed / over the moon) with|by) (what <i> picked|chose|got|sent|gave|bought|ordered / that|the last gift|present|one) *
    it arrived|came [today|yesterday] [,] [and] {who} loves|loved|likes it *
  recall: |
    (what|which [{_}]) (does|do|did) {person} [not] [use|used to] (like|love|hate|dislike|enjoy|own|have|do|collect|eat|drink|wear|want|think|say|play) *
    (what|which [{_}]) (does|did) {person} [not] [use|used to] get *
    (what|which [{_}]) (is|are|was|were) {person} (into|allergic|interested|keen) *
    (what|when|where) (is|are|was|were) (<their> / {person} 's / my|our) *
    (what|which [{_}]) have you [already] said|told|suggested|picked|chosen|sent|recommended|mentioned *
    (what|which [{_}]) (did i|we|you / have i|we) [already] (get|give|gave|given|got|gotten|say|said|tell|told|suggest|suggested|pick|choose|chose|send|sent|decide|talk|discuss|recommend|mention|reject) *
    (does|do|did|is|are|was|has|have|can) [not] {person} [still|ever|already|not] (like|love|hate|dislike|enjoy|own|have|collect|eat|drink|wear|play|into|allergic|vegan|vegetarian|a|an|got|live|work) *
    (how old|tall / what size) (is|are|does|was) {person} *
    (where|when) (does|do|did) {person} *
    (why|when) did i|we *
    (did|have i [ever|already] (tell|told|mention|mentioned|say|get|give|given|buy|bought) / do you remember|recall|know what|when|if|whether|how|the|that|his|her|my / remind me what|when|why|how|of|about) *
    remind me (before|about|of) {person} 's birthday|anniversary *
    what (was|were) the|that|those *
  dont_know: |
    [i|we] [have] (do not know / no idea|clue / not sure / am not sure / not a clue / have not got a clue / do not have a clue) [what {who} likes|like|wants / what {who} is into / yet / much about {who}]
    (surprise me / you choose|decide|pick / you tell me / up to you / beats me / who knows / hard to say / i do not know {who} [that|very] well / [<you>] show me (something|anything / what you have [got]))
  dont_know if interests: (nothing comes|springs to mind / [i] can not remember|think / [i] can|could not (say / tell you) / whatever is popular / anything|whatever|nothing|skip|pass|none [in particular / is fine / specific] / [it] does not matter / i do not mind|care)
  dont_know if budget: skip|pass
  dont_know if recipient: skip|pass|anyone|nobody|whoever
  help: |
    (help [me] / i need [some] help / can you help [me] / what can|do you do / how does this|it work / how do i use this|you / what can i say|ask|do [here] / commands|instructions / what is this)
    (export|download / how do i export|download|delete) my data
  greet: (hi|hello|hey|hiya|howdy|yo|greetings|heya|hii|morning [there|again] / good morning|afternoon|evening|day)
  thanks: |
    [many] (thanks|cheers|ta / thank you) [a lot|bunch|million / so|very much / again / anyway] [for (the|your|all|that|this|everything|helping|those|these) *]
    (much appreciated / i appreciate it|that / you are|were|have [been] [a] great|amazing|helpful|star|lifesaver [help] / that helps|helped)
    (that is all|everything [i need|needed] / that will be all / all done / i am done / i am all set)
  small_talk: |
    (how are you [doing|today] / how is it going / how is your day / what is up / who|what are you / what is your name / are you [a|an] real|human|bot|robot|ai [person] / nice to meet you / tell me a joke)
    (bye|goodbye|lol|haha|hahaha|hmm|hm|cool|nice|great|awesome|wow|oops|sorry|test|testing|interesting / good night|bye / see you|ya / have a good|nice|great day|one|night / i love you / you are funny|useless|stupid)
    [it is] [a] nice|lovely|beautiful|terrible|cold|hot weather|day [today]
    yes right
    (nothing needed [today] / [i am] saying hello|hi)
    [i am] [only] (browsing / looking around / having a look [around] / window shopping) [today]
picks:
  position: |
    [the] #th [one|option|item|idea|suggestion|gift|choice|thing] [on|in the list]
    [the] [number|no|option|item|idea|suggestion|gift|choice|nr] [number] #
  first: "[the] top [one|option|item|pick]"
  last: "[the] last|final|bottom [one|option|item|idea|suggestion]"
  next to last: "[the] (second [to|from] last / next to last / penultimate / last but one) [one]"
  cheapest: "[the / whichever is] (cheapest|cheaper / least expensive / lowest priced / most affordable) [one|option|item|thing] [of them|these|those]"
  dearest: "[the] (priciest|dearest|fanciest / most expensive) [one|option|item|thing] [of them|these|those]"
  it: (it / that|this [one] / those|these)
# Asked for a yes, a message of nothing but these is one, if it holds any of the first kind.
# After a "no", only these make the answer a yes.
reversals: (yes / go ahead|on / do it / confirm|confirmed|approve|approved|proceed)
assent:
  "yes": |
    (yes|ya|yah|ye|yeha|yse|ok|sure|absolutely|definitely|certainly|totally|exactly|correct|indeed|confirm|confirmed|affirmative)
    (of course / for sure / you bet / spot|bang on / too right / go [right] [on] ahead / uh huh / by all means / right enough)
    (do it / go on / i would like that / that would be great|lovely|good|perfect|fine / wey|why aye)
    (unequivocally|assuredly|surely|undoubtedly|claro|siree|sirree / without [a|any] doubt|doubts|question / you [have] got it)
  beside: |
    (oh|ah|och|omg|um|uh|er|well|heck|hell|most|very|so|now|then|good|great|grand|lovely|perfect|perfectly|champion|bet|fr|fs|haan|ja|da|oui|si|sí)
    (sir|madam|ma'am|dear|love|hon|honey|mate|pal|lad|man|dude|brother|guv|boss|ji|po|lah|la|lor|leh|o|eh|yaar|thanks)
    (quite|hey|really|please|already / the|my answer is / that|it is a / from me / from my side / on my end)
    (thank you / no worries|problem|problems|wahala|drama / nae bother / to be sure / for real / that will do / 100 % / [one|a] hundred percent)
nobody_listed: (none|neither of / not anyone|anybody|any|either / nobody / someone|somebody else|different|new / different|another|new one|person)
# A number before one of these is no place in a list.
counted: (sec|secs|seconds|min|mins|minute|minutes|moment|hour|hours|day|days|people|friends / of them|these|those)
around_picks: thing the that this those these one ones a an in size color option
not_in_picks: and but or not no i he she they we you is are for more like likes loves hates has cheaper something anything
  without please why what does do with my his her about too
not_picks: list order same rest budget price address gift present other others card wrap wrapping time risk blame idea ideas
because: "[,|-|;] (because|since|as)"
kinds:
  allergy: allergic|allergy|allergies|intolerant
  birthday: birthday is|? / when * birthday / remind * birthday
  anniversary: anniversary
  dislikes: (hate|hates|dislike|dislikes / not like / not {_} like)
  likes: like|likes|love|loves|enjoy|into|hobbies|interests|interested|favorite|collect|play
  owns: (own|owns / already have)
  given: (i|we [already|ever] get|give|gave|given|got|gotten|send|sent|buy|bought)
  age: old|age
  job: (job|work / for a living)
  town: live|lives|town|city
  size: size
  diet: vegan|vegetarian|diet|eat
unknown_tastes: (what {_} likes|like|wants|enjoys / what {_} is into / surprise me)
# With one of these anywhere, a yes is not firm enough to spend money or erase anything on.
wavering: (maybe|perhaps|probably|though|instead / i think|guess|suppose / for now / if possible)
before_topic: (favorite / like|love|hate|dislike|enjoy|own|collect|play|into / already have / allergic to)
general_topics: size age year last job
languages: {english: en, japanese: ja}
pronouns: he she they him her them
# Skipped anywhere in a command.
fillers: please just really actually kindly honestly simply um uh er erm
# May come before or after a command without changing it.
openers: |
  (i am afraid / would you believe [it])
  sadly|unfortunately|apparently|luckily|happily|fyi|tbh|update|oops|ugh|um|hello|nice|lol|yay|sure|ok|oh|so|well|also|now|then|hmm|hey|great|perfect|cool|alright|right|maybe|yes|no|wait|sorry|btw|anyway|and|ah|hi|thanks|definitely
  (good|bad|great news / heads up / just so you know / to let you know / wanted to say / so you know / it turns|turned out / go ahead and / one more thing / quick question / i think|guess / by the way / in that case / from now on / in [the] future / going forward / as a rule / on second thought|thoughts / you know what)
closers: |
  then|now|thanks|too|though|tho|instead|lol|haha|mate|maybe|btw|fyi
  (thank you / by the way / for me / for now / as well / i think|guess / after all / if possible / if you can)
# With one of these left over, "order it" is not yet meant.
hedges: if|unless|but|maybe|not|once|when|after|before|wait|until|provided|perhaps
# With one of these, naming a product is not yet choosing it.
doubts:
  reject: but|though <they> (already / has|have [got] (one / too many / enough / loads|plenty) / would|will hate / hates|hate it|them|those)
  details: but|though ([i am] not sure / i do not know / <they> might|may|would not)
# These leave their "*" and {who} to be read as information.
transparent: checkout what_if same_person went_well went_badly buy_again choose change_address
with_pick: choose reject more_like why details wishlist_add wishlist_remove watch
courtesies: greet thanks help small_talk
# The only acts that a long request may hold.
in_requests: same_person no_budget no_deadline gift_wrap no_gift_wrap start_over off_the_record
# Beside these, "a gift for" asks for nothing new.
not_requests: choose checkout went_well went_badly buy_again pricier more_like show_more wishlist_add what_if
# A bare answer may come with these: "no idea, maybe books".
beside_answers: no dont_know find_gift greet thanks no_budget no_deadline same_person reject_all small_talk
sizes: {xs: extra small, s: small, m: medium, l: large, xl: extra large}
