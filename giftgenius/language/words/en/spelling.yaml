# How people type, and what they mean.
letters: {"’": "'", "‘": "'", "`": "'", "´": "'", "ʼ": "'", "“": '"', "”": '"', "–": "-", "—": ";", "−": "-", "‑": "-",
          "…": ";", "、": ",", "。": ".", "〜": "~", "·": "•", "●": "•", "▪": "•", "・": "•", "≤": "<", "≥": ">", "≈": "~",
          "\0": " "}
contractions: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would}
always: {
  "\n": ¶, "#": number, 👍: "yes", 👌: ok, 👎: "no", ❌: "no", 🚫: "no", ✅: "yes", ✔: "yes", 🙏: thanks, 👋: hello,
  "can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not, "ain't": is not, aint: is not,
  "let's": let us, lets: let us, dont: do not, doesnt: does not, dosent: does not, doesent: does not, dosnt: does not,
  "dosen't": does not, "does'nt": does not, "doesen't": does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not,
  werent: were not, hasnt: has not, havent: have not, wouldnt: would not, couldnt: could not, shouldnt: should not,
  mustnt: must not, im: i am, ive: i have, hes: "he's", shes: "she's", theyre: they are, theyve: they have, weve: we have,
  youre: you are, youve: you have, thats: "that's", whats: "what's", wheres: "where's", whens: "when's", whos: "who's",
  hows: "how's", theres: "there's", itll: it will, thatll: that will, gonna: going to, wanna: want to, gotta: have to,
  dunno: do not know, idk: i do not know, lemme: let me, gimme: give me, kinda: kind of, sorta: sort of,
  u: you, ur: your, pls: please, plz: please, pleez: please, thx: thanks, thanx: thanks, ty: thanks, tysm: thanks,
  tia: thanks, luv: love, luvs: loves, lurves: loves, fav: favorite, fave: favorite, favourite: favorite, favs: favorites,
  faves: favorites, favourites: favorites, bday: birthday, xmas: christmas, crimbo: christmas, anniv: anniversary,
  prezzie: present, pressie: present, smth: something, sth: something, somthing: something, abt: about, bout: about,
  approx: about, approximately: about, bc: because, cos: because, coz: because, cuz: because, cause: because,
  tho: though, thru: through, til: until, till: until, yr: year, yrs: years, wks: weeks, wk: week, tmrw: tomorrow,
  tmr: tomorrow, tomorow: tomorrow, nvm: never mind, nevermind: never mind, anymore: any more, alot: a lot, rly: really,
  okay: ok, okey: ok, kk: ok, maximum: max, minimum: min, esp: especially, upto: up to, atleast: at least,
  neighbour: neighbor, neighbours: neighbors, colour: color, colours: colors, checkout: check out, wishlist: wish list,
  giftwrap: gift wrap, giftwrapped: gift wrapped, giftwrapping: gift wrapping, fiancé: fiance, fiancée: fiancee,
  dolars: dollars, dollers: dollars, n: and, alergic: allergic, budjet: budget, buget: budget, bugdet: budget, collegue: colleague, colleage: colleague,
  frend: friend, bro: brother, sis: sister, cheeper: cheaper, eg: such as, incl: including, defo: definitely,
  def: definitely, prob: probably, probs: probably, v: very, w: with, nope: "no", nah: "no", naw: "no", yeah: "yes",
  alergy: allergy, alergies: allergies, allergys: allergies, liks: likes, lieks: likes, luvz: loves, luves: loves, h8: hate,
  h8s: hates, wat: what, wut: what, wot: what, nothin: nothing, somethin: something, anythin: anything, realy: really, becuase: because,
  dnt: do not, doent: does not, doest: does not, ppl: people, atm: right now,
  imo: i think, obv: obviously, obvs: obviously, yas: "yes", oki: ok, ooh: oh, ohh: oh, oooh: oh, hmmm: hmm, umm: um, uhh: uh,
  aswell: as well, aslo: also, alos: also, tha: you, yuh: you, whaddya: what do you, whaddaya: what do you, ideaz: ideas, prezzies: presents, mair: more,
  mor: more, shoud: should, woud: would, numbr: number, adors: adores, undr: under, arond: around, diff: different,
  nad: and, annd: and, insted: instead, allways: always, thn: than, nowt: nothing, owt: anything, summat: something, dinnae: do not, disnae: does not, doesnae: does not, cannae: can not,
  isnae: is not, wisnae: was not, wasnae: was not, hasnae: has not, couldnae: could not, didnae: did not, cnt: can not,
  yep: "yes", yup: "yes", yea: "yes", yeh: "yes", aye: "yes", yess: "yes", yesss: "yes", yh: "yes",
}
# Words in their own right, unless one of the words on the right follows.
depending:
  nae: ["no", more mair]
  nee: ["no", more mair]
  ill: [i will, take go have get finish come think be do buy pick choose decide pass need just]
  well: [we will, take go have]
  id: [i would, like love prefer rather say]
  hed: [he would, like love prefer rather hate want]
  shed: [she would, like love prefer rather hate want]
  shell: [she will, love like hate be never use want]
  hell: [he will, love like hate be never use want]
  its: [it is, for a an her his my our not too in on under about fine ok]
