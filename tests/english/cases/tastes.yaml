she likes neither wine nor beer: dislikes wine; dislikes beer
Neither coffee nor tea is her thing: dislikes coffee; dislikes tea
neither of them drinks alcohol: dislikes alcohol
nothing with nuts please: dislikes nuts
she gets migraines from scented candles: dislikes scented candles
dad loves whisky but the doctor told him to stop drinking: for father; likes whisky; dislikes alcohol
I wouldn't say she likes jazz: dislikes jazz
I don't think he's really into sports: dislikes sports
he doesn't hate golf: likes golf (guess)
she doesn't dislike cats: likes cats (guess)
he's never been much of a reader: dislikes reading
not a big fan of candles tbh: dislikes candles
far from a coffee lover: dislikes coffee
she likes everything except horror: dislikes horror
he likes all sports apart from cricket: likes sports; dislikes cricket
loves books, not so keen on films: likes books; dislikes films
likes tea, coffee not so much: likes tea; dislikes coffee
She pretends to like opera but secretly hates it: dislikes opera
he used to love golf but now he's into cycling: likes golf (ended); likes cycling
she loved horses as a kid but not anymore: likes horses (ended)
he liked fishing until his boat sank: likes fishing (ended)
I love opera, she doesn't: likes opera (self); dislikes opera
her husband loves golf but she can't stand it: likes golf (husband); dislikes golf
everyone assumes she likes flowers but she doesn't: dislikes flowers
my brother likes cars, my sister likes horses, the gift is for my sister: for sister; likes cars (brother); likes horses
gift for mum. dad likes fishing but she hates it: for mother; likes fishing (father); dislikes fishing
last thing he needs is another tie: dislikes tie
please god no more mugs: dislikes mugs
she'd hate anything pink: dislikes pink
she would never wear jewellery: dislikes jewellery
he'd rather die than wear a tie: dislikes tie
prefers tea to coffee: likes tea
she prefers silver over gold: likes silver
likes dogs more than cats: likes dogs
he's lost all interest in gaming: likes gaming (ended)
she's so over unicorns: dislikes unicorns
she doesn't do perfume: dislikes perfume
doesnt like sweets chocolate or cake: dislikes sweets; dislikes chocolate; dislikes cake
loves hiking hates camping: likes hiking; dislikes camping
he ❤️ star wars: likes star wars
she’s mad on gardening but doesn’t like roses: likes gardening; dislikes roses
got her a scarf last year and perfume the year before: given scarf; given perfume
he already has a kindle, airpods and every lego set going: owns kindle; owns airpods; owns lego set
she has more scarves than she can wear: owns scarves
not sure if she likes sushi: nothing
he might like vinyl idk: likes vinyl (guess)
ｍｙ ｓｉｓｔｅｒ ｗｈｏ ｌｉｋｅｓ ｔｅａ: for sister; likes tea
she's pregnant so no booze or soft cheese: dislikes booze; dislikes soft cheese
he's muslim so nothing with pork or alcohol: dislikes pork; dislikes alcohol
he likes beer, just not IPAs: likes beer; dislikes IPAs
she likes jewelry (not gold): likes jewelry; dislikes gold
"hates: mugs, socks. likes: tea, cats": dislikes mugs; dislikes socks; likes tea; likes cats
she doesnt really like anything other than her garden: likes garden
he can't get enough of sudoku: likes sudoku
she's not into makeup or clothes or any of that girly stuff, more into science and bugs: dislikes makeup; dislikes clothes; likes science; likes bugs
he wont touch anything spicy: dislikes spicy
dad doesn't like golf anymore: for father; dislikes golf
shes not a wine person at all: dislikes wine
he isn't what you'd call a sports fan: dislikes sports
she's never really been into jewelry: dislikes jewelry
he's hardly a foodie: dislikes food
she is no fan of cats: dislikes cats
he has zero interest in cars: dislikes cars
not exactly a fan of the outdoors: dislikes outdoors
don't get him anything golf related, he's sick of it: dislikes golf
she likes cats but definitely not dogs or birds: likes cats; dislikes dogs; dislikes birds
he likes all fruit apart from bananas and kiwis: likes fruit; dislikes bananas; dislikes kiwis
she prefers tea to coffee or juice: likes tea
loves cooking, baking not so much, hates cleaning: likes cooking; dislikes baking; dislikes cleaning
coffee yes, tea no: likes coffee; dislikes tea
she loves flowers, except lilies, which are toxic to her cat: likes flowers; dislikes lilies
Things she likes - plants, tea. Things she doesn't - clutter, pink: likes plants; likes tea; dislikes clutter; dislikes pink
"Dislikes\n- mugs\n- socks\nLikes\n- gin": dislikes mugs; dislikes socks; likes gin
she likes wine and hates beer and loves cheese and cant stand olives: likes wine; dislikes beer; likes cheese; dislikes olives
he only pretends to enjoy golf for work: dislikes golf
my ex loved whisky, my new boyfriend doesn't drink: for boyfriend; likes whisky (ex); dislikes alcohol
she says she loves the candles I get her but I know she doesn't: dislikes candles
people keep buying her owls because she liked them once: given owls; likes owls (ended)
he loves to hate on apple products: nothing
anything with lavender gives her a headache: dislikes lavender
he doesn't eat meat: dislikes meat
mum's not keen on smellies: for mother; dislikes smellies
dad's not bothered about gadgets: for father; dislikes gadgets
he couldn't care less about fashion: dislikes fashion
she's bored of yoga now: dislikes yoga
he's done with video games: dislikes video games
he stopped drinking coffee: dislikes coffee
she gave up knitting because of her arthritis: likes knitting (ended)
she is a huge swiftie and a bit of a plant mom: likes Taylor Swift
he's a die hard Lakers fan: likes Lakers
total gym rat: likes gym
she's all about that van life: likes van life
he's been getting into sourdough lately: likes sourdough
her happy place is the garden: likes garden
he spends every waking hour on his bike: likes bike
you'll never see her without a book: likes book
he's a sucker for a good cigar: likes cigar
she wouldn't be caught dead in crocs: dislikes crocs
I'd steer clear of clothes: dislikes clothes
let's avoid food: dislikes food
I don't want to get her flowers again: dislikes flowers (passing)
not another candle: dislikes candle (passing)
he's asked for no gifts but likes jazz: likes jazz
she likes reading when she has time and sometimes knits: likes reading; likes knitting (guess)
he loves his kids and his job: nothing
she loves being a grandma: nothing
he likes it when things are organized: nothing
she likes to think she's funny: nothing
it looks like rain: nothing
I'd love some help: nothing
he's into his cars: likes cars
her likes include yoga, wine and true crime: likes yoga; likes wine; likes true crime
he enjoys a pint and a curry: likes pint; likes curry
Amy is my sister and she loves tea: for sister Amy; likes tea
fyi mum hates lilies: for mother; dislikes lilies
just so you know Ken doesn't drink: for Ken; dislikes alcohol
my grandma passed away: nothing
stop suggesting socks: dislikes socks
do you sell teapots: wants teapots
my boyfriend doesn't like sweets, flowers, or anything "romantic" but he loves steak: for boyfriend; dislikes sweets; dislikes flowers; dislikes romantic; likes steak
Mom likes wine. Dad doesn't. Gift is for dad.: for father; likes wine (mother); dislikes wine
She HATES surprises and LOVES lists: dislikes surprises; likes lists
he's not fond of jazz, nor classical: dislikes jazz; dislikes classical
she dislikes cats and, frankly, dogs too: dislikes cats; dislikes dogs
I know he doesn't like fishing or hunting, and he isn't into cars either, but he does enjoy cooking: dislikes fishing; dislikes hunting; dislikes cars; likes cooking
he likes most music except country and rap: likes music; dislikes country; dislikes rap
she's into everything but sports: dislikes sports
his least favourite thing is shopping: dislikes shopping
i thought she liked tea but turns out she hates it: dislikes tea
no nuts no dairy no gluten: dislikes nuts; dislikes dairy; dislikes gluten
she avoids sugar: dislikes sugar
I hate golf but he loves it: dislikes golf (self); likes golf
unlike me, she enjoys running: likes running
she, unlike her sister, hates pink: dislikes pink
like his dad, he loves trains: likes trains
he can't stop buying vinyl: likes vinyl
she won't shut up about her sourdough starter: likes sourdough starter
there's nothing she loves more than a good book: likes book
he doesn't just like coffee, he's obsessed: likes coffee
never has he liked ties: dislikes ties
no way would she wear a hat: dislikes hat
nobody loves cheese more than my dad: for father; likes cheese
she is not a fan of perfume and makeup: dislikes perfume; dislikes makeup
don't think she'd like a scarf: dislikes scarf
she isn't into cooking as much as baking: nothing
he's more into books than films: likes books
she was never into dolls: dislikes dolls
do you have any board games for a 10 year old: age 10; wants board games
I want to buy a teapot: wants teapot
looking for a leather wallet for my husband, nothing flashy: for husband; dislikes flashy; wants leather wallet
looking for a blender: wants blender
she is a keen gardener and a big reader: likes gardening; likes reading
gift for a runner: find_gift; likes running
She's had it up to here with candles: dislikes candles
My boss is a tea drinker, not a coffee drinker: for boss; likes tea; dislikes coffee
he's a cat person, not a dog person: likes cat; dislikes dog
my cousin's mad about anime, less keen on manga: for cousin; likes anime; dislikes manga
anything except socks, slippers or scarves for my grandpa: for grandfather; dislikes socks; dislikes slippers; dislikes scarves
roommate likes plants but keeps killing them: for roommate; likes plants
my aunt has enough scarves to open a shop: for aunt; owns scarves
she's drowning in mugs, and don't even think about candles: owns mugs; dislikes candles
He thinks wine is overrated and prefers cider: dislikes wine; likes cider
He likes neither sport nor cars, just his allotment: dislikes sport; dislikes cars
Sister doesn't care for perfume, never has: for sister; dislikes perfume
I bought my wife earrings in 2022 and a handbag in 2023: for wife; given earrings; given handbag
she won't thank you for flowers: dislikes flowers
chocolate is wasted on him: dislikes chocolate
he's got no time for gadgets: dislikes gadgets
my friend loathes the cold, loves the beach: for friend; dislikes cold; likes beach
he can take a joke but no gag gifts: dislikes gag gifts
mom's a quilter, dad's a birder, this one's for dad: for father; likes quilting (mother); likes birds
don't bother with books, he never reads: dislikes books; dislikes reading (guess)
steer away from tech, he's 85: age 85; dislikes tech
skip the wine, she's pregnant: dislikes wine
it isn't that he dislikes hiking, he just prefers biking: likes hiking (guess); likes biking
she's not the jewelry type: dislikes jewelry
he's the last person who'd want a cookbook: dislikes cookbook
"Hates: cilantro. Loves: everything Disney.": dislikes cilantro; likes Disney
a gift for my stepdaughter, who is obsessed w/ axolotls & hates glitter: for stepdaughter; likes axolotls; dislikes glitter
my husband doesn't enjoy cooking, although he loves eating: for husband; dislikes cooking; likes eating
Golf? He can't stand it. Fishing is his thing.: dislikes golf; likes fishing
My brother Robert has developed a real passion for chess: for brother Robert; likes chess
Ken's favourite thing in the world is chess: for Ken; likes chess
My aunt has recently discovered pottery and loves it: for aunt; likes pottery
One thing Ken really enjoys is chess: for Ken; likes chess
What my mum really hates is clutter: for mother; dislikes clutter
Ken has never cared for chess: for Ken; dislikes chess
Seems Ken has moved on from chess: for Ken; likes chess (ended)
My sister's yoga phase is over: for sister; likes yoga (ended)
Ken has dropped chess in favour of camping: for Ken; likes chess (ended); likes camping
My brother Robert has gone from chess to camping: for brother Robert; likes chess (ended); likes camping
Anna has swapped running for swimming: for Anna; likes running (ended); likes swimming
Anna has given up tennis: for Anna; likes tennis (ended)
dad gave up beer: for father; dislikes beer
she dropped her phone: nothing
No point getting my brother Robert a wallet, he has one: for brother Robert; owns wallet
Ken treated himself to a wallet last month: for Ken; owns wallet
Anna picked up a kindle last week: for Anna; owns kindle
I hate Mondays: dislikes Mondays (self)
Apparently Ken likes jazz: for Ken; likes jazz
she has taken a shine to birdwatching: likes birdwatching
he has lost his taste for whisky: likes whisky (ended)
he has a complete lack of interest in cars: dislikes cars
My brother has lost interest in chess: for brother; likes chess (ended)
she has no passion for cooking: nothing
he has little interest in sport: dislikes sport
my friend Will who likes whisky: for friend Will; likes whisky
my colleague Dev likes chess: for colleague Dev; likes chess
Dev from work loves tea: for colleague Dev; likes tea
Will from work loves tea: for colleague Will; likes tea
Mark from work hates mugs: for colleague Mark; dislikes mugs
my aunt Rose loves gin: for aunt Rose; likes gin
my uncle Bill is into jazz: for uncle Bill; likes jazz
my sister June likes tea: for sister June; likes tea
Will likes whisky: for Will; likes whisky
Believe it or not, Granny now detests pottery: for grandmother; dislikes pottery
not gonna lie she loves trashy novels: likes trashy novels
no joke, he collects spoons: likes spoons
if I'm not mistaken he likes jazz: likes jazz
Good news, my mum likes jazz: for mother; likes jazz
my dad has a cold, poor thing: for father
Nothing makes my mum happier than jazz: for mother; likes jazz
Chess isn't really Ken's thing anymore: for Ken; dislikes chess
my dad's big thing at the moment is camping: for father; likes camping
he has stopped being interested in jazz: likes jazz (ended)
she gave up birdwatching a while ago: likes birdwatching (ended)
she went from loving golf to hating it: likes golf (ended); dislikes golf
he used to love astronomy, but these days it's chess: likes astronomy (ended); likes chess
she isn't into jazz anymore, it's gardening now: dislikes jazz; likes gardening
he used to love golf, but it's expensive now: likes golf (ended)
he used to like chess but these days is into coffee instead: likes chess (ended); likes coffee
for my mum, astronomy has completely replaced cycling: for mother; likes astronomy; likes cycling (ended)
don't ever get her perfume: dislikes perfume
Someone was playing jazz at the station: nothing
Forget coffee, he has moved on to cycling: likes coffee (ended); likes cycling
he enjoys fishing and noodles a lot: likes fishing; likes noodles
she has started hating fishing: dislikes fishing
he keeps going on about loving birdwatching: likes birdwatching
she has started to really hate birdwatching: dislikes birdwatching
he doesn't like puzzles one bit: dislikes puzzles
she was really into chess for a while, but that's over now: likes chess (ended)
"Things Anna likes: cycling, pottery": for Anna; likes cycling; likes pottery
I could use some help choosing a gift for my mum: for mother
Don't ever get my brother Robert socks: for brother Robert; dislikes socks
she never gets tired of coffee: likes coffee
he never tires of golf: likes golf
she gets tired of puzzles: dislikes puzzles
she loves dinosaurs, dinosaurs everywhere: likes dinosaurs
he lights up at the mention of chess: likes chess
he has a real soft spot for theremins: likes theremins
he haaates candles: dislikes candles
he doesnt liek candles: dislikes candles
he disnae like candles: dislikes candles
he isnt realy into pottery anymroe: dislikes pottery
he bakes and golfs: likes baking (guess); likes golfing (guess)
he has horror of socks: dislikes socks
he would never say no to coffee: likes coffee
he is sick to death of golf: dislikes golf
no hard feelings: nothing
he hates knitting now, though he loved it before: dislikes knitting; likes knitting (ended)
"he has two hobbies: golf and whisky": likes golf; likes whisky
she has three great loves, roses, chocolate and jazz: likes roses; likes chocolate; likes jazz
she has a few interests like baking and yoga: likes baking; likes yoga
he has many hobbies, a kettle and a toaster: owns kettle; owns toaster
I have in mind a scarf: wants scarf
what I had in mind was a scarf: wants scarf
what I want is a scarf: wants scarf
I had in mind a figure of $60: USD 60
