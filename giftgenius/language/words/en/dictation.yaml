# `sign` shows that a message was dictated. Only then do the `marks` stand for punctuation.
sign: ' comma | (full stop|question mark|exclamation (mark|point))\.?$'
marks:
  ' comma\b': ','
  ' colon\b': ':'
  ' full stop\b\.?| period\.?$': .
  ' question mark\b\.?': '?'
  ' exclamation (mark|point)\b\.?': '!'
