# A pattern, and what it says in full. `other` is the person whose words are left out.
sentences:
  - - >-
      (?P<one>(?:\bis|'s) (?P<how>allergic|intolerant) to [^.;!?]+?)(?:,| and|, and|;) (?P<other>(?:[\w']+ ){1,3}?)to (?=\w)
    - '\g<one>. \g<other>is \g<how> to '
  - - >-
      (?P<one>(?:\bis|'s) (?P<what>(?:(?!\b(?:is|has|likes|loves|hates)\b)[^.;!?])+?))(?:,? and so|, so|,? as|\. so) is (?P<other>[\w']+(?: [\w']+){0,2})(?=\s*(?:[.,;!]|$))
    - '\g<one>. \g<other> is \g<what>'
  - - >-
      (?P<what>\b(?:likes|loves|hates|has) (?:(?!\b(?:is|has|likes|loves|hates)\b)[^.;!?])+?)(?:,? and so|, so|,? as|\. so) does (?P<other>[\w']+(?: [\w']+){0,2})(?=\s*(?:[.,;!]|$))
    - '\g<what>. \g<other> \g<what>'
  - - >-
      (?P<one>(?:\bis|'s) (?P<what>(?:allergic|intolerant) [^.;!?]+?))(?:,|, and|\.) (?P<other>[\w']+(?: [\w']+){0,2}?)(?: is)? (?:too|as well)(?=\s*(?:[.,;!]|$))
    - '\g<one>. \g<other> is \g<what>'
  - - >-
      \bit(?:'s| is) not (?:me|I) (?:who|that)(?:'s| is| am) (?P<what>[^.,;!?]+?)(?:,? but|[,;] it(?:'s| is)) (?P<other>[\w']+(?: [\w']+){0,2})(?=\s*(?:[.,;!]|$))
    - '\g<other> is \g<what>'
  - - >-
      \b(?P<my>my|our) (?P<one>\w+) and (?:my |our )?(?P<other>\w+) are (?:both |all )?(?P<what>(?:\w+ly )?(?:allergic|intolerant) to [^.;!?]+)
    - '\g<my> \g<one> is \g<what>. \g<my> \g<other> is \g<what>'
