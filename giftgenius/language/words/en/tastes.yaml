# What a cue means when it is stated, when it is denied, and when it is over ("used to", "no longer").
meanings:
  likes: [likes, dislikes, likes ended]
  fan: [likes, dislikes, likes ended]
  type: [likes, dislikes, likes ended]
  liked: [likes, dislikes, likes ended]
  does: [likes, dislikes guess, likes ended]
  consumes: [likes, dislikes, dislikes]
  dislikes: [dislikes, likes guess, dislikes ended]
  tolerates: [dislikes, "", dislikes ended]
  bears: ["", dislikes, dislikes]
  stopped: [likes ended, "", ""]
  dismissed: [likes ended, "", ""]
  turned: [likes ended, "", ""]
  replaced: [likes, "", ""]
  switched: [likes ended, "", ""]
  # An "indulgence" mark makes it a dislike if the thing is eaten, drunk or smoked.
  gave up: [likes ended indulgence, "", ""]
  cut out: [dislikes, "", ""]
  has: [owns, "", owns ended]
  owns: [owns, "", owns ended]
  had: [given, "", ""]
  plenty: [owns, "", owns ended]
  needs: [wants, dislikes, dislikes]
  given: [given, "", ""]
  allergy: [allergy, allergy ended, allergy ended]
  # An "allergen" mark makes it an allergy if the thing is a common allergen.
  cannot have: [dislikes allergen, dislikes allergen, dislikes allergen]
  harms: [dislikes allergen, "", ""]
  free of: [allergy, "", ""]
  judged: [dislikes, "", dislikes ended]
  praised: [likes, dislikes, likes ended]
  spell: [likes, "", ""]
  troubled by: [allergy, "", allergy ended]
  verdict: [likes, "", ""]
  verdict against: [dislikes, dislikes, ""]
  allowed: [dislikes ended, dislikes, ""]
  outgrown: [allergy ended, "", ""]
  refused: [dislikes, "", ""]
  ruled out: [dislikes passing, "", ""]
  wants: [wants, dislikes, ""]
  sought: [wants, dislikes passing, ""]
  purpose: [wants, "", ""]
  aspires: [likes, "", ""]
  giving: [wants, dislikes passing, given]
  always: [likes, "", ""]
  topic: [likes passing, "", ""]
  only: [dislikes, likes, ""]
  idea: [wants, dislikes passing, ""]
  dropped idea: [dislikes passing, "", ""]
