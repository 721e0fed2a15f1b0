import numpy as np

from voice.recognisers.whisper.embeddings import Embeddings

TABLE = np.random.default_rng(0).standard_normal((200, 16)).astype(np.float16)
COMMON, RARE = [199, *range(40, 120)], [30, 7, 31, 39]


def test_each_token_keeps_its_vector_when_the_rare_ones_are_widened():
    embeddings, tokens = Embeddings(TABLE, COMMON, RARE), [39, 0, 7, 199, 7, 8, 119, 30, 40, 32]
    np.testing.assert_array_equal(embeddings.of(tokens), TABLE[tokens])
    embeddings.likeliest_rare(np.ones(16, np.float32))
    np.testing.assert_array_equal(embeddings.of(tokens), TABLE[tokens])


def test_the_likeliest_rare_token_is_given_by_its_own_number():
    embeddings = Embeddings(TABLE, COMMON, RARE)
    assert [embeddings.likeliest_rare(state) for state in embeddings.of(RARE)] == RARE
