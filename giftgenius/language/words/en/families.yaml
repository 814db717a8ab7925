# What products are and what they are made of.
#
# Each line is `family: member, member/synonym/synonym`. The first spelling is the concept's id, which
# other languages translate. Plurals are made automatically. The longest name wins, so listing
# "coffee table" is what stops it from being coffee. A concept may be in several families.

food:
  food/grocery/edible/foodstuff/eatable/perishable: >-
    sweets, snack, drink, bakery, dairy, meat, seafood, fruit, vegetable, nuts, condiment, meal, egg,
    gluten, soy, sesame, buckwheat/soba, gelatin/gelatine, sugar, coconut/coconut milk/coconut oil/coconut cream,
    rice/rice flour, oat/oatmeal/oat milk/porridge, cocoa butter, sulphite/sulfite, lupin, pantry, hamper/gift basket
  sweets/sweet treat/sweet thing/sweet stuff/sweet food/dessert/confectionery/confection/sweet tooth/sugary: >-
    chocolate, candy, cake, cookie, pastry, pie/tart, ice cream/gelato/sorbet, pudding/custard/mousse,
    doughnut/donut, wagashi/japanese sweets, baklava, halva, macaron/macaroon, meringue, marzipan, praline, nougat
  chocolate/choc/choco/cacao/chocolatey/chocoholic: >-
    dark chocolate, milk chocolate, white chocolate, chocolate truffle/truffles, bonbon, ganache, brownie,
    hot chocolate/cocoa/hot cocoa/drinking chocolate, gianduja/nutella, chocolate bar
  candy/sweetie/lolly/lollipop: >-
    toffee/butterscotch, caramel, fudge, gummy/gummi/wine gum/jelly bean/gummy bear, marshmallow,
    liquorice/licorice, brittle, turkish delight, cotton candy/candy floss, konpeito, candy cane
  cake/gateau/torte: cheesecake, cupcake, muffin, fruitcake/fruit cake/panettone/stollen, castella, baumkuchen, madeleine, financier
  cookie/biscuit: shortbread, biscotti, gingerbread, wafer, amaretti, florentine
  pastry: croissant, eclair, scone, waffle, pancake/crepe, cinnamon roll, strudel
  wagashi: mochi/daifuku, yokan, dorayaki, manju, monaka
  snack/nibbles: cracker, rice cracker/senbei, crisps/potato chip/tortilla chip/nachos, popcorn, pretzel, granola/muesli, jerky, trail mix, dried fruit
  bakery/baked goods: bread, cake, cookie, pastry, pie, doughnut
  carbs/carb/carbohydrate: bakery, sweets, pasta, noodle, rice, pizza, cracker, crisps
  bread/loaf/loaves: sourdough, baguette, bagel, brioche, focaccia, ciabatta, bun, beer bread
  nuts/nut/tree nut/nutty/mixed nuts: >-
    almond/almond milk/almond butter/almond flour, walnut, hazelnut/filbert, cashew, pecan, pistachio, macadamia,
    brazil nut, pine nut, chestnut/marron, peanut/groundnut/peanut butter/satay, nut butter, praline, gianduja, pesto, baklava
  almond: marzipan, frangipane, amaretti, amaretto, macaron, financier, florentine
  dairy/lactose/dairy product/milk product: >-
    milk/cow milk, cheese, butter/buttery/ghee, cream/buttercream, yogurt/yoghurt, whey/casein, buttermilk,
    ice cream, milk chocolate, white chocolate, cheesecake, ganache, latte/cappuccino
  cheese: cheddar, brie, camembert, gouda, parmesan/parmigiano, mozzarella, feta, stilton, gruyere, ricotta, manchego, mascarpone
  egg/yolk: mayonnaise/mayo, meringue, macaron, quiche, omelette, eggnog, castella
  gluten/coeliac/celiac: wheat/flour/semolina/durum/spelt, barley/malt, rye, couscous, seitan
  soy/soya/soybean/soy milk: tofu, miso, soy sauce, edamame, natto, tempeh, kinako
  sesame/sesame seed/sesame oil: tahini, hummus, halva
  meat/red meat: >-
    beef, pork, chicken, turkey, lamb/mutton, duck, venison, veal, sausage, jerky, charcuterie, burger/hamburger,
    meatball, hot dog, pate, foie gras, poultry
  beef: steak/ribeye/sirloin, wagyu, brisket, pastrami
  pork: bacon, ham, prosciutto, salami, chorizo, pepperoni, pancetta, lard
  seafood: fish, shellfish, sushi/sashimi
  fish: salmon, tuna, cod, trout, sardine, anchovy, mackerel, herring, eel, bonito/dashi, caviar/roe, sea bass, halibut, snapper, tilapia
  shellfish/crustacean/mollusc/mollusk: shrimp/prawn, crab, lobster, crayfish, oyster, mussel, clam, scallop, squid/calamari, octopus
  fruit/fruity: >-
    apple, banana, berry, citrus, cherry, grape, kiwi, mango, melon/watermelon, peach, pear, pineapple, plum,
    apricot, fig, pomegranate, avocado, papaya, persimmon, raisin, dried fruit
  berry: strawberry, raspberry, blueberry, blackberry, cranberry
  citrus: lemon, orange, lime, grapefruit, yuzu, tangerine/mandarin/clementine
  vegetable/veg/veggie: >-
    tomato, potato/sweet potato, carrot, onion, garlic, mushroom/shiitake/porcini, celery, broccoli, spinach/baby spinach, lettuce,
    cabbage, cucumber, corn, squash/butternut squash, pumpkin, eggplant/aubergine, asparagus, kale, bell pepper,
    olive, water chestnut, seaweed/nori, beet, radish, cauliflower, zucchini
  condiment/seasoning: >-
    spice, herb, sauce, jam/marmalade/preserves/jelly, honey, syrup/maple syrup, olive oil, mustard, truffle,
    vinegar/wine vinegar/cider vinegar/balsamic, pickle/chutney/kimchi, salt/sea salt
  spice: chilli, pepper/peppercorn, cinnamon, ginger, nutmeg, saffron, vanilla/bourbon vanilla, cardamom, turmeric, cumin, wasabi, curry
  chilli/chili/spicy/spicy food/hot food/chile: hot sauce/chilli sauce/chili sauce/sriracha, chilli oil/chili oil/chili crisp, jalapeno, habanero, chipotle, cayenne
  herb: basil, mint/peppermint, rosemary, thyme, coriander/cilantro, oregano, parsley
  sauce: hot sauce, soy sauce, pesto, ketchup, salsa, bbq sauce/barbecue sauce
  meal: pizza, pasta/spaghetti/lasagna/ravioli/gnocchi, risotto, noodle/ramen/udon, soup, salad, sandwich, curry, sushi, taco/burrito/quesadilla/enchilada, dumpling
  drink/beverage: alcohol, caffeine, soft drink, hot chocolate
  soft drink/soda: juice, lemonade, cola, cordial, ginger beer/ginger ale, root beer, tonic, kombucha, smoothie, mocktail, amazake
  caffeine/caffeinated/caffeinated drink: coffee, tea, energy drink, yerba mate, cola
  coffee/coffee bean: espresso, latte, mocha, cold brew, decaf/decaffeinated, arabica, drip bag/drip coffee
  tea/tea bag/tea leaves/loose leaf: green tea, black tea, oolong, chai, herbal tea, white tea, pu erh
  green tea/japanese tea: matcha, sencha, hojicha, genmaicha, gyokuro
  black tea: earl grey, darjeeling, assam, english breakfast
  herbal tea/tisane/herb tea/herbal infusion: chamomile/chamomile tea/camomile, rooibos/rooibos tea, barley tea/mugicha, peppermint tea/mint tea
  alcohol/alcoholic/booze/boozy/alcoholic drink/alcoholic beverage/abv: >-
    wine, beer, spirits, sake/junmai/ginjo/daiginjo/nihonshu, cider, cocktail, mead, umeshu/plum wine
  wine: >-
    red wine/merlot/cabernet/pinot noir/shiraz/syrah/malbec/rioja/chianti/bordeaux/zinfandel,
    white wine/chardonnay/sauvignon/riesling/pinot grigio/chablis, rose wine,
    sparkling wine/champagne/prosecco/cava, port wine/tawny port/ruby port, sherry, vermouth
  beer/craft beer: ale/ipa/pale ale, lager/pilsner, stout
  spirits/liquor/hard liquor: whisky, gin, vodka, rum, tequila/mezcal, brandy/cognac/armagnac/calvados, liqueur, shochu/awamori/soju, absinthe, grappa
  whisky/whiskey: bourbon, scotch, single malt
  liqueur: amaretto, limoncello, schnapps, irish cream, kirsch
  cocktail: negroni, martini, margarita, mojito, highball, sangria

