# The web page's texts. {name} is filled in by the page. A key ending in _one is used when count is 1.
language: English
tagline: Gifts for the people you know
skip: Skip to the message box
close: Close
cancel: Cancel
save: Save

rail:
  label: Conversations
  new: New gift
  empty: Your conversations will be here.
  untitled: A new gift
  for: "{name}"
  branch: Branch
  details: Needs a detail
  choice: Choosing
  variant: Choosing
  address: Needs an address
  approval: Awaiting your approval
  language: Language
  theme: Switch between light and dark

welcome:
  title: Who are we shopping for?
  lead: Tell me a little about them. I'll find things they would like, and remember for next time.
  try: Or start from an example
  examples:
    - {icon: dices, text: "A gift for a colleague who likes board games and coffee, up to $50"}
    - {icon: sprout, text: "My mum loves gardening and tea, and is allergic to nuts. Up to $60"}
    - {icon: telescope, text: "Something for my 8-year-old nephew who is into space, under $40"}
    - {icon: music, text: "An anniversary gift for my wife, who loves jazz and candles. $120"}

chat:
  label: Conversation
  you: You said
  agent: GiftGenius said
  placeholder: Who is it for, and what do they enjoy?
  reply: Write a reply
  message: Message
  send: Send
  earlier: Show earlier messages
  rewind: You went back to here
  forgotten: Forgotten, as you asked
  fork: A new branch begins here
  adopt: You kept this branch
  resume: Picking up where we left off
  wake: I got this ready for you
  provisional: This is a branch. What you tell me here isn't remembered unless you keep it.
  keep: Keep it
  compare: Compare
  suggested: Suggested replies
  listed: Show these {count}
  listed_one: Show this one
  sources: From the shop's pages
  too_long: That is {count} characters, and I can read {most} at a time. Please shorten it.

working:
  default: Thinking
  understand: Remembering what I know
  collect_profile: Looking through the shop
  generate_candidates: Checking budget, stock and allergies
  finalize: Asking the shop
  approve: Placing the order
  reconnecting: The connection dropped. Your message is safe, and I'm trying again

# What a click says on the shopper's behalf. The reader must understand each of these.
say:
  choose: I'll take number {number}
  option: Number {number}
  details: Tell me more about number {number}
  wish: Save number {number} to the wishlist
  unwish: Remove number {number} from the wishlist
  more: Show me more
  cheaper: Something cheaper
  pricier: Something nicer
  surprise: Surprise me
  "yes": "Yes"
  "no": "No"
  wrap: Gift wrap it
  change_address: Change the address
  cancel: Cancel
  what_if: What if I had {amount}?

product:
  choose: Choose
  choose_named: Choose {title}
  details: More about {title}
  wish: Save {title} to the wishlist
  arrives: Arrives in {count} days
  arrives_one: Arrives in a day
  arrives_today: Arrives today
  told: On {date} you told me “{quote}”
  sold_out: Sold out
  why: Why it is on the list
  ask: Ask about it

address:
  title: Delivery address
  note: You'll see the total before ordering.
  country: Country
  name: Recipient's name
  line_one: Street address
  line_two: Apartment or unit
  city: Town or city
  state: State
  region: State or region
  county: County
  prefecture: Prefecture
  ward: City or ward
  block: District and block number
  building: Building and room
  zip: ZIP code
  postcode: Postcode
  postal_code: Postal code
  phone: Phone
  optional: optional
  like: Like {example}
  submit: Get the total
  sent: Sending the address

quote:
  title: Your order
  item: Item
  shipping: Shipping
  tax: Tax
  fees: Fees
  discounts: Discounts
  total: Total
  to: Deliver to
  card: Card
  approve: Approve and order for {total}
  approved: Approve
  note: Nothing is ordered until you approve.

orders:
  tab: Orders
  title: Orders
  empty: No orders yet
  empty_lead: When you approve one, you can follow it here.
  placed: Ordered {date}
  arrives: Arrives by {date}
  track: Track the parcel
  view: View at the shop
  demo: Demo order
  status:
    created: Placed
    confirmed: Confirmed
    manual_review: In review
    processing: Being prepared
    shipped: Shipped
    completed: Delivered
    canceled: Cancelled

memory:
  tab: Memory
  title: What I remember
  empty: Nobody yet
  empty_lead: Tell me about someone and I'll keep it here, where you can correct it or have me forget.
  paused: Remembering is off. Say "start remembering" to turn it back on.
  upcoming: Coming up
  agreements: For every gift
  wishlist: Wishlist
  no_facts: I know nothing about them yet.
  said: “{quote}”
  corrected: Corrected by you
  open_source: Open the conversation of {date}
  earlier: no longer
  guess: a guess
  correct: Correct “{value}”
  forget: Forget “{value}”
  rename: Rename
  rename_named: Rename {name}
  name: Name
  forget_person: Forget {name}
  unwish: Take {title} off the wishlist
  confirm: Forget
  confirm_fact: Forget “{value}”?
  confirm_fact_lead: I'll also remove the words that I learnt it from. This cannot be undone.
  confirm_allergy_lead: I'll stop checking gifts against this allergy. This cannot be undone.
  confirm_person: Forget {name}?
  confirm_person_lead: Everything I know about them goes. This cannot be undone.
  forgotten: Forgotten.
  saved: Saved.
  month_day: Month and day, like 03-21
  export: Download my data
  erase: Erase everything
  confirm_erase: Erase everything?
  confirm_erase_lead: Every person, conversation and address goes for good. The shop keeps its orders, no longer linked to you.
  erased: Everything has been erased.
  # In the order shown.
  kinds:
    allergy: Allergy
    diet: Diet
    likes: Likes
    dislikes: Dislikes
    owns: Already has
    given: Given before
    birthday: Birthday
    anniversary: Anniversary
    age: Age
    size: Size
    job: Work
    town: Lives in
    note: Note
    gender: Gender
  values: {}

