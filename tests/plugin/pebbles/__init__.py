"""A third game and a third recogniser, as another package would bring them."""
