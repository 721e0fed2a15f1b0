"""The handshakes are in memory: no socket is opened."""

import ssl
from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv4Address, IPv4Interface

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from voice.errors import BadInput
from voice.web import certificates
from voice.web.certificates import local_certificate, own_certificate

HOME = IPv4Interface("192.168.1.20/24")


def shake_hands(server, authority, name):
    client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    client.load_verify_locations(cadata=authority)
    client.verify_flags |= ssl.VERIFY_X509_STRICT
    there, back = ssl.MemoryBIO(), ssl.MemoryBIO()
    phone = client.wrap_bio(back, there, server_hostname=name)
    table = server.wrap_bio(there, back, server_side=True)
    for side in (phone, table, phone, table):
        with suppress(ssl.SSLWantReadError):
            side.do_handshake()
    return phone.version()


def signed_for(name, folder):
    """The file of a certificate and its key, as someone who had the authority's key could make."""
    authority, signer = certificates._authority(next(folder.glob("authority*")), HOME.network)
    key, subject = ec.generate_private_key(ec.SECP256R1()), certificates._name("other")
    issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key())
    certificate = (
        certificates._builder(subject, authority.subject, key, timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([name]), critical=False)
        .add_extension(issuer, critical=False)
        .sign(signer, hashes.SHA256())
    )
    (path := folder / "other.pem").write_bytes(certificates._pem(certificate, key))
    return path


def test_a_phone_that_trusts_the_authority_still_does_when_the_table_has_a_new_address(tmp_path):
    first = local_certificate(tmp_path, HOME)
    moved = local_certificate(tmp_path, IPv4Interface("192.168.1.77/24"))
    assert shake_hands(first.tls, first.authority, "192.168.1.20")
    assert shake_hands(moved.tls, first.authority, "192.168.1.77")
    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("*.pem")] == [0o600]


@pytest.mark.parametrize(
    "name", [x509.DNSName("bank.example"), x509.IPAddress(IPv4Address("203.0.113.5"))]
)
def test_the_authority_cannot_vouch_for_anything_off_the_home_network(tmp_path, name):
    authority, path = local_certificate(tmp_path, HOME).authority, signed_for(name, tmp_path)
    with pytest.raises(ssl.SSLCertVerificationError, match="subtree"):
        shake_hands(own_certificate(path, path).tls, authority, str(name.value))


def test_a_damaged_authority_is_named_and_left_alone(tmp_path):
    local_certificate(tmp_path, HOME)
    (path,) = tmp_path.glob("*.pem")
    path.write_text("half of it")
    with pytest.raises(BadInput, match=f"{path.name} is damaged"):
        local_certificate(tmp_path, HOME)
    assert path.read_text() == "half of it"


def test_ones_own_certificate_gives_its_names_and_each_wrong_file_is_named(tmp_path):
    local_certificate(tmp_path, HOME)
    own = signed_for(x509.DNSName("Table.example"), tmp_path)
    assert own_certificate(own, own).names == ("table.example",)
    (text := tmp_path / "notes.txt").write_text("not a certificate")
    key = serialization.load_pem_private_key(own.read_bytes(), None)
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    password = serialization.BestAvailableEncryption(b"carrots")
    (locked := tmp_path / "locked.key").write_bytes(key.private_bytes(*form, password))
    for files, cause in {
        (tmp_path / "gone.pem", own): "gone.pem is not there",
        (text, own): "notes.txt holds no certificate",
        (own, next(tmp_path.glob("authority*"))): "is not the private key of",
        (own, locked): "locked.key is locked with a password",
    }.items():
        with pytest.raises(BadInput, match=cause):
            own_certificate(*files)
