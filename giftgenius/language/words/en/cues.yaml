# Wordings that shade a reading in the light of the conversation. Each is a regular expression, sought in lower case.
taking: \b(take|buy|order|want|get|have|choose|pick|go with|go for)\b
wishing: \b(want|get|give|buy|show|find|have|sell|look)
correction: \b(it'?s for|it is for|this is for|i meant|wrong person)\b
farewell: \b(bye|goodbye|see (you|ya)|good ?night|that'?s all|that is all)\b
musing: ^\W*(h+m+|u+m+|e+r+m*|u+h+|lol|ha(ha)+|let me (see|think)|i see)\W*$
other_variant: ^(\S+ ){0,3}(what|which|other|different|another|wrong|change( the)?) (sizes?|colou?rs?)( \S+){0,4}$
the_budget: ^what('?s| is| was) (my|the|our) budget\b
for_now: ^(?!.*\b(got(ten)? (\w+ )?into|been|become|(taken|took) up|started)\b).*\bthis year\b|\b(this (time|once|christmas|birthday|round)|for now|for this (one|gift|present|occasion))\b
why_that: \bwhy did (i|we) (pick|choose|get|buy|order|go (for|with)|settle on) (that|this|it)( one| gift| present)?( for .*| again)?\W*$
unsure: \b(no|not|never|neither|except|but|other|(?<!is )(?<!s )who|which|what|wait)\b|n't|\?
formerly: \b(used? to|before|previously|formerly|in the past|no longer|any ?more)\b
exception: >-
  ^\W*((ok|okay|please|let'?s|you can|you may)\W+)*(make an exception|set (it|that) aside|(waive|bend|break|ignore|override) (the|that) (rule|limit|agreement)|(just|only) (for )?this (once|time|one|gift)|(for )?this (once|time) only)(\W+(just |only )?(for )?this (once|time|one|gift))?(\W+please)?[.!\s]*$
# Sayings that name a food and mean none.
no_food: >-
  \b(?:(?:is|'s|are|'re|was|goes|went|gone|absolutely|totally|completely|just|bit) nuts (?:about|for|over|on)|an? (?:(?!(?:no|of|with|any|bad|severe)\b)\w+ ){1,3}nut(?=\s*(?:[.,;!]|$|and\b|but\b|who\b))|driv\w+ \w+ nuts|big cheese|good egg)\b
allergy_word: \b(al+er[gj]|anaphyla|epi-?pen)
no_allergy: (\b(no|not|never|without|zero|free of)|n't(?! (s?he|my) )) (\w+ ){0,3}al+er[gj]|allerg\w+[- ](free|friendly)
# A denial that leaves the allergy standing.
still_allergic: \b(wish|if only)\b|\bbut( [\w']+){1,4} (is|has|does)\W*$
reminding: \b(did|have) i( not)? (already |ever )?(mention|say|said|tell|told)|\bisn't\b|\? \w|\bthat\b.*al+er[gj]|^(?!\W*(is|are|does|do|was|wh\w+|has|can|any)\b).*al+er[gj][^?]*[,.;!] \w
# What is left without these may be a statement.
preamble: ^(are|were) you aware( that)?\b(?! (of|if|wh))|\blet me (check|see|look)\b[^.,…]*[.,…]+ *(yes|yep|ok|okay|right),|(?<=\w, )(actually,? )?scratch that,(?=.*al+er[gj])|^where do i (even )?(start|begin) with\b|^(oh,? )?(did|have) (i( not| ever| already)? (mention(ed)?|say|said|tell you|told you)|you know)( that| how much)?\b(?! (wh|how|if|any|about))|\bwhat was it\b.{0,15}?\boh,? (yes|yeah|right)\b\W*|\b(wait|hang on), (let me (check|think|see), )?(yes,)?
suits_me: \b(good|fine|ok|okay|alright|right|perfect|great|works?|enough|do|does it|much) (for|with|by) me\b
for_oneself: \bmyself\b|\b(it|this)('?s| is) for me\b|\b(gift|present|treat|one|something|shopping|buying)('s| is)? (actually |really |just )?for me\b|^\W*((no|oh|well|actually|just|sorry)\W+)*(for )?me\b(?! (is|it|the|number|\d))
quoting: \b(said|says|told|tells|wrote|texted|not me|i meant?)\b|["“]
# Of a message that goes on from the last one.
mistake: \b(i meant?|my mistake|wrong (person|one))\b|^(no|sorry|oops|actually|wait)\b.*\bnot\b|, not\b|^not\b.*,|^(no|sorry|oops),? (it'?s|it is|make that)\b
likewise: ^(oh,? )?(and|also|plus)\b(?!.*\b(for|now|next)\b)|\b(too|as well|also)\W*$|^(and )?(so (is|are|does|do|has)|(the )?same (goes )?(for|with))\b
a_taste: \b(lov|lik|enjoy|ador|hat(e|ing)|fond|into|favou?rite|want|eat|fine|ok|bak|cook)
# Answers to "which one do you mean?".
all_of_them: ^\W*(yes,? |it'?s |they |they'?re |they are )?(both|all)( of them| two| three)?( are| do)?( please| actually)?\W*$
denial: \b(no+|nope|na[ehwy]|nuh|negative|not|never|neither|none|other|another|different|else|wrong)\b|n't
at_work: \b(work|office|team|colleague|co-?worker)\b
a_limit: (?:{sum}) (at (the )?most|or (less|under)|max|tops)|(spend|up to|under|within|at most|no more than) (?:{sum})
new_limit: ^(?!.*\bthis\b).*\b(raise|lower|increase|reduce|change|update|set|make|put) (my|our|the (standing|spending|price)) (\w+ )?(limit|cap|ceiling|rule)\b
no_more_rules: ^\W*(please )?(forget|drop|remove|cancel|clear|delete|scrap|revoke) (all (of )?)?((my|our|the|those) )?(standing )?(rules|agreements)( please)?\W*$
what_was_suggested: \b(did|have) you (already )?(suggest|recommend|show)|\byour (last |earlier |previous )?(suggestions|recommendations|ideas)\b
how_it_went: \bdid\b.*\b(like|love|enjoy) (it|(the|that|my|our|his|her|their) (last )?(gift|present))\b|\bgo down\b
backing_out: ^\W*(actually,? )?(forget it|forget the whole thing|stop looking)\W*$
an_order: \b(order|purchase|ord_)
# An allergen by the word families, but far more often something else.
everyday: ^(smell|scent)s?$
# The whole message, as it was typed.
name: (?:[A-Z][^\W\d]*[.'’-]?[^\W\d]* ){1,3}[A-Z][^\W\d]*[.'’-]?[^\W\d]*
