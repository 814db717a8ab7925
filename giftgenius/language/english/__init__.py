"""Reading English without a chat model."""
