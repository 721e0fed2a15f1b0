"""HTTPS for phones' microphones: the user's own certificate, or one from a local authority.

A phone that trusts the authority trusts it for the addresses of the home network alone.
"""

import os
import ssl
import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Interface, IPv4Network
from pathlib import Path
from typing import NoReturn

from boltons.fileutils import atomic_save
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from voice.errors import BadInput, Unavailable

_AUTHORITY_LASTS, _CERTIFICATE_LASTS = timedelta(days=5 * 365), timedelta(days=30)
_CLOCKS_DIFFER = timedelta(days=1)
# Names that are not constrained are all allowed, so they are held to one that can never exist.
_NO_NAME = "playbyear.invalid"
_LARGEST_FILE = 1 << 20  # bytes
_PEM = serialization.Encoding.PEM
_Key = ec.EllipticCurvePrivateKey


@dataclass(frozen=True)
class Certificate:
    tls: ssl.SSLContext
    names: tuple[str, ...]  # that it is good for
    authority: bytes | None = None  # as DER, for a phone to install
    fingerprint: str | None = None  # the authority's SHA-256


def own_certificate(certificate: Path, key: Path) -> Certificate:
    def refuse_password() -> NoReturn:
        raise BadInput(f"{key} is locked with a password: give a key without one.")

    for path in (certificate, key):
        if not path.is_file() or not os.access(path, os.R_OK):
            raise BadInput(f"{path} is not there, or may not be read.")
        if path.stat().st_size > _LARGEST_FILE:
            raise BadInput(f"{path} is too large for a certificate or a key.")
    try:
        first = x509.load_pem_x509_certificate(certificate.read_bytes())
    except ValueError as error:
        raise BadInput(f"{certificate} holds no certificate in PEM form.") from error
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        tls.load_cert_chain(certificate, key, refuse_password)
    except ssl.SSLError as error:
        raise BadInput(f"{key} is not the private key of {certificate}, in PEM form.") from error
    names = [
        str(name.value).lower()
        for extension in first.extensions
        if isinstance(extension.value, x509.SubjectAlternativeName)
        for name in extension.value
        if isinstance(name, x509.DNSName | x509.IPAddress)
    ]
    return Certificate(tls, tuple(name for name in names if not set(name) & set("*:")))


def local_certificate(folder: Path, home: IPv4Interface) -> Certificate:
    """Each network has an authority of its own, kept so that phones need trust it only once."""
    path = folder / f"authority-{home.network.network_address}-{home.network.prefixlen}.pem"
    try:
        authority, signer = _authority(path, home.network)
    except OSError as error:
        raise Unavailable(f"Cannot keep a certificate in {folder}: {error.strerror}.") from error
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = (
        _builder(_name("Play by Ear table"), authority.subject, key, _CERTIFICATE_LASTS)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(home.ip)]), critical=False)
        .add_extension(_usage(signs_certificates=False), critical=True)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), critical=False
        )
        .sign(signer, hashes.SHA256())
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as scratch:  # the ssl module reads only files
        Path(scratch, "table.pem").write_bytes(_pem(certificate, key))
        tls.load_cert_chain(Path(scratch, "table.pem"))
    der = authority.public_bytes(serialization.Encoding.DER)
    fingerprint = authority.fingerprint(hashes.SHA256()).hex(" ").upper()
    return Certificate(tls, (str(home.ip),), der, fingerprint)


def _authority(path: Path, network: IPv4Network) -> tuple[x509.Certificate, _Key]:
    if path.exists():
        try:
            kept = x509.load_pem_x509_certificate(path.read_bytes())
            signer = serialization.load_pem_private_key(path.read_bytes(), None)
            if not isinstance(signer, _Key):
                raise ValueError
        except (ValueError, TypeError) as error:
            raise BadInput(f"{path} is damaged: delete it, and a new one is made.") from error
        if kept.not_valid_after_utc > datetime.now(UTC) + _CERTIFICATE_LASTS:
            return kept, signer
    key, name = ec.generate_private_key(ec.SECP256R1()), _name(f"Play by Ear {network}")
    allowed = x509.NameConstraints([x509.IPAddress(network), x509.DNSName(_NO_NAME)], None)
    authority = (
        _builder(name, name, key, _AUTHORITY_LASTS)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(allowed, critical=True)
        .add_extension(_usage(signs_certificates=True), critical=True)
        .sign(key, hashes.SHA256())
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_save(str(path), file_perms=0o600, overwrite_part=True) as file:
        file.write(_pem(authority, key))
    return authority, key


def _builder(
    subject: x509.Name, issuer: x509.Name, key: _Key, lasts: timedelta
) -> x509.CertificateBuilder:
    now, public = datetime.now(UTC), key.public_key()
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(issuer)
        .public_key(public)
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCKS_DIFFER)
        .not_valid_after(now + lasts)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
    )


def _name(text: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, text)])


def _usage(signs_certificates: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not signs_certificates,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )


def _pem(certificate: x509.Certificate, key: _Key) -> bytes:
    plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    return certificate.public_bytes(_PEM) + key.private_bytes(_PEM, *plain)
