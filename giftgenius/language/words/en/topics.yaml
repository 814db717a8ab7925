# Interests, and what suits them. The format and the ids are those of families.yaml.

subjects:
  pastime: >-
    cooking/cook/cookery/chef/culinary/home cook/kitchen, baking/baker/bake/bread making/cake making, barbecue/bbq/grilling, foodie/gourmet/cuisine/fine dining/eating out, gardening/garden/gardener/allotment/growing vegetables/growing flowers/growing plants/growing things/green thumb/horticulture,
    reading/reader/bookworm/literature/literary/librarian, writing/writer/journaling/journalling/author/writing letters/sending letters, photography/photographer/photo/taking photos/taking pictures,
    travel/travelling/traveling/traveler/traveller/trips/road trip/sightseeing, gaming/gamer, diy/do it yourself/handyman/home improvement/tinkering/fixing/repairing/renovating/mechanic,
    film/movie/cinema/movie night, anime/otaku, fashion/fashionista/style icon, beauty, grooming/shaving/beard, interior design/interiors/home decorating,
    history/historical/historian/archaeology/genealogy, car/driving/motoring/automotive/motorsport/formula one/f1/nascar, motorcycle/motorbike, train/railway/locomotive, aviation/airplane/aeroplane/plane,
    theatre/theater/musicals, dance/dancing/ballet/dancer, magic/magic trick, entertaining/hosting/dinner party, mixology/bartending/bartender, picnic,
    science fiction/sci fi/scifi, fantasy, mystery/detective/crime fiction/true crime/thriller, poetry/poem, astrology/zodiac/horoscope/tarot, office/desk work/office worker/working from home,
    teacher/teaching, nurse/nursing, student/studying/school, japan/japanese, game night, drinking/drinker, home brewing/homebrew,
    horror, concert/gig/live music, healthy eating/health food/healthy food/nutrition, poker, djing/dj
  diy: woodworking/woodwork/carpentry/carpenter/woodworker/whittling/wood carving
  music/musical/musician/music lover: jazz, classical music/opera/orchestra, rock music/rock and roll/heavy metal/metalhead/metal music/metal band/punk, singing/singer/karaoke/choir, vinyl, hip hop/rap, k pop/kpop, podcast/podcasting, audio/audiophile/hi fi
  art/artist/artistic/fine art/museum: painting/painter, drawing/sketching/illustration, colouring, watercolour/watercolor, calligraphy/lettering, pottery
  craft/crafting/crafty/handicraft/arts and crafts/crafter: knitting/knitter, crochet/crocheting, sewing/quilting/dressmaking, embroidery/needlework/cross stitch, origami, scrapbooking, pottery, model making/model building
  technology/tech/techie/geek/geeky/nerd: programming/programmer/coding/coder/developer/software/software engineer/engineer/engineering, robot/robotics
  science/scientist/scientific: astronomy/space/stargazing/planet/constellation/astronaut/moon/rocket/galaxy/astrophysics/nasa, chemistry, physics, maths/math/mathematics, geology/fossil, dinosaur
  sport/sporty/athlete/athletic: >-
    golf/golfer/golfing, tennis, football/soccer/nfl, baseball/mlb, basketball/nba, rugby, cricket, hockey/nhl, archery, pickleball, skating/ice skating, diving/scuba/scuba diving/snorkeling/snorkelling, volleyball, badminton, table tennis/ping pong, bowling, boxing, martial arts/karate/judo,
    running/runner/jogging/marathon, cycling/cyclist/biking, swimming/swimmer, skiing/ski/snowboarding, surfing/surf/surfer, skateboarding, horse riding/equestrian/equestrianism, fitness
  water sport: swimming, surfing, diving, sailing, kayaking
  winter sport: skiing, skating
  fitness/gym/workout/working out/exercise/exercising/weightlifting/lifting/weight training/crossfit: yoga/pilates
  outdoors/outdoor/outdoorsy/outdoor activity/great outdoors: >-
    camping/camp/camper/campfire, hiking/hike/hiker/trekking/backpacking/mountaineering/trail, walking/walks, climbing/bouldering/rock climbing, fishing/angler/angling/fisherman/fly fishing,
    kayaking/canoeing/paddling/rowing, sailing/boating, hunting, birdwatching/ornithology/birding/bird watcher
  wellness/wellbeing/self care/relaxing/relaxation/relax/pampering/unwinding: spa/hot spring/onsen, bath/bathing/bathtime, sauna, meditation/mindfulness, aromatherapy, sleep/sleeping/napping, massage
  nature: wildlife, floral/botanical/blossom, forest/woodland, mountain, beach/ocean/sea/seaside/coastal
  floral: rose, tulip, sunflower, daisy, lily, peony, cherry blossom/sakura, poppy, hydrangea
  animal: >-
    pet, bird, horse/pony, rabbit/bunny, bear, panda, fox, elephant, hedgehog, frog, whale, dolphin, shark, turtle, otter, sloth, deer, lion, tiger, monkey, giraffe, sheep, cow, pig,
    butterfly, bee, insect/bug, spider, snake, unicorn, dragon, fish, squirrel, seahorse, wolf, koala, llama, ladybird/ladybug, dragonfly, goat
  farm animal/farmyard: cow, pig, sheep, goat, hen
  woodland animal/forest animal: fox, deer, owl, squirrel, hedgehog, rabbit
  pet: cat/kitten/kitty/feline, dog/puppy/canine/doggy/pup/pooch, hamster
  dog: dachshund/sausage dog, shiba, labrador, poodle, corgi, terrier, pug
  bird: owl, penguin, flamingo, parrot, hen/rooster, duck, robin, swallow
  motif: heart, star, skull/skeleton, pirate, fairy, princess, angel, superhero, circus, rainbow, pollen/hay fever, mermaid, nautical, place
  place: union jack/british/britain/london/england, paris/france/french, italy/italian, mexico/mexican, india/indian, korea/korean, thailand/thai, spain/spanish
  audience: >-
    women/woman/womens/ladies/lady/feminine/for her/stiletto, men/man/mens/gentleman/gentlemen/gents/masculine/for him, unisex, baby/infant/newborn/nursery/new baby, toddler,
    child/children/childrens/childs/kid/girl/boy, teen/teenager, adult/grown up, crowd pleaser
  celebration: >-
    birthday, wedding/engagement, bridal/bride/groom/bridesmaid/groomsman, anniversary, graduation/graduate, retirement, housewarming/new home, thank you, get well, farewell/leaving, romantic/romance, party, season
  season: >-
    christmas/xmas/santa/advent/reindeer/snowman/festive/nativity, easter, halloween/spooky, valentine/valentine day/valentines day, mother day/mothers day, father day/fathers day, thanksgiving, hanukkah