things:
  clothing/clothes/apparel/garment/clothing item: >-
    shirt, sweater, jacket, dress, skirt, trousers/pants/jeans/chinos/joggers, shorts, leggings/tights, sock,
    pyjamas/pajamas/pjs/nightwear/sleepwear/loungewear, robe/bathrobe/dressing gown, underwear/boxers, lingerie/bra,
    swimwear/swimsuit/bikini, vest/waistcoat/gilet, kimono/yukata/jinbei, onesie/romper/bodysuit/babygrow, costume,
    scarf, hat, glove/mitten, necktie/bow tie/silk tie/tie, poncho, activewear/sportswear
  shirt: t shirt/tee/tee shirt, blouse, polo shirt, tank top, dress shirt
  sweater/jumper/pullover/knitwear: cardigan, hoodie, sweatshirt, turtleneck
  jacket/coat/outerwear: blazer, parka, raincoat/rain jacket, windbreaker, overcoat/trench coat/peacoat
  scarf/muffler: shawl/stole/pashmina, snood/neck warmer
  hat: beanie, cap/baseball cap, beret, fedora, sun hat
  shoe/footwear: >-
    boot/wellies/wellingtons, sneaker/trainers, sandal/flip flop, slipper, loafer/moccasin, high heels/heels/pumps,
    dress shoe/brogue/oxfords, flats, bootie
  sneaker: running shoe
  accessory/fashion accessory: >-
    bag, wallet, belt, watch, glasses, jewellery, scarf, hat, glove, necktie, umbrella/parasol, handkerchief/hanky, bandana,
    keyring/key ring/keychain/key chain/key fob/key holder/key case, hair accessory, hand fan/folding fan, badge/enamel pin, bag charm, luggage tag, passport cover/passport holder
  hair accessory: hair clip/hair slide/barrette/hairpin/hair grip, hairband/headband/scrunchie/hair tie
  bag: >-
    handbag/clutch/shoulder bag/crossbody, backpack/rucksack/daypack, tote/tote bag/shopper/shopping bag, briefcase/satchel/messenger bag,
    luggage/suitcase/duffel/duffle/weekender/travel bag/overnight bag, pouch, wash bag/toiletry bag/makeup bag/cosmetic bag/dopp kit, lunch bag, purse
  purse: handbag, coin purse
  wallet/billfold: coin purse, card holder/card case, money clip
  watch/wristwatch/timepiece: smartwatch/smart watch/fitness tracker, chronograph, pocket watch
  glasses/eyewear/eyeglasses/spectacles: sunglasses/aviators, reading glasses
  jewellery/jewelry: >-
    necklace/pendant/choker/locket, bracelet/bangle/anklet, earring/ear stud, ring, brooch, cufflink, tie clip/tie bar
  drinkware: >-
    mug/coffee cup/coffee mug, cup, glass, tumbler, water bottle/drink bottle, flask/thermos/vacuum flask
  mug: travel mug
  cup: teacup/tea cup/yunomi, espresso cup, sake cup/ochoko/sake set
  glass/glassware/drinking glass/toasting glass/tasting glass/water glass/juice glass/drinking glasses: >-
    wine glass/goblet, champagne flute/champagne glass, whisky glass/whiskey glass/rocks glass/whisky tumbler, beer glass/pint glass/tankard/stein,
    shot glass, cocktail glass/martini glass/gin glass/highball glass
  barware/bar tool: >-
    corkscrew/wine opener, bottle opener, decanter, cocktail stick/cocktail sword/cocktail umbrella, cocktail shaker/cocktail set/cocktail kit, jigger, wine rack, wine stopper/bottle stopper,
    wine aerator, wine cooler/ice bucket/wine chiller, hip flask, whisky stones/whiskey stones
  tableware/dinnerware/crockery/dishes/serveware: >-
    plate/platter, bowl, dish, cutlery/flatware/silverware, spoon/teaspoon, fork, chopsticks, jug/pitcher/carafe, tray, coaster, placemat, napkin/serviette,
    napkin ring, tablecloth/table runner, egg cup, cake stand, cake slice/cake server, teapot/kyusu, tea set/tea for one, saucer, cup, mug
  kitchenware/kitchen gadget/kitchen tool/kitchen stuff/kitchen equipment/kitchen item: >-
    cookware, bakeware, utensil, kitchen knife, cutting board/chopping board, cheese board/serving board/charcuterie board, apron, tea towel/dish towel/kitchen towel,
    oven glove/oven mitt/pot holder, kettle, toaster, blender/food processor/juicer, mixer/stand mixer, kitchen scale/kitchen scales, lunch box/bento box/bento/snack box,
    pepper mill/spice grinder/pepper grinder/salt mill, mortar and pestle/mortar, spice rack, canister/caddy, bread bin, cookie jar/biscuit tin, trivet,
    coffee maker, coffee grinder/coffee mill/burr grinder, milk frother, tea infuser/tea strainer, matcha whisk/chasen, tea cosy, recipe box, rice cooker, air fryer, pasta maker/pasta machine
  appliance/kitchen appliance: kettle, toaster, blender, mixer, coffee maker, rice cooker, air fryer, bread maker/bread machine, slow cooker, waffle maker/waffle iron, microwave
  cookware/pots and pans: pan/frying pan/skillet/saucepan/frypan, wok, dutch oven/casserole/stockpot/cooking pot/donabe, griddle, steamer
  bakeware: >-
    cake tin/cake pan/loaf tin/loaf pan/muffin tin/muffin pan/baking tray/baking sheet/baking dish, cookie cutter/biscuit cutter, rolling pin, mixing bowl,
    cake case/baking case/cupcake case/muffin case, baking mould/baking mold/jelly mould/cake mould, piping bag/piping set/cake decorating, banneton/proofing basket, measuring cup/measuring spoon/measuring jug, baking set/baking kit
  utensil: spatula, whisk, ladle, tongs, grater/zester, peeler, colander/sieve/strainer, garlic press, pizza cutter
  coffee maker/coffee machine/coffee brewer: espresso machine/espresso maker, french press/cafetiere/coffee press, moka pot/coffee pot/espresso pot, dripper/coffee dripper/pour over, aeropress
  knife: kitchen knife/chef knife/santoku/paring knife/bread knife/cleaver/knife set/knife block, pocket knife/penknife
  homeware/housewares/home goods/household item: home decor, kitchenware, tableware, drinkware, bedding, towel, storage
  home decor/decor/decoration/home decoration/homedecor: >-
    ornament, candle, candle holder/candlestick/tealight holder/tea light holder/t light holder/candelabra/candleholder, vase, cushion/pillow/cushion cover, photo frame/picture frame/frame,
    wall art, mirror, clock, lamp, rug/carpet, doormat, wreath, garland/bunting, sign/plaque, wind chime, doorstop, bookend, centerpiece/centrepiece, magnet, curtain
  ornament/knick knack/knickknack/trinket/tchotchke/dust collector/clutter: figurine/statue/statuette/sculpture, bauble/tree decoration/tree ornament, snow globe, paperweight, music box
  wall art/artwork: poster, art print/framed print, tapestry/wall hanging
  clock: alarm clock, wall clock
  lamp/lighting: desk lamp, floor lamp, night light, lantern, fairy lights/string lights/light chain, chandelier/pendant light/pendant lamp, lampshade, reading light/book light, sconce
  candle/candle jar/candle tin/candle pot: tealight/tea light/t light, votive
  bedding: blanket/throw blanket/throw, quilt/duvet/comforter, pillowcase, bed sheet
  towel: bath towel, hand towel/face cloth/washcloth/tenugui, beach towel
  storage: basket, box, tin, jar, bottle, jewellery box/jewelry box/trinket box/jewellery stand/jewelry stand, money box/piggy bank/money bank, hook/hanger/coat rack/coat hook/coat hanger, organiser/organizer, bin, crate, bucket
  furniture: >-
    chair/armchair/recliner/stool, sofa/couch/loveseat/sectional, table, desk, dresser/chest of drawers/drawers/sideboard, cabinet/cupboard/wardrobe,
    shelf/bookshelf/bookcase, bench, bed, ottoman/pouf, nightstand, bean bag, tv stand/entertainment center/media console
  table: coffee table, side table/end table, dining table
  home fragrance: incense, diffuser/reed diffuser, essential oil/aroma oil, potpourri, room spray, oil burner
  toiletries/beauty product/personal care/cosmetic/bath product: >-
    soap, bath bomb/bath fizzer, bath salt/bath soak/bubble bath/bath oil, shampoo/conditioner, body wash/shower gel, skincare, makeup, perfume, deodorant, shaving cream/shaving soap/aftershave, beard oil/beard balm, toothpaste
  skincare/skin care: lotion/moisturiser/moisturizer/body butter/body cream/face cream, hand cream, lip balm, balm, serum, face mask/sheet mask, scrub, cleanser, shea butter, sunscreen, body oil/massage oil
  makeup/make up: lipstick/lip gloss, mascara, eyeshadow/eye shadow, eyeliner, nail polish, makeup brush, concealer
  perfume: cologne, eau de toilette/eau de parfum
  grooming tool: razor/shaver/trimmer, shaving brush/shaving kit/shaving set, hairbrush/comb, hair dryer, toothbrush, manicure set/nail clipper/nail file
  comforts: hot water bottle, hand warmer, eye mask/sleep mask, massager/massage gun, heat pack/heating pad, humidifier
  stationery/office supplies/stationary: >-
    notebook, pen, pencil, pencil case/pen case, eraser/rubber eraser, ruler, sticker, washi tape/masking tape, sticky note, letter set/writing paper/writing set, envelope,
    calendar, bookmark, ink, rubber stamp/stamp set, greeting card/birthday card/christmas card/postcard/notecard, desk mat/mouse pad/mouse mat, sharpener, photo album/scrapbook, calculator, pen holder/pen pot
  notebook/pocket book/address book/notepad/jotter/exercise book/memo pad: journal, diary/planner, sketchbook/sketch pad
  pen: fountain pen, ballpoint, marker pen/felt tip, brush pen
  pencil: coloured pencil/colored pencil/colouring pencil, mechanical pencil, crayon
  wrapping: gift wrap/wrapping paper/roll wrap, gift bag, gift tag, ribbon/ribbon reel, tissue paper
  party supplies: balloon, confetti, party bag, christmas cracker, paper plate/paper cup, cake topper, birthday candle
  book/paperback/hardback/hardcover: >-
    novel, cookbook/cookery book/recipe book, guidebook/travel guide, field guide, picture book/storybook/board book, comic/graphic novel/manga,
    colouring book/coloring book, atlas, biography/memoir, anthology, puzzle book
  game: board game, card game, video game/computer game, party game/quiz/trivia, dice game, role playing game/rpg/ttrpg, darts, skittles
  board game/tabletop game/table game: chess/chess set, backgammon, checkers/draughts, shogi, mahjong, dominoes, ludo, snakes and ladders/snakes ladders, strategy game
  card game: playing cards, hanafuda/karuta/hanafuda card, trading card
  game accessory: dice, dice tray/dice tower, card sleeve, meeple, poker chip
  puzzle: jigsaw/jigsaw puzzle, brain teaser/puzzle box/puzzle cube, crossword/sudoku, puzzle book
  toy/plaything: >-
    soft toy/plush/plushie/stuffed animal/stuffed toy/cuddly toy/plush toy, doll, building blocks/lego/blocks/building set/building bricks, rattle, teether/teething ring,
    toy car/train set/toy train, kite, puppet, action figure, spinning top, yo yo, skipping rope/jump rope, marbles, play mat, stacking toy/stacker/shape sorter, bath toy, playhouse/dollhouse, science kit
  soft toy: teddy bear/teddy
  baby goods: bib, swaddle, onesie, rattle, teether, pacifier, baby blanket, baby bottle
  electronics/gadget/electronic device/tech gadget: >-
    headphones/headphone/headset, speaker/soundbar, camera, computer/laptop/pc, tablet/ipad, phone/smartphone/iphone, television/tv, keyboard, computer mouse/wireless mouse,
    charger/power bank/charging pad, cable/usb hub, e reader/kindle, smartwatch, drone, projector, radio, turntable/record player, microphone/mic, game console/games console/playstation/xbox/nintendo switch,
    controller/gamepad/joystick, webcam, microcontroller/raspberry pi/arduino, keycap, phone case, apple product/apple device
  headphones: earbud/earphone/airpods/ear bud/in ear headphones
  camera: dslr, instant camera/polaroid, action camera, film camera, camcorder
  camera gear: lens, tripod, camera strap, camera bag
  instrument/musical instrument: >-
    guitar, ukulele, violin/fiddle/viola, cello, banjo, mandolin, harp, piano, synthesizer/synth/midi controller/midi keyboard/keyboard controller, drum, saxophone/sax, trumpet, trombone, clarinet, flute,
    harmonica, accordion, kalimba, xylophone/glockenspiel/marimba, ocarina, percussion
  guitar: electric guitar, acoustic guitar, bass guitar
  drum/drum kit/drum set: snare, bongo/conga/djembe/cajon, cymbal, tambourine
  music gear: guitar pick/plectrum, capo, guitar strap, tuner, metronome, amplifier/amp, drumstick, vinyl record/lp/records, cd, sheet music, music stand
  tool/hand tool/power tool: >-
    hammer/mallet, screwdriver, drill, saw/chainsaw/handsaw, wrench/spanner/socket set/ratchet, plier, axe/hatchet, chisel, tape measure, multitool/multi tool/leatherman/swiss army knife, toolbox/tool kit/tool set, spirit level, sander, soldering iron
  garden tool/gardening tool: trowel, secateurs/pruner/pruning shears/shears, watering can, spade/shovel, rake, kneeling pad/kneeler, gardening glove/garden glove
  garden goods: planter/plant pot/flower pot, seeds/seed kit/grow kit/growing kit, plant marker/garden marker/plant label/herb marker, bird feeder, birdhouse/bird box/nest box, gnome
  plant/houseplant/potted plant/indoor plant: succulent, cactus/cacti, bonsai, fern, orchid, terrarium, monstera, air plant, snake plant/spider plant/rubber plant/money plant
  flower/cut flowers/fresh flowers: bouquet, flower arrangement/floral arrangement/arrangement, dried flowers/preserved flowers
  outdoor gear/camping gear: >-
    tent, sleeping bag/sleeping pad, hammock, camp stove/camping stove, headlamp/head torch, torch/flashlight, compass, binoculars, trekking pole/hiking pole/walking pole,
    picnic basket/picnic blanket/picnic hamper, cooler/cool box, camp chair/camping chair, fire starter/fire pit, grill
  fishing gear/fishing tackle/tackle: fishing rod/fly rod/rod and reel, reel, lure, tackle box, fishing net, fishing hook/fish hook
  boat: kayak, canoe, paddle/oar, paddleboard, surfboard, life jacket/life vest
  sports equipment/sports gear: >-
    ball, golf ball/golf ball marker, golf club/putter, golf tee, racket/racquet, yoga mat, yoga block, dumbbell/kettlebell, resistance band, foam roller, bicycle/bike, bike light, helmet, goggles, skateboard, frisbee,
    snowboard, skates/roller skates/ice skates, baseball glove/baseball bat, boxing gloves, shin guard/shin pad, snorkel, wetsuit, chalk bag, carabiner, saddle, dartboard, bike lock/bike pump/pannier
  craft supplies/craft kit: >-
    yarn, knitting needle/crochet hook, sewing kit/sewing box/sewing machine, pin cushion, embroidery kit/cross stitch kit, beads, origami paper, model kit,
    knitting kit/crochet kit/knitting set, bracelet kit/jewellery kit/bead kit, pottery kit
  art supplies: paint/paint set, paintbrush, easel, sketchbook, coloured pencil, pastels, chalk, brush pen
  pet supplies/pet accessory: >-
    dog supplies, cat supplies, pet bed, pet collar, pet bowl, pet food/pet treat, pet bandana, pet toy
  dog supplies: dog toy/chew toy, dog coat/dog sweater/dog bandana/pup bandana, dog bed, dog collar, leash/dog lead/dog harness, dog bowl, dog treat/dog biscuit/dog food
  cat supplies: cat toy/catnip/catnip toy, cat bed/cat cave, cat collar, cat bowl, cat treat/cat food, scratching post/cat tree/cat scratcher
  optics: telescope, microscope, magnifying glass, binoculars
  gift card/gift voucher/voucher/gift certificate: e gift card
  experience/experience gift/day out/outing: class/lesson/workshop/masterclass, ticket/tour, subscription box
  tobacco: cigar, cigarette, vape
  # Nouns that are listed so that the word before them is known not to be the product.
  fittings: >-
    scissors/scissor, marker, band, holder, stand, rack, case, cover, sleeve, strap, mat, board, warmer, egg cosy/mug cosy/mug cozy, opener, maker, machine, grinder, press, scoop, dispenser, cutter, mould/mold, pot,
    stopper, charm, clip, tag, label, card, knob, light, brush, sponge, tissue, doily, wrap, paper, tape, thermometer, timer, scale/scales, filter, equipment, gear, supplies,
    map, globe, fan, bell, peg, chain, cloth, liner, lid, tree, mobile, chalkboard/blackboard, carrier, container, shaker, server, slicer, cleaner, guide, picks, teaware,
    ashtray, lighter, matches, straw, patch, plasters, stocking, mask, tub, cloche, pad, funnel, flannel, crusher, masher, squeezer, pourer, chiller,
    tidy, rest, mist/spray, rod, coin, tile, stick, cube, fob, grip, kit bag, display, wheel, roller, plug, engine

