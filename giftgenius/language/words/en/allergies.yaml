# The words that speak of an allergy, for the check that none is lost.
nouns: allergy allergies intolerance intolerances sensitivity sensitivities
signs: (allergic|allergy|allergies|intolerant|intolerance|intolerances|anaphylaxis|anaphylactic|epipen / epi pen)
denials: not no never longer outgrew outgrown without zero
cleared: (fine|ok|safe / can have|eat|drink / no problem / but not / just not)
# Common allergens. Others are understood only where the message says "allergic to".
allergens: |
  [tree] nut|nuts
  peanut|peanuts|almond|almonds|walnut|walnuts|hazelnut|hazelnuts|cashew|cashews|pecan|pecans|pistachio|pistachios|coconut
  dairy|milk|lactose|cheese|egg|eggs|gluten|wheat|soy|soya|sesame|buckwheat|mustard|celery|lupin|sulphites|sulfites|corn
  fish|shellfish|seafood|shrimp|prawn|prawns|crab|lobster|strawberry|strawberries|kiwi|kiwis|citrus
  latex|nickel|wool|lanolin|pollen|feathers|bees|penicillin|fragrance|fragrances
