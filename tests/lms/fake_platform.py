"""A small, strict LMS on loopback, with the quirks of Moodle or of Canvas.

Its gradebook is in `fake_gradebook`. The rest follows Moodle 4.5 as it was seen to run, and
Canvas's source and its API documents on launching and registering.
"""

import contextlib
import html
import itertools
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from jwcrypto.jwk import JWK

from lms.claims import (
    AGS,
    CUSTOM_PARAMETERS,
    DEEP_LINKING,
    LINE_ITEMS,
    LTI,
    NRPS,
    READ_LINE_ITEMS,
    RESULTS,
    ROSTER,
    SCORE,
)
from lms.roles import MEMBERSHIP
from tests.lms.fake_gradebook import REASON, FakeGradebook, Refusal, require

LEARNER, INSTRUCTOR = f"{MEMBERSHIP}#Learner", f"{MEMBERSHIP}#Instructor"
ASSISTANT = f"{MEMBERSHIP}/Instructor#TeachingAssistant"
SCORE_TYPE = "application/vnd.ims.lis.v1.score+json"
KEYS = [JWK.generate(kty="RSA", size=2048, kid=f"key-{number}") for number in range(2)]

STORAGE_SCRIPT = """<script>
const kept = {};
addEventListener("message", ({ data, origin, source }) => {
  if (data.subject === "lti.put_data") kept[data.key] = data.value;
  if (data.key) source.postMessage(
    { ...data, subject: data.subject + ".response", value: kept[data.key] }, origin);
});
</script>"""


