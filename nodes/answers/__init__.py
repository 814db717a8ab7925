"""What the `answer` node does for each kind of question or command."""