qualities:
  animal material/animal product: leather, wool, silk, fur, feather/goose down/duck down/down filled, beeswax, pearl, ivory
  leather/real leather/genuine leather: suede, nubuck, cowhide/calfskin/lambskin, pigskin
  wool/woolen/woollen/woolly/lambswool: merino, cashmere, alpaca, mohair, angora, tweed
  fur: shearling/sheepskin, mink
  imitation: faux leather/vegan leather/pu leather/imitation leather/synthetic leather/leatherette/faux suede, faux fur/fake fur, faux pearl
  natural fibre/natural fiber/natural fabric: cotton, linen, hemp, jute, wool, silk
  cotton: denim, canvas, corduroy
  synthetic/synthetic fabric/synthetic material/man made: polyester, nylon, acrylic, spandex/elastane/lycra, rayon/viscose, fleece, microfiber/microfibre, plastic, faux leather
  plastic: pvc, melamine, resin, polypropylene
  latex/rubber: natural rubber
  fabric: velvet, satin, lace, felt, sequin, chiffon
  metal/metallic: gold/gold plated, silver/sterling, steel/stainless steel, copper, brass, bronze, iron/cast iron, aluminium/aluminum, titanium, nickel, pewter, zinc, chrome, platinum
  wood/wooden/timber/hardwood: oak, walnut, maple, teak, pine, cedar, mahogany, beech, birch, acacia, hinoki, plywood/particleboard/mdf
  wicker/rattan: seagrass
  ceramic: porcelain/bone china, stoneware, earthenware/terracotta
  material: glass, marble, stone, concrete, bamboo, cork, silicone, enamel, crystal, glitter/sparkly, slate
  gemstone/gem: diamond, sapphire, ruby, emerald, amethyst, opal, garnet, jade, quartz
  scent/scented/fragrance/fragranced/perfumed/smelly/smell/strong smell/strong scent/strong fragrance: lavender, sandalwood, jasmine, eucalyptus, patchouli, citronella, musk
  plain scent: unscented
  colour/color: >-
    red/crimson/scarlet/burgundy, pink/fuchsia/rose gold/baby pink, orange, yellow, green/olive green/mint green, blue/navy/baby blue/cobalt, teal/turquoise, purple/violet/lilac,
    cream, brown/tan/chocolate brown, black, white, grey/gray, beige, pastel
  bright/bright colour/bright color/colourful/colorful/multicolour/multicolor/vibrant: neon
  size: medium, extra large/xxl
  pattern: cat eye, tiger eye, stripe/striped, polka dot/spotty, plaid/tartan/gingham, paisley, animal print/leopard print/zebra print, camouflage/camo, tie dye
  style: >-
    vintage/retro/antique, minimalist/minimal/minimalism, rustic/farmhouse/shabby chic/new england, mid century/midcentury, modern/contemporary, bohemian/boho, luxury/luxurious, handmade/handcrafted/hand crafted,
    personalised/personalized/engraved/monogrammed, novelty/gag/joke/funny/humour/humor, eco friendly/sustainable/sustainability/recycled/reusable/zero waste, organic, wireless/bluetooth, waterproof, electric,
    cosy/cozy/warm/warmth/comfy
  diet label: >-
    vegan/plant based/veganism, vegetarian, pescatarian/pescetarian, halal/muslim, kosher, teetotal/teetotaler/teetotaller/sober/non drinker,
    diabetic/diabetes/low sugar, keto/ketogenic/low carb, pregnant/pregnancy, hindu
  decorative/artificial: painted/hand painted, knitted, hanging, magnetic
  set/gift set/box set/boxed set/kit/bundle/gift box/gift pack/combo: assortment/selection/sampler/variety pack, duo/trio

