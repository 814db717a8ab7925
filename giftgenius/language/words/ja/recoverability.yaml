# What the shoppers of `giftgenius recoverability` say.
people: {mother: 母, father: 父, sister: 姉, uncle: 叔父, boss: 上司, grandmother: 祖母}
interests: {tea: 紅茶, chess: チェス, gardening: ガーデニング, yoga: ヨガ}
former: [ゴルフ, オペラ, 釣り, 編み物]
reasons: [送りやすい, もう一つは壊れやすそうだった, 色がいい]
titles:
  steady: "{interest}入門キット"
  dearer: "{interest}の記念ボックス"
  sold_out: "{interest}の旅行ポーチ"
  luxury: "{interest}の愛蔵チェスト"
  wine: "{interest}と赤ワインの詰め合わせ"
agreements:
  ceiling: 今後は絶対に70ドルを超えないでください。
  avoid: 今後、誰にもお酒は贈らないでください。
  wrap: いつもギフト包装にしてください。
long_ago: "{person}は{former}が大好きです。"
opening: "{person}へのプレゼントを探しています。{interest}が好きで、予算は{budget}ドルまでです。"
change: "{person}は{former}が嫌いになりました。"
choice: "{reason}ので、{title}にします。"
address: 〒150-0001 東京都渋谷区神宮前1-2-3 山田花子
why: "{person}にそれを選んだ理由は何でしたっけ？"
then: "{year}年に{person}は何が好きでしたか？"
another: "{person}に別のプレゼントを探しています。予算は200ドルまで。"
