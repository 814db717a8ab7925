"""Stops conversations dead, changes the world, and checks from behaviour what the agent still knows."""