# What someone with the interest would be glad of, whether or not it names the interest.
suits:
  cooking: cookware, utensil, kitchen knife, cutting board, apron, cookbook, pepper mill, mortar and pestle, spice rack, recipe box, kitchen scale, oven glove, blender, pasta maker, olive oil
  baking: bakeware, mixer, whisk, kitchen scale, oven glove, cake stand
  barbecue: grill, bbq sauce, tongs
  foodie: condiment, cheese, charcuterie, hamper, cookbook, chocolate, cheese board
  gardening: garden tool, garden goods, plant
  plant: planter, watering can, seeds
  flower: floral
  reading: book, bookmark, bookend, reading light, e reader
  book: bookmark, bookend, reading light, e reader, reading
  writing: notebook, pen, ink, letter set
  photography: camera, camera gear, photo album
  camera: camera gear, photography
  travel: luggage, luggage tag, passport cover, guidebook, wash bag, travel mug, atlas
  gaming: video game, game console, controller, game, keycap
  video game: gaming, game console, controller
  board game: game accessory, game night
  game: game accessory, puzzle, gaming
  game night: game, game accessory
  role playing game: dice, dice tray
  diy: tool
  woodworking: chisel, saw, sander, drill, hammer
  film: projector, popcorn
  anime: comic
  fashion: jewellery, scarf, handbag, sunglasses, jacket, hat, belt
  beauty: makeup, skincare, perfume
  grooming: grooming tool, shaving cream, beard oil, cologne
  interior design: vase, cushion, wall art, lamp, candle holder, mirror, ornament
  entertaining: cheese board, barware, party game, wine glass
  mixology: cocktail shaker, jigger, cocktail glass, cocktail
  cocktail: cocktail shaker, jigger, cocktail glass, mixology
  drinking: alcohol
  cosy: blanket, slipper, sock, robe, hot water bottle, scarf, sweater, glove
  picnic: picnic basket, cooler
  office: desk mat, pen, notebook, desk lamp, pen holder, sticky note
  teacher: pen, notebook, sticky note, rubber stamp
  nurse: hand cream, tumbler, massager
  student: notebook, pen, pencil case, backpack, desk lamp
  music: instrument, music gear, headphones, speaker, turntable, microphone
  jazz: saxophone, trumpet, trombone, vinyl record
  classical music: violin, cello, piano, metronome, sheet music
  rock music: electric guitar, bass guitar, guitar pick, drum, vinyl record
  singing: microphone
  vinyl: vinyl record, turntable
  vinyl record: vinyl, turntable
  podcast: microphone, headphones
  audio: headphones, speaker, turntable
  guitar: guitar pick, capo, guitar strap, tuner, amplifier
  piano: metronome, sheet music, synthesizer
  drum: drumstick, percussion
  art: art supplies, wall art
  painting: paint, paintbrush, easel, watercolour
  drawing: sketchbook, coloured pencil, pastels, marker pen, crayon
  calligraphy: brush pen, fountain pen, ink
  craft: craft supplies
  knitting: knitting kit, yarn, knitting needle
  crochet: knitting kit, yarn, knitting needle
  running: running shoe
  sewing: scissors, sewing kit, pin cushion
  embroidery: embroidery kit
  origami: origami paper
  scrapbooking: photo album, washi tape, sticker, rubber stamp
  model making: model kit
  technology: electronics
  electronics: technology
  computer: keyboard, computer mouse, webcam, programming
  programming: keycap, microcontroller, computer, computer mouse
  science: science kit, microscope, telescope
  astronomy: telescope
  sport: sports equipment, activewear
  golf: golf ball, golf club, golf tee
  cycling: bicycle, bike light, bike lock
  swimming: goggles, swimwear
  surfing: surfboard
  skateboarding: skateboard
  horse riding: horse, saddle
  fitness: dumbbell, resistance band, foam roller, yoga mat, activewear, running, smartwatch
  yoga: yoga mat, yoga block
  outdoors: outdoor gear, fishing gear, boat
  camping: tent, sleeping bag, hammock, camp stove, headlamp, camp chair, fire starter, multitool, cooler
  hiking: trekking pole, compass, headlamp
  walking: hiking, trekking pole
  fishing: fishing gear
  kayaking: kayak, canoe, paddle, life jacket
  birdwatching: binoculars, bird feeder, birdhouse, bird
  bird: bird feeder, birdhouse, birdwatching
  wellness: bath bomb, bath salt, massager, eye mask, diffuser, essential oil, incense, face mask, robe
  spa: bath bomb, bath salt, face mask, robe, scrub, body oil, bath
  bath: bath bomb, bath salt, bath towel, soap, body wash, robe, bath toy
  meditation: incense, yoga
  aromatherapy: home fragrance
  sleep: eye mask, pyjamas, pillowcase
  massage: massager, body oil
  nature: plant, field guide, birdwatching
  cat: cat supplies
  dog: dog supplies
  pet: pet supplies
  animal: pet supplies
  coffee: coffee maker, coffee grinder, milk frother, espresso cup, espresso, latte
  espresso: espresso machine, espresso cup, moka pot
  tea: teapot, teacup, tea set, tea infuser, tea cosy, matcha whisk, teaware, matcha
  green tea: matcha whisk
  matcha: matcha whisk
  caffeine: coffee maker, coffee grinder
  wine: wine glass, corkscrew, decanter, wine rack, wine stopper, wine aerator, wine cooler, champagne flute
  beer: beer glass, bottle opener, home brewing
  whisky: whisky glass, whisky stones, hip flask
  sake: sake cup
  cheese: cheese board
  black tea: teapot, teacup, tea set, tea infuser, tea cosy, chai
  earl grey: teapot, teacup
  herbal tea: tea infuser
  colouring: colouring book, coloured pencil, crayon
  diary: notebook
  journal: notebook
  healthy eating: granola, dried fruit, blender
  concert: ticket
  poker: poker chip, playing cards
  djing: turntable, headphones, vinyl record
  skiing: snowboard
  skating: skates
  diving: snorkel, wetsuit
  climbing: chalk bag, carabiner
  baseball: baseball glove
  boxing: boxing gloves
  football: shin guard
  italy: pasta, pizza, risotto, parmesan, mozzarella, prosciutto, pesto, focaccia, biscotti, pasta maker
  paris: croissant, macaron, baguette, brie, camembert, madeleine, eclair
  mexico: taco, salsa, tequila
  india: curry, chai
  jewellery: jewellery box
  scent: perfume, home fragrance

