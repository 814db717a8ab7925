"""Keeps contact details out of log lines."""

import logging

from giftgenius.privacy.scrubber import redact

_STANDARD = frozenset(vars(logging.makeLogRecord({}))) | {"message"}


class RedactingFilter(logging.Filter):
    """Add it to a handler: a filter on a logger does not see the records of that logger's children."""

    def filter(self, record: logging.LogRecord) -> bool:
        try:
            message = record.getMessage()
        except (TypeError, ValueError, KeyError):
            # Left to itself, logging would print the arguments that do not fit to stderr as they are.
            message = f"{record.msg} {record.args}"
            record.msg, record.args = message, ()
        if redact(message) != message:
            _redact_message(record)
        if record.exc_info:
            trace = logging.Formatter().formatException(record.exc_info)
            if (clean := redact(trace)) != trace:
                record.exc_info, record.exc_text = None, clean
        for name, value in vars(record).items():
            if isinstance(value, str) and (name not in _STANDARD or name in ("stack_info", "exc_text")):
                setattr(record, name, redact(value))
        return True


def _redact_message(record: logging.LogRecord) -> None:
    """Keeps the arguments apart where it can, since some formatters, such as uvicorn's, unpack them."""
    if isinstance(record.args, tuple):
        record.args = tuple(redact(each) if isinstance(each, str) else each for each in record.args)
    message = record.getMessage()
    if (clean := redact(message)) != message:
        record.msg, record.args = clean, ()
