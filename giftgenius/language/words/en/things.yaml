# Lists of things, and the words that pad them.
separators: ', and or & / + ( ) ; : • * - ¶ nor plus = . " { }'
bullets: "- * • +"
examples: (such as / like / especially / including / particularly / mostly / mainly / as well as / along with / for example / e g / namely / specifically)
pairs: (rock and roll / rhythm and blues / dungeons and|& dragons / arts and|& crafts / mac and|& cheese / fish and|& chips / gin and|& tonic / black and white / salt and pepper / bed and breakfast / r & b / d & d / law and|& order / track and field)
before:
  padding: |
    of|him|them|me|a|an|the|his|her|their|my|our|your|some|any|all|those|these|this|that|more|other|another|both|either|even|also|just|really|very|too|so|only|to|enough|many|much|several|every|most|own|'|~|about|maybe|probably|perhaps|again|still|mostly|mainly|already
    [$|£|€] #
    always|basically|literally|practically|virtually|almost|nearly|certain|various|absolutely
    (form|forms|style|manner) of
    (lot|lots|loads|piles|pile|tons|ton|plenty|heaps|stacks|bunch|dozens|hundreds|millions|bit|couple|few|number|collection|kind|kinds|sort|sorts|type|types|pair|pairs|all|most|some|any|rest|shelves|mountain|mountains|stack|load) of
    (drawer|drawers|cupboard|closet|shelf|house|wardrobe|room|box|garage) full of
    (few / couple / million / dozen / zillion / way too / far too / more than enough / pretty much / of course)
    good|nice|great|decent|new|proper|lovely|favorite|cool|beloved|typical|generic|usual|awesome
    anything|something|everything|things|stuff|nothing [that is / that has / that] (resembles|resembling|with|containing|involving|about|from|like|by / [that has] to do with / related to / made of|from|with / along the line|lines of)
    anything|something|everything|nothing [that is]
    (all things / for <them>)
  light verb: |
    play|playing|watch|watching|collect|collecting|drink|drinking|eat|eating|wear|wearing|do|doing|getting|giving|receiving|having|using|visiting|trying|buying|being|be|purchasing|loving|liking|enjoying|incorporating|including|owning
    (binge [watch] / listen|listening to / go|going [out] to|on|for / go|going / spend|spending time in|with|on|at)
after: |
  too|also|though|either|anyway|now|already|lately|recently|etc|please|much|really|again|still|instead|mostly|mainly|ever|whatsoever|yet|anyways|lol|haha|tbh|btw|nowadays|sadly|unfortunately|apparently|maybe|probably|regularly|often|daily|obviously|itself|myself|everywhere|'|before|once|twice|only|best|most|more|enough|first|thanks|religiously|constantly|currently|related|themed|based|so|very|just|even|and
  (a lot / one [little] bit / in the slightest|least / a bit / a little / quite a bit|lot / any more / as well / these days / right now / this time|year|once / last year|time|christmas|birthday|month|week / every day|week|weekend|morning|year|night / all day / all the time / a ton / big time)
  ([#|a / a few|long] years|year|months|month|weeks|ages|while|time ago|back / a while / a / ages ago / drinker|lover|person / of [any kind|sort] / in any form)
  made|filled|entirely|completely|phase|quite|going|ish|idk|either|obviously
  (i guess|think / the most / to death|bits / at all / in general / a great deal / like crazy|mad / of course / for sure / no end)
  (stuff|things|thing|shit|crap|items|gifts|gift|presents|present) like that
vague: >
  it them that this thing things stuff anything something everything nothing one ones idea ideas gift gifts present
  presents lot lots bit kind sort type way time times people others etc whatever else everyone anyone life fun help
  suggestion suggestions option options item items special nice good great cool unique different similar new best
  thoughtful perfect little small big cheap cheaper expensive useful memorable creative meaningful awesome lovely decent
  really right sure clue advice thoughts thanks hobbies hobby interests interest shit crap sorts kinds money budget
  price figure sum amount same enough only various many several myself himself herself themselves lol haha hmm um oh well actually maybe
  please hi hello hey sorry wait particular specific general personal original better more less extra recommendations
  works same info information equivalent brands brand now today inexpensive affordable simple real usual longer worries problem rush hurry luck
  loads tons heaps plenty lots us me him her ok okay yes same nope whatsoever anyway
  smells inspiration inspo request question discussion urgent update
  funnily background comes gosh god wow ugh well erm
never: >
  idea ideas clue suggestions suggestion advice help recommendations thoughts budget opinion input question fact
  know think say tell mention add ask be get give buy find go spend keep make stay try see feel
  give have stay show surprise thank come let do avoid spoil treat order gift emphasis
  doing being having loads tons random question meh
  complaining moaning whining working worrying talking
  hate hating telling using job included
  work penny cent dime
idioms: (hard feelings / no cap|offense|offence|kidding|joke|lie / doubt|doubts / poor thing|guy|man|woman|love|soul|kid / own space|company|way|privacy / <their> weight|figure|privacy|independence|freedom)
closers: >
  named called rather instead apart aside besides known for with in at on from by to about than as over during around without under into after before until through per via
  because since when while if but though although so that which who where whenever except unless however then not last
  every each whereas ever near off up
  versus vs unlike minus excluding barring idk lol haha tbh btw thanks please budget
  due inside outside
clause_openers: >
  but because so though although however if when while since which who whose what how why where whether unless except
  not no never nothing there please thanks thank any whenever whereas then yet otherwise
  avoid avoids avoiding refuse refuses
# What follows one of these is set against the list, and is no part of it.
contrasts: besides apart aside instead rather without than versus vs unlike minus excluding bar barring
said_of_people: like|likes|love|loves|hate|hates|enjoy|enjoys|want|wants|know|need|needs|drink|drinks|eat|eats|wear|wears|stand|into|allergic|afford|spend|care|mind|keen|interested
plural_modifiers: sports arts crafts games news series mens womens kids ladies girls boys drinks savings electronics physics
  maths wars rings thrones comics antiques accessories glasses clothes jeans legends
never_in_titles: every each when while since but because so he she they we is are not for with though
finite: >
  likes loves hates enjoys dislikes adores prefers wants needs owns says said thinks thought seems seem knows went goes
  got gets gave bought keeps tends lives collects makes told sounds looks
  talks spent mentioned told became started
after_verb: everything nothing anything a an the his her their my lots every all me him them
not_nominal: >
  big huge massive total real avid keen bit major complete typical serious massive true die hard diehard severe mild bad
  slight terrible minor lifelong proper absolute self confessed think thinks finds find love like hate old year great
  need want get buy give find show suggest maybe actually also ok
  involving containing deadly dangerously terribly badly horribly
other_topics: |
  budget|price|deadline|age|aged|birthday|max|around|under|about|up|need|needs|looking|hoping|want|wants|lives|works|turning|turns|ideally|preferably|allergic|allergies|vegan|vegetarian|help|hard|born|size|ship|deliver|by|within|less|between|for|from|in|at|on|with|to|remember|forget|used|hence|recently
  (plays and watches / watches and plays)
  (my|our / <their> birthday|name|favorite|budget)
sign_offs: (any ideas|suggestions|thoughts|help|advice / thanks / thank you)
narrowing: ([that|which is|are] (made of|from|with / containing) / with / that|which has|have|contain|contains)
not_narrowing: passion|vengeance|friends|people|family
