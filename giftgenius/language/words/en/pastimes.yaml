# What people do for pleasure. Any other verb is an interest only when it is told as a habit: "she whittles".
verbs: >
  ski+ snowboard+ skate+ skateboard+ surf+ sail+ kayak+ canoe+ paddleboard+ rowing swim+ diving snorkel+ fish+ hunting
  camp+ hike+ trek+ backpacking climb+ boulder+ cycle+ biking jog+ golf+ bowling boxing fencing dance+ sing+ juggle+
  knit+ sew+ crochet+ quilt+ embroider+ weave+ whittle+ carve+ sculpt+ sketch+ painting doodle+ scrapbook+ journaling
  bake+ cook+ grill+ barbecue+ brew+ forage+ gardening birdwatching birding stargazing geocaching thrifting antiquing
  code+ gaming meditate+ woodworking weightlifting traveling
nouns: >
  yoga pilates ballet salsa tango zumba crossfit karate judo taekwondo aikido gymnastics archery tennis badminton
  pickleball padel netball volleyball basketball baseball softball football soccer rugby cricket hockey lacrosse snooker
  darts chess poker marathon marathons triathlon triathlons parkrun pottery ceramics calligraphy photography woodwork
  watercolor watercolors origami improv karaoke piano guitar violin cello drums ukulele saxophone choir orchestra
  bike motorbike motorcycle boat gym garden allotment greenhouse kitchen stables slopes theater opera concerts gigs museums galleries
# These are interests by themselves, so three in a row are a list with no commas.
topics: >
  reading running walking drawing writing shopping anime manga music movies films books art history science nature travel
  fashion makeup cars sports cats dogs animals plants flowers pizza sushi chocolate tea coffee wine beer whisky gin cheese
  lego puzzles comics
# A place that stands for what is done there.
places: {garden: gardening, greenhouse: gardening, kitchen: cooking, stables: horses, slopes: skiing}
# The words that may stand between a person and a pastime.
links: >
  am is are be been go goes going gone do does doing take takes taking taken spend spends spending teach teaches teaching
  learn+ train+ sign+ enrol+ enroll+ join+ attend+ compete+ practice+ practise+ play+ run runs running keep+ start+ book+
  plan+ travel watch+ head+ potter+ hang+ at in on for to of out off up lot lots loads bit class classes lesson lessons course courses club
  team league group trip trips holiday vacation retreat workshop time hours weekends evenings
reluctance: less must forced dragged made reluctantly grudgingly chore hate+ dread+ resent+ supposed should would could might if wish
# Errands and duties, which are no interests however much time they take.
routine: >
  bed sleep work office job school college university class classes business company firm errands chores housework laundry
  dishes meetings dentist doctor doctors hospital therapy appointments traffic bills rent home late early diet orders rules
