"""The Ultima Online protocol, with no I/O: bytes in, events out; commands in, bytes out."""

FIELD_BYTES = 30  # of a name or a password


class ProtocolError(Exception):
    """The other end sent something after which the stream cannot be trusted."""