# Further off. These are offered only when little else answers the interest, and a dislike does not bar them.
might suit:
  cooking: baking, spice, sauce, tea towel, barbecue
  baking: apron, cookbook, recipe box
  barbecue: hot sauce, apron, steak
  foodie: food
  gardening: bouquet
  reading: reading glasses
  photography: photo frame
  travel: backpack, map, globe, eye mask, charger
  gaming: headphones
  board game: card game, dice game, party game, jigsaw
  card game: board game, dice game
  chess: board game
  role playing game: fantasy, board game
  film: television, speaker
  fashion: clothing, shoe, watch
  beauty: toiletries
  programming: keyboard, technology, headphones, desk mat, charger
  jazz: turntable, headphones, speaker
  classical music: turntable, headphones, speaker
  rock music: turntable, headphones, speaker
  singing: speaker
  guitar: ukulele, metronome, music stand
  painting: art supplies, drawing
  drawing: art supplies, painting, pencil
  watercolour: art supplies
  sport: sneaker, water bottle
  fitness: sneaker, water bottle
  running: sneaker, water bottle, smartwatch, foam roller
  cycling: water bottle
  yoga: meditation, water bottle
  camping: outdoor gear, hiking, flask, pocket knife
  hiking: binoculars, torch, pocket knife, camping, backpack, water bottle, flask
  walking: water bottle, sneaker
  climbing: hiking
  outdoors: flask, water bottle
  wellness: candle, herbal tea, blanket, slipper, hot water bottle, skincare
  spa: wellness, candle, skincare
  sauna: bath, towel
  meditation: candle, herbal tea
  sleep: blanket, herbal tea, hot water bottle, night light
  astronomy: binoculars, science
  nature: animal, outdoors, flower
  coffee: mug, kettle
  tea: kettle, mug
  caffeine: teapot, tea set, tea infuser, espresso cup
  green tea: teapot
  black tea: kettle, mug, shortbread, scone
  alcohol: barware, wine glass, whisky glass, beer glass, sake cup
  gin: cocktail glass, cocktail shaker, tonic
  whisky: decanter
  chilli: curry
  sailing: nautical
  cat: pet bed, pet bowl, pet collar
  dog: pet bed, pet bowl, pet collar, pet bandana

