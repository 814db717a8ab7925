? "ok so my sister in law is turning 40 next month and i have literally no idea what to get her. shes one of
  those people who buys whatever she wants. she does yoga, drinks a LOT of coffee and has two golden
  retrievers. my brother says she doesnt want anything but i cant show up empty handed. thinking 50-75
  dollars"
: for sister-in-law; age 40; likes yoga; likes coffee; likes golden retrievers (guess); USD 50-75; on
  birthday; by 2026-11-14

? "Hi all! Long time lurker. My (28F) boyfriend (31M) and I have been together for 3 years and our anniversary
  is on Nov 12. He's a software engineer, loves mechanical keyboards, bouldering and cooking Thai food. Last
  year I got him a $200 chef's knife which he uses daily. This year money's tight so I'm looking at $60 tops.
  He is NOT into clothes or cologne."
: for boyfriend; age 31; job software engineer; anniversary 11-12; likes mechanical keyboards; likes
  bouldering; likes cooking Thai food; given chef's knife; dislikes clothes; dislikes cologne; USD 60; on
  anniversary; by 2026-11-12

? "what do you get a 9 year old boy who only cares about minecraft and dinosaurs?? its my nephew. my sister
  has banned anything noisy and he has way too much lego already. 30 bucks"
: for nephew; age 9; likes minecraft; likes dinosaurs; dislikes noisy; owns lego; USD 30

? "Looking for a housewarming present for my best friend and her husband. They just bought a $600k house so
  they're broke lol. They love hosting dinner parties and board game nights. Neither of them drinks. Would
  like to stay under $80."
: for couple; likes hosting dinner parties; likes board game nights; dislikes alcohol; USD 80; on housewarming

? "My grandma is 92 and in a care home. Her eyesight is going so she can't read anymore, which she used to
  love. She still enjoys music (Sinatra, big band stuff) and she's always cold. She's diabetic so sweets are
  out. Budget isn't really an issue."
: no_budget; for grandmother; age 92; diet diabetic; likes music; likes Sinatra; likes big band stuff;
  dislikes sweets

? "[Help] Brother (24) who only plays video games, $40\nTitle says it all. He lives in his room and plays
  League of Legends and Skyrim. I got him a Steam gift card the last three years and want to do something
  different. He doesn't read, doesn't go outside, and hates sports. He does like spicy food and energy
  drinks."
: for brother; age 24; likes video games; likes League of Legends; likes Skyrim; given Steam gift card;
  dislikes sports; likes spicy food; likes energy drinks; dislikes reading (guess); USD 40

? "hiya need a pressie for me nan shes 80 on saturday loves bingo and her cats no smellies shes got loads
  about 20 quid"
: for grandmother; age 80; likes bingo; likes cats; dislikes smellies; GBP 20

? "I am writing to ask for your assistance in selecting a suitable retirement gift for my colleague, Mr.
  Henderson, who has been with the firm for 35 years. He is an avid golfer and has a fondness for single malt
  whisky. The department has collected $250. It would need to arrive by 30 October."
: for colleague Mr. Henderson; likes golf; likes single malt whisky; USD 250; on retirement; by 2026-10-30

? "my gf and i are doing a $25 limit this year. she's obsessed with taylor swift, frogs, and anything sage
  green. she hates surprises and the smell of vanilla"
: for girlfriend; likes taylor swift; likes frogs; likes sage green; dislikes surprises; dislikes smell of
  vanilla; USD 25

? "Father in law. 70s. Ex navy. Likes history books, model ships. No gadgets, he can't work them. $50 or so."
: for father-in-law; age 70-79; likes history books; likes model ships; dislikes gadgets; USD 50

? "my son is 15 and hates everything. he used to like skateboarding and drawing but now its just his phone and
  his friends. he did mention wanting a record player. could do 100 maybe 120"
: for son; age 15; likes skateboarding (ended); likes drawing (ended); wants record player; USD 120

? "anniversary gift for hubby 10 yrs married he likes bbq n bourbon n the steelers dont want to spend more
  then 100"
: for husband; likes bbq; likes bourbon; likes steelers; USD 100; on anniversary

? "He's turning 40, makes about 150k, and buys himself every gadget. I can do about $60. It's my brother btw.
  He's big on coffee and F1."
: for brother; age 40; likes coffee; likes F1; USD 60; on birthday

? "looking for a gift for my wife she loves reading and tea she doesnt like coffee she has a kindle already
  budget is 80 thanks"
