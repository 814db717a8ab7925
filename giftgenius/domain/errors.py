"""Errors, in two families: the caller's mistakes, and failures of what the agent stands on."""


class GiftGeniusError(Exception):
    """The base of every error. Its message is one sentence for the person who sees it."""


class InvalidInputError(GiftGeniusError):
    """The message, file, argument or setting cannot be used. Nothing was changed."""


class NotFoundError(GiftGeniusError):
    """It does not exist, or it belongs to another user: the two look the same."""


class UnavailableError(GiftGeniusError):
    """A server, download or key is out of reach. Trying again later is safe."""
