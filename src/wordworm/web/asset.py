"""A file that is the same for everyone, ready to send: compressed once, and never read again."""

import gzip
import hashlib

from fastapi import Request, Response

_COMPRESSED_ALREADY = ("image/png", "font/woff2")


class Asset:
    def __init__(self, body: bytes, media_type: str, headers: dict[str, str] | None = None) -> None:
        self._body = body
        self._compressed = None if media_type in _COMPRESSED_ALREADY else gzip.compress(body)
        self._media_type = media_type
        self._tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        self._headers = {"ETag": f"W/{self._tag}", "Vary": "Accept-Encoding", **(headers or {})}

    def reply_to(self, request: Request) -> Response:
        """A browser may keep it, and asks each time whether it has changed."""
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=self._headers)
        if self._compressed and "gzip" in request.headers.get("accept-encoding", ""):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return Response(self._compressed, headers=headers, media_type=self._media_type)
        return Response(self._body, headers=self._headers, media_type=self._media_type)
