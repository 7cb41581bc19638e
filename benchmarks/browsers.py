"""Students' browsers. Each launches from the LMS and then calls the site as `student.js` does."""

import asyncio
import collections
import json
import re
import time
from dataclasses import dataclass, field
from html import unescape
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import aiohttp
import jwt

# These follow student.js.
PATIENCE_SECONDS = 30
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
        self._pace: dict[str, int] = {}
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
            form = dict(re.findall('data-(token|pace)="(.+?)"', await page.text()))
        self._token, self._pace = (
            form.get("token", ""),
            json.loads(unescape(form.get("pace", "{}"))),
        )

    async def write(self, text: str, phase: float, end: float) -> None:
        """Type without a pause. `phase`, from 0 to 1, is how far off the page's next draft is."""
        while (due := time.time() + phase * self._pace["save_ms"] / 1000) < end:
            await until(due)
            await self._call("draft", text=text)
            phase = 1
        await until(end)

    async def submit(self, text: str) -> Reply | None:
        """None if the page would show an error."""
        return await self._call("submit", text=text)

    async def result(self, state: Reply) -> str:
        """What the page shows of the newest attempt, once that is no longer pending."""
        since = time.time()
        news: Reply | None = state
        while state["pending"]:
            waited = time.time() - since
            is_slow = state["ahead"] >= LONG_QUEUE or waited > SLOW_AFTER_SECONDS
            self.saw_queue |= bool(news and is_slow and 'id="slow"' in state["html"])
            await asyncio.sleep(max(min(0.1 + waited / 5, 5), self._pace["queued_ms"] / 1000))
            state |= (news := await self._call("state?waiting")) or {}
        return str(state["html"].split("</section>")[0])

    async def idle(self) -> None:
        """A page that is left open after an attempt."""
        while True:
            await asyncio.sleep(self._pace["idle_ms"] / 1000)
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
                reply: Reply = await response.json()
        except (aiohttp.ClientError, TimeoutError):
            self._traffic.failures[route] += 1
            return None
        self._pace = reply["pace"]
        return reply


async def until(moment: float) -> None:
    await asyncio.sleep(max(moment - time.time(), 0))
