# Words that shoppers and shop documents use for the same thing. A key means the same in every language.
# The longest phrase wins, so "gift card" is not "card".

# A passage that mentions none of a question's subjects does not answer it, however alike they sound.
subjects:
  return: [return, send back, send it back, sent back, take back, take it back, give it back, change my mind, changed my mind, change your mind, changed your mind]
  refund: [refund, money back, reimburse, store credit]
  exchange: [exchange, swap, wrong size, different size, another size, correct size, doesn't fit, too small, too big]
  cancel: [cancel, cancellation, call off]
  wrapping: [gift wrap, giftwrap, wrap, wrapping paper, gift box, gift bag, gift packaging]
  message: [message, message card, greeting card, gift note, gift message, handwritten, personal note, a note]
  gift_card: [gift card, gift certificate, gift voucher, e-gift]
  receipt: [receipt, gift receipt, invoice, packing slip, price tag]
  noshi: [noshi]
  engraving: [engrave, monogram, embroider]
  warranty: [warranty, a guarantee, any guarantee, year guarantee, lifetime guarantee, guaranteed for, repair]
  damage: [damage, broken, broke, break, faulty, defective, cracked, smashed, chipped, fail, stops working, stopped working]
  abroad: [international, abroad, overseas, worldwide, other countries, another country, outside the]
  express: [express, expedite, overnight, rush, next day, same day, priority, faster, hurry, urgent, tomorrow]
  tracking: [track]
  customs: [duty, duties, import tax, import fee, tariff]
  tax: [tax, vat, gst]
  discount: [discount, coupon, promo, promo code, promotion]
  loyalty: [loyalty, reward, membership, points]
  price_match: [price match, match price, match a price, competitor]
  bulk: [wholesale, bulk, corporate]
  subscription: [subscription, subscribe, newsletter]
  pickup: [pickup, pick up, pick it up, click and collect, collect it, collect my, collect your, in person, physical store]
  privacy: [privacy, personal data, personal information, my data, your data, cookie policy]
  account: [password, log in, login, sign in, authenticate, my account, an account]
  allergy: [allergy, allergen, allergic]
  alcohol: [alcohol, wine, beer, whisky, liquor, spirits]
  restock: [restock, back in stock, out of stock, sold out, back order, backorder, preorder, pre-order, reservation]
  hours: [opening hours, business hours, opening times, your hours, you open, is open, are open, you close]
  contact: [contact, customer service, customer support, get in touch, reach you, phone, email, call you]
  cash_on_delivery: [cash on delivery, cod]
  instalments: [installment, instalment, pay later, klarna, afterpay, financing]
  jobs: [hiring, job, career]
  insurance: [insurance, insure]
  po_box: [po box, p.o. box]

wordings:
  delivery: [ship, shipment, deliver, delivery, postage, arrive, arrival, dispatch, send, sent, post to, courier, get here, get there]
  cost: [cost, how much, fee, charge, price, rate, free, extra, postage]
  duration: [how long, how soon, how fast, how quickly, how many days, when will, day, week, month, year, period, window, deadline, time, take]
  payment: [pay, paid, payment, payment method]
  credit_card: [credit card, debit card, visa, mastercard, amex, card number, my card]
  parcel: [package, parcel, the box]
  late: [late, lost, missing, delay, not arrived, hasn't arrived, never arrived, never came, not received, hasn't come]
  address: [address]
  recipient: [recipient, directly, straight to]
  age: [age, how old, adult]
  weekend: [weekend, weekday, saturday, sunday]
  expiry: [expire, expiry, expiration, valid]
  size: [size]
  food: [food, perishable, edible]
  currency: [currency, dollar]
  gift: [gift, present]
  country: [international, abroad, overseas, worldwide, uk, usa, america, england, europe, eu]

# Subjects by the start of a word, where stems would confuse "personalize" with "person".
spelled:
  engraving: [personaliz, personalis, customiz, customis]
  customs: [customs]

# Words that put a question without saying what it is about.
asking: [
  can, will, may, please, tell, know, like, want, need, wonder, question, ask, hi, hello, thanks, way, btw, oh, ok, wait,
  first, quick, actually, policy, rule, option, offer, provide, available, possible, allow, accept, use, get, got, give,
  make, work, happen, go, come, put, add, include, help, still, usually, normally, something, anything, thing, one,
  item, product, order, purchase, buy, bought, shop, store, service, kind, sort, type, out, up, off, back, long, about,
  he, she, mom, mum, mother, dad, father, sister, brother, friend, wife, husband, someone, turn, case, able, guy, yet,
]
