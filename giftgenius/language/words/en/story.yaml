# What `giftgenius demo` plays. A step with nothing to say resumes.
steps:
  - say: A gift for a developer colleague, up to $50. He likes board games and caffeine.
  - say: He hates mugs and already has piles of notebooks.
  - say: I'll take the first one, but I'll finish later.
  - {scene: The next day, days: 1}
  - {scene: "A week later, in a new conversation", days: 7, new: yes, say: "Same person as last time, and my budget went up to $90."}
