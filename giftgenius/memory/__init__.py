"""What the agent remembers, and how it finds it again."""
