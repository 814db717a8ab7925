"""Understanding Japanese messages without a chat model."""
