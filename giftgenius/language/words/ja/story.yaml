# What `giftgenius demo` plays. A step with nothing to say resumes.
steps:
  - say: エンジニアの同僚へのプレゼントを探しています。予算は7000円まで。ボードゲームとカフェインが好きです。
  - say: マグカップは嫌いで、ノートはもうたくさん持っています。
  - say: 1番にします。続きはまた後で。
  - {scene: 翌日, days: 1}
  - {scene: 1週間後、新しい会話で, days: 7, new: yes, say: 前回と同じ人に。予算は13000円に上がりました。}