# As `depending`, with the words that must come before, then any that must follow.
between:
  then: [than, more less cheaper rather other higher lower, ""]
  me: [my, for, mum mam mom dad nan nana gran grandad sister brother wife husband missus mate son daughter auntie uncle]
  "4": [for, gift present prezzie pressie ideas something, my me mum mom dad his her our a]
  none: [known, also better, as]
  too: [to, allergic, ""]
  ❤: [loves, he she they i dad mum mom who, ""]
  ♥: [loves, he she they i dad mum mom who, ""]
  to: [too, way far has got is are, many much expensive pricey]
  no: [know, dont don't, ""]
# "My dads birthday" lacks an apostrophe.
owners: mom mum dad mother father sister brother wife husband son daughter girlfriend boyfriend friend grandma grandpa
  aunt uncle niece nephew partner gf bf cousin colleague
owned: birthday bday wedding anniversary graduation retirement son daughter wife husband boyfriend girlfriend kid baby
  mom mum dad mother father profile details favorite favourite
# What "'s" stands for is told by the words around it.
never_owners: budget limit he she it that what who where when how there here why everything nothing
after_is: called named my our a an the not into very really so quite also allergic obsessed keen crazy mad about in on turning getting vegan
  vegetarian lactose gluten big more too just always still interested fond retiring off
after_has: got been gone had given taken already never lost stopped started recently asked
abbreviations: dr mr mrs ms st vs approx prof esp incl e g y
often_mistyped: >
  likes loves hates enjoys friend niece sister brother mother father nephew cousin budget around under second third
  daughter colleague girlfriend boyfriend husband grandmother grandfather granddaughter coworker roommate birthday
  anniversary christmas allergic vegetarian dislikes something expensive remember teacher dollars already present
  graduation retirement interested obsessed cheaper the and like love hate gift ideas anymore either really absolutely
  nickname doesnt not more less than then longer never used adores adore what should would could want need please number
  lately recently stopped started interest stand enjoy keen into with about have has owns called known goes prefers bored
  else none neither other different person thanks yes also very much spend suggest looking choose take first anything
  nothing definitely
# What a bilingual shopper calls people in the middle of an English sentence.
borrowed: {
  母: mother, 母親: mother, 母さん: mother, お母さん: mother, ママ: mother, 父: father, 父親: father, 父さん: father,
  お父さん: father, パパ: father, 両親: parents, 義母: mother in law, 義父: father in law, 姉: older sister,
  お姉さん: older sister, お姉ちゃん: older sister, 妹: younger sister, 兄: older brother, お兄さん: older brother,
  お兄ちゃん: older brother, 弟: younger brother, 息子: son, 娘: daughter, 妻: wife, 奥さん: wife, 夫: husband, 旦那: husband,
  彼氏: boyfriend, 祖母: grandmother, おばあちゃん: grandmother, ばあちゃん: grandmother, 祖父: grandfather,
  おじいちゃん: grandfather, じいちゃん: grandfather, 孫: grandchild, 叔母: aunt, 伯母: aunt, おばさん: aunt, 叔父: uncle,
  伯父: uncle, おじさん: uncle, いとこ: cousin, 甥: nephew, 姪: niece, 友達: friend, 友人: friend, 同僚: colleague,
  上司: boss, 先生: teacher,
}
