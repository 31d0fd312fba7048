"""The server's log, which holds only its own faults."""

import logging
import traceback

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError

_THE_SENDERS_DOING = (HttpProcessingError, RequestPayloadError, ConnectionError)


def _without_secrets(record: logging.LogRecord) -> bool:
    """An exception's text can quote a key, a token or a hand, so only its kind and place stay."""
    error = record.exc_info[1] if record.exc_info else None
    if error:
        place = "".join(traceback.format_tb(error.__traceback__))
        record.msg, record.args = f"{record.getMessage()}\n{place}{type(error).__name__}", ()
        record.exc_info = None
    return not isinstance(error, _THE_SENDERS_DOING)


log = logging.getLogger(__name__)
log.addFilter(_without_secrets)
