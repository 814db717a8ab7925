relations:
  mother: mother|mom|mum|mommy|mummy|mama|mamma|momma|ma|mam|mammy
  father: (father|dad|daddy|papa|pa|pops / old man)
  parents: (parents|folks)
  sister: (sister|sisters / half sister)
  brother: (brother|brothers / half brother)
  sibling: sibling|siblings|twin
  son: son|sons
  daughter: daughter|daughters
  child: (twins|child|children|kid|kids|kiddo|toddler|teenager|teen|tween|preschooler / little one|ones)
  baby: baby|newborn|infant
  wife: wife|wifey|missus
  husband: husband|hubby|hubs
  partner: (partner|spouse|sweetheart / significant other / other|better half)
  girlfriend: (girlfriend|gf / girl|lady friend)
  boyfriend: (boyfriend|bf / boy friend)
  fiance: fiance|fiancee
  grandmother: (grandmother|grandma|granny|gran|nan|nana|nanna|grandmom|grandmum|gramma|grammy|nonna|oma|abuela|bubbe / grand mother|ma)
  grandfather: (grandfather|grandpa|granddad|grandad|gramps|grampa|grandpop|nonno|opa|abuelo / grand father|pa|dad)
  grandparents: grandparents
  grandson: (grandson|grandsons / grand son)
  granddaughter: (granddaughter|granddaughters / grand daughter)
  grandchild: grandchild|grandchildren|grandkid|grandkids|grandbaby
  aunt: aunt|auntie|aunty
  uncle: uncle
  niece: niece|nieces
  nephew: nephew|nephews
  cousin: cousin|cousins
  mother-in-law: (mother|mom|mum in law / mil)
  father-in-law: (father|dad in law / fil)
  sister-in-law: (sister in law / sil)
  brother-in-law: (brother in law / bil)
  son-in-law: son in law
  daughter-in-law: (daughter in law / dil)
  parents-in-law: (parents in law / in laws / inlaws)
  stepmother: (stepmother|stepmom|stepmum / step mother|mom|mum)
  stepfather: (stepfather|stepdad / step father|dad)
  stepsister: (stepsister / step sister)
  stepbrother: (stepbrother / step brother)
  stepson: (stepson / step son)
  stepdaughter: (stepdaughter / step daughter)
  godmother: (godmother|madrina / god mother)
  godfather: (godfather|padrino / god father)
  godson: (godson / god son)
  goddaughter: (goddaughter / god daughter)
  godchild: godchild
  friend: (friend|friends|homie|buddy|pal|mate|bestie|bff|penpal / pen pal)
  colleague: (colleague|colleagues|coworker|coworkers|teammate|teammates|workmate|officemate / co worker|workers / team|work|office mate|member)
  boss: (boss|manager|supervisor / team lead|leader)
  client: client|clients|customer
  teacher: teacher|teachers
  neighbor: neighbor|neighbors
  roommate: (roommate|roommates|flatmate|housemate|roomie / room|flat|house mate)
  secret santa: (secret santa person|giftee|recipient|match / giftee|santee)
  acquaintance: acquaintance
  couple: (couple|newlyweds / bride and groom)
myself: myself|me
before_myself: (for / treat+ / buy+|get|getting)
# Other nouns for people. Any other is known by its ending and its place: "a gift for my piano tuner".
others: >
  advisor adviser bloke chap fella lad guy girl boy man woman lady gentleman person someone somebody gal dude classmate mentor mentee employee employer
  assistant intern landlord landlady host hostess nanny babysitter coach tutor professor bride groom bridesmaid
  groomsman crush ex date family team staff dog cat puppy kitten relative secretary postman mailman doorman
  walker sitter groomer trainer instructor
endings: er or ist ian man ant ent ee ess
things: >
  computer summer winter dinner corner number order paper water letter sweater trailer camper speaker printer shower
  semester apartment basement event present moment department retirement engagement plant restaurant coffee tree
  business list door floor color easter chapter answer matter offer career character scooter blender mixer freezer
  burger cooker planner reminder other another winner loser
