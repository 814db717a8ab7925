# A yes or a no among other words. Each is a regular expression, sought in lower case.
# These mean yes by themselves.
"yes": (?<![^\W_])(あ|あー|えっと|んーとね|うーんとね)?(は[ーぁあ]*い|ハイ|うん|ウン|ええ|イエス|いえす)+(?![^\W_でだそおw])|(?<=[はもう])[、 ]?「?(はい|イエス)」?(?=です|で|の(ほう|方)|\W*$)|^[○◯⭕]\W*$
"no": いいえ|ううん|ノー(?![ァ-ヺ])|^[×✕❌]\W*$
# These mean it only where the tagger hears a yes too.
agreeing: はい|うん|ええ|へえ|うむ|おう|う[いっぃ]+(す|\W*$)|ok|オッケ|おっけ|おけ|[そほ]う([でてだやたよさち]|じゃ|な[んのが])(?![なねあは])|[そほ]うだね|せや|んだ|もちろん|モチロン|通り|とおり|肯定|相違(あり|ござい)ません|問題(ない|ありません)|オーケー|おk|そうそう|そ[やだ](そ|よ|ね)|間違い(あり|ござい)ません|[合あ][っう][てと]|(やっ|そうし)て(ください|下さい)|了解|いいよ|よか|(?<!不)正解|ピンポ|それそれ|それな|ですです|然り|左様|さよう|いかにも|正しい|ただしい|そぎゃん
# What may follow the last word of an answer.
tail: (です|でした|で|だ|よ|ね|とも|の(ほう|方)|お願いします|おねがいします|そう|それで(いい|大丈夫|ok)|合ってます|その通り|w+|笑)
# Wherever it stands, the answer depends on something.
condition: なら(?!な)|(?<!いただけ)(?<!頂け)(?<!言われ)(?<!聞かれ)たら|ただし(?!い)|たぶん|多分|おそらく|かも|だいたい|大体|ほぼ|(?<!いた)だけ(?!ど)|[?？]\W*$
# It weakens or takes back a yes that came before it.
doubt: けど|けれど|(?<!ま)でも|(?<!い)ただ(?!しい)|かな|思|言い(たい|かけ)|はず|一応|まだ|待(?!たせ)|いや|いいえ|ううん|うーん(?!と)|違[うっ]|(?<!間)違い|ちが|ちゃう|いえ[、。]|いん[やね]|うんにゃ|じゃな|[てで]い?ません|ではござ|[?？]
# In the same clause, before a yes, it shows that the word is only spoken of.
denial: ない|なく|ません