# British spellings and their American forms, as [pattern, replacement]. Both a name and a text go through them.
spellings:
  - ['(?<=[a-z]{3})our(?=s?$|ed$|ing|ful|less|ite|er|y$|able)', or]
  - ['(?<=[a-z]{3}[lnrmdt])is(?=e$|e[dsr]|ing|ation)', iz]
  - ['(?<=[a-z]{2}[tb])re(?=s?$)', er]
  - ['(?<=[a-z]{2}l)ogue', og]
  - ['^(mo|smo)uld', '\1ld']
  - ['^(jewel|marvel|model|label|enamel|panel|wool|travel)l(?=[aeiou])', '\1']
  - ['^grey', gray]
  - ['^cos(?=y$|ie)', coz]
  - ['^whiskey', whisky]
  - ['^tyre', tire]
  - ['^moustache', mustache]
  - ['^(arch|pal)aeo', '\1eo']
  - ['^aero(?=plane)', air]
  - ['^(def|off|lic)ence', '\1ense']
  - ['^programme(?=s?$)', program]
  - ['^odour', odor]

# When one of the first is followed in a title by one of the second, the second is only pictured on it.
decisive: greeting card, wall art, doormat, doorstop, hot water bottle, lunch bag, gift wrap, jigsaw, keyring, magnet, sticker, sunglasses, cushion, mug, apron, t shirt
pictured: toy, instrument, plant, flower, boat, bicycle, lens, teapot, camera, balloon, ball, shoe
# After a quality or a subject, these add nothing to it.
empty nouns: >-
  pattern, patterns, finish, finishes, material, materials, fabric, fabrics, fibres, fibers, designs, styles, prints, motifs, themes,
  colour, colours, color, colors, tone, tones, shades, hues, accents, look, aesthetic
