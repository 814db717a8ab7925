# Country names come from CLDR. Earlier cues outrank later ones.
cues:
  sent: |
    ship+|send+|sent|deliver+|delivery|post+|mail+|going|goes [it|this|them] [over] to
    destination [is|:]
  theirs: |
    lives|living|based|located|moved|resides in|to
    he|she|they|who (is|are|live) [over|now|currently] in
    <kin> [is] in
  mine: i|we (am|are|live) [located|based] in
not_countries: EU EZ UN QO ZZ XA XB
also:
  US: us|usa|america|states
  GB: (uk|britain|england|scotland|wales / great britain / northern ireland)
  NL: holland
  KR: korea
  AE: uae
  CZ: czech republic
  TR: turkey
  HK: hong kong
  NZ: nz
