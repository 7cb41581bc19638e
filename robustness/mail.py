"""Hands mail to the mail server, and says in plain words why that did not work."""

import contextlib
import smtplib
import socket
import ssl
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.conf import settings
from django.core.mail import EmailMessage, get_connection

_FAILURES = (OSError, ValueError)  # smtplib's and ssl's own errors are among these
_NEEDS_SIGN_IN = (530, 538)


@dataclass
class Receipt:
    taken: list[str] = field(default_factory=list)  # the addresses that the server accepted
    refusals: list[str] = field(default_factory=list)  # a sentence for each that it did not
    fault: str = ""  # why the other addresses were not tried

    @property
    def error(self) -> str:
        return " ".join(filter(None, [*self.refusals, self.fault]))


def send(subject: str, body: str, addresses: Sequence[str]) -> Receipt:
    """A message for each address: of one message to several, Django hides who was refused."""
    receipt = Receipt()
    if not settings.EMAIL_HOST:
        receipt.fault = "No mail server is set: see EMAIL_URL."
        return receipt
    connection = get_connection()
    try:
        connection.open()
        for address in addresses:
            message = EmailMessage(f"[Gradeloop] {subject}", body, None, [address])
            message.extra_headers["Auto-Submitted"] = "auto-generated"
            try:
                connection.send_messages([message])
            except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError, ValueError) as error:
                receipt.refusals.append(_refusal(address, error))
            else:
                receipt.taken.append(address)
    except _FAILURES as error:
        receipt.fault = _fault(error)
    finally:
        with contextlib.suppress(*_FAILURES):
            connection.close()
    return receipt


def connection_fault(timeout: float) -> str:
    """Connects and signs in, but sends nothing. It is empty if that worked."""
    connection = get_connection(timeout=timeout)
    try:
        connection.open()
    except _FAILURES as error:
        return _fault(error)
    finally:
        with contextlib.suppress(*_FAILURES):
            connection.close()
    return ""


def server() -> str:
    return f"The mail server at {settings.EMAIL_HOST}:{settings.EMAIL_PORT}"


def _refusal(address: str, error: Exception) -> str:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        ((code, _),) = error.recipients.values()
        what = f"the address {address}"
    elif isinstance(error, smtplib.SMTPDataError):
        code, what = error.smtp_code, f"the message for {address}"
    else:
        return f"No mail can be addressed from {settings.DEFAULT_FROM_EMAIL} to {address}."
    for_now = " for now" if 400 <= code < 500 else ""
    return f"The mail server refused {what}{for_now} (SMTP reply {code})."


def _fault(error: Exception) -> str:
    return f"{server()} {_cause(error)}."


def _cause(error: Exception) -> str:
    """The server's own words are left out, since they may repeat a password."""
    match error:
        case smtplib.SMTPAuthenticationError():
            return f"did not accept the user name and password (SMTP reply {error.smtp_code})"
        case smtplib.SMTPResponseException() if error.smtp_code in _NEEDS_SIGN_IN:
            return (
                "takes mail only over an encrypted connection, or with a password "
                f"(SMTP reply {error.smtp_code})"
            )
        case smtplib.SMTPSenderRefused():
            return (
                f"does not take mail from {settings.DEFAULT_FROM_EMAIL}, which "
                f"GRADELOOP_EMAIL_FROM sets (SMTP reply {error.smtp_code})"
            )
        case smtplib.SMTPResponseException():
            return f"turned Gradeloop away (SMTP reply {error.smtp_code})"
        case smtplib.SMTPNotSupportedError() if "STARTTLS" in str(error):
            return "does not offer the encryption that smtp+tls asks for"
        case smtplib.SMTPNotSupportedError():
            return "takes no password on this connection, so it may need smtp+tls"
        case TimeoutError() | smtplib.SMTPServerDisconnected():
            return "did not answer in time, or hung up. Port 465 usually needs smtp+ssl"
        case smtplib.SMTPException():
            return "offers no way of signing in that Gradeloop knows"
        case ssl.SSLCertVerificationError():
            return "has a certificate that has expired, is for another name or is not trusted here"
        case ssl.SSLError():
            return "could not start an encrypted connection. Port 587 usually needs smtp+tls"
        case socket.gaierror():
            return "could not be found under that name"
        case ConnectionRefusedError():
            return "refused the connection, so it is down or uses another port"
        case OSError():
            return "could not be reached"
    return "cannot be used, because its name, user or password has a character that mail forbids"