class FakePlatform(FakeGradebook):
    def __init__(self, kind="moodle"):
        super().__init__(kind)
        self.client_id, self.key = "client-1", KEYS[0]
        self.tool_keys, self.audience = None, None
        self.page_size = 2
        # What the administrator has allowed. Moodle's manual form starts with neither.
        self.grade_scopes, self.has_roster = [SCORE, RESULTS, LINE_ITEMS, READ_LINE_ITEMS], True
        self.line_items, self.members, self.tokens, self.requests = [], [], {}, []
        self.scripted = {}  # the end of a path: replies that come before the real ones
        self.pending, self.returned, self.registered = {}, [], None
        self.port, self._numbers = 0, itertools.count(1)
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.platform, self.port = self, self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def claims(
        self,
        sub="student-1",
        roles=(LEARNER,),
        course="course-1",
        link="link-1",
        *,
        title=None,
        has_column=True,
        **custom,
    ):
        """A variable that is not given comes back as it was asked for, as in Moodle."""
        query = "?type_id=1" if self.kind == "moodle" else ""
        column = {"lineitem": f"{self.url}/lineitems/{link}{query}"} if has_column else {}
        grades = {"scope": self.grade_scopes, "lineitems": f"{self.url}/lineitems{query}", **column}
        roster = {"context_memberships_url": f"{self.url}/members"}
        return {
            **{"iss": self.url, "aud": self.client_id, "sub": sub, "name": f"Sample {sub}"},
            **{"iat": int(time.time()), "exp": int(time.time()) + 60},
            f"{LTI}version": "1.3.0",
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}deployment_id": "1",
            f"{LTI}roles": list(roles),
            f"{LTI}context": {"id": course, "title": f"Title of {course}"},
            f"{LTI}resource_link": {"id": link, "title": title},
            f"{LTI}tool_platform": {"product_family_code": self.kind},
            f"{LTI}launch_presentation": {"locale": "en"},
            f"{LTI}custom": CUSTOM_PARAMETERS | custom,
            **({f"{AGS}claim/endpoint": grades} if self.grade_scopes else {}),
            **({f"{NRPS}claim/namesroleservice": roster} if self.has_roster else {}),
        }

    def deep_link_claims(self, sub="teacher-1", roles=(INSTRUCTOR,), course="course-1", **settings):
        claims = self.claims(sub, roles, course)
        del claims[f"{LTI}resource_link"]
        return claims | {
            f"{LTI}message_type": "LtiDeepLinkingRequest",
            f"{DEEP_LINKING}deep_linking_settings": {
                "deep_link_return_url": f"{self.url}/return",
                "accept_types": ["ltiResourceLink"],
                "accept_presentation_document_targets": ["iframe"],
                "accept_multiple": self.kind == "moodle",
                **settings,
            },
        }

    def sign(self, claims, key=None, kid=None):
        private = (key or self.key).get_op_key("sign")
        return jwt.encode(claims, private, "RS256", headers={"kid": kid or self.key["kid"]})

    def login_parameters(self, **more):
        return {"iss": self.url, "client_id": self.client_id, "login_hint": "hint", **more}

    def course_page(self, login_url, claims, **more):
        """The address of a page that frames a launch with these claims."""
        hint = str(next(self._numbers))
        self.pending[hint] = claims
        frame = f"{login_url}?{urlencode(self.login_parameters(lti_message_hint=hint, **more))}"
        return f"{self.url}/course?{urlencode({'frame': frame})}"

    def read_tool_token(self, token, audience):
        key = jwt.PyJWKSet.from_dict(self.tool_keys)[jwt.get_unverified_header(token)["kid"]]
        return jwt.decode(token, key, ["RS256"], audience=audience)

    def answer(self, method, url, headers, body):
        self.requests.append((method, url))
        path, query = urlsplit(url).path, dict(parse_qsl(urlsplit(url).query))
        require(headers.get("User-Agent", "").startswith(("Gradeloop/", "Mozilla")), 403, "agent")
        for ending, replies in self.scripted.items():
            if path.endswith(ending) and replies:
                return replies.pop(0)
        name, *rest = path.strip("/").split("/")
        require(hasattr(self, f"_{name}"), 404, "no such route")
        reply = getattr(self, f"_{name}")(rest, query, headers, body)
        return reply if isinstance(reply, tuple) else (200, reply, {})

    def _course(self, rest, query, headers, body):
        height = 400 if self.kind == "moodle" else 900
        source = html.escape(query["frame"])
        frame = f'<iframe title="Tool" width="100%" height="{height}" src="{source}">'
        return f"<!DOCTYPE html><title>Course</title>{STORAGE_SCRIPT}{frame}</iframe>"

    def _auth(self, rest, query, headers, body):
        require(
            query["client_id"] == self.client_id and query["login_hint"] == "hint", 400, "login"
        )
        require(query["lti_message_hint"] in self.pending, 400, "a login is answered once")
        token = self.sign(self.pending.pop(query["lti_message_hint"]) | {"nonce": query["nonce"]})
        return (
            f'<form method="post" action="{query["redirect_uri"]}"><input name="id_token" '
            f'value="{token}"><input name="state" value="{query["state"]}"></form>'
            "<script>document.forms[0].submit()</script>"
        )

    def _return(self, rest, query, headers, body):
        self.returned.append(self.read_tool_token(dict(parse_qsl(body))["JWT"], self.url))
        return "Added to the course"

    def _keys(self, rest, query, headers, body):
        return {"keys": [self.key.export_public(as_dict=True)]}  # with no `alg`, as Brightspace's

    def _token(self, rest, query, headers, body):
        form = dict(parse_qsl(body))
        try:
            said = self.read_tool_token(
                form["client_assertion"], self.audience or f"{self.url}/token"
            )
        except (jwt.PyJWTError, KeyError) as error:
            raise Refusal(400, {"error": "invalid_client"}, {}) from error
        granted = [scope for scope in form["scope"].split() if self._permits(scope)]
        require(granted, 400, "invalid_scope")
        token = f"access-{next(self._numbers)}"
        self.tokens[f"Bearer {token}"] = (said["sub"], granted)
        return {"access_token": token, "expires_in": 3600}

    def _mod(self, rest, query, headers, body):
        """Moodle's own addresses for a token and for the columns of course-1."""
        if rest == ["lti", "token.php"]:
            return self._token([], query, headers, body)
        require(rest == ["lti", "services.php", "course-1", "lineitems"], 404, "no such route")
        require(query == {"type_id": "1"}, 401, "another tool")
        return self._lineitems([], query, headers, body)

    def _permits(self, scope):
        return self.has_roster if scope == ROSTER else scope in self.grade_scopes

    def _allow(self, headers, scope):
        client, scopes = self.tokens.get(headers.get("Authorization"), (None, []))
        require(
            client == self.client_id and scope in scopes and self._permits(scope), 401, "bad token"
        )

    def _members(self, rest, query, headers, body):
        self._allow(headers, ROSTER)
        members = self.members
        if self.kind == "moodle":  # bare roles, and nobody who is suspended or has left
            members = [
                member | {"roles": [role.rpartition("#")[2] for role in member["roles"]]}
                for member in members
                if member.get("status", "Active") == "Active"
            ]
        page, link = self._page("members", members, query)
        return 200, {"members": page}, link

    def _page(self, path, items, query):
        start = int(query.get("Cursor", "At0").removeprefix("At"))  # case matters in `next`
        end = start + self.page_size
        following = f'<{self.url}/{path}?Cursor=At{end}>; rel="next"'
        return items[start:end], {"Link": following} if items[end:] else {}

    def _lineitems(self, rest, query, headers, body):
        if rest[1:] == ["scores"]:
            self._allow(headers, SCORE)
            require(headers["Content-Type"] == SCORE_TYPE, 400, "type")
            is_whole = self.kind != "moodle" or query == {"type_id": "1"}
            require(is_whole, 403, "the query string is gone")
            self.take_score(rest[0], json.loads(body))
            return b""
        if rest[1:] == ["results"]:
            self._allow(headers, RESULTS)
            results = self.results(rest[0], query.get("user_id"))
            page, link = self._page(f"lineitems/{rest[0]}/results", results, query)
            if self.kind == "canvas":
                return 200, page, link
            # Moodle makes pages only on request, and then writes `rel` in curly quotation marks.
            return page if "limit" in query else results
        self._allow(headers, LINE_ITEMS if body else READ_LINE_ITEMS)
        if not body:
            return 200, *self._page("lineitems", self.line_items, query)
        require(self.kind == "moodle", 412, "The specified LTI link ID is not associated")
        self.line_items.append(json.loads(body) | {"id": f"{self.url}/lineitems/made?type_id=1"})
        return self.line_items[-1]

    def _configuration(self, rest, query, headers, body):
        require(self.kind == "moodle" or headers["Authorization"] == "Bearer once", 401, "token")
        own = "https://canvas.instructure.com/lti/"
        placements = [f"{own}assignment_selection", f"{own}editor_button"]
        launches = [f"{own}assignment_selection", f"{own}course_navigation"]
        if self.kind == "moodle":
            placements, launches = ["ContentArea"], []
        return {
            **({"authorization_server": "127.0.0.1"} if self.kind == "canvas" else {}),
            "issuer": query.get("issuer", self.url),
            "authorization_endpoint": f"{self.url}/auth",
            "registration_endpoint": f"{self.url}/register",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "scopes_supported": [SCORE, RESULTS, ROSTER],
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {
                "messages_supported": [
                    {"type": "LtiResourceLinkRequest", "placements": launches},
                    {"type": "LtiDeepLinkingRequest", "placements": placements},
                ]
            },
        }

    def _register(self, rest, query, headers, body):
        require(headers["Authorization"] == "Bearer once", 401, "token")
        tool, claim = json.loads(body), "https://purl.imsglobal.org/spec/lti-tool-configuration"
        require(tool["token_endpoint_auth_method"] == "private_key_jwt", 400, "method")
        require(
            all(tool[key] for key in ("initiate_login_uri", "redirect_uris", "jwks_uri")), 400, ""
        )
        require(all(tool[claim][key] for key in ("domain", "target_link_uri", "claims")), 400, "")
        require(set(tool["scope"].split()) <= {SCORE, RESULTS, ROSTER}, 400, "scope")
        self.registered = tool
        deployed = {"deployment_id": "1"} if self.kind == "moodle" else {}
        return tool | {"client_id": self.client_id, claim: tool[claim] | deployed}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        try:
            status, reply, headers = self.server.platform.answer(
                self.command, self.path, self.headers, body
            )
        except Refusal as refusal:
            status, reply, headers = refusal.args
        kind = "text/html" if isinstance(reply, str) else "application/json"
        if not isinstance(reply, bytes):
            reply = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
        headers = dict(headers)
        self.send_response(status, headers.pop(REASON, None))
        for name, value in {"Content-Type": kind, "Content-Length": len(reply), **headers}.items():
            self.send_header(name, value)
        with contextlib.suppress(ConnectionError):  # the tool gave up waiting
            self.end_headers()
            self.wfile.write(reply)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass
