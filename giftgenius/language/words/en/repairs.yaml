# How a slip is mended in mid-sentence. These are regular expressions, but for `joint`.
repair: '[\s,.…–—-]+(?:(?:sorry,? no|no,? sorry|sorry|oops|no,? wait|wait,? no|actually,? no|i meant?|or rather|scratch that|make that)\b[\s,.:…–—-]*)+(?:it[''’]?s\s)?'
# After it, these make an afterthought of what looks like a correction.
adding: '[^.,;]*\b(?:too|also|as well|is|are)\b'
article: '\b(?:an?|the)\s'
joint: " and "
