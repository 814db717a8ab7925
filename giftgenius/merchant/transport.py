"""The demo merchant inside this process: the same requests and answers, without a server."""

import httpx

from giftgenius.merchant.shop import DemoMerchant

URL = "https://demo-shop.invalid"


class InProcess(httpx.BaseTransport):
    def __init__(self, merchant: DemoMerchant) -> None:
        self._merchant = merchant

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        reply = self._merchant.handle(request.method, request.url.path, request.headers, request.read())
        return httpx.Response(reply.status, headers=reply.headers, content=reply.content)
