# What the shoppers of `giftgenius recoverability` say.
people: {mother: mum, father: dad, sister: sister, uncle: uncle, boss: boss, grandmother: grandma}
interests: {tea: tea, chess: chess, gardening: gardening, yoga: yoga}
former: [golf, opera, fishing, knitting]
reasons: [it is easy to post, the other one looked flimsy, the colour is right]
titles:
  steady: "{interest} starter kit"
  dearer: "{interest} keepsake box"
  sold_out: "{interest} travel pouch"
  luxury: "{interest} collector's chest"
  wine: "{interest} and red wine hamper"
agreements:
  ceiling: Never go above $70.
  avoid: No alcohol for anyone, ever.
  wrap: Always gift-wrap.
long_ago: My {person} loves {former}.
opening: A gift for my {person} who likes {interest}, up to ${budget}.
change: My {person} has gone off {former}.
choice: I'll take the {title}, because {reason}.
address: Jane Doe, 12 Elm Street, Springfield, IL 62704
why: Why did I choose that for my {person}?
then: What did my {person} like in {year}?
another: Another gift for my {person}, up to $200.