# A title that ends in one of these, and names nothing else, is a picture.
artworks: print, prints
# How a description begins to say what the product is.
pointers: this, these, our
articles: a, an
# Families whose members are wrapped round what is sold: a box of chocolates is not a box.
containers: box, tin, jar, bottle, bag, basket, case, crate, tub, pouch
# A thing that may turn out to be food, unless its shelf says otherwise: "Peanut Butter Cups".
shapes of food: box, tin, jar, bottle, bag, basket, case, crate, tub, pouch, cup, ball, stick, ring, coin, cube, tile, spoon, plate, tray, bowl, wrap, straw, wheel, tree, flower, cigar, calendar
# A title with one of these names no food, whatever else it says.
inedible: metal, wood, ceramic, plastic, fabric, felt, wool, decorative, enamel, glass, quartz
# Not eaten, but their ingredients reach the skin or the air, and they get used up.
applied: toiletries, candle, home fragrance, tobacco
# An allergy to one member is treated as an allergy to the whole family.
allergens: nuts, dairy, egg, gluten, soy, sesame, fish, shellfish, buckwheat, latex, wool, scent
# "Alcohol-free gin" is still gin, but not alcohol. "Nut-free almond cake" is not believed.
removable: alcohol, caffeine, scent
adults only: alcohol, tobacco