# With these "I" is the one who gives, so the fact is about the recipient.
impersonal: [free of, allowed, given, refused, ruled out, wants, sought, idea, needs, purpose, topic, giving]
# Each is followed by what it is about.
cues:
  likes: |
    (no [real|other] hobbies|interests / hates|dislikes everything / likes|loves|drinks|reads|wears|plays nothing) <except>
    (what|all / [the] [one|only] thing|things) <they> [does|do|really] love|loves|like|likes|enjoy|enjoys is|are
    more|mad|well|dead|big|way into
    (a nerd|geek / yes to)
    (all <they> does|do is / all <they> talks|talk|cares|care about is|are)
    (is|are covered in / surrounds himself|herself with)
    like|likes|love|loves|loving|enjoy|enjoys|enjoying|adore|adores|fancies|fancy|digs|appreciates|prefers|prefer|worships|treasures
    into
    [a] [<very>] [<very>] fan|fans|lover|lovers of
    keen|big|hooked on
    fond of
    obsessed|fascinated|enamored|besotted with|by
    crazy|mad|nuts|passionate|wild|enthusiastic|all about
    interested in
    addicted|partial to
    in love with
    care|cares for|about
    (has|have [got]) a|an [<very>] thing|passion|weakness|love|interest|obsession|fondness|taste for|of|in|with
    (has|have [got]) a [<very>] [real] soft spot for
    lights|light [right] up (at|about|over / at the mention|sight|thought of)
    a sucker for
    lives|live for
    (can not / can never / never) get enough of
    never (tire|tires / get|gets|grow|grows tired|sick|bored|weary) of|with
    (can not live without / swears by / geeks|nerds out on|over|about / never says no to / would|will not|never say no to)
    (taken|took|taking|takes|picked up / got|gotten|getting|gets [back|really] into)
    [main|other|only|big] hobbies|hobby|interests|interest|passions|passion|likes|loves|favorites|obsession [and interests|hobbies] (are|is|include|includes|including|:|-|¶ / would be)
    (has|have [got]) [only|just] # [<strong>] <hobbies> [in life] ,
    (has|have [got]) [only|just] (#|a|many|several / a few / lots of) [<strong>] <hobbies> [in life] (:|- / [,] namely|including|like)
    favorite [{_}] (is|are|:)
    (tv shows / shows|music|movies|films|books|games|sports|bands|teams|food) :
    spends (<their> / all [of] <their> / most of <their> / a lot of / lots of) [free|spare] time|weekends|evenings|days [on|in|with|at]
    (moved|moving on to / moved|moving onto / dotes on / devoted to / lives and breathes / raves about / happiest [when <they> <be>] [with|in|on])
    mad|crazy|nuts|gaga|wild for|over|on
    not|never (shut|shuts up about / stop|stops (talking about / going on about / buying|collecting|playing|watching|reading) / miss|misses)
    nothing <they> loves|likes|enjoys|love|like|enjoy more than
    (always|keeps talking|going [on] about / always [banging] on about)
    good|great|skilled|brilliant at
    (his|her|their|'s [big|main|latest|new|current] / is big) thing|jam [<lately>] is|are
    spends (every|all|most [of] / his|her) [the|his|her] [spare|free] weekend|weekends|evening|evenings|day|minute|moment|hour [on|in|with|at]
    never [{_}] without
    <their> happy place is
    spends every waking|spare|free hour|minute|moment on|in|with|at
    (has|have [got] / developed|developing|discovered|found|acquired|taken|took|shows|shown|nurses|rediscovered) [quite|such] a|an|his|her [<strong>] [<strong>] <liking> for|of|in|with|to
    (discovered|rediscovered|embraced|relishes|cherishes|savors|savours|favors|favours|idolizes|idolises|admires|rates / warmed|warming|taken|took to / come|came round|around to)
    (fallen|fell (for / in love with / head over heels for) / head over heels for|about / caught|got the bug for / bitten by)
    (delights|revels|indulges|dabbles|dabbling|immersed|absorbed|engrossed in / thrives on / gets a kick|buzz out of / takes|finds [great] pleasure|joy|delight in)
    (smitten|taken|infatuated|captivated|enthralled|thrilled with|by / potty|bonkers|dotty|excited|keen|serious about / drawn|dedicated|committed to / nuts|keen for)
    (thrown|throws|throwing|threw <self> into / loses|lose <self> in / can not resist / could talk [for hours / all day] about / has|have a lot of time for)
    [a] [<very>] devotee|admirer|aficionado|connoisseur|follower|collector of
    (unwinds|relaxes|unwind|relax with|by / is|are never happier than [when] / would never turn down)
    favorite [{_}] (in the [whole] world / of all [time] / to do / these days / at the moment) is|are
    (new|latest|current|great|biggest|greatest / number one) hobby|pastime|passion|love|obsession|craze|joy|pleasure|interest [in life] (is|are|:)
    (pastime|pastimes is|are / nothing makes <object> happier than / <their> idea of [a] (heaven|fun|bliss / good time / perfect day|weekend) is)
    cared for|about
    spends|spend|spending [all|most|half|much] [of] [<their>] [free|spare] hours|ages|money|wages|paycheck|allowance|savings|mornings|afternoons|nights|summers [on|in|with|at]
    (likes|loves|enjoys nothing more|better than / you will|can [often|usually|always] find <them> at|in|on)
    (can not go wrong with / runs|survives on / fueled|fuelled by / is|are|has never [been] happier than when <they> <be>)
    (<their> / new|latest|current|main|biggest) (obsessions|passions|weakness|weaknesses|vice / guilty pleasure|pleasures) (is|are|:)
  always: <be> always|forever|constantly
  only: like|likes|love|loves|enjoy|enjoys|eat|eats|drink|drinks|into|read|reads anything|everything|much <except>
  liked: liked|loved|enjoyed|adored
  does: |
    play|plays|playing|collect|collects|collecting|watch|watches|watching|follows|reads|supports|practices|practises|studies|studying|learning|grows
    listen|listens|listening to
    does [a lot of / lots of]
    goes [to]
    started|starting
    (tinkers|fiddles|experiments|tinkering|experimenting [about|around] with / makes|making <their> own / binges|bingeing|binging [on])
  consumes: drink|drinks|drinking|eat|eats|eating|wear|wears|wearing
  dislikes: |
    started|begun hating|disliking
    hate|hates|hated|hating|dislike|dislikes|disliked|detest+|loathe+|despise+|abhors|avoids
    [pet] hates|dislikes|peeves (are|include|:|-)
    (gone|went|goes|going / is|are) off
    sick|tired|bored|scared|afraid|terrified [and tired / to death] of|with|by
    (fed up with|of / done with / put off by / turned off by / grossed out by / averse to / is|are over / anti)
    [has|have] (no|little / a [complete|total] lack of) interest|use|time|patience|room in|for
    (prefer|prefers not to / would rather not / refuse|refuses to) have|use|wear|own|eat|drink|buy|get|purchase
    (opposed|object|objects to / am|is|are against)
    least favorite [{_}] is|are
    could not care less about
    (grown|grew out of / outgrown|outgrew / too old for / has|have had it up to here with / will not thank you for)
    (is|are so|totally|completely over / not|never [been] one for / has|have zero interest in)
    (<they> does|do not :|- / would not be caught|seen dead in|with|wearing)
    would rather die|starve than [wear|use|eat|drink|own|read|watch|have]
    (gets|get bored|annoyed by|with / thing <they> hates|hate is / what <they> hates|hate is / stays|keeps away from)
    (turns|turn up <their> nose at / has had it with / can do without / could do without / not [that|too|very|really] fussed|bothered about|by|with)
    (has|have [got] / developed|taken|took) (a|an [{_}] <aversion> / <aversion>) to|of|for|towards
    (resents|dreads|shuns|scorns / steers [well] clear of / turned against / wants nothing to do with / draws the line at)
    (repulsed|disgusted|irritated|annoyed|unimpressed|revolted by|with / indifferent|hostile to / uninterested in / lukewarm on|about / no fan|lover of)
    (hates|hate|dislikes|dreads / can not stand) [it] when {_} give|gives|get|gets|buy|buys <them>
    (complains|complained|moans|grumbles about / rolls|roll|rolled <their> eyes at / scoffs|sneers|cringes|balks at / looks down on)
    (has|have had enough of / does|do not (get on with / see the point|appeal of / think much of) / never (got on with / saw|seen the point|appeal of))
  cannot have: |
    (can|must|should not / can never / not allowed [to] / not supposed to) [really|even] (have / be [anywhere] near|around / go [anywhere] near)
    (told|advised|ordered <them> / has|have|had|needs|need) to (avoid|stop|quit / cut out / give up / stay off) [eating|drinking]
  harms: |
    gets|get|getting [a|an] [bad|terrible|awful] migraine|migraines|headache|headaches|sick|ill|itchy|hives|rash|rashes from|around|with
    (has|have|had [a|an] [bad|severe] reaction|reactions to / does|do not do well with / can not digest)
    (comes|come|came|breaks|break|broke out in / gets|get|got|develops|has|suffers) [a|an] [bad|terrible|awful|nasty|severe] <symptom> (from|with|around|after / if|when|whenever <they> eats|eat|has|touches|wears|drinks) [eating|touching|wearing]
    (swells|swell up / gets|get sick|ill|wheezy / goes into [anaphylactic] shock / needs an epipen / ends|ended up in [the] hospital) (from|with|around|after|for / if|when|whenever <they> eats|eat|has|touches|wears|drinks) [eating|touching]
  troubled by: has|have [a] [real|bad|serious] problem|problems|issue|issues|trouble with|digesting
  tolerates: mind|minds
  bears: (use|uses|touch|touches|stand|bear|abide|stomach|tolerate|handle|allow|permit / do / allowed / supposed to have|eat|drink)
  stopped: |
    (stopped|quit [playing|collecting|doing] / lost [all] <liking> in|for)
    (moved on from / drifted away from / walked|stepped away from / lost <their> <liking> for|of|in / fallen|fell out of love with / cooled on / burnt|burned out on)
    (packed|jacked in / left behind / finished|through with / said goodbye to / hung up <their> / called time on / turned <their> back on)
  gave up: gave|given|giving up [on]
  cut out: (stopped|quit drinking|eating|wearing / cut|cutting out / cut|cutting back|down on)
  dismissed: (forget|scrap|scratch [about] / never mind / so much for)
  turned: (gone|went from loving|liking|enjoying)
  switched: (dropped|ditched|abandoned|swapped|traded|exchanged|replaced / traded in / gone|went|switched|shifted|graduated|changed from)
  had: (has|have [already] had)
  plenty: |
    (has|have [got] / got / owns|own) [got] (enough / plenty / too many|much / more than enough / way|far too many|much / so many)
    too many
    (drowning|swimming in / overrun with / set|sorted|covered for|on / already has|have|owns|own|got / has|have already got)
  has: (has|have [got])
  owns: |
    owns|own|owned
    (bought|got himself|herself|themselves / just|recently bought|got)
    owns|has|have :
    (treated <self> to / splashed|splurged [out] on / invested in / shelled|forked out for|on / the [proud] owner of / possesses|acquired|purchased|inherited|bought / upgraded to)
    (already equipped with / kitted out with / ordered <self>)
  needs: (need|needs / could use / could do with)
  given: |
    (got|gave|given|bought|gifted|sent|gotten|made) <whom>
    i|we [have] [already|once] (gave|given|gifted|tried|did|done)
    (<be> given|gifted / received)
    (last year|time|christmas|birthday) [,] (it was / was / i|we got|bought|gave [<whom>] / he|she|they got)
    previous|past|earlier <gift> (:|-|¶|were|was|include)
    what|things|gifts i|we [have] [already] given|bought|gave|got [<whom>] [before|already] :|¶
  allergy: |
    allergic|intolerant|sensitive|anaphylactic to
    (has|have) [a|an] [severe|mild|bad|serious] allergy|allergies|intolerance|sensitivity to
    allergy|allergies|allergic|intolerance|intolerances (to|:|-)
    (reacts [badly] to / gets a rash from / breaks out from)
    (diagnosed with|as / developed) [a|an] [{_}] allergy|intolerance|allergic to
    (carries|carry|has|needs|keeps an (epipen / epi pen) (for / because of / in case of))
    (an allergic reaction to / tested positive for an allergy to)
  outgrown: (outgrew|outgrown / grew|grown out of / got|gotten over) his|her|their|the|that allergy to
  refused: |
    not to (get|buy|bring|give) [<whom>]
    (do not (bother with / even think about) / no to)
    can|must|should not (contain|include / be anything)
    ([the] last thing <they> needs|wants|need|want is / has|have banned / no more / stop suggesting|showing|recommending [me])
    (no [more] / nothing / without / avoid|avoiding|exclude|skip / (stay|steer|keep|staying|get|move|moving) away|clear from|of / leave out / enough with / never [ever] get|buy|give|suggest [<whom>])
    (do not [ever] / never) (get|buy|give|suggest|show|include|recommend|send) [me|us / <whom>]
    (anything|something|everything|whatever) [at all / is fine [,] / goes [,]] (but|except [for] / other than / apart from / besides / that is not)
    (remove|drop|lose|hide|ditch / get rid of / take out)
    any {_} <except>
    (go easy on / no go|gos|nos :|-|¶ / nopes :|-|¶)
    (as|so long as / provided|providing [that]) (there is|are no / it|they has|have|contains|contain no / it|they is|are not / it|they does|do not have|contain)
    nothing (with|containing|involving|from / made of|from|with / that has|contains / to do with)
  ruled out: |
    (less|fewer / something|anything [else] (besides / other than / that is not) / instead of / rather than / rule+ out / so [maybe|probably] not)
    (would rather not / prefer not to) (do|repeat / go with|for)
    (already considered|rejected|vetoed|dismissed / [ideas] [already] ruled out / rejected ideas / ideas [i|we have] [already] rejected|considered) :|-|¶
    (no point|need|use|sense [in] / not worth / pointless) [to] get|getting|buy|buying|give|giving [<whom>]
  except: (except [for] / apart from / other than / but not / just not / not / though not / excluding)
  wants: |
    want|wants|wanted|wanting|craves
    (asked|asking|asks|wishing|wishes|hinting|hinted|hoping) for|at|about
    (has|have|had <their> eye on / eyeing)
  sought: |
    looking|searching|shopping|look|search|hunting for
    (have|had [got] in mind / what i|we [really] (want|need / would like / am|are after / have|had in mind) is|was)
    (do you sell|have|stock|carry / have you got / you got / got any|anything / is|are there any|a|an / show|find|get|give me|us / suggest|recommend)
    (how|what about / am|are after)
  giving: (get|gets|buy|buys|give|gives|getting|buying|giving|find|bring|do / go with|for) [<whom>]
  idea: |
    (was|were going|planning|about) (to|on) (get|buy|give|getting|buying|giving) [<whom>]
    (thinking|thought|considering|considered|debating|leaning) [of|about|on|towards|toward] [maybe] [getting|buying|giving [<whom>]]
  topic: something|anything (for|about|involving / to do with / related to)
  purpose: something|anything to|that [will|can] keep|keeps|help|helps|hold|holds|store|protect|organize|organise|carry|wear
  aspires: (wants|wanted|wanting|hopes|trying|plans / would love|like) to (learn [to|about / how to] / try / take up / get into / start)
  ellipsis: (does|do|is|are [not])
# Each follows what it is about.
cues_after:
  fan: fan|fans|lover|lovers|nerd|geek|buff|addict|enthusiast|fanatic|nut|junkie|freak|snob|aficionado|connoisseur|collector|obsessive|obsessed|fiend|rat|stan|loving
  type: (mad|crazy|player|drinker|type / [kind|type|sort of] person|guy|lady|girl|man|woman|gal)
  likes: |
    (is|are) [really|totally / very much] <owner> [<very>] thing|jam|passion|life|hobby|hobbies|favorite|favorites|obsession|weakness
    (is|are) [always] a (hit|winner / safe bet)
    he|she (loves|likes|adores) (.|,|!)
    (is|are <their> [<strong>] (passion|love|obsession|hobby|pastime|joy / happy place / pride and joy) / is|are what <they> loves|enjoys|likes / means everything to <them> / means the world to <them>)
    (fascinates|delights|excites|thrills|interests <them> / makes|make <object> happy / appeals to <object>)
  dislikes: |
    (is|are) not [really] (<owner> thing|style|scene|taste|jam / <owner> cup of tea / for <them>)
    (is|are) [<quite>] [a] [big|definite|hard|strict|total|complete] (no [no|go] / pass / out / banned / off limits / off the table / bad idea)
    [have|has|did|do|does] not|never (go|gone|went) over|down well
    (is|are) [<quite>] (a no go / not an option / not a good idea / not a [good|great] fit|match for <them> / the last thing <they> wants|needs|want|need / wasted|lost on <them> / the [only|one] thing <they> hates|dislikes)
    (is|are) [<quite>] <bad>
    (make|makes <them> cringe|gag / freak|freaks|creep|creeps|gross|grosses <them> out / scare|scares|terrify|terrifies <them>)
    [<quite> / only] (bore+|annoy+|frustrate+|confuse+|irritate+|baffle+|disgust+|frighten+|overwhelm+|depress+|embarrass+ <them> / stress|stresses <them> out / leave|leaves <them> cold)
    he|she (hates|dislikes / can not stand) (.|,|!)
    [,] not so much
    (hater / less so)
    (does|do nothing for <them> / does|do not (interest <object> / appeal to <object>) / drives|drive <them> (mad|crazy|nuts / up the wall) / gets|get on <their> nerves / puts|put <them> off / is|are <their> (pet hate|peeve / idea of hell / nemesis / [worst] enemy|nightmare))
  harms: |
    (make|makes|give|gives) <them> [really|very] (sick|ill|sneeze|itch|itchy|wheeze|bloated|hives|headaches|migraines / a headache|migraine|rash / break out / swell up)
    (bring|brings <them> out in / is|are a problem for <them>)
    (is|are [<quite>] [<very>] dangerous|deadly|lethal|toxic|unsafe|bad for|to <them> / sets|set <them> off / =|means|mean [a] (hospital / <symptom>))
    (will|would|could|can|might) [literally|actually] (kill|hospitalize|hospitalise <them> / put|land|send <them> in|to [the] hospital|er|a&e)
    (do|does not agree with <them> / trigger|triggers <their> / set|sets off <their> / upset|upsets <their> stomach / irritate|irritates <their> skin)
  stopped: |
    phase|days|craze|obsession|kick (is|are [well|long|now] (over|done|finished|gone / behind <them>) / has|have ended|passed|faded / ended|passed)
    (is|are (a thing of the past / no longer <owner> thing) / no longer interests|appeals|excites / has|have lost (its|their appeal|charm|shine))
  owns: is|are (something <they> already has|owns / already (in <their> collection / covered))
  judged: "[is|are] [<quite>] [<very>] <bad>"
  praised: "[is|are] [<quite>] [<very>] <good>"
  replaced: has|have [now|completely|totally] (replaced|displaced / taken over from / taken the place of)
  spell: kick|phase|binge|craze
  free of: free
  verdict: yes
  verdict against: "[,] (no / absolutely|definitely not / no way)"
  allowed: is|are (fine|ok (after all / actually) / actually fine|ok)
  ruled out: |
    (seems|seem|feels|feel|is|are / would be) [kind of / a bit / too / so / pretty] lame|cliche|impersonal|unoriginal|generic|obvious
    (will|would not work|do / will|would be a [big|huge] (mistake|disaster|flop|waste / bad idea) / is|are out of the question)
  given: "[that] i|we got|gave|bought"
  allergy: allergy|allergies|intolerance|intolerances|intolerant|sensitivity|sensitivities|allergic
judging: find finds found think thinks consider considers reckons calls
# With these the fact is about whoever is told, and not about the doctor.
advising: told advised ordered
# "She is off" is no dislike before these.
before_mind: in to of his her their my our your the
away: to on for at in from with work sick school duty today tomorrow
in_a_spell: is|are|been [<quite>] (on / in / going through)
fondness: likes liked does consumes fan type
# "She can't eat X" may be an allergy, where "she doesn't eat X" is a taste.
abstaining: consumes bears
unable: can could must should allowed
taken_back: |
  [,] but|though [<they>] not (any more|longer / now / these days / so much any more|now)
  [,] but|though [<they>] [has|have|is|are|had] [since|now|recently] (off it|them|that / gone off it|them|that / grew|grown out of it|them|that / over it|them|that / lost interest / gave|given it|them|that up / had to stop|quit / stopped|quit (.|,|it|last|years|now))
  [,] but|though [<they>] can not [do|play|have|drink|eat it|them|that] (any more / now / these days)
  [,] but|though (that|it is / that|it has) [all] (over|ended|finished|faded / in the past / no longer the case|true|so)
long_ago: |
  (as a kid|child|teen|teenager|boy|girl|student / when <they> was|were / until / once / previously|formerly / before .|, / it|them before / years ago / back in|then|when / growing up / in <their> youth / at school)
anaphors: one it them that those these
no_object: (any more / a bit|little (.|,|and) / a lot (.|,|and) / constantly|voraciously|heavily / all the time / at all / much / now / anything)
before_noun: more anything a an the some big huge massive total real avid keen bit of major complete typical serious true severe mild
  bad slight terrible minor lifelong proper absolute much his her
before_no: me us god pls obviously probably and so sorry means note also hey ps nb btw tho said says please definitely absolutely just also maybe preferably ideally oh ok actually but with really
quantities: a an the many several lots too so enough
lead_idioms: (used to / started|starting|begun|began|come|grown to / stopped|ceased being / these days / at the moment / of late / the type|kind|sort [of person|guy|girl|man|woman] to / one to / outgrew|outgrown / grew|grown out of / want|wanted|need|trying|going|hoping|plan|planning|decided|prefer to / would like|love to / no longer / kind|sort of / seems|seem|tends|tend|happens|appears|continues to / not only / a bit / a little / no way / to be honest / at all / in fact / for some reason / by no means / in no way / way more / much more / been able to / able to / what you|i would call / exactly)
asides: (i know|think|suspect|reckon / really|actually|honestly)
# After these, "like" is no verb.
before_filler_like: have has had am is are was were
comparing: (more than / as much as)
verdicts: is|are (out|banned|not|no / a [{_}] no|bad)
every_year: every|each year|birthday|christmas|time [,]
indulgences: alcohol drink drinking booze wine beer spirits whisky whiskey gin smoking cigarettes cigars pipe tobacco vaping
  sugar sweets chocolate cake coffee caffeine tea meat dairy gluten carbs bread soda
# What stands between the old pastime and the new.
instead: (in favor|favour of / and taken|took up)
# What brings in the new pastime once the old one is over.
successor: "[,|;|-|.] [but|and] [<lately>] [,] it is [all about] [<lately>]"
present: <lately>
turned_against: to (hating|loathing|detesting / not being able to stand)
instead_after_switch: (for|to|with / in favor|favour of)
cured: |
  (has|have [now|since|completely] (gone|disappeared|resolved / gone away / cleared [up] / been ruled out) [completely|entirely|now] / is|are [now] gone|cured|over / went away / cleared up)
  (was / turned out to be) a (mistake|misdiagnosis / false alarm)
giving_verbs: get gets getting got gotten buy buys buying bought give gives giving gave given gifted sent made find bring
not_denials: not only|just
# These stand where "not" would, and mean the same.
denials: |
  (the opposite of / far from / the last person to|who / pretends|pretend|pretending|pretended to / refuses|refuse to)
  (<be> anything but / less)
groups: (neither|none|both|all|each of them / neither [one] / nobody / no one)
nobody: neither none nobody no
over: (used to / stopped|ceased being / outgrew|outgrown / grew|grown out of / no longer / was|were [<quite>] once)
any_more: (any more|longer / these days / after all)
frames:
  denied: |
    not [really|exactly|even] think|believe|reckon|feel|say|imagine|suppose [that|like]
    (never|nor|neither|rarely / no way / not once) has|have|does|do|did|would|will|is
    (doubt|doubts [that] / not that|like / not true that / no way / never said [that] / not as if|though)
  unreal: |
    if|whether|unless|what|whatever|wish|suppose|which
    (assume+ / everyone|everybody|people thinks|think / you would think / thought / hope|hoping / not sure|convinced that / in case) [that]
    (something|anything|thing|things|stuff|gift|one|everything) [that] [i know|think]
  asked: (do|does|did|would|will|is) [not]
markers:
  passing: (this time|year|once|christmas|birthday|round / for now / for this one|gift|present|occasion)
  guess: (i think|guess|believe|reckon|suspect|suppose|assume / maybe|probably|perhaps|possibly|might / pretty|fairly sure / not sure / i can tell / iirc)
important: (severe|severely|deathly|anaphylactic|epipen|important|crucial|vital|critical|importantly / do not [ever] forget / never forget / must remember / whatever you do)
pets: retriever retrievers lab labs labrador labradors corgi corgis dachshund pug poodle spaniel terrier beagle husky puppies kittens dog dogs cat cats puppy kitten horse horses rabbit rabbits parrot hamster chickens
# What one can have, want or be offered without its being goods.
not_goods: >
  birthday anniversary wedding party job time spending aids taste tastes sense humor humour tooth habit habits hobby hobbies interests
  interest life house home apartment flat place car family kids trouble problem problems issues difficulty allergy
  allergies intolerance diabetes arthritis cancer cold hair beard eyes skin feet hands degree style personality side heart
  money budget day days week weeks month months year years preference preferences limit rush hurry deadline way chance
  need reason plans plan experience fun name age room space luck choice point problem doubt worries surgery trip holiday
  vacation check work date price shipping delivery card address order list number person look break rest mind thing
  things stuff gift gifts present presents something anything one ones occasion christmas graduation retirement
  weekend office price first everything nothing success energy back knees knee phase soul minute second moment question sure yet much really
  fever asthma eczema dementia adhd autism anxiety depression disease condition pain migraines headaches vision eyesight
  hearing mobility schedule commute exams exam baby children grandkids grandchildren boyfriend girlfriend idea clue
  feeling standards opinions sensitivity reaction epipen loads tons plenty
  rash headache data
  wrap wrapping nickname lift ride call ring hug hand needed
# Verbs that tell nothing of an interest.
not_habits: >
  say+ think+ know+ seem+ mean+ live+ work+ get+ go+ come+ take+ make+ keep+ tend+ look+ sound+ feel+ tell+ ask+
  give+ buy+ need+ want+ deserve+ insist+ struggle+ drive+ turn+ start+ leave+ move+ spend+ try+ find+ put+ let+
  help+ talk+ call+ visit+ stay+ sleep+ guess+ believe+ hope+ expect+ complain+ refuse+ claim+ mention+
  remember+ forget+ lose+ become+ sit+ stand+ pay+ cost+ arrive+ retire+ graduate+ celebrate+ return+ rent+ use+
  carry+ bring+ hold+ send+ show+ suffer+ care+ worry+ happen+ appear+ fall+ open+ fit+ suit+ include+ contain+
  matter+ depend+ thank+ wish+ understand+ see+ hear+ wake+ commute+ manage+ owe+ earn+ laugh+ cry+ smile+ act+
  treat+ raise+ finish+ end+ begin+ lack+ save+ speak+ order+ pick+ choose+ change+ break+ dress+ teach+ sell+
  wear+ eat+ drink+ mind+ exist+ agree+ apply+ count+ belong+ respond+ reply+ last+ receive+ miss+ stop+
  continue+ perhaps besides
  pretend+ assume+ answer+ bug+ annoy+ bother+ deal+ handle+ hang+ head+ join+ meet+ offer+ own+ plan+ prefer+ reject+
  share+ spoil+ state+ support+ tolerate+ wait+ wonder+ react+ regift+ throw+ toss+ hoard+ date+ marry+ attend+ drop+
  pass+ push+ pull+ set+ add+ check+ notice+ realize+ realise+ promise+ swear+ admit+ argue+ yell+ snore+ smoke+ vape+
  text+ post+ smell+ weigh+ babysit+ clean+ avoid+
  top+ stretch+ max+
goods_in_compounds: day days card experience trip holiday stuff things gift gifts presents car house
habitually: usually normally always often generally typically keep already
# What "except X" or "she doesn't" means after a fact of each kind.
contraries:
  except: {likes: dislikes, wants: dislikes passing, dislikes: likes}
  except, not: {likes: dislikes, wants: dislikes passing, nothing: dislikes passing}
  ellipsis: {likes: likes, dislikes: likes}
  ellipsis, not: {likes: dislikes}
# Cues whose object must be something that a shop could sell.
about_goods: refused except idea wants giving sought needs topic
with_anaphors: has owns stopped likes liked dislikes plenty had allergy consumes bears refused harms cannot
# What a verb with no object is about.
implied: {drink: alcohol, drinks: alcohol, drinking: alcohol, reads: reading}