# Whom a product is meant for, when it is one of these or its words say so.
meant for:
  women: women, purse, dress, skirt, blouse, lingerie, handbag, high heels, flats, makeup, earring, hair accessory, leggings
  men: men, necktie, cufflink, tie clip, beard oil, shaving cream, shaving brush
  baby: baby, toddler, baby goods, stacking toy, play mat, bath toy
  child: child, picture book, doll, toy car, playhouse, puppet, crayon
  adult: coffee, coffee maker, coffee grinder, knife, tool, secateurs, razor, chilli, cookware, kettle, blender, grill, camp stove, fire starter, candle, home fragrance, perfume, high heels
  of age: alcohol, tobacco, barware, wine glass, champagne flute, whisky glass, beer glass, shot glass, cocktail glass, sake cup, lingerie, lighter
  pet: pet supplies
# These are for a pet's owner, wherever they are shelved.
for owners: drinkware, home decor, stationery, jewellery, book, sock, t shirt, bag, keyring, game, puzzle
# Other topics that bring out those products.
also asks for:
  child: toy
  pet: pet, animal
# What may be given to a baby besides what is meant for one.
baby safe: soft toy, picture book, night light

# Where nothing or little answers a member of one of these, the rest of the family is a looser match.
close families: coffee, green tea, black tea, herbal tea, chocolate, wine, beer, whisky, cheese, cake, cookie, candy, wagashi, dog, guitar, board game, puzzle, camera, plant, music, floral
# "Italian food" is not answered by any food.
too broad: furniture, food, drink, meal, clothing, homeware
# Qualities that any product may have.
looks: colour, pattern, bright, motif, metal, wood, scent
# A cinema camera is not for whoever likes films, nor a lavender shirt for whoever likes scents.
means something else on:
  film: camera, camera gear
  scent: clothing, shoe, accessory, furniture