gift_for_my: (for / get|buy|give|getting) my|our [{_}]
gift_for: (<gift> / ideas|something|idea) for
# These say little of who somebody is, so any other mention outranks them.
anybody: bloke chap fella lad guy girl boy man woman lady gentleman person someone somebody gal dude
need_determiner: >
  baby child children kid kids couple friends family team staff dog cat puppy kitten date host coach ex crush mate ma pa
  pops partner customer twin teen guy girl boy man woman lady person someone somebody folks manager assistant
not_people: |
  couple of|hundred|days|weeks|months|years|times|more
  mother|mothers|father|fathers ['s|'] day
  baby shower|clothes|stuff|things|toys|blue|yoda|gift|gifts|items
  dad|mom|mum joke|jokes|stuff|things
  (had|having|expecting a baby / family friendly / kid|child friendly / customer service|support / mother nature / pop music / the godfather movie|movies|film|films|trilogy)
  (cat|dog person|lover|lady|owner|mom|mum|dad|hair|fur|toys|themed|stuff / delivery|due|arrival|that|the|a|what date / date night)
  (morning|outdoors|outdoor|coffee|tea|people|same|sweet|wine|beer|car|sports|plant|book person|guy)
  (year|years|an|the|little|grumpy) old
own_heads: sister brother wife husband girlfriend boyfriend gf bf aunt uncle niece nephew cousin grandma grandpa
  colleague coworker son daughter mother father
determiners: my our a an the his her their another this that your
modifiers: >
  little big younger older elder eldest oldest youngest baby kid twin middle best close old new good dear great work year
  years month months yo teenage teen future other different second female male elderly late former ex lovely childhood
  school college uni university family next door vegan vegetarian retired pregnant favorite
not_modifiers: >
  gift gifts present presents idea ideas help birthday christmas like likes love loves hate hates need get buy give want
  thanks hi hello hey budget something forget rename merge remember tell call show find m f santa wedding is bought gave got
  also actually now maybe meant
qualifiers:
  younger: (younger|little|baby|kid|lil)
  older: (older|big|elder)
  eldest: eldest|oldest
  youngest: youngest
  middle: middle
  twin: twin
  best: best
  from school: school|childhood
  from college: college|uni|university
qualifiers_after:
  work: (from|at|in [the|my|our] work|office / on my|our team / i work with)
  mine: of mine|ours
  place: from [the|my] [high|grad|law|book] school|college|uni|university|church|gym|club|choir|yoga|class|home|childhood
another: another different other
called: "[, / who is / whose name is / , his|her name is] (named|called) / whose name is / [,|.] his|her name is / 's name is / is called|named"
titles: mr mrs ms miss dr prof
not_names: >
  hi hello hey thanks help budget gift gifts present ideas any need looking likes loves yes no ok santa secret english
  japanese christmas everyone anyone everything nothing something anything nobody none now today fun work sure example
  free sale less cheap instance real good later starters once men women adults beginners home school college travel
  under around max male female age also actually maybe usd eur gbp hmm well oh sorry not anybody everybody whoever
  delivery shipping himself herself themselves both ages years january february march april june july august september
  october november december vegan vegetarian amazon skip nevermind never whatever dunno same ps ja fyi btw nb
  thank god oof ugh yay wow whoa phew yikes alas ouch omg recipient receiver innit mate bro dude man seems apparently sadly unfortunately luckily lately turns one neither either each
before_name: |
  (<gift> / something|ideas|idea|anything|shopping|one) for
  (it|this is|one for / now for / next [is|for] / switch to / back to)
  (know|remember about / forget about / rename / merge)
