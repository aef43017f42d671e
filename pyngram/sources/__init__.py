"""Sources of predictions. Each makes a forecast of the next token, and the predictor mixes them."""