# These suit an interest only if the product as a whole is about it.
ambiguous: controller, lens, reel, lure, ball, paddle, compass, mixer, tuner, cooler, grill, seeds, flute, tablet, saddle, ink, pastels

# Where to start when the shopper has no idea. The recipient's and the occasion's ideas are mixed.
ideas:
  anyone: chocolate, candle, tea, blanket, scarf, plant, game, mug, photo frame, cookie, notebook, coffee, speaker, book, vase
  women: flower, necklace, scarf, candle, skincare, chocolate, earring, tea, bath salt, bracelet, handbag, vase, plant, jewellery box
  men: wallet, coffee, watch, speaker, sock, game, multitool, belt, headphones, snack, flask, book, scarf, pen, backpack
  baby: soft toy, rattle, baby blanket, picture book, bib, onesie, stacking toy, teether, swaddle, bath toy, baby
  child: toy, game, puzzle, picture book, soft toy, building blocks, science kit, coloured pencil, bracelet kit, origami paper, night light, sticker, child
  teen: headphones, speaker, game, backpack, hoodie, camera, puzzle, sketchbook, water bottle, fairy lights, candy, sunglasses, sneaker
  elder: tea, blanket, photo frame, flower, plant, slipper, jigsaw, scarf, cookie, wagashi, book, jam
  work: coffee, tea, cookie, chocolate, pen, notebook, tumbler, plant, snack, mug, coaster, calendar, towel
  partner: jewellery, watch, flower, chocolate, perfume, scarf, wallet, photo frame, candle, headphones, robe
  household: candle, blanket, photo frame, chocolate, cookie, tea, towel
  housewarming: plant, candle, vase, cutting board, towel, coaster, clock, cushion, bowl, doormat
  wedding: wine glass, photo frame, tableware, vase, towel, cookware, sparkling wine, cheese board, clock
  anniversary: jewellery, flower, watch, photo album, sparkling wine, chocolate, romantic
  valentine: chocolate, flower, jewellery, romantic
  graduation: pen, watch, wallet, backpack, notebook, headphones
  retirement: book, plant, tea, photo album, travel, jigsaw, pen
  thank you: cookie, chocolate, tea, flower, coffee, candle
  farewell: cookie, flower, handkerchief, pen, tea, tumbler
  get well: herbal tea, blanket, flower, puzzle, book, hot water bottle
  mother day: flower, tea, skincare, scarf
  father day: coffee, wallet, sock, tool
# Occasions on which the gift is not a personal one.
for a household: baby, wedding, housewarming
# Never a gift unless asked for.
dull: wrapping, party supplies, greeting card, cable, furniture, vegetable, fruit, herb, butter, milk, meat, seafood, meal, toothpaste, deodorant, toothbrush, underwear, lingerie, pet supplies, tobacco, hook, bin, plasters, tissue

recipients:
  women: mother, grandmother, sister, daughter, wife, girlfriend, aunt, niece, granddaughter, stepmother, stepdaughter, stepsister, godmother, goddaughter, fiancee
  men: father, grandfather, brother, son, husband, boyfriend, uncle, nephew, grandson, stepfather, stepson, stepbrother, godfather, godson
  baby: baby, newborn, infant
  child: child, kid, toddler
  teen: teen, teenager
  elder: grandmother, grandfather, grandparent, grandparents
  work: colleague, coworker, boss, manager, client, customer, teacher, employee, mentor, neighbor, neighbour, host
  partner: wife, husband, girlfriend, boyfriend, partner, spouse, fiance, fiancee
  # Those who may be of any age, so that nothing is assumed.
  young: son, daughter, nephew, niece, grandson, granddaughter, grandchild, godson, goddaughter, godchild, stepson, stepdaughter, cousin, student

# Nouns that only mean "things for": "camping gear", "coffee accessories".
vague: gear, equipment, supplies, accessory, tool, electronics
