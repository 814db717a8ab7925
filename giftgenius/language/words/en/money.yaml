currencies:
  dollar: $|dollar|dollars|buck|bucks|dlls|dls
  USD: (usd / us $ / us|american dollar|dollars / usd $)
  CAD: (cad [$] / c|ca|can|cdn $ / canadian [dollar|dollars] / cdn)
  AUD: (aud [$] / a|au $ / australian|aussie dollar|dollars)
  NZD: (nzd [$] / nz $ / new zealand dollars / nz dollars)
  SGD: (sgd / s|sg $ / singapore dollars)
  HKD: (hkd / hk $ / hong kong dollars)
  GBP: £|gbp|quid|pound|pounds [sterling]
  EUR: €|eur|euro|euros
  yen: ¥
  JPY: jpy|yen|円
  CNY: cny|rmb|yuan|renminbi
  KRW: ₩|krw|won
  INR: ₹|inr|rs|rupee|rupees [.]
  CHF: (chf / [swiss] franc|francs)
  krona: kr|krona|kronor|krone|kroner
  SEK: (sek / swedish krona|kronor)
  NOK: (nok / norwegian krone|kroner)
  DKK: (dkk / danish krone|kroner)
  MXN: (mxn / mx $ / [mexican] peso|pesos)
  PHP: ₱|php
  BRL: (brl / r $ / reais)
  ZAR: zar|rand
  PLN: pln|zł|zloty|zlotys
  THB: ฿|thb|baht
  TRY: ₺|lira
  ILS: ₪|ils|shekel|shekels
  AED: aed|dirham|dirhams
  TWD: (twd / nt $)
  MYR: myr|ringgit
  CZK: czk
  RUB: ₽|rubles|roubles
# A name that several currencies share; the first is meant unless the shop uses another.
families: {dollar: USD CAD AUD NZD SGD HKD TWD MXN, yen: JPY CNY, krona: SEK NOK DKK ISK}
slang:
  5 GBP: "[a] fiver"
  10 GBP: "[a] tenner"
  100 dollar: benjamin|hundo
  "200": couple [of] hundred
  "300": few hundred
  1000 local: a grand
factors: {k: "1000", grand: "1000"}
links: (-|~|to|or|through / up to)
hedges: |
  about|around|roughly|circa|~|like|maybe|say|perhaps|probably|only|just|a|nearly|almost|now|actually|somewhere|between|from
  (close to / in the region|range|neighborhood|ballpark of / something like / let us say / more like)
roughly: about|around|roughly|circa|approximately|nearly|almost
# "Above" and "below" change sides after a denial: "nothing over $30".
bounds:
  ceiling: |
    (up to / at most / at highest / maximally / not exceeding / not to exceed / max [of|is|:] / within / < [=] / cap|limit|ceiling [of|is|at|:] / capped at / at the most / tops)
  below: (sub / under / below / less|cheaper|lower than / beneath)
  floor: (at least / min [of|is|:] / > [=] / starting at|from)
  above: (over / above / more|higher|pricier|dearer than / more expensive than / exceed+ / past / beyond / upwards|north of / in excess of)
after:
  ceiling: (max / tops / at [the] most / or less|under|below|cheaper / and under|below / limit / budget / cap / to spend|drop|blow|burn / left / to play with / is my|the|our budget|limit|max)
  floor: (+ / plus / min / or more|above|over / and up|above|over / at least / upwards)
  about: (or so / or thereabouts / give or take / range / each / apiece / per person|head / total / all in)
units: year years yo month months week weeks day days hour hours minutes people guests % percent cm inches miles km kg lbs pages
may_follow: together between altogether that which not would could so though because loves likes hates no nothing preferably roughly probably or on for please if this now would is instead ideally maybe i but with he she they ~ should will max
denials: not never nothing no without none avoid
below_words: under below less cheaper lower beneath
denied_below: |
  (not|nothing|no / not * spend|go|pay|be|cost|anything|something) (under / below / less|cheaper|lower than)
too_much: |
  (too much|high|rich|big|far|extravagant|lavish|fancy / too <pricey> / is out / is a no / would be out / out of reach|range)
  (a [bit of a] stretch / pushing it / overkill|excessive|unaffordable / a bit much|steep / off the table / over [my|the] budget / break the bank)
budget_is: |
  budget|limit|cap|price|range|max|ceiling [<be> / of / : / = / - / would be / has]
  (i meant|mean|said / i|we can|could do|go / let us do / push it to / what if it was|were)
  budget (was|were / went [up|down] to)
  (spend+ / afford / pay / make it|that / stretch to / go to / go up to / what if i had / keep it|things [to|at])
  (up|down|raise+|increase+|lower+|drop+|change+|bump+|cut+|reduce+|went|gone|set) [it / the|my budget] [up|down] to
before_other_numbers: (<be> [not|well] / kid|kids|children|men|women|people|adults / age|aged|ages|turning|turns|turned|size|rated [:])
contexts:
  past: |
    (spent / paid / last year|time|christmas|birthday|month / used to / it|that|which|they cost / previously / gave|bought)
    (budget was / it was / was / were / earns / makes / owes / won / lost|gained|weighs|weigh|weighing|lifts / worth / cost / last one)
  price: (has|have|sell+|saw|found|seen / costs / priced / sale / shipping / delivery / coupon / voucher / discount)
  budget: |
    (that|which cost|costs (under / below / less than / up to / at most / no more than / between))
    (should|must|may|can|to [not] cost / will|would|does|do not cost / at a cost / not to exceed / not exceeding)
    (budget / saved / spend / spending / limit / afford / price range / max / cap / looking / i|we have / i|we have got / hoping / thinking / keep / want|need / pay)
    (was|were thinking|hoping|looking|planning / nothing|something|anything)
  correction: |
    (actually / make it|that / instead / this year|time / now / meant|mean / scratch that / went|gone up|down / raise+|increase+|lower|bump+|change+ / on second thought|thoughts / what if / what if * was|were / stretch+ / at a push / go up to / go as high as)
second_thoughts: (actually / wait / sorry / no / oops / scratch that / correction / edit / update)
refused: (' # and|, / not / rather than / instead of / up|down by / raise+|increase+|lower+|reduce+ [it] by / another / extra)
refused_after: (off / cheaper / [which|that] was too / is too / gift card|cards|voucher / voucher / bill / more than / shipping)
past_after: "[on <them>] last year|time|christmas|birthday"
changed_from: (up|down|went|gone|raise+|increase+|change+|bump+|move+) [it / the|my budget] from
