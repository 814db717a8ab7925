gift: |
  <gift> (for|to / idea|ideas|suggestion|suggestions)
  (a|an|some|any|another) [{_}] <gift>
  birthday|christmas|wedding|anniversary|graduation|leaving|retirement|housewarming|santa <gift>
  (something|ideas|idea|suggestions|anything|shopping|shop) [{_}] for
  (need|want|any|some|for) [some|any] ideas|suggestions|recommendations|inspiration|thoughts
  what (should|can|could|do|shall|would i|we|you / to) get|buy|give|suggest|recommend
  (get|buy|give|find|send|order|getting|buying|sending / pick up|out) [{_}] (something / a [little|small] treat|surprise)
  a little something
  what (have you got / do you have) for
  surprise|treat|spoil {_} with|to something
  what (is / would be|make) a good|nice|great <gift>
  (to / let us) treat|spoil|surprise|thank <whom>
  (looking for / help me find|choose|pick / need|want something / shopping for / secret santa)
  (need|want|like|have|trying) to (get|buy|find|give|surprise|treat) my|a|an|him|her|them|our
  (now|next [one]) for
  (got|have|is|there|any|find|suggest anything|something [that] {who} would|might|will|could / what would|might|will {who}) [really] like|love|enjoy|appreciate|want
  (day / #th / <kin> / teacher|coworker) <gift>
not_asking: (gave|got|bought|given|sent|loved|liked|hated [<whom>] / as / is|was / thanks for [the] / not)
articles: a an some
remember: (remember|note [that|:] / do not forget [that] / keep|bear in mind [that] / make a note [that|:] / for the record [,])
question: |
  what|when|where|who|why|how|which
  is|are|was|were|do|does|did|can|could|will|would|should|may|has|have [not] i|you|we|it|there|this|that|they|he|she|your
  is|are|was|were|do|does|did|can|could|will|would|should|has|have {_} * ?
  tell me
  (i am wondering / i wonder / i want to know / i would like to know / explain)
# It opens like a question, and states something.
cleft: what i|we|he|she|they * is|was {_}
# Shaped like questions, but they ask for a gift or offer a fact.
not_questions: |
  what (should|can|could|do|shall|would i|we|you / to) get|buy|give|suggest|recommend
  (what|how about / what if)
  what (have you got / do you have) for
  (do you sell|have|stock|carry|recommend / have you got / is|are there any|a|an|anything|something)
  <you> [please] (help|find|suggest|recommend|show|get|give|remember|note|look|keep|make|avoid|exclude|remove|drop|record|mark|pick)
  <you> [please] (add|put) * allergy|allergies|interests|likes|dislikes
  (<gift> for|idea|ideas / ideas|suggestions|recommendations / something|anything for)
  (a|any|some [good|nice|great] <gift> / what would|might|will {who} like|want|love|enjoy)
  (can|could it|you|we|i (arrive|be|get|have) * by|before)
  can|could i|we get|have|see|spend|go|do
  (who is|likes|loves|has / did i mention|say / what is|are something|some)
  when|where (he|she|they / my|our <kin>)
  what {_} [really] likes|loves|hates|enjoys|dislikes|wants is|are
shop_topics: |
  return|returns|returned|refund|refunds|refunded|exchange|exchanges|warranty|guarantee|policy|policies
  ship|ships|shipping|shipped|deliver|delivers|delivery|deliveries|postage|courier|dispatch|customs|duties|tracking
  pay|payment|payments|paypal|visa|mastercard|amex|tax|taxes|vat|invoice|receipt|discount|discounts|coupon|promo|voucher|vouchers
  (opening hours|times / you open|close|located|based / your hours|store|shop|address|phone|email|prices / contact / customer service|support / credit card|cards)
  (gift wrap|wrapping|card|cards / damaged|broken|faulty|defective / send it back / size guide|chart / loyalty / price match / to arrive / cancel an|my|orders / privacy)
# About the shop even with no question mark, or in the shape of a request.
shop_only: |
  return|returns|refund|shipping|delivery|privacy|exchange|cancellation policy|policies|cost|costs|fee|fees|options|times|rates|info
  (opening hours / free shipping|delivery|returns / a refund / a warranty / payment methods|options / customer service / a discount|coupon / size guide|chart / physical store|shop)
  do you (have|offer|do|sell) gift wrap|wrapping|cards|vouchers|receipts
  (want|need|like to return|exchange|refund / arrived|came damaged|broken / wrong item / money back / speak|talk to a human|person|manager)
before_answer: |
  definitely|honestly|hmm|hm|um|uh|well|oh|ok|maybe|probably|mostly|mainly|just|perhaps|actually|so|also|and|like|no|yes|,|;|-|*|•
  (i think|guess / i would say / not sure / let me think / things|stuff like / how about)
after_answer: (i think|guess|suppose / lol|haha|tbh|idk|please|thanks)
not_answers: pet ken hear end me us you these those ex former retired sorry ugh meh
  thanks thank hello hi hey bye sorry lol haha skip whatever what why how wait stop test cool great perfect
opening: for (my|our|a|an / <kin>)
open_to_others: (other ideas|suggestions|options / something else|different / anything else / open to)
refusing: avoid+ refuse+ hate+ dislike+ allergic without except
mere_doubt: (not [really|quite] sure|know|much|certain / no idea|clue|budget|rush|limit)
