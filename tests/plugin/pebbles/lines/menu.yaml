starter_pebbles: Who was last on a beach? Say your colour, {colours}.
table_pebbles: "{company}."
options_pebbles: There's "two players" and "add a robot".
