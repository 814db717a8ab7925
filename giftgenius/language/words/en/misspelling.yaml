# A word that is one slip from one of these, doubled letters aside, is read as it.
words: [allergy, allergic, allergies, intolerant, intolerance, anaphylaxis, anaphylactic]
# As near, but words or names in their own right.
meant: [aleric, intolerances, intolerantly]
# Slips that make another word, and so are put right only where the words around them show it.
in_place:
  '(?<=allergic to )diary\b|\bdiary(?= (allergy|allergies|intolerance|intolerant)\b)': dairy