contains:
  scent: perfume, home fragrance
  sugar: sweets, jam, syrup, honey
  pollen: flower
lacks:
  caffeine: decaf, herbal tea
  scent: unscented
# Assumed of food whose allergens the shop does not declare, unless it says that it is free of them.
usually contains:
  wheat: bakery, pasta, noodle, pizza, cracker, pretzel, sandwich, brownie, dumpling, soy sauce, dorayaki, manju, beer, granola
  dairy: chocolate, cake, cookie, pastry, pie, doughnut, fudge, toffee, caramel, pudding, pizza, brioche, pesto, irish cream
  egg: cake, cookie, pastry, doughnut, brownie, pudding, brioche, nougat, ice cream, dorayaki, pasta
  nuts: nougat, brittle, granola, trail mix, biscotti, fruitcake, chocolate truffle, bonbon, brownie, halva
  soy: chocolate, rice cracker
  shellfish: seafood
  fish: seafood
  gelatin: gummy, marshmallow
  pork: sausage, charcuterie, hot dog, pate
  sulphite: wine, dried fruit

diets:
  vegan: meat, seafood, dairy, egg, honey, gelatin, animal material
  vegetarian: meat, seafood, gelatin
  pescatarian: meat, gelatin
  halal: pork, alcohol, gelatin, pigskin
  kosher: pork, shellfish, gelatin, eel
  hindu: beef, gelatin
  teetotal: alcohol
  pregnant: alcohol, tobacco
  diabetic: sugar
  keto: sugar, bakery, pasta, noodle, rice, beer