before_subject: seems apparently sadly unfortunately says said heard hear thing what lately that think does did is was when also actually now oh btw remember
before_object: for get buy give send treat spoil surprise gave got bought forget
before_second_name: and|&
after_name: |
  (is|has|was|does|can|will|would|never|really|also|used|already|just|now|no|still|'s|wants|needs|works|lives|plays|collects|likes|loves|hates|enjoys|like|love|hate)
  ,|( my|our|#|who
  and {_} are|like|love|have
after_any_name: (likes|loves|hates|enjoys|adores|dislikes / is [really|very|so|also] allergic|into / already has|owns / is my / can not stand / does not like)
# After these a word in lower case may be a name: "my mate tom is".
after_lower_name: (is|has|likes|loves|hates|who|, / . he|she)
# So is one between these: "about my friend marcus: he".
presenting: about my|our {_}
presented: :|.|,|- he|she
members: {parents: [mother, father], grandparents: [grandmother, grandfather]}
# These may keep a capital, as names do.
as_names: mother father grandmother grandfather aunt uncle
# With a capital, and where a person could stand, these are names.
names_like_words: [Will, May, Dev, April, June]
before_month: in for by until since before after of next last this early late
calling: (call|calls|nicknamed) [my|our] [{_}]
after_calling: often daily weekly sometimes regularly back later tomorrow tonight every well
spouses: wife husband partner girlfriend boyfriend fiance
plural: parents grandparents couple parents-in-law family team
female: >
  mother sister daughter wife girlfriend grandmother granddaughter aunt niece mother-in-law sister-in-law daughter-in-law
  stepmother stepsister stepdaughter godmother goddaughter
male: >
  father brother son husband boyfriend grandfather grandson uncle nephew father-in-law brother-in-law son-in-law
  stepfather stepbrother stepson godfather godson
# The words before a mention, and how strongly each says that the gift is for that person.
places:
  gift for: |
    (<gift> / something|ideas|idea|anything|suggestions|shopping|shop|buy|buying|get|help|looking|one) [{_}] for
    (it|this is for / switch to / back to / what about / how about / i meant / i mean / recipient [is|:])
  given to: (help [me] with / advice|stuck on / it is / from {_} to / get|buy|give|getting|buying|giving|gift|surprise|treat|thank|spoil / <gift> to)
  for: for
  not for: (not [for] / instead of / rather than / unlike)
  asked: (ask|asked|asking / check|checked|checking with / talk|speak to)
  company: (with|from|by|than|of|like|at|to / loves|likes|hates|adores|has|have|had|met)
  described: (<be> [also|now|newly|just|such|not] / as / became|become)
weights: {gift for: "8", given to: "6", for: "4", alone: "3", elsewhere: "1.5", not for: "0", asked: "0"}
jobs: >
  developer engineer programmer designer nurse doctor teacher lawyer accountant architect chef student professor scientist
  manager dentist veterinarian pilot farmer mechanic plumber carpenter librarian pharmacist therapist journalist
  consultant analyst banker firefighter policeman officer soldier paramedic surgeon midwife barista bartender waiter
  waitress hairdresser barber driver researcher lecturer editor translator realtor salesman receptionist attorney judge
  builder contractor entrepreneur trucker physio physiotherapist chemist physicist economist actor actress coder dev
  sysadmin marketer recruiter cleaner florist butcher caregiver carer pastor priest rabbi photographer artist musician writer author
  executive director clerk
# After a name, these tell the relation.
ties:
  colleague: ([,] [who] (is on|in my|our team|office|department / works with me / is from work) / from work)
  neighbor: "[,] [who] lives next door"
  roommate: "[,] [who] lives with me"
# After a mention, these show somebody who helps with the gift and does not get it.
helping: |
  and i|me
  ((wants|want|needs|need / would like) to / can|could) get|buy|give (my|his|her|their <kin> / <kin>)
  (is|are [already] getting|buying|giving / [already] got|bought|gave|gets|buys) <them>
  (said|says / told me|us / suggested|suggests|recommended|thinks) [that] (no|not|to|i|we|you|a|an|something|yes|ok|it)
  (has|have banned / suggested|recommended / will kill me / is|are chipping|pitching in)
are_one: are [actually|really] (the same / one person / one and the same)
gone: "[has|recently|sadly|just] (died / passed away|last|in|recently|#)"
telling: (says|said|thinks|reckons|mentioned / told|tells me|us) [that]
exchanging: and i|me * (limit / each other / exchange|exchanging|swap|swapping)
# Between a name and a relation, these make the two one person.
same_links: [",", "(", is, is actually, is really, is also, is one of, who is, ", who is", . she is, . he is, ", she is", ", he is"]
