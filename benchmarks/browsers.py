"""Students' browsers. Each launches from the LMS and then calls the site as `student.js` does."""

import asyncio
import collections
import re
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import aiohttp
import jwt

# These follow student.js.
PATIENCE_SECONDS = 30
SAVE_GAP_SECONDS, LONGEST_SAVE_GAP_SECONDS = 10, 60
IDLE_POLL_SECONDS = 60
SLOW_AFTER_SECONDS, LONG_QUEUE = 8, 20

Reply = dict[str, Any]


@dataclass
class Traffic:
    """What all the browsers share. Its connections stand for those of a proxy."""

    url: str
    session: aiohttp.ClientSession
    calls: collections.Counter[str] = field(default_factory=collections.Counter)
    failures: collections.Counter[str] = field(default_factory=collections.Counter)


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=500),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
    )


class Browser:
    def __init__(self, traffic: Traffic) -> None:
        self._traffic, self._token = traffic, ""
        self.saw_queue = False

    async def launch(self, login: dict[str, str], claims: Reply, key: Any, kid: str) -> None:
        """`key` is the platform's: this signs the token that its page would post."""
        url, http = self._traffic.url, self._traffic.session
        async with http.post(f"{url}/lti/login", data=login, allow_redirects=False) as begun:
            cookie = {"Cookie": begun.headers["Set-Cookie"].partition(";")[0]}
        check = url + begun.headers["Location"]
        async with http.get(check, headers=cookie, allow_redirects=False) as checked:
            asked = dict(parse_qsl(urlsplit(checked.headers["Location"]).query))
        token = jwt.encode(claims | {"nonce": asked["nonce"]}, key, "RS256", {"kid": kid})
        posted = {"state": asked["state"], "id_token": token}
        async with http.post(f"{url}/lti/launch", data=posted, headers=cookie) as page:
            page.raise_for_status()
            self._token = "".join(re.findall('data-token="(.+?)"', await page.text()))

    async def write(self, text: str, begin: float, end: float) -> None:
        """Type from one moment to the other, while the page saves drafts."""
        while begin < end:
            await until(begin)
            sent = time.time()
            await self._call("draft", text=text)
            gap = max(SAVE_GAP_SECONDS, 100 * (time.time() - sent))
            begin = time.time() + min(gap, LONGEST_SAVE_GAP_SECONDS)
        await until(end)

    async def submit(self, text: str) -> Reply | None:
        """None if the page would show an error."""
        return await self._call("submit", text=text)

    async def result(self, state: Reply) -> str:
        """What the page shows of the newest attempt, once that is no longer pending."""
        since = time.time()
        while state["pending"]:
            waited = time.time() - since
            self.saw_queue |= 'id="slow"' in state["html"] and (
                state["ahead"] >= LONG_QUEUE or waited > SLOW_AFTER_SECONDS
            )
            await asyncio.sleep(max(min(0.1 + waited / 5, 5), state["poll_ms"] / 1000))
            state |= await self._call("state?waiting") or {}
        return str(state["html"].split("</section>")[0])

    async def idle(self) -> None:
        """A page that is left open."""
        while True:
            await asyncio.sleep(IDLE_POLL_SECONDS)
            await self._call("state")

    async def _call(self, route: str, **fields: str) -> Reply | None:
        self._traffic.calls[route] += 1
        try:
            async with self._traffic.session.request(
                "POST" if fields else "GET",
                f"{self._traffic.url}/student/{route}",
                data=fields or None,
                headers={"Authorization": f"Bearer {self._token}"},
                raise_for_status=True,
            ) as response:
                return dict(await response.json())
        except (aiohttp.ClientError, TimeoutError):
            self._traffic.failures[route] += 1
            return None


async def until(moment: float) -> None:
    await asyncio.sleep(max(moment - time.time(), 0))
