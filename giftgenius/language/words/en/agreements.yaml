# A label is the agreement's kind, then "revoked", or "if standing" for words that need a `standing` phrase beside them.
rules:
  max_price revoked: |
    (forget|drop|remove|cancel|lift|scrap|delete|revoke|ignore|clear [about] / get rid of) the|my|that|our [standing] (price|spending limit|cap|rule|ceiling / {price} limit|cap|rule|ceiling|max / cap / max price rule)
    (forget|drop|remove|cancel|lift|scrap|delete|revoke) the|my|that rule|limit|cap|agreement (about|on|of) [never|not] [going|spending] [above|over / more than] {price}
    (you|i|we can / it is ok|fine to) go|spend (above|over / more than) {price} (again / from now on / now)
    no more (price|spending / {price}) limit|cap
    (the|my) (price|spending / {price}) limit|cap|rule (no longer applies / does not apply any more / is off|lifted|gone)
  gift_wrap revoked: |
    (stop / no longer / no need to / you do not need|have to / do not) always [gift] wrap|wrapping *
    you do not need|have to [gift] wrap [everything|things|gifts] any more
    stop [automatically] [gift] wrapping *
    (forget|drop|remove|cancel|lift|scrap|delete|revoke) the|my|that [always] [gift] wrap|wrapping rule|agreement|thing
    (do not / no need to) [gift] wrap [everything|things|gifts] (any more / from now on / by default / every time)
    never [gift] wrap *
    i|we no longer want|need (everything|things / [all] [my] gifts) [gift] wrapped
    i|we do not want|need (everything|things / [all] [my] gifts) [gift] wrapped any more
  language revoked: |
    (stop / no need to) [always] reply+|answer+|speak+|write+|respond+|use+ [to me] [in] <language> *
    (forget|drop|remove|cancel|lift|scrap|delete|revoke) the|my|that <language> rule|agreement
  avoid revoked: |
    (forget|drop|remove|cancel|lift|scrap|delete|revoke) [about] the|my|that ["] [no] {text} ["] rule|ban|agreement|restriction
    (forget|drop|remove|cancel|lift|scrap|delete|revoke) the|my|that rule|ban|agreement|restriction about|on|against {text}
    {text} is|are (ok|fine|allowed) (again / now / from now on / for everyone|anyone [now|again])
    you can suggest|show|include {text} again
  max_price: |
    [<you> / i|we / i|we will] never [ever] [want to / let me] [go|spend|pay|suggest|show|recommend|offer] [me] [anything|gifts|things|something] [that costs] (above|over|exceed|beyond|past / more than) {price} [<each>] [<anyone>] [<always>]
    [<you> / i|we] do not ever [want to / let me] go|spend|pay|suggest|show [me] [anything] (above|over / more than) {price} *
    always (stay|keep|be) [it|things|gifts|everything / me] (under|below|within / at or under) {price} *
    cap|limit (all [my] gifts|presents|orders / every gift|present|order) at|to {price} [<always>]
  max_price if standing: |
    cap everything at {price} [<always>]
    [i|we] [do not [want to] go|spend|suggest|show [me] [anything] / nothing / no <gift> / no / not] (above|over / more than) {price} [<each>] [<anyone>] [<always>]
    [keep|stay] [it|things|gifts|everything / all [my] gifts / every gift] (under|below|within) {price} [<each>] [<anyone>] [<always>]
    [set] [my|a|the] [standing|permanent] [spending|price] max|limit|cap|budget|ceiling [<anyone>] [is|of|at|to] [always] {price} [<each>] [<anyone>] [<always>]
    {price} max [<each>] [<anyone>] [<always>]
  gift_wrap: |
    [<you> / i|we] always [want|like] [it|them|everything|things / [my] gifts] [gift] wrap|wrapped|wrapping *
    always add|include|use [gift] wrap|wrapping *
    [i|we want|like] [gift] wrap (everything / all [of] [my] gifts|orders|presents / every gift|order|present) *
  gift_wrap if standing: |
    [add] [gift] wrap|wrapping [it|them|things / [my] gifts|orders] [<anyone>] [<always>]
    [i|we] (want / would like) (everything / all [my] gifts / [my] gifts) [gift] wrapped [<always>]
  language: |
    [<you>] [always] reply|answer|respond|write [to me / me] in <language> [<always>]
    [<you>] always speak|talk|use [to me] [in] <language> [<always>]
  language if standing: |
    [<you>] [speak|talk|use / switch to] [to me] [in] <language> [only] [<always>]
  avoid: |
    [<you>] (never [ever] / do not ever) suggest|show|recommend|offer|include [me] {text} [<anyone>] [<always>]
    i|we never give|buy|gift {text} [as <gift>] [<anyone>] [<always>]
    [no|never|avoid] {text} (is|are) (banned|out / off limits) <anyone> [<always>]
    always avoid|exclude|skip {text} [<anyone>]
  avoid if standing: |
    (no [more] / nothing / avoid|exclude / never [buy|give|get] / do not suggest|show|recommend|buy|give|get [me]) {text} [<anyone>] [<always>]
standing: |
  (always / from now on / in [the] future / going forward / every time / as a rule / by default / standing|permanent|permanently / <anyone>)
  ever (.|!|,|again)
  , ever
passing: (this time|once|conversation|chat / for now / for this one|gift|present / today)
# With these the rule is about one person or one list, or is no rule at all.
not_things: him|her|them|his|he|she|this|that|it|these|those|anyone|anybody|everyone|ever|again|idea|over|above|than|always|now
