"""A small recurrent network that predicts words, run on the standard library alone."""