# Other labels that show a product to suit a diet, or to be without something.
also suits:
  vegetarian: vegan
  pescatarian: vegan, vegetarian
  dairy: vegan
  egg: vegan
  meat: vegan, vegetarian
  diabetic: -sugar
  keto: -sugar

# Small words that say how a thing is being mentioned.
cues:
  without: no, without, free from, free of, non, zero, contains no, does not contain, doesn't contain, made without, no added
  free: free, alternative, substitute
  not: not, isn't, aren't, cannot, can't, never, unsuitable
  includes: includes, include, including, included, contains, containing, comes with, come with, complete with, packed with, filled with, plus, inside
  this: this, these, our, made, crafted, featuring, features
  with: with
  and: and, &, +, or, nor
  of: of
  in: in, on, by, from, about
  for: >-
    for, fits, fit, holds, hold, pairs, pair with, pair it with, pair them with, paired with, goes with, goes well with, serve with, enjoy with, alongside, beside, next to,
    than, unlike, instead of, under, protects, keeps, compatible, shaped like, looks like
  your: your, their, his, her, any, favorite, favourite
  motif: design, motif, print, printed, pattern, shaped, shape, themed, theme, style
  # Words that add nothing to what a shopper asks for or rules out.
  filler: >-
    thing, things, stuff, item, items, product, products, gift, gifts, present, presents, anything, something, everything, kind, kinds, type, types, sort, related, lover, lovers,
    fan of, enthusiast, nice, good, great, new, pretty, lovely, beautiful, cute, cool, fancy, quality, high quality, decent, proper, really, very, too, overly, more, another, lot, lots,
    playing, play, watching, going, doing, making, collecting, listening, eating, wearing, trying, learning, spending time, being, getting, taking, one, ones, bunch of, couple of, keeping, growing, throwing, pair, pairs of, pair of, piece, pieces,
    allergy, allergies, allergic, intolerance, intolerant, sensitivity, diet, based, flavour, flavor, flavoured, flavored, goods, first class, world class, free shipping, free delivery, free range, hands free,
    practical, useful, unique, special, thoughtful, meaningful, memorable, interesting, unusual, different, fun, cheap, affordable, inexpensive, suitable, appropriate,
    subscription, miniature, miniatures, collection, pack, blend, mix, assorted, small, large, mini, big, little
