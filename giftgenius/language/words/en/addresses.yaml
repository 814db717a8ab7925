# The words by which contact details in Latin letters are told from other text. Case does not matter.
# A space inside an entry stands for any run of spaces.

# Words that end a place or a name, because the sentence goes on.
stop: [a, an, the, and, or, but, so, if, as, at, by, for, from, in, into, of, on, to, with, without, about, after,
  before, until, till, since, near, than, then, too, also, not, no, yes, yeah, yep, ok, okay, sure, oh, hi, hello, hey,
  i, i'm, i'll, i'd, i've, me, my, we, we're, our, us, you, your, he, he's, his, him, she, she's, her, they, they're,
  their, them, it, it's, its, this, that, that's, these, those, there, here, here's, who, what, what's, which, when,
  where, why, how, whichever, is, isn't, are, was, were, be, been, has, have, had, do, does, did, don't, can, can't,
  could, would, should, won't, please, pls, plz, thanks, thank, thx, cheers, sorry, actually, instead, just, only, now,
  again, maybe, asap, today, tomorrow, tonight, next, last, each, every, some, any, both, because, ship, shipping, send,
  deliver, delivery, delivered, mail, use, add, make, keep, need, needs, want, wants, like, likes, love you, loves, lives,
  live, wrap, wrapped, gift, gifts, gift-wrap, giftwrap, gift-wrapped, card, budget, option, cancel, same, address, phone,
  tel, email, e-mail, call, leave, buy, order, confirm, go, get, let's, include, put, write, say, saying, wait, change]
# Words after a number that make it a quantity.
units: [year, years, yr, yrs, yo, month, months, week, weeks, day, days, night, nights, hour, hours, hr, hrs, minute,
  minutes, min, mins, am, pm, mile, miles, km, k, ft, feet, foot, inch, inches, cm, mm, ml, oz, lb, lbs, kg, gb, tb, piece,
  pieces, pc, pcs, pack, packs, set, sets, pair, pairs, player, players, people, kids, times, wheel, more, other, different,
  dollars, bucks, pounds, quid, euros, yen, usd, gbp, eur, jpy, points, percent, items, tickets, ones]
# What a shopper may answer with when asked for an address, other than one.
shopping: [size, number, item, quantity, qty, colour, color, under, over, around, max, one, first, second, third, happy,
  merry, birthday, christmas, anniversary, congrats, congratulations, love, age, aged, turning, cheaper, small, medium,
  large, xl, black, blue, red, pink, green, white, gold, silver, january, february, march, april, may, june, july, august,
  september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, monday, tuesday,
  wednesday, thursday, friday, saturday, sunday, show, back, no, code, coupon, express, standard, great, perfect, good]
months: [jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, sep, sept,
  september, oct, october, nov, november, dec, december]
house_numbers: [one, two, three, four, five, six, seven, eight, nine, ten]

street_abbreviations: [st, rd, ave, av, blvd, dr, ln, ct, pl, pkwy, hwy, ter, terr, tce, cir, cres, sq, trl, gdns, pde, cl, wy]
streets: [street, road, avenue, boulevard, lane, parkway, highway, terrace, crescent, mews, turnpike, expressway, freeway]
# These end a street's name too, but are everyday words.
weak_streets: [drive, way, place, court, close, circle, square, plaza, gardens, grove, trail, loop, row, walk, hill, park,
  parade, rise, view, green, pike, alley, path, run, pass, point, ridge, cove, crossing, heights, quay, wharf, gate, vale,
  end, yard, esplanade, circuit, bend, commons, landing, meadow, meadows, croft, chase, fields, broadway]
numbered_roads: [highway, hwy, route, rte, county road, county rd, state road, state route, state highway, us highway, fm, cr]
directions: [n, s, e, w, ne, nw, se, sw, n.w., n.e., s.w., s.e.]
boxes: [po box, p.o. box, p.o box, p. o. box, p o box, post office box, gpo box, locked bag]
flats: [apt, apartment, flat, suite, ste, unit, floor, fl, room, rm, building, bldg, level, lot, block, blk, studio, pmb]
buildings: [house, cottage, farm, lodge, court, hall, tower, towers, building, mansions, mansion, heights, apartments,
  rectory, vicarage, barn, manor, centre, center, villa, wharf, inc, ltd, llc, corp]
titles: [mr, mrs, ms, miss, mx, dr, prof, rev, sir, st, mt, ft, jr, sr]

# Streets elsewhere, by the country that each word suggests.
street_prefixes:
  FR: [rue, avenue, boulevard, allée, chemin, impasse, quai]
  ES: [calle, avenida, carrer, paseo, camino, avda.]
  IT: [via, viale, piazza, corso, vicolo]
  PT: [rua, travessa, av.]
  PL: [ul., ulica, aleja]
  GB: [heol, ffordd]
street_suffixes:
  DE: [straße, strasse, str., weg, platz, gasse, allee, damm, ufer]
  NL: [straat, gracht, laan, plein, kade]
  SE: [gatan, vägen]
  DK: [vej, gade]
  NO: [veien, gata]
  FI: [katu, intie, antie]

# What stands just before a detail.
address_cues: [address, address is, address to, addr, street, live at, lives at, living at, live on, lives on, located at,
  staying at, moved to, moving to, ship to, ship it to, ship this to, ships to, shipped to, shipping to, send to,
  send it to, send this to, send them to, sent to, deliver to, deliver it to, delivered to, delivery to, post to,
  post it to, mail to, mail it to]
weak_cues: [at, to, use, is, it's, its, on, from, try]
false_cues: [look at, looking at, looked at, up to, listen to, listens to, listening to]
name_cues: [to, name, name is, attn, recipient, c/o, address, address is, it's, use]
postcode_cues: [zip, zip code, zipcode, postcode, post code, postal code]
phone_cues: [phone, telephone, tel, mobile, mob, cell, call, call me, call her, call him, text me, whatsapp, fax,
  phone number, mobile number, cell number, contact number, my number, her number, his number]
card_cues: [card, card number, card no, visa, mastercard, amex, diners, cc]
code_cues: [order, sku, item, product, model, part, tracking, isbn, ean, upc, gtin, barcode, invoice, serial, id, ref]
captions: [address, address 1, address 2, address line 1, address line 2, street, city, town, state, county, province, zip,
  zip code, postcode, postal code, country]
contact_captions: [phone, tel, mobile, cell, ph, email, e-mail]
expiry_captions: [exp, expiry, expires, expiring, expiration, expiry date, expiration date, exp date, valid thru]
cvc_captions: [cvc, cvv, cvc2, cvv2, csc, security code]

# Names of countries come from Babel. These are the other ways to write one.
countries:
  US: [usa, us, u.s.a., u.s.a, u.s., united states of america]
  GB: [uk, u.k., gb, england, scotland, wales, northern ireland, great britain]
  JP: [jp]
  DE: [deutschland]
  ES: [españa]
  IT: [italia]
  NL: [the netherlands, nederland, holland]
  NZ: [nz]
  AE: [uae]
  HK: [hong kong]
  KR: [korea]
  TR: [turkey]
  CZ: [czech republic]

# The first digits of each state's ZIP codes, then its names.
us_states: {
  AL: [3, alabama, ala.], AK: [9, alaska], AZ: [8, arizona, ariz.], AR: [7, arkansas, ark.], CA: [9, california, calif., calif],
  CO: [8, colorado, colo.], CT: [0, connecticut, conn.], DE: [1, delaware], DC: [2, district of columbia, d.c.],
  FL: [3, florida, fla.], GA: [3, georgia], HI: [9, hawaii], ID: [8, idaho], IL: [6, illinois, ill.], IN: [4, indiana, ind.],
  IA: [5, iowa], KS: [6, kansas, kan.], KY: [4, kentucky], LA: [7, louisiana], ME: [0, maine], MD: [2, maryland],
  MA: [0, massachusetts, mass., mass], MI: [4, michigan, mich.], MN: [5, minnesota, minn.], MS: [3, mississippi],
  MO: [6, missouri], MT: [5, montana, mont.], NE: [6, nebraska, neb.], NV: [8, nevada, nev.], NH: [0, new hampshire, n.h.],
  NJ: [0, new jersey, n.j.], NM: [8, new mexico, n.m.], NY: [1, new york, n.y.], NC: [2, north carolina, n.c.],
  ND: [5, north dakota, n.d.], OH: [4, ohio], OK: [7, oklahoma, okla.], OR: [9, oregon, ore.], PA: [1, pennsylvania, penn.],
  RI: [0, rhode island, r.i.], SC: [2, south carolina, s.c.], SD: [5, south dakota, s.d.], TN: [3, tennessee, tenn.],
  TX: [7, texas, tex.], UT: [8, utah], VT: [0, vermont], VA: [2, virginia], WA: [9, washington, wash.],
  WV: [2, west virginia], WI: [5, wisconsin, wis.], WY: [8, wyoming, wyo.], PR: [0, puerto rico], GU: [9, guam], VI: [0],
  MP: [9], AS: [9], AA: [3], AE: [0], AP: [9]}
ca_provinces: {AB: [alberta], BC: [british columbia], MB: [manitoba], NB: [new brunswick], NL: [newfoundland],
  NS: [nova scotia], NT: [northwest territories], NU: [nunavut], ON: [ontario], PE: [prince edward island],
  QC: [quebec, québec], SK: [saskatchewan], YT: [yukon]}
au_states: {NSW: [new south wales], VIC: [victoria], QLD: [queensland], WA: [western australia], SA: [south australia],
  TAS: [tasmania], NT: [northern territory], ACT: [australian capital territory]}
uk_areas: [AB, AL, B, BA, BB, BD, BH, BL, BN, BR, BS, BT, CA, CB, CF, CH, CM, CO, CR, CT, CV, CW, DA, DD, DE, DG, DH, DL, DN,
  DT, DY, E, EC, EH, EN, EX, FK, FY, G, GL, GU, GY, HA, HD, HG, HP, HR, HS, HU, HX, IG, IM, IP, IV, JE, KA, KT, KW, KY, L, LA,
  LD, LE, LL, LN, LS, LU, M, ME, MK, ML, N, NE, NG, NN, NP, NR, NW, OL, OX, PA, PE, PH, PL, PO, PR, RG, RH, RM, S, SA, SE, SG,
  SK, SL, SM, SN, SO, SP, SR, SS, ST, SW, SY, TA, TD, TF, TN, TQ, TR, TS, TW, UB, W, WA, WC, WD, WF, WN, WR, WS, WV, YO, ZE]
uk_counties: [bedfordshire, berkshire, buckinghamshire, bucks, cambridgeshire, cheshire, cornwall, cumbria, derbyshire, devon,
  dorset, east sussex, essex, gloucestershire, hampshire, hants, herefordshire, hertfordshire, herts, kent, lancashire,
  leicestershire, lincolnshire, merseyside, middlesex, norfolk, north yorkshire, northamptonshire, northumberland,
  nottinghamshire, oxfordshire, shropshire, somerset, south yorkshire, staffordshire, suffolk, surrey, warwickshire,
  west midlands, west sussex, west yorkshire, wiltshire, worcestershire, fife, powys, gwynedd]
jp_prefectures: [hokkaido, aomori, iwate, miyagi, akita, yamagata, fukushima, ibaraki, tochigi, gunma, saitama, chiba, tokyo,
  kanagawa, niigata, toyama, ishikawa, fukui, yamanashi, nagano, gifu, shizuoka, aichi, mie, shiga, kyoto, osaka, hyogo, nara,
  wakayama, tottori, shimane, okayama, hiroshima, yamaguchi, tokushima, kagawa, ehime, kochi, fukuoka, saga, nagasaki,
  kumamoto, oita, miyazaki, kagoshima, okinawa]