: for wife; likes reading; likes tea; dislikes coffee; owns kindle; USD 80

? "My boss loves dogs and my coworker loves cats. I need a gift for the coworker, around $20."
: for colleague; likes dogs (boss); likes cats; USD 20

? "[Help] Dad, 61, recently divorced, $80\nMy parents split up this year and dad moved into a small apartment.
  He never learned to cook so he's living on frozen dinners. He used to golf every weekend but his back is
  shot. He watches a lot of baseball (Cubs) and has started going to trivia nights. Don't suggest a tie, he's
  never worn one in his life."
: for father; age 61; likes baseball; likes Cubs; likes trivia nights; dislikes tie; likes golfing (ended
  guess); USD 80

? "[HELP] Need a gift for my girlfriend's little brother (M, 12, $25)\nI've only met him twice. According to
  my girlfriend he's into Pokemon, Nerf guns and soccer. Their mom is pretty strict about video games so those
  are out. Any ideas appreciated!"
: for younger brother of girlfriend; age 12; likes Pokemon; likes Nerf guns; likes soccer; USD 25

? "[Help] Mom, 55, going through chemo. No real budget\nShe's tired all the time and strong smells make her
  nauseous, so no candles or lotions. She loves Jane Austen, British baking shows, and her garden, though she
  can't get out there much right now."
: no_budget; for mother; age 55; dislikes candles; dislikes lotions; likes Jane Austen; likes British baking
  shows; likes garden

? "[HELP] Teenage niece, I'm clueless (F/14/$30)\nI'm a 45 year old man with no kids. My sister says she's
  into K-pop and drawing. Last time I saw her she liked horses but that was years ago. I don't want to just
  give cash."
: for niece; age 14; likes K-pop; likes drawing; likes horses (ended); dislikes cash (passing); USD 30

? "i need a bday present for my bf hes turning 22 he likes cars and the gym and anime mostly one piece i
  already got him a hoodie but want something else to go with it i only have like 35 left"
: for boyfriend; age 22; likes cars; likes gym; likes anime; likes one piece; given hoodie; USD 35; on
  birthday

? "HELP my MIL is coming on SUNDAY and I FORGOT her birthday. She likes orchids and opera and hates me. $75"
: for mother-in-law; likes orchids; likes opera; USD 75; on birthday; by 2026-10-18

? "My coworker Priya is going on maternity leave. She doesn't eat beef or eggs. She's fond of houseplants and
  Bollywood films. We collected 85 dollars."
: for colleague Priya; dislikes beef; dislikes eggs; likes houseplants; likes Bollywood films; USD 85

? "sister. 29. lawyer. stressed. likes baths wine and true crime. 40-60"
: for sister; age 29; job lawyer; likes baths; likes wine; likes true crime; USD 40-60

? "My partner (they/them) is really into tarot, mushrooms and thrifting. They don't like anything gendered. I
  can spend $45."
: for partner; likes tarot; likes mushrooms; likes thrifting; dislikes gendered; USD 45

? "[Help] Best man gift [M, 30, $100]\nGetting married in May and want to thank my best man. We've been
  friends since we were 5. He's a firefighter, loves bourbon, the Packers, and smoking meat. Everyone does
  flasks and cufflinks, I'd like to avoid those."
: for best man; age 30; job firefighter; likes bourbon; likes Packers; likes smoking meat; dislikes flasks;
  dislikes cufflinks; USD 100; on wedding

? "Hello! My name is Margaret and I am 74. I would like to purchase a birthday gift for my grandson Oliver who
  will be 11 on the 2nd of November. His mother tells me he is keen on space and football. I can afford about
  thirty pounds. Thank you kindly."
: for grandson Oliver; age 11; birthday 11-02; likes space; likes football; GBP 30; on birthday; by 2026-11-02

? "Something for my parents' 40th wedding anniversary. Dad's into boats, Mum's into bridge, they both love
  Italy. My brother and I can do 300 together."
: for parents; likes boats; likes bridge; likes Italy; USD 300; on anniversary

? "Every year I get my dad a book and every year it sits unread. Not this year. He spends all day in the
  garage working on his Mustang. Fifty to seventy five dollars."
: for father; given book; USD 50-75

? "my friend is going thru a breakup and i wanna send her a care package type thing, she loves chocolate but
  is allergic to hazelnuts and cant do gluten either, 30-40"
: for friend; likes chocolate; allergy hazelnuts; allergy gluten; USD 30-40