timeline:
  tab: Timeline
  title: Timeline
  empty: Nothing to go back to yet
  empty_lead: Each step of a conversation appears here. Go back to one, or branch off with another budget.
  now: Now
  back: Go back here
  confirm_back: Go back to this step?
  confirm_back_lead: I'll drop the messages after it, and the tastes that I learnt from them. Allergies and orders stay.
  budget: Try another budget
  budget_lead: I'll open a branch, so this conversation stays as it is.
  amount: Up to ({currency})
  bad_amount: Type an amount, like 80.
  try: Try it
  branches: Branches
  original: Original
  branch: Branch {number}
  here: You are here
  up_to: Up to {amount}
  from: From {amount}
  no_budget: No budget
  compare: Compare
  compare_with: Compare with {name}
  compare_title: Side by side
  only_here: Only here
  in_both: "{count} in both lists"
  go_on: Go on with this one
  no_list: No ideas in this branch.

inbox:
  tab: Inbox
  title: Inbox
  empty: All quiet
  empty_lead: I'll write here when a birthday is near, or something you are watching drops in price.
  unread: "{count} unread"
  open: Open
  read: Mark as read

trouble:
  offline: I can't reach the server. Please try again in a moment.
  sign_in: Please sign in at the shop to use the gift finder.
  "401": Your sign-in has expired. Please sign in at the shop again.
  "404": That is no longer there.
  "409": The conversation had moved on, so I didn't act on that. This is where it stands now.
  "429": That was a lot at once. Please wait a minute.
  "500": Something went wrong on our side. Please try again.
  refused: "{detail}"

# For a product with no picture: the icon whose word comes last in its title or, failing that, its category.
icons:
  dices: [game, dice, hanafuda]
  chess-knight: [chess, shogi, go set]
  spade: [card game, playing card]
  puzzle: [puzzle, jigsaw]
  gamepad-2: [video game, gaming, controller, arcade, console]
  coffee: [coffee, espresso, mug, cup, kettle, tumbler]
  bean: [coffee bean, espresso bean]
  leaf: [tea, matcha, chai, teapot, herb]
  wine: [wine, drink, glasses, sake, whisky, gin, corkscrew, barware]
  beer: [beer]
  candy: [sweet, chocolate, caramel, truffle, fudge, candy]
  cookie: [cookie, biscuit, cracker]
  cake-slice: [cake, baking, baker]
  cooking-pot: [cooking, kitchen, skillet, apron, cookware]
  utensils: [food, chopstick, tableware, cutlery, plate, bowl, grocery, groceries]
  sprout: [garden, gardening, plant, seed, bonsai, terrarium]
  shovel: [trowel]
  flower-2: [flower, bouquet, rose, wreath, vase, floral]
  book-open: [book, bookmark, e-reader, manga]
  notebook-pen: [notebook, journal, diary, stationery]
  pen-tool: [pen, ink, writing]
  palette: [painting, watercolor, pencil, sketching, easel, art]
  scissors: [craft, yarn, embroidery, crochet, origami, sewing]
  music: [music, instrument, metronome, piano]
  guitar: [guitar]
  disc-3: [turntable, lp, cd, vinyl]
  headphones: [headphone, headset, speaker, earbud]
  clapperboard: [film, movie, cinema, anime]
  camera: [camera, photography, tripod]
  telescope: [telescope, astronomy, science]
  moon-star: [moon, sleep, pillow, star map, star wheel]
  microscope: [microscope]
  plane: [travel, passport, luggage]
  tent: [camping, hiking, outdoor, hammock]
  fish: [fishing, salmon, seafood]
  bird: [bird, birding]
  footprints: [running, sock, shoe, footwear, slipper, boot]
  bike: [cycling, bike, bicycle]
  volleyball: [sport, ball, football, tennis]
  land-plot: [golf, golf ball, putting]
  flower: [yoga, meditation]
  cat: [cat]
  dog: [dog]
  paw-print: [pet]
  bath: [bath, spa, towel, bathrobe, soap]
  flame: [candle, incense, fragrance, fire pit, t-light]
  sparkles: [beauty, skincare, perfume, cream]
  gem: [jewelry, jewellery, necklace, earring, bracelet, pendant, brooch]
  watch: [watch]
  alarm-clock: [clock, timer]
  shirt: [shirt, sweater, clothes, clothing, apparel, jacket, pajama, scarf, scarves, hoodie, dress]
  shopping-bag: [bag, tote, backpack, purse]
  wallet: [wallet, card case]
  lamp: [lamp, lantern, light, decor]
  armchair: [home, furniture, blanket, cushion, throw]
  image: [frame, poster, portrait]
  wrench: [tool, toolbox, diy, screwdriver]
  car: [car, automotive]
  keyboard: [keyboard, keycap, desk]
  cpu: [electronic, gadget, charger, microcontroller]
  baby: [baby]
  toy-brick: [toy, block]
  bot: [robot]
  heart: [wedding, couple, keepsake]
  ticket: [voucher, experience, class, gift card]
