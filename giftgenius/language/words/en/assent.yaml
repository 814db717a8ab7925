# A yes or a no among other words. Each is a regular expression, sought in lower case.
# These mean yes by themselves, however they are typed.
"yes": (?<![a-z])(y+e+a?s+|yse?|yuh|yess?ir(ee)?|ye+(a+h*|h+)|yeha|yh|y[eu]+p+(ers)?|yas+|aye|affirmative)(?![a-z])|^y\W*$
"no": \b(no+|nope|na[hw]|negative)\b
# These mean it only where the tagger hears a yes too.
agreeing: >-
  \b(ya|ok|okay|sure|correct|confirm(ed)?|absolutely|defin[ia]tely|certainly|of course|exactly|indeed|right|accurate|go ahead|spot on|by all means|my approval|very much so|totally|true|uh[- ]?huh|without a doubt|please do|you bet(cha)?|quite so|for certain|(a|one) hundred per ?cent|100%?|approved)\b
# What may follow the last word of an answer.
tail: (please|thanks|thank you|then|it is|indeed|of course|definitely|go ahead|do( it)?|that'?s (right|it|fine)|i('d| would) say so|lol|haha|mate|dear|love)
# Wherever it stands, the answer depends on something.
condition: \b(if(?! you (would|please|don))|unless|except|only|provided|as long as|maybe|perhaps|probably|mostly|almost|partly|kinda|(sort|kind) of)\b|\?\W*$
# It weakens or takes back a yes that came before it.
doubt: \b(but|though|although|think|guess|suppose|believe|hope|still|wait|na[hwy]|nope|not(?! half)|never|no(?! (worr|prob|doubt|bother|wahala|drama|cap|mistake|two ways|question|hesitat)))\b|n't|\?
# In the same clause, before a yes, it shows that the word is only spoken of.
denial: \b(not|never|no|wish|would|could|might|or|to say)\b|n't
